"""Cards as the expert counts them: ranks never matter, so a hand is an integer that counts its suits."""

from collections.abc import Iterable

from regles.sword.model import DECK, RANKS, SUIT_OF, SWORD, Card, Suit, kept_suits

Tally = int  # six bits for each suit; a single card is a tally too

ONE: dict[Suit, Tally] = {suit: 1 << 6 * index for index, suit in enumerate(Suit)}
CARDS = tuple(ONE.values())
COUNT = 63
_TOP_BITS = 32 * sum(CARDS)
WHOLE_DECK = len(RANKS) * sum(CARDS)
FINISHED = len(SWORD)
# By the number of cards in a sword: the one that it needs next, and those that its owner may give.
NEEDS = tuple(ONE[SUIT_OF[part]] for part in SWORD)
MAY_GIVE = tuple(tuple(ONE[suit] for suit in Suit if suit not in kept_suits(DECK[:laid])) for laid in range(FINISHED))


def tally(cards: Iterable[Card]) -> Tally:
    return sum(ONE[card.suit] for card in cards)


def count(hand: Tally, card: Tally) -> int:
    return hand // card & COUNT


def holds(hand: Tally, cards: Tally) -> bool:
    # A suit that falls short borrows from the next one, which sets its own top bit.
    return not (hand - cards) & _TOP_BITS


def gifts(hand: Tally, laid: int) -> list[Tally]:
    """What may be given from this hand, by a player with so many cards in their sword."""
    return [card for card in MAY_GIVE[laid] if count(hand, card)]
