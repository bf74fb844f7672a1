"""Building a deck for a player, to suit the rules."""

from collections.abc import Sequence

from jeux.triple_triad.cards.decks import filled
from regles.triple_triad.model import ACE, Card, CardType
from regles.triple_triad.options import Options, Rule

_RANK_ALL_ROUND = 6  # what one more on each side adds to a card's worth


def types_help(options: Options) -> int:
    """1 when cards of one type strengthen each other, -1 when they weaken each other, else 0."""
    shift = 0
    if Rule.ASCENSION in options:
        shift = 1
    elif Rule.DESCENSION in options:
        shift = -1
    return -shift if Rule.REVERSE in options else shift


def worth(card: Card, options: Options) -> float:
    """Its four ranks, and once more the two that it would show from its best corner."""
    ranks = [ACE + 1 - rank if Rule.REVERSE in options else rank for rank in card.ranks]
    total: float = sum(ranks) + max(ranks[side] + ranks[side - 1] for side in range(4))
    if Rule.FALLEN_ACE in options:
        total += ranks.count(1) - ranks.count(ACE)
    if Rule.SAME_WALL in options:
        total += card.ranks.count(ACE)
    if Rule.ELEMENTAL in options and card.element and Rule.REVERSE not in options:
        total += 0.5
    if card.type and types_help(options) < 0:
        total -= _RANK_ALL_ROUND
    return total


def best_deck(collection: Sequence[Card], options: Options, start: Sequence[Card] = ()) -> list[Card]:
    """`start`, completed within the limits. The solid cards come first, as Order wants."""
    ranked = sorted(collection, key=lambda card: -worth(card, options))
    if types_help(options) <= 0:
        return filled(start, ranked)

    def deck_worth(deck: list[Card]) -> float:
        pairs = sum(bool(card.type) and card.type == other.type for card in deck for other in deck if other is not card)
        return sum(worth(card, options) for card in deck) + _RANK_ALL_ROUND * pairs

    by_type = (filled(filled(start, (card for card in ranked if card.type is kind)), ranked) for kind in CardType)
    return max((filled(start, ranked), *by_type), key=deck_worth)
