"""Triominos' options on the setup screen."""

from ecrans.i18n import N_, _
from ecrans.screens.options_form import OPEN_HANDS, OptionsForm, OptionWords
from regles.triominos.board import box


class TriominosOptions(OptionsForm):
    OPTIONS = (
        OptionWords(
            "highest",
            N_("Tiles"),
            N_("The larger set makes longer rounds, and suits five or six players."),
            lambda highest: _("{count}, from 0 to {highest}", count=len(box(highest)), highest=highest),
        ),
        OptionWords(
            "target",
            N_("Target"),
            N_("The round in which someone reaches this score is the last."),
            offered=lambda target: target % (50 if target < 500 else 100) == 0,
        ),
        OPEN_HANDS,
    )
