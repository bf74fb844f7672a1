"""What the other players may hold, worked out from the round as one seat saw it.

Each hidden hand is followed on its own, as if every unseen card had the same odds of being of each suit. The two are
then paired, and each pair is weighed by the number of piles that complete the deck, which restores the true odds.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product
from math import factorial, prod
from operator import mul

from jeux.sword.computer.gifts import plain_gift
from jeux.sword.computer.tally import CARDS, FINISHED, NEEDS, ONE, WHOLE_DECK, Tally, count, gifts, holds, tally
from jeux.thinking import Checkpoint
from regles.sword.model import HAND, PLAYERS, RANKS, Drew, Gave, Laid, Passed, View

Odds = dict[Tally, float]  # in proportion only

RANDOM_GIFTS = 0.15  # how often a rival is thought to give any card rather than the plain gift
_ANY_CARD: Odds = dict.fromkeys(CARDS, 1.0)


def _adding(hands: Odds, cards: Odds) -> Odds:
    after: Odds = defaultdict(float)
    for card, chance in cards.items():
        for hand, odds in hands.items():
            after[hand + card] += odds * chance
    return after


@lru_cache(maxsize=1 << 16)
def _gift_odds(hand: Tally, laid: int, theirs: int) -> tuple[tuple[Tally, float], ...]:
    allowed, plain = gifts(hand, laid), plain_gift(hand, laid, theirs)
    return tuple((card, RANDOM_GIFTS / len(allowed) + (1 - RANDOM_GIFTS) * (card == plain)) for card in allowed)


def _giving(hands: Odds, laid: int, theirs: int, seen: Tally | None) -> tuple[Odds, Odds]:
    """The hands after a gift, and what it may have been."""
    after: Odds = defaultdict(float)
    given: Odds = defaultdict(float)
    for hand, odds in hands.items():
        for card, chance in _gift_odds(hand, laid, theirs):
            if seen in (None, card):
                after[hand - card] += odds * chance
                given[card] += odds * chance
    total = sum(given.values())
    return after, {card: odds / total for card, odds in given.items()}


@cache
def _stacks(size: int) -> Odds:
    """For each tally of so many cards, the number of orders in which its suits can come."""
    return {
        sum(map(mul, counts, CARDS)): factorial(size) / prod(map(factorial, counts))
        for first in product(range(len(RANKS) + 1), repeat=len(CARDS) - 1)
        if 0 <= (counts := (*first, size - sum(first)))[-1] <= len(RANKS)
    }


def _followed(view: View, seats: Iterable[int], checkpoint: Checkpoint) -> dict[int, Odds]:
    hands = {seat: _stacks(HAND + 1 if seat == view.first else HAND) for seat in seats}
    laid, may_lay = [0] * PLAYERS, False
    for event in view.history:
        checkpoint()
        if isinstance(event, Gave | Passed) and may_lay and event.seat in hands:
            needed = NEEDS[laid[event.seat]]  # laying is compulsory, so it was not in the hand
            hands[event.seat] = {hand: odds for hand, odds in hands[event.seat].items() if not count(hand, needed)}
        match event:
            case Laid(seat, card):
                laid[seat] += 1
                may_lay = laid[seat] == FINISHED
                if seat in hands:
                    one = ONE[card.suit]
                    hands[seat] = {hand - one: odds for hand, odds in hands[seat].items() if count(hand, one)}
            case Gave(seat, to, card):
                may_lay, seen = True, ONE[card.suit] if card else None
                given = {seen: 1.0} if seen else _ANY_CARD
                if seat in hands:
                    hands[seat], given = _giving(hands[seat], laid[seat], laid[to], seen)
                if to in hands:
                    hands[to] = _adding(hands[to], given)
            case Passed(seat):
                may_lay = True
                if seat in hands:
                    hands[seat] = {hand: odds for hand, odds in hands[seat].items() if not gifts(hand, laid[seat])}
            case Drew(seat) if seat in hands:
                hands[seat] = _adding(hands[seat], _ANY_CARD)
    return hands


def _within(hands: Odds, cards: Tally) -> Odds:
    return {hand: odds for hand, odds in hands.items() if holds(cards, hand)}


def likely_hands(view: View, checkpoint: Checkpoint) -> list[tuple[tuple[Tally, ...], Tally, float]]:
    """Each way that the cards may lie: the three hands, the pile, and its odds in proportion to the others."""
    hands = [tally(hand or ()) for hand in view.hands]
    unseen = WHOLE_DECK - sum(hands) - sum(map(tally, view.swords))
    hidden = [seat for seat, hand in enumerate(view.hands) if hand is None]
    if not hidden:
        return [(tuple(hands), unseen, 1.0)]
    followed, piles = _followed(view, hidden, checkpoint), _stacks(view.pile_size)
    one, other = hidden
    others, ways = _within(followed[other], unseen), []
    for hand, odds in _within(followed[one], unseen).items():
        checkpoint()
        rest = unseen - hand
        for other_hand, chance in others.items():
            if stacks := piles.get(pile := rest - other_hand):
                hands[one], hands[other] = hand, other_hand
                ways.append((tuple(hands), pile, odds * chance * stacks))
    return ways
