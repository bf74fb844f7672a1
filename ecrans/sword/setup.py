"""Sword's options on the setup screen."""

from ecrans.i18n import N_
from ecrans.screens.options_form import OPEN_HANDS, OptionsForm, OptionWords


class SwordOptions(OptionsForm):
    OPTIONS = (
        OptionWords("rounds", N_("Rounds"), N_("With three rounds, or six, everyone opens equally often.")),
        OPEN_HANDS,
    )
