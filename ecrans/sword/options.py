"""Sword's rows on the setup screen."""

from collections.abc import Callable

from msgspec.structs import replace

from ecrans.language import _
from ecrans.setup.rows import open_hands_row, turned
from ecrans.ui.menu import Row
from regles.sword.model import OPTIONS, Options


def rows(options: Options, change: Callable[[Options], object]) -> list[Row]:
    return [
        Row(
            _("Rounds"),
            value=str(options.rounds),
            change=lambda step: change(replace(options, rounds=turned(OPTIONS["rounds"].values, options.rounds, step))),
            hint=_("With three rounds, or six, everyone opens equally often."),
            topic="rounds",
        ),
        open_hands_row(options.open_hands, lambda: change(replace(options, open_hands=not options.open_hands))),
    ]
