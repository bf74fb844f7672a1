"""The Triple Triad screen: choose a card, then a cell."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding

from ecrans.drawing.text import width, wrap_all
from ecrans.i18n import N_, _, _n
from ecrans.screens.ending import Ending
from ecrans.screens.game import GameScreen
from ecrans.triple_triad.grid import GridCell
from ecrans.triple_triad.hand import HandSlot
from ecrans.triple_triad.table import Cursor, TripleTriadTable
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.dialogs import SheetDialog
from ecrans.widgets.keys import arrows
from ecrans.widgets.picture import Picture
from ecrans.widgets.table_widget import TableWidget
from jeux.profiles.model import Claim, Profile
from jeux.profiles.seats import match_key
from jeux.triple_triad.tour.challenge import rival_of
from regles.refusal import Refusal
from regles.triple_triad.model import Move
from regles.triple_triad.rules import RULES
from sauvegardes.profiles import read_roster

_PLACING = ("step_cell", "place")
_PLACING_WITH_A_CHOICE = ("put_back", "next_card")


class TripleTriadTableWidget(TableWidget[TripleTriadTable]):
    LOOKING = frozenset({"details"})
    BINDINGS: ClassVar[Bindings] = [
        *arrows("left up down right", "step_cell", N_("Cell")),
        *arrows("up down", "step_card", N_("Card")),
        *arrows("left right", "step_card"),
        Binding("enter", "take", N_("Take it")),
        Binding("enter", "place", N_("Play")),
        Binding("escape,backspace", "put_back", N_("Card")),
        Binding("tab", "next_card"),
        Binding("i", "details", N_("Details"), id="look"),
    ]

    def compose(self) -> ComposeResult:
        yield Picture(id="board")
        for seat in range(2):
            yield Picture(id=f"hand{seat}")
            yield Picture(id=f"player{seat}")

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


class TripleTriadScreen(GameScreen):
    """It adds the stake, and the cards that a match wins and loses."""

    TABLE = TripleTriadTableWidget

    def status(self, room: int) -> str:
        if not self.snapshot.stake:
            return super().status(room)
        stake = self.game.words.stake(self.snapshot.stake)
        return f"{stake} · {super().status(room - width(stake) - 3)}"

    def _show_cards(self, profile: Profile, key: str) -> None:
        # So that a match between guests loads neither.
        from ecrans.triple_triad.collection.claim import ClaimScreen
        from ecrans.triple_triad.collection.reveal import RevealScreen

        if claim := profile.claim(key):
            self.app.push_screen(ClaimScreen(profile, claim), partial(self._picked, profile, claim))
        elif (receipt := profile.receipt(key)) and receipt.won:
            self.app.push_screen(RevealScreen(profile, receipt.won))

    def _picked(self, profile: Profile, claim: Claim, _answer: None) -> None:
        if claim.rival and claim not in read_roster().owner(profile.id).claims:
            self.call_later(self.action_go_home)  # on with the tour

    def show_winnings(self) -> None:
        if match := self.referee.finished_match:
            for profile in self.profiles.values():
                if not profile.claim(match_key(match)):
                    self._show_cards(profile, match_key(match))

    def endings(self) -> list[Ending]:
        endings = super().endings()
        if not (match := self.referee.finished_match):
            return endings
        key, (rematch, review, home) = match_key(match), endings
        if in_tour := rival_of(match):
            home = home._replace(label=_("Back to the tour"))
        for profile in self.profiles.values():
            if claim := profile.claim(key):  # in the rematch's place, so that the pick is not passed over
                label = _n("Pick your card", "Pick your cards", claim.count)
                return [Ending(label, partial(self._show_cards, profile, key)), review, home]
        if in_tour:
            return [home, rematch, review] if match.state.winners == (0,) else [rematch, home, review]
        for profile in self.profiles.values():
            if (receipt := profile.receipt(key)) and receipt.won:
                return [rematch, review, Ending(_("Cards won"), partial(self._show_cards, profile, key)), home]
        return endings
