"""The keys and clicks of the Triple Triad table: choose a card, then a cell."""

from typing import ClassVar

from textual import events
from textual.binding import Binding

from ecrans.drawing.text import wrap_all
from ecrans.i18n import N_, _
from ecrans.screens.later import SheetDialog
from ecrans.triple_triad.grid import GridCell
from ecrans.triple_triad.hand import HandSlot
from ecrans.triple_triad.table import Cursor, TripleTriadTable
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.keys import arrows
from ecrans.widgets.table_widget import TableWidget
from regles.refusal import Refusal
from regles.triple_triad.model import Move
from regles.triple_triad.rules import RULES

_PLACING = ("step_cell", "place")
_COLUMNS = {letter: column for column, letter in enumerate("abc")}
# With each digit, what its key gives on an AZERTY keyboard.
_NUMBERS = {key: number for keys in ("12345", "&é\"'(") for number, key in enumerate(keys)}
_PLACING_WITH_A_CHOICE = ("put_back", "next_card")


class TripleTriadTableWidget(TableWidget[TripleTriadTable]):
    LOOKING = frozenset({"details"})
    BINDINGS: ClassVar[Bindings] = [
        *arrows("left up down right", "step_cell", N_("Cell")),
        *arrows("up down", "step_card", N_("Card")),
        *arrows("left right", "step_card"),
        Binding("enter", "take", N_("Choose")),
        Binding("enter", "place", N_("Play")),
        Binding("escape,backspace", "put_back", N_("Card")),
        Binding("tab", "next_card"),
        Binding("i", "details", N_("Details"), id="look"),
    ]

    _aimed: Cursor | None = None  # as a column's letter left it

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        placing = self.table.cursor.placing
        if action in self.LOOKING or not self.choosing:
            return super().check_action(action, parameters)
        if action in _PLACING_WITH_A_CHOICE:
            return placing and len(self.table.slots) > 1
        return placing == (action in _PLACING)

    def action_step_card(self, right: int, down: int) -> None:
        slots, cursor = self.table.slots, self.table.cursor
        self.move_cursor(cursor._replace(slot=slots[(slots.index(cursor.slot) + right + down) % len(slots)]))

    def action_next_card(self) -> None:
        self.action_step_card(1, 0)

    def action_step_cell(self, right: int, down: int) -> None:
        cell = self.table.cursor.cell
        self.move_cursor(self.table.cursor._replace(cell=(cell // 3 + down) % 3 * 3 + (cell + right) % 3))

    def on_key(self, event: events.Key) -> None:
        """These keys are no bindings, since the footer goes through all of those at each key."""
        typed = event.character or ""
        if self.choosing and self.table.NUMBERED and typed in _COLUMNS | _NUMBERS and "+" not in event.key:
            event.stop()
            if typed in _COLUMNS:
                self._type_column(_COLUMNS[typed])
            else:
                self._type_number(_NUMBERS[typed])

    def _type_column(self, column: int) -> None:
        cursor, board = self.table.cursor, self.table.view.board
        cell = min(range(column, len(board), 3), key=lambda cell: (bool(board[cell]), cell // 3 != cursor.cell // 3))
        self._aimed = Cursor(cursor.slot, cell, True)
        self.move_cursor(self._aimed)

    def _type_number(self, number: int) -> None:
        """After a column's letter it is the row, and plays. Otherwise it is a card."""
        cursor = self.table.cursor
        if cursor is self._aimed and number < 3:
            self.move_cursor(cursor._replace(cell=3 * number + cursor.cell % 3))
            self.action_place()
        else:
            self.clicked(HandSlot(self.table.view.mover(), number))

    def action_take(self) -> None:
        self.move_cursor(self.table.cursor._replace(placing=True))

    def action_put_back(self) -> None:
        board, (slot, cell, _placing) = self.table.view.board, self.table.cursor
        self.move_cursor(Cursor(slot, board.index(None) if board[cell] else cell, False))

    def action_place(self) -> None:
        self.play(Move(self.table.cursor.slot, self.table.cursor.cell))

    def cursor_at(self, target: object) -> Cursor | None:
        if isinstance(target, GridCell):
            return self.table.cursor._replace(cell=target.cell, placing=True)
        if isinstance(target, HandSlot) and target.slot in self.table.slots:
            return self.table.cursor._replace(slot=target.slot)
        return None

    def clicked(self, target: object) -> None:
        cursor, view = self.cursor_at(target), self.table.view
        if isinstance(target, GridCell) and cursor == self.table.cursor:
            self.action_place()
        elif cursor:
            self.move_cursor(cursor._replace(placing=True))
        elif isinstance(target, HandSlot):
            try:
                RULES.preview(view, Move(target.slot, view.board.index(None)))
            except Refusal as refusal:
                self.refuse(refusal)

    def action_details(self) -> None:
        self.app.push_screen(SheetDialog(lambda: _("Details"), lambda room: wrap_all(self.table.details(), room), "i"))
