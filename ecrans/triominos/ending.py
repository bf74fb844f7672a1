"""Why a match of Triominos ended as it did."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ecrans.game_api.words import Names, Rounds, Standings
from ecrans.i18n import N_, _
from regles.rules import Events
from regles.triominos.model import (
    Award,
    Bridge,
    Drew,
    Hexagons,
    Laid,
    Opened,
    Passed,
    Scored,
    TargetReached,
    View,
    WentOut,
)
from regles.triominos.options import MOST_DRAWS

# The kinds of points: their events, their name, and how to get more of them.
_KINDS = (
    (Bridge | Hexagons, N_("bridges and hexagons"), N_("Before each move, look for a gap that touches three corners.")),
    (Drew | Passed, N_("draws and passes"), N_("Lay triples and doubles early: they fit in fewer places.")),
    (
        Award | WentOut,
        N_("end-of-round awards"),
        N_("Lay high tiles early: those left in hand pay the round's winner."),
    ),
    (Laid | Opened, N_("the tiles laid"), N_("When two tiles fit, lay the higher one.")),
)


def defeat(end: View, rounds: Rounds, standings: Standings, loser: int, excused: Sequence[int] = ()) -> str:
    """The kind of points in which the winner gained most, and how to do better."""
    scored = [event for moves in rounds for events in moves for event in events if isinstance(event, Scored)]

    def points(kind: Any, seat: int) -> int:
        return sum(event.points for event in scored if event.seat == seat and isinstance(event, kind))

    def gap(kind: Any) -> float:
        """Which tiles one gets to lay is mostly luck, so those points count for less."""
        return (points(kind, end.winners[0]) - points(kind, loser)) / (3 if kind == Laid | Opened else 1)

    kind, name, advice = max(_KINDS, key=lambda each: gap(each[0]))
    own, best = (str(points(kind, seat)).replace("-", "−") for seat in (loser, end.winners[0]))
    told = _("Much of the gap came from {kind}: {own} points, against {best}.", kind=_(name), own=own, best=best)
    draws = Counter(event.seat for event in scored if isinstance(event, Drew))
    if kind == Award | WentOut and draws[loser] > draws[end.winners[0]] + MOST_DRAWS:
        return f"{told} {_('After {count} draws it was hard to go out first: mostly bad luck.', count=draws[loser])}"
    # Where every tile is worth the same, its numbers are no guide.
    return told if end.options.scoring.any_tile and kind in (Award | WentOut, Laid | Opened) else f"{told} {_(advice)}"


def under_target(view: View, moves: Sequence[Events], names: Names) -> str:
    """Empty unless the match is over, and ended on a target that nobody has any more."""
    for event in (event for events in moves for event in events) if view.over else ():
        if isinstance(event, TargetReached) and max(view.scores) < event.target:
            return _(
                "{name} reached {target} points, which made this round the last, then fell back. "
                "The best score wins, even under the target.",
                name=names[event.seat],
                target=event.target,
            )
    return ""
