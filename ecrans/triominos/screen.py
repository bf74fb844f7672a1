"""The Triominos screen: left and right choose a tile, up and down go through its places."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from ecrans.drawing.look import look
from ecrans.drawing.text import wrap_all
from ecrans.i18n import N_, _, signed
from ecrans.screens.game import GameScreen
from ecrans.triominos import sheets
from ecrans.triominos.table import Cursor, TriominosTable
from ecrans.triominos.viewport import Pan
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.dialogs import ConfirmDialog, SheetDialog
from ecrans.widgets.keys import arrows
from ecrans.widgets.picture import Picture
from ecrans.widgets.table_widget import TableWidget
from regles.triominos.board import Tile
from regles.triominos.model import Action, Lay
from regles.triominos.options import Options

_WHEEL = {
    events.MouseScrollUp: Pan(0, -1),
    events.MouseScrollDown: Pan(0, 1),
    events.MouseScrollLeft: Pan(-1, 0),
    events.MouseScrollRight: Pan(1, 0),
}


class TriominosTableWidget(TableWidget[TriominosTable]):
    LOOKING = frozenset({"zoom", "pan", "pan_freely", "scores", "details"})
    BINDINGS: ClassVar[Bindings] = [
        *arrows("left right", "step_tile", N_("Tile")),
        *arrows("up down", "step_place", N_("Place")),
        Binding("enter", "play", N_("Play")),
        Binding("d,p", "draw", N_("Draw"), key_display=N_("d", "the key that draws a tile: d or p")),
        Binding("z", "zoom", N_("Zoom"), id="look"),
        *arrows("left up down right", "pan_freely", N_("Pan"), id="look"),
        Binding("s", "scores", N_("Scores"), id="look"),
        Binding("i", "details", N_("Details"), id="look"),
        *arrows("shift+left shift+up shift+down shift+right", "pan", N_("Pan"), id="look"),
    ]

    def compose(self) -> ComposeResult:
        yield Picture(id="board")
        yield Picture(id="scores")
        yield Picture(id="hand")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return super().check_action(action, parameters) and (action != "pan_freely" or self.arrows_free)

    def key_label(self, binding: Binding) -> str:
        table = self.table
        match binding.action.partition("(")[0]:
            case "play":
                return _("Lay") if table.lay else _("Draw") if table.may_draw else _("Pass")
            case "step_tile":
                shown = len(table.lays) > (1 if table.lay else 0)
            case "step_place":
                shown = len(table.places) > 1
            case "draw":
                shown = bool(table.lay) and table.may_draw
            case "zoom":
                shown = look().filled
            case "pan" | "pan_freely":
                shown = table.viewport.overflows
            case _:
                shown = True
        return super().key_label(binding) if shown else ""

    # Choosing

    def _choose(self, cursor: Cursor) -> None:
        self.table.viewport.follow()
        self.move_cursor(cursor)

    def action_step_tile(self, right: int, _down: int) -> None:
        """Over the tiles that fit nowhere. A click on one of those says why."""
        if tiles := list(self.table.lays):
            tile = self.table.cursor.tile
            self._choose(Cursor(tiles[(tiles.index(tile) + right) % len(tiles)] if tile in tiles else tiles[0]))

    def action_step_place(self, _right: int, down: int) -> None:
        tile, place = self.table.cursor
        self._choose(Cursor(tile, (place + down) % max(len(self.table.places), 1)))

    def action_play(self) -> None:
        self.play(self.table.lay or (Action.DRAW if self.table.may_draw else Action.PASS))

    def action_draw(self) -> None:
        if not (self.table.lay and self.table.may_draw):
            self.play(Action.DRAW)
            return
        question = N_("You have a tile that fits. Draw anyway, for {points}? You could then lay only the tile drawn.")
        dialog = ConfirmDialog(lambda: _(question, points=signed(Options().scoring.draw)), lambda: _("Draw"))
        self.screen.ask(dialog, lambda _yes: self.play(Action.DRAW))

    def cursor_at(self, target: object) -> Cursor | None:
        table = self.table
        if isinstance(target, Lay) and target in table.lays.get(target.tile, ()):
            table.viewport.stay()  # or the place would slide from under the pointer
            return Cursor(target.tile, table.lays[target.tile].index(target))
        if isinstance(target, Tile) and target in table.lays and target != table.cursor.tile:
            table.viewport.follow()
            return Cursor(target)
        return None

    def clicked(self, target: object) -> None:
        table = self.table
        if target == table.lay:
            self.action_play()
        elif isinstance(target, Lay) or target in table.lays:
            self.move_cursor(self.cursor_at(target) or table.cursor)
        elif not table.view.board.tiles:
            self.refuse(_("A round opens with the highest triple, or else with the best tile."))
        elif table.view.drawn not in (None, target):
            self.refuse(_("After a draw, only the tile just drawn may be laid."))
        else:
            self.refuse(_("{tile} fits nowhere: every corner that it touches must match.", tile=target))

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
