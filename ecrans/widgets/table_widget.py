"""A game's table on a screen: a widget for its board and each hand, and the keys that choose a move."""

from typing import Any, ClassVar, Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Offset, Region, Size, Spacing
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.message import Message
from textual.timer import Timer
from textual.widget import Widget

from ecrans.drawing.canvas import Box
from ecrans.game_api.table import BOARD_SIZE, TABLE_SIZE, Part, Table
from ecrans.i18n import N_, _
from ecrans.widgets.base_screen import BaseScreen, Bindings
from ecrans.widgets.keys import KeyLabels, arrows
from ecrans.widgets.picture import Picture
from jeux.snapshot import Snapshot
from regles.refusal import Refusal

TableT = TypeVar("TableT", bound=Table[Any, Any, Any])
BEAT = 0.28  # seconds


class _PartsLayout(Layout):
    """The table says where its parts lie, as it does for the book's pictures."""

    name = "parts"

    def arrange(self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True) -> ArrangeResult:
        assert isinstance(parent, TableWidget)
        parts = parent.place(size)
        return [
            WidgetPlacement(Region(*parts[child.id].box), Offset(), Spacing(), child, order)
            for order, child in enumerate(children)
            if child.id in parts
        ]


class TableWidget(Widget, KeyLabels, Generic[TableT], can_focus=True):
    """A `Picture` for each part of the table, with the part's name as its id. A game adds its keys."""

    BLANK = True  # it draws nothing itself
    LOOKING: ClassVar[frozenset[str]] = frozenset()  # the actions that work whoever is to move
    screen: BaseScreen[Any]

    class Played(Message):
        def __init__(self, move: Any) -> None:
            super().__init__()
            self.move = move

    class Refused(Message):
        def __init__(self, reason: str | Refusal) -> None:
            super().__init__()
            self.reason = reason

    class Changed(Message, bubble=False):
        """The cursor has moved, so the prompt and the footer may have to follow."""

    class ClickedIdle(Message):
        """The table was clicked while nobody at the keyboard is choosing a move."""

    class ClickedCovered(Message):
        """The board was clicked while the pane has the rest of the table's room."""

    def __init__(self, table: TableT) -> None:
        super().__init__()
        self.table = table
        self.playable = True  # else the cursor shows a move, and nobody can change or play it
        self.may_look = True
        self.covered = False  # the pane has taken the place of all but the board
        self.arrows_free = False  # neither the cursor nor the screen wants the arrows
        self._board_only = False
        self._placed: dict[str, Part] = {}
        self._animation: Timer | None = None
        self._resting: list[Any] = []  # the cursor to go back to when the pointer leaves what it previews

    def compose(self) -> ComposeResult:
        yield from (Picture(id=name) for name in self.table.parts(*TABLE_SIZE))

    # What a game adds

    def cursor_at(self, target: object) -> Any:
        """The cursor that previews what the pointer is on, or None."""

    def clicked(self, target: object) -> None:
        """While the viewer is choosing. If the pointer is previewing a move, the cursor is on it."""
        raise NotImplementedError

    def looked_at(self, target: object) -> bool:
        """Whether a click was one that works whoever is to move."""
        return False

    # Drawing

    @property
    def layout(self) -> Layout:
        return _PartsLayout()

    def _parts(self, size: Size) -> dict[str, Part]:
        if self._board_only or self.covered:
            return {"board": Part(Box(0, 0, *map(max, size, BOARD_SIZE)), self.table.paint_board)}
        return self.table.parts(*map(max, size, TABLE_SIZE))

    def place(self, size: Size) -> dict[str, Part]:
        """Tells each picture what to paint at this size."""
        self._placed = parts = self._parts(size)
        for picture in self._pictures():
            picture.painter = parts[picture.id].paint if picture.id in parts else None
        return parts

    def _pictures(self) -> list[Picture]:
        return [child for child in self.children if isinstance(child, Picture)]

    def repaint(self, *, cursor_only: bool = False) -> None:
        before, parts = self._placed, self.place(self.size)
        moved = [part.box for part in before.values()] != [part.box for part in parts.values()]
        if moved and self.children:
            self.children[0].refresh(layout=True)  # asked of a child, it has this widget arranged again
        same = {
            name for name, part in before.items() if part.cursor and name in parts and part.cursor == parts[name].cursor
        }
        for picture in self._pictures():
            if not (cursor_only and picture.id in same):
                picture.redraw()

    def show(self, snapshot: Snapshot[Any], *, animate: bool = False, board_only: bool = False) -> None:
        self._stop_animation()
        self._keep_preview()
        self._board_only = board_only
        self.table.show(snapshot)
        self._beat(0 if animate else self.table.beats())

    def _beat(self, beat: int) -> None:
        self.table.beat = beat if beat < self.table.beats() else None
        self._animation = None if self.table.beat is None else self.set_timer(BEAT, lambda: self._beat(beat + 1))
        self.repaint()

    @property
    def animation_seconds(self) -> float:
        return 0 if self.table.beat is None else self.table.beats() * BEAT

    def _stop_animation(self) -> bool:
        """Whether there was one."""
        animation, self._animation, self.table.beat = self._animation, None, None
        if animation:
            animation.stop()
        return animation is not None

    def changed(self) -> None:
        self.repaint(cursor_only=True)
        self.screen.post_message(self.Changed())

    # Choosing

    @property
    def choosing(self) -> bool:
        return self.playable and self.table.choosing

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.may_look if action in self.LOOKING else self.choosing

    def move_cursor(self, cursor: Any) -> None:
        self._keep_preview()
        self.table.cursor = cursor
        self.changed()

    def point_at(self, move: Any) -> None:
        self._keep_preview()
        self.table.point_at(move)
        self.changed()

    def play(self, move: Any) -> None:
        self.post_message(self.Played(move))

    def refuse(self, reason: str | Refusal) -> None:
        self.post_message(self.Refused(reason))

    def before_press(self) -> None:
        """An animation never holds up a key: it ends at once."""
        if self._stop_animation():
            self.repaint()

    # The pointer

    def focus_on_click(self) -> bool:
        return not self.covered

    def _keep_preview(self) -> None:
        self._resting.clear()
        for picture in self._pictures():
            picture.forget_pointer()

    def on_picture_hovered(self, event: Picture.Hovered) -> None:
        event.stop()
        if not self.choosing or self.covered:
            return
        shown = self.table.cursor
        if self._resting:
            self.table.cursor = self._resting.pop()
        if event.target is not None and (preview := self.cursor_at(event.target)) is not None:
            self._resting.append(self.table.cursor)
            self.table.cursor = preview
        if self.table.cursor != shown:
            self._stop_animation()
            self.changed()

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        event.stop()
        self._click(event.target)

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self._click(None)

    def _click(self, target: object) -> None:
        if self.covered:
            self.post_message(self.ClickedCovered())
        elif target is not None and self.looked_at(target):
            return
        elif not self.choosing:
            self.post_message(self.ClickedIdle())
        elif target is None:
            self.refuse(_("There is nothing to play there."))
        else:
            self.clicked(target)


class MovesTableWidget(TableWidget[Table[Any, Any, Any]]):
    """For a table whose cursor is a move. The arrows go through the legal moves, and a click on one plays it."""

    BINDINGS: ClassVar[Bindings] = [
        *arrows("left up down right", "step", N_("Choose")),
        Binding("enter", "play", N_("Play")),
    ]

    def action_step(self, right: int, down: int) -> None:
        legal = self.table.snapshot.legal
        self.point_at(legal[(legal.index(self.table.cursor) + right + down) % len(legal)])

    def action_play(self) -> None:
        self.play(self.table.cursor)

    def cursor_at(self, target: object) -> Any:
        return target if target in self.table.snapshot.legal else None

    def clicked(self, target: object) -> None:
        self.play(target)
