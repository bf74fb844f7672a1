"""Triominos' rows on the setup screen."""

from collections.abc import Callable

from msgspec.structs import replace

from ecrans.language import _
from ecrans.setup.rows import open_hands_row, turned
from ecrans.ui.menu import Row
from regles.triominos.board import HIGHEST, box
from regles.triominos.model import OPTIONS, Options


def rows(options: Options, change: Callable[[Options], object]) -> list[Row]:
    allowed = OPTIONS["target"].values
    targets = sorted({*range(allowed[0], 500, 50), *range(500, allowed[-1] + 1, 100), options.target})
    return [
        Row(
            _("Tiles"),
            value=_("{count}, from 0 to {highest}", count=len(box(options.highest)), highest=options.highest),
            change=lambda step: change(replace(options, highest=turned((5, HIGHEST), options.highest, step))),
            hint=_("The larger set makes longer rounds, and suits five or six players."),
            topic="highest",
        ),
        Row(
            _("Target"),
            value=str(options.target),
            change=lambda step: change(replace(options, target=turned(targets, options.target, step))),
            hint=_("The round in which someone reaches this score is the last."),
            topic="target",
        ),
        open_hands_row(options.open_hands, lambda: change(replace(options, open_hands=not options.open_hands))),
    ]
