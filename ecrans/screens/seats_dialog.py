"""Giving an absent friend's seat to the computer, or giving it back."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding

from ecrans.drawing.text import Text
from ecrans.i18n import N_, _
from ecrans.i18n.names import KINDS, names_of
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.dialogs import Dialog
from ecrans.widgets.form import Form, FormRow, Stepper
from ecrans.widgets.keys import cycle
from jeux.players import Level, Player


class SeatsDialog(Dialog[list[Level | None]]):
    AUTO_FOCUS = "Stepper"
    BINDINGS: ClassVar[Bindings] = [
        Binding("enter", "confirm", N_("Confirm"), priority=True),
        Binding("escape,q", "back", N_("Cancel"), id="back"),
    ]

    def __init__(self, players: Sequence[Player], verb: str) -> None:
        """Answers with the level for each seat, or None for a person. `verb` is still to be translated."""
        super().__init__(lambda: _("Who is playing?"))
        self._players, self._verb = list(players), verb
        self._seats, self._resume = [Stepper() for _player in players], FormRow(id="last")
        self._form = Form(*self._seats, self._resume)

    def compose_body(self) -> ComposeResult:
        yield self._form
        yield self.prompt

    def refresh_content(self) -> None:
        for row, player, name in zip(self._seats, self._players, names_of(self._players), strict=True):
            row.show(name.signed, _(KINDS[player.computer]))
        self._resume.show(_(self._verb), verb=_(self._verb))

    def prompt_text(self) -> Text:
        return _("The computer can take the seat of someone who is not here, and give it back later.")

    def on_stepper_stepped(self, event: Stepper.Stepped) -> None:
        player = self._players[seat := self._seats.index(event.stepper)]
        self._players[seat] = replace(player, computer=cycle(list(KINDS), player.computer, event.step))
        self.refresh_all()

    @on(FormRow.Chosen)
    def action_confirm(self) -> None:
        self.dismiss([player.computer for player in self._players])
