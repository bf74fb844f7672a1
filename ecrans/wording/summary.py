"""The summary of a round that has just ended. Each front lays the same parts out in its own way."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ecrans.drawing.text import Sum
from ecrans.game_api.words import Words
from ecrans.i18n import _
from ecrans.i18n.names import Name, names_of
from ecrans.wording.refusals import reason_of
from ecrans.wording.story import verdict
from jeux.snapshot import Snapshot
from regles.rules import Position


class RoundSummary(NamedTuple):
    verdict: str
    scores: list[Sum]  # the best first
    arithmetic: list[Sum]  # how the round was scored; empty if it was given up
    remark: str  # why a result that looks wrong is right; usually empty
    uncounted: str  # why the match has not counted for its profiles; usually empty

    def sums(self, winnings: Sequence[Sum] = ()) -> list[Sum]:
        return [*self.scores, *([(self.remark, "")] if self.remark else []), *winnings, *self.arithmetic]


def _score_sums(position: Position, names: Sequence[Name]) -> list[Sum]:
    ranking = sorted(range(position.players), key=lambda seat: (seat == position.resigned, -position.scores[seat]))
    heading = _("Final score") if position.over else _("Score so far")
    return [
        (heading if position.resigned is None else _("Score when it was given up"), ""),
        *(
            (f"★ {names[seat]}" if seat in position.winners else names[seat], str(position.scores[seat]))
            for seat in ranking
        ),
    ]


def round_summary(words: Words, snapshot: Snapshot[Any]) -> RoundSummary:
    view, moves, names, fault = snapshot.view, snapshot.rounds[-1], names_of(snapshot.players), snapshot.count_fault
    return RoundSummary(
        verdict=verdict(view, names),
        scores=_score_sums(view, names),
        arithmetic=words.arithmetic(moves, names) if view.resigned is None else [],
        remark=words.remark(view, moves, names),
        uncounted=_("The result will count later: {reason}.", reason=reason_of(fault, [words])) if fault else "",
    )
