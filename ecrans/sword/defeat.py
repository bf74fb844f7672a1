"""Why a match of Sword was lost: a sword grows by one card a turn, so by the turns in which it did not."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from ecrans.game_api.words import Rounds, Standings
from ecrans.i18n import _, _n
from ecrans.sword.names import suit_name
from regles.sword.model import SUIT_OF, SWORD, Gave, Laid, Passed, Suit, View


def _waits(rounds: Rounds, seat: int) -> list[Suit | None]:
    """For each turn in which the seat had nothing to lay, the suit that it lacked, if it had given one away."""
    waits = []
    for moves in rounds:
        laid, given = 0, set[Suit]()
        for before, event in pairwise([None, *(events[0] for events in moves)]):
            if not isinstance(event, Laid | Gave | Passed) or event.seat != seat:
                continue
            if isinstance(event, Laid):
                laid += 1
            elif before and not (isinstance(before, Laid) and before.seat == seat):
                waits.append(lacked if (lacked := SUIT_OF[SWORD[laid]]) in given else None)
            if isinstance(event, Gave) and event.card:
                given.add(event.card.suit)
    return waits


def defeat(end: View, rounds: Rounds, standings: Standings, loser: int, excused: Sequence[int] = ()) -> str:
    own, best = (_waits(rounds, seat) for seat in (loser, end.winners[0]))
    told = _("Turns with nothing to lay: {count}, against {other} for the winner.", count=len(own), other=len(best))
    if len(own) <= len(best):
        return f"{told} {_('The gold went by the order of play, and by how far behind the others were.')}"
    if not (given := Counter(filter(None, own))):
        return f"{told} {_('The missing suit had never been given away: that was bad luck.')}"
    ((suit, count),) = given.most_common(1)
    lacked = _n(
        "A {suit} had been given away, and was then lacking for {count} turn.",
        "A {suit} had been given away, and was then lacking for {count} turns.",
        count,
        suit=suit_name(suit),
    )
    return f"{told} {lacked}"
