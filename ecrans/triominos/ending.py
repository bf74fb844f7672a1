"""Why a match of Triominos may be won under its target."""

from collections.abc import Sequence

from ecrans.game_api.words import Names
from ecrans.i18n import _
from regles.rules import Events
from regles.triominos.model import TargetReached, View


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
