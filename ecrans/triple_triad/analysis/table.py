"""The table of the analysis board: its cursor goes to either hand, and each empty cell says what it is worth."""

from collections.abc import Mapping
from typing import ClassVar

from textual.binding import Binding
from textual.message import Message

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Text, spans
from ecrans.i18n import N_, _
from ecrans.triple_triad.analysis.ranking import cell_lines, pen_of, short_label
from ecrans.triple_triad.grid import Faces, GridCell, cell_area
from ecrans.triple_triad.hand import HandSlot
from ecrans.triple_triad.names import card_details
from ecrans.triple_triad.table import Cursor, TripleTriadTable
from ecrans.triple_triad.table_widget import TripleTriadTableWidget
from ecrans.triple_triad.verdicts import verdict_sentence
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.keys import arrows
from jeux.snapshot import Snapshot
from jeux.triple_triad.computer.verdicts import Verdict
from regles.rules import Events
from regles.triple_triad.model import CELLS, Card, Move, View
from regles.triple_triad.options import Rule

_CENTRE = 4
_NO_SLOT = -1


class AnalysisTable(TripleTriadTable):
    NUMBERED = False  # here digits are ranks
    seat = 0  # whose hand the cursor is in
    values: Mapping[Move, Verdict]

    def show(self, snapshot: Snapshot[View]) -> None:
        self.values = {}
        super().show(snapshot)

    @property
    def choosing(self) -> bool:
        """Even a finished match can be corrected."""
        return True

    @property
    def slots(self) -> list[int]:
        return list(self.view.held[self.seat])

    @property
    def card(self) -> Card | None:
        """The one chosen in a hand, if it has been seen."""
        return self.view.hands[self.seat][self.cursor.slot]

    @property
    def playable(self) -> bool:
        """Whether the chosen card is one that the mover may play, once it has a name."""
        return self.seat == self.view.to_move and self.view.forced in (None, self.cursor.slot)

    @property
    def choices(self) -> Mapping[Move, Verdict]:
        """The moves to choose among. Under Chaos, the chosen card stands for the one that was drawn."""
        if Rule.CHAOS not in self.view.options:
            return self.values
        return {move: value for move, value in self.values.items() if self.playable and move.slot == self.cursor.slot}

    @property
    def best(self) -> Move | None:
        return max(self.choices, key=lambda move: self.values[move].rank, default=None)

    def first_cursor(self) -> Cursor:
        """On an unseen card if the mover has one, since that takes most keys to enter."""
        view = self.view
        self.seat = view.first if view.to_move is None else view.to_move
        cell = min(range(len(CELLS)), key=lambda cell: (bool(view.board[cell]), cell != _CENTRE))
        slot = min(self.slots, key=lambda slot: (slot != view.forced, bool(view.hands[self.seat][slot])), default=0)
        return Cursor(slot, cell, view.to_move is None)

    def point_at(self, move: Move) -> None:
        self.seat = self.view.mover()
        super().point_at(move)

    def value_at(self, cell: int) -> Verdict | None:
        return self.values.get(Move(self.cursor.slot, cell)) if self.playable else None

    def _preview(self) -> Events:
        return super()._preview() if self.playable and self.card else ()

    # Words

    def instruction(self) -> str:
        if self.cursor.placing:
            return _("choose a cell.") if self.playable and self.card else _("choose a cell to correct.")
        if not self.playable:
            return _("choose a card to name or correct.")
        if self.card and Rule.CHAOS in self.view.options:
            return _("choose the card that Chaos drew.")
        return _("choose the card played.") if self.card else _("type the ranks played, or Enter and then its name.")

    def detail(self) -> Text:
        cell = self.cursor.cell
        if not self.cursor.placing:
            if self.view.round > 1 and not any(self.view.board):
                return ((_("Sudden Death: play again, each with the cards of their colour."), "good bold"),)
            return self.in_hand(self.seat, self.cursor.slot) if self.card else _("This card has not been seen.")
        if owned := self.view.board[cell]:
            return f"{CELLS[cell]} · {card_details(owned.card)}"
        if not self._preview():
            return CELLS[cell]
        where, *captures = spans(super().detail())
        value = self.value_at(cell)
        return (where, *([(f"{verdict_sentence(value)} ", f"{pen_of(value)} bold")] if value else []), *captures)

    # Pictures

    def _chosen_in(self, seat: int) -> int | None:
        return self.cursor.slot if seat == self.seat and self.view.to_move is not None else _NO_SLOT

    def _faces(self) -> Faces:
        faces, cell = super()._faces(), self.cursor.cell
        if self.beat is None and self._preview() and (value := self.value_at(cell)):
            faces[cell] = faces[cell]._replace(note=short_label(value))
        return faces

    def _paint_grid(self, canvas: Canvas, size: tuple[int, int]) -> None:
        super()._paint_grid(canvas, size)
        best, covered = self.best, self.cursor.cell if self.beat is None and self._preview() else None
        for cell in range(len(CELLS)):
            if cell != covered and (value := self.value_at(cell)):
                area = cell_area(canvas, cell, size)
                for y, line in enumerate(cell_lines(value), (area.height - 1) // 2):
                    area.write(area.width // 2, y, (line,), align="centre")
                if best and value.rank == self.values[best].rank:
                    area.write(area.width // 2, area.height - 1, f" ★ {_('Best')} ", "accent bold", align="centre")


class AnalysisTableWidget(TripleTriadTableWidget):
    table: AnalysisTable
    BINDINGS: ClassVar[Bindings] = [
        *arrows("left right", "other_hand", N_("Other hand")),
        Binding("left", "step_cell(-1, 0)", N_("Cell")),
        Binding("right", "step_cell(1, 0)", N_("Cell")),
        *arrows("up down", "step_cell", N_("Cell")),
        *arrows("up down", "step_card", N_("Card")),
    ]

    class Naming(Message):
        """The card under the cursor, in a hand or on the grid, is to be named or corrected."""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("put_back", "next_card"):
            return self.table.cursor.placing and self.table.view.to_move is not None
        return super().check_action(action, parameters)

    def move_cursor(self, cursor: Cursor) -> None:
        """A correction may have ended the round, or taken the card from the hand."""
        table = self.table
        if table.view.to_move is None:
            cursor = cursor._replace(placing=True)
        elif cursor.slot not in table.slots:
            cursor = table.first_cursor()
        super().move_cursor(cursor)

    def key_label(self, binding: Binding) -> str:
        table = self.table
        if binding.action == "take" and not (table.playable and table.card):
            return _("Correct") if table.card else _("Name it")
        if binding.action == "place" and not self._would_play:
            return _("Correct")
        return super().key_label(binding)

    @property
    def _would_play(self) -> bool:
        table = self.table
        return table.playable and bool(table.card) and not table.view.board[table.cursor.cell]

    def action_other_hand(self, _right: int, _down: int) -> None:
        table = self.table
        if held := table.view.held[1 - table.seat]:
            row, table.seat = table.slots.index(table.cursor.slot), 1 - table.seat
            self.move_cursor(table.cursor._replace(slot=held[min(row, len(held) - 1)]))

    def action_take(self) -> None:
        table = self.table
        if not (table.playable and table.card):
            self.post_message(self.Naming())
            return
        valued = {cell: value.rank for cell in range(len(CELLS)) if (value := table.value_at(cell))}
        self.move_cursor(
            Cursor(table.cursor.slot, max(valued, key=valued.__getitem__, default=table.cursor.cell), True)
        )

    def action_place(self) -> None:
        if self._would_play:
            super().action_place()
        else:
            self.post_message(self.Naming())

    def cursor_at(self, target: object) -> Cursor | None:
        return None if isinstance(target, HandSlot) and target.seat != self.table.seat else super().cursor_at(target)

    def clicked(self, target: object) -> None:
        table = self.table
        if isinstance(target, HandSlot) and table.view.to_move is not None:
            table.seat = target.seat
            self.move_cursor(table.cursor._replace(slot=target.slot, placing=False))
            if not (table.playable and table.card):
                self.post_message(self.Naming())
        elif isinstance(target, GridCell):
            super().clicked(target)
