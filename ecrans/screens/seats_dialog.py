"""Giving an absent friend's seat to the computer, or giving it back."""

from collections.abc import Sequence

from msgspec.structs import replace
from textual.app import ComposeResult

from ecrans.drawing.text import Text
from ecrans.i18n import _
from ecrans.i18n.names import names_of
from ecrans.widgets.dialogs import Dialog
from ecrans.widgets.form import Form, FormRow, Stepper
from ecrans.widgets.keys import cycle
from ecrans.wording.story import KINDS
from jeux.players import Player


class SeatsDialog(Dialog[list[Player]]):
    AUTO_FOCUS = "Stepper"

    def __init__(self, players: Sequence[Player]) -> None:
        super().__init__(lambda: _("Who is playing?"))
        self._players = list(players)
        self._seats, self._resume = [Stepper() for _player in players], FormRow(id="last")
        self._form = Form(*self._seats, self._resume)

    def compose_body(self) -> ComposeResult:
        yield self._form
        yield self.prompt

    def refresh_content(self) -> None:
        for row, player, name in zip(self._seats, self._players, names_of(self._players), strict=True):
            row.show(name, _(KINDS[player.computer]))
        self._resume.show(_("Resume"), verb=_("Resume"))

    def prompt_text(self) -> Text:
        return _("The computer can take the seat of someone who is not here, and give it back later.")

    def on_stepper_stepped(self, event: Stepper.Stepped) -> None:
        player = self._players[seat := self._seats.index(event.stepper)]
        self._players[seat] = replace(player, computer=cycle(list(KINDS), player.computer, event.step))
        self.refresh_all()

    def on_form_row_chosen(self) -> None:
        self.dismiss(self._players)
