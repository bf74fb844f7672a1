"""The Triominos screen: left and right choose a tile, up and down go through the places."""

from typing import Any, ClassVar

from textual import events
from textual.binding import Binding

from ecrans.drawing.text import wrap_all
from ecrans.i18n import N_, _
from ecrans.i18n.names import names_of
from ecrans.screens.by_eye import plays_by_eye, switch_at_table
from ecrans.screens.later import ConfirmDialog, SheetDialog
from ecrans.screens.match.screen import GameScreen
from ecrans.triominos import prompts, sheets
from ecrans.triominos.board_map import Pan
from ecrans.triominos.choice import ByEye, Cursor
from ecrans.triominos.edges import LETTERS
from ecrans.triominos.table import BoardCell, TriominosTable
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.keys import arrows, cycle
from ecrans.widgets.table_widget import TableWidget
from jeux.snapshot import Snapshot
from regles.triominos.board import Tile
from regles.triominos.model import Action

_WHEEL = {
    events.MouseScrollUp: Pan(0, -1),
    events.MouseScrollDown: Pan(0, 1),
    events.MouseScrollLeft: Pan(-1, 0),
    events.MouseScrollRight: Pan(1, 0),
}
_DRAW_KEY = N_("d", "the key that draws a tile: d or p")


class TriominosTableWidget(TableWidget[TriominosTable]):
    LOOKING = frozenset({"zoom", "pan", "pan_freely", "scores", "details"})
    BINDINGS: ClassVar[Bindings] = [
        *arrows("left right", "step_tile", N_("Tile")),
        *arrows("up down", "step_place", N_("Place")),
        Binding("enter", "play", N_("Play")),
        Binding("d,p", "draw", N_("Draw"), key_display=_DRAW_KEY),
        Binding("t", "turn", N_("Turn")),
        Binding("z", "zoom", N_("Zoom"), id="look"),
        *arrows("left up down right", "pan_freely", N_("Pan"), id="look"),
        Binding("s", "scores", N_("Scores"), id="look"),
        Binding("i", "details", N_("Details"), id="look"),
        *arrows("shift+left shift+up shift+down shift+right", "pan", N_("Pan"), id="look"),
    ]

    _typed: tuple[str, Cursor] | None = None  # half a label, and where it left the cursor

    @property
    def _searching(self) -> bool:
        return isinstance(self.table.choice, ByEye)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        allowed = {"pan_freely": self.arrows_free, "turn": self._searching, "draw": not self.table.in_puzzle}
        return super().check_action(action, parameters) and allowed.get(action, True)

    def key_label(self, binding: Binding) -> str:
        table, tile = self.table, self.table.cursor.tile
        instead = _("Draw") if table.choice.instead is Action.DRAW else _("Pass")
        match binding.action.partition("(")[0]:
            case "play":
                return instead if not tile else _("Lay") if table.lay else ""
            case "draw":
                return instead if tile and (self._searching or Action.DRAW in table.snapshot.legal) else ""
            case "step_tile":
                shown = len(table.choice.tiles) > (1 if tile else 0)
            case "step_place":
                # For any tile, so that the footer keeps still while the cursor goes along the rack.
                shown = any(len(table.choice.cells(each)) > 1 for each in (table.choice.tiles if tile else (tile,)))
            case "pan" | "pan_freely":
                shown = table.viewport.overflows
            case _:
                shown = True
        return super().key_label(binding) if shown else ""

    # Choosing

    def _choose(self, cursor: Cursor) -> None:
        self.table.viewport.follow()
        self.move_cursor(cursor)

    def _held(self) -> Cursor:
        """The cursor, with a tile in it and no longer marked as wrong."""
        cursor = self.table.cursor
        return cursor._replace(tried=False) if cursor.tile else self.table.first_cursor()

    def action_step_tile(self, right: int, _down: int) -> None:
        """Guided, it skips the tiles that fit nowhere. A click on one of those says why."""
        choice, cursor = self.table.choice, self.table.cursor
        self._choose(choice.take(cycle(choice.tiles, cursor.tile, right), cursor) if cursor.tile else self._held())

    def action_step_place(self, _right: int, down: int) -> None:
        cursor = self._held()
        if cells := self.table.choice.cells(cursor.tile):
            cell = cycle(cells, cursor.cell, down) if cursor.cell else min(cells, key=self.table.viewport.distance)
            self._choose(cursor._replace(cell=cell))

    def on_key(self, event: events.Key) -> None:
        """The labels' letters are no bindings, since the footer goes through all of those at each key."""
        if self.choosing and self._searching and event.key in set(LETTERS):
            event.stop()
            self._jump(event.key)

    def _jump(self, letter: str) -> None:
        """The first of two letters leads to the first place that starts with it."""
        choice, cursor = self.table.choice, self._held()
        assert isinstance(choice, ByEye)
        typed = (self._typed[0] if self._typed and self._typed[1] is self.table.cursor else "") + letter
        if cell := next((cell for cell, label in choice.letters.items() if label.startswith(typed)), None):
            self._choose(cursor._replace(cell=cell))
        self._typed = (typed, self.table.cursor) if cell and choice.letters[cell] != typed else None

    def action_turn(self) -> None:
        cursor = self._held()
        self.move_cursor(cursor._replace(turn=(cursor.turn + 1) % 3))

    def action_play(self) -> None:
        table, choice = self.table, self.table.choice
        if table.cursor.tile and not table.cursor.cell:
            self.refuse(_("First choose a place: type its letters, or use the up and down arrows."))
            return
        if table.lay and isinstance(choice, ByEye):
            self.move_cursor(choice.attempt(table.cursor))
        self.play(table.lay or choice.instead)

    def action_draw(self) -> None:
        table = self.table
        # By eye, the question would tell that a tile fits.
        if self._searching or not (table.lay and Action.DRAW in table.snapshot.legal):
            self.play(table.choice.instead)
            return
        self.screen.ask(ConfirmDialog(prompts.draw_anyway, lambda: _("Draw")), lambda _yes: self.play(Action.DRAW))

    def cursor_at(self, target: object) -> Cursor | None:
        table, cursor = self.table, self.table.cursor
        if isinstance(target, BoardCell) and target.cell in table.choice.cells(cursor.tile):
            table.viewport.stay()  # or the place would slide from under the pointer
            return cursor if cursor.cell == target.cell else self._held()._replace(cell=target.cell)
        if isinstance(target, Tile) and target in table.choice.tiles and target != cursor.tile and not self._searching:
            table.viewport.follow()
            return table.choice.take(target, cursor)
        return None

    def clicked(self, target: object) -> None:
        table, cursor = self.table, self.table.cursor
        if isinstance(target, BoardCell):
            self.move_cursor(self.cursor_at(target) or cursor)
            if self._searching or target.cell == cursor.cell:
                self.action_play()
        elif self._searching and target == cursor.tile:
            self.action_turn()
        elif isinstance(target, Tile) and target in table.choice.tiles:
            self.move_cursor(cursor if target == cursor.tile else table.choice.take(target, Cursor(None)))
        elif isinstance(target, Tile):
            self.refuse(prompts.why_not(table.view, target))

    # Looking

    def looked_at(self, target: object) -> bool:
        if isinstance(target, Pan):
            self.action_pan(*target)
        return isinstance(target, Pan)

    def action_pan(self, right: int, down: int) -> None:
        self.table.viewport.pan(right, down)
        self.changed()

    action_pan_freely = action_pan

    def _wheel(self, event: events.MouseEvent) -> None:
        event.stop()
        if self.get_child_by_id("board").region.contains(event.screen_x, event.screen_y):
            step = _WHEEL[type(event)]
            self.action_pan(*(reversed(step) if event.shift else step))

    on_mouse_scroll_up = on_mouse_scroll_down = on_mouse_scroll_left = on_mouse_scroll_right = _wheel

    def action_zoom(self) -> None:
        self.table.viewport.switch_zoom()
        self.changed()

    def action_scores(self) -> None:
        rounds, names = self.table.snapshot.rounds, self.table.names
        self.app.push_screen(
            SheetDialog(
                lambda: _("Score sheet"), lambda room: wrap_all(sheets.score_sheet(rounds, names, room), room), "s"
            )
        )

    def action_details(self) -> None:
        view, names = self.table.view, self.table.names
        self.app.push_screen(
            SheetDialog(lambda: _("Details"), lambda room: wrap_all(sheets.reference(view, names, room), room), "i")
        )


class TriominosScreen(GameScreen):
    TABLE = TriominosTableWidget
    BINDINGS: ClassVar[Bindings] = [Binding("o", "switch_by_eye", N_("Play by eye"), id="hint")]

    def show(self, snapshot: Snapshot[Any], *, animate: bool = False, board_only: bool = False) -> None:
        mover = snapshot.view.to_move
        self.table.by_eye = mover is not None and plays_by_eye(self.app.settings, snapshot.players[mover], mover)
        super().show(snapshot, animate=animate, board_only=board_only)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # Behind the curtain too, so that someone who wants no help is shown none.
        may_switch = bool(self.snapshot.legal) or self.hot_seat.curtained
        return super().check_action(action, parameters) and (action != "switch_by_eye" or may_switch)

    def key_label(self, binding: Binding) -> str:
        return _("Guide me") if binding.action == "switch_by_eye" and self.table.by_eye else super().key_label(binding)

    def action_switch_by_eye(self) -> None:
        mover = self.snapshot.view.mover()
        switch_at_table(self.app, self.referee, mover)
        self.show(self.hot_seat.snapshot())
        name = names_of(self.snapshot.players)[mover]
        self.say(
            _("{name} now plays by eye.", name=name)
            if self.table.by_eye
            else _("The table now guides {name}.", name=name)
        )
