"""Why a match of Sword was lost: a sword grows by one card a turn, so by the turns in which it did not."""

from itertools import pairwise

from ecrans.game_api.words import Rounds, Standings
from ecrans.i18n import _
from regles.sword.model import SUIT_OF, SWORD, Gave, Laid, Passed, Suit, View


def _waits(rounds: Rounds, seat: int) -> list[bool]:
    """For each turn in which the seat had nothing to lay, whether it had given away the suit that it lacked."""
    waits = []
    for moves in rounds:
        laid, given = 0, set[Suit]()
        for before, event in pairwise([None, *(events[0] for events in moves)]):
            if not isinstance(event, Laid | Gave | Passed) or event.seat != seat:
                continue
            if isinstance(event, Laid):
                laid += 1
            elif before and not (isinstance(before, Laid) and before.seat == seat):
                waits.append(SUIT_OF[SWORD[laid]] in given)
            if isinstance(event, Gave) and event.card:
                given.add(event.card.suit)
    return waits


def defeat(end: View, rounds: Rounds, standings: Standings, loser: int) -> str:
    own, best = (_waits(rounds, seat) for seat in (loser, end.winners[0]))
    told = _("Turns with nothing to lay: {count}, to the winner's {other}.", count=len(own), other=len(best))
    if len(own) <= len(best):
        return f"{told} {_('The gold went by the order of play, and by how far behind the others were.')}"
    if not any(own):
        return f"{told} {_('The missing suit had never been given away: that was bad luck.')}"
    return f"{told} {_('In {count} of them, the missing suit had been given away.', count=sum(own))}"
