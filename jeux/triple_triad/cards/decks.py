"""The limits of a deck, and the hands that are dealt to players who bring none."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from random import Random

from jeux.triple_triad.cards.catalogue import cards_of
from regles.triple_triad.model import HAND, Card
from regles.triple_triad.options import Edition, Options

RARE, MOST_RARE = 4, 2  # from how many stars a card is rare, and how many such a deck may hold
FRESH_STARS = (5, 4, 3, 3, 2)


class Limit(Enum):
    DIFFERENT = auto()
    FIVE_STARS = auto()
    FOUR_STARS = auto()
    FULL = auto()


def stars_of(card: Card) -> int:
    return card.stars or 0


def broken_limit(deck: Sequence[Card], card: Card) -> Limit | None:
    """The limit that `card` would break by joining `deck`."""
    if card in deck:
        return Limit.DIFFERENT
    if card.stars == 5 and any(other.stars == 5 for other in deck):
        return Limit.FIVE_STARS
    if stars_of(card) >= RARE and sum(stars_of(other) >= RARE for other in deck) >= MOST_RARE:
        return Limit.FOUR_STARS
    return Limit.FULL if len(deck) >= HAND else None


def filled(deck: Sequence[Card], candidates: Iterable[Card]) -> list[Card]:
    """`deck`, then each candidate in turn that the limits allow. The limits nest, so no other order fits more."""
    cards = list(deck)
    for card in candidates:
        if len(cards) >= HAND:
            break
        if not broken_limit(cards, card):
            cards.append(card)
    return cards


def random_hand(collection: Sequence[Card], rng: Random) -> list[Card]:
    """The Random rule: the most stars that the limits allow, and any cards among those that have as many."""
    hand = filled((), sorted(rng.sample(collection, len(collection)), key=stars_of, reverse=True))
    rng.shuffle(hand)
    return hand


def matched_hand(model: Sequence[Card], edition: Edition, rng: Random) -> list[Card]:
    """Other cards than `model`'s but, card for card, the same stars and nearly the same sum of ranks."""
    cards, hand, lead = cards_of(edition), list[Card](), 0
    for counterpart in model:
        pool = [card for card in cards if card.stars == counterpart.stars and card not in (*model, *hand)]
        rng.shuffle(pool)
        lead += sum(counterpart.ranks)
        hand.append(min(pool, key=lambda card: abs(lead - sum(card.ranks))))
        lead -= sum(hand[-1].ranks)
    rng.shuffle(hand)
    return hand


def fresh_decks(options: Options, rng: Random) -> list[list[Card]]:
    """Two hands of matched strength: card for card, the same stars and nearly the same sum of ranks."""
    cards = cards_of(options.edition)
    decks: list[list[Card]] = [[], []]
    for stars in FRESH_STARS:
        pool = [card for card in cards if card.stars == stars and card not in decks[0] + decks[1]]
        rng.shuffle(pool)
        decks[0].append(pool.pop())
        lead = sum(sum(card.ranks) for card in decks[0]) - sum(sum(card.ranks) for card in decks[1])
        decks[1].append(min(pool, key=lambda card: abs(lead - sum(card.ranks))))
    for deck in decks:
        rng.shuffle(deck)
    return decks
