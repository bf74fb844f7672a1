"""Decks for players who bring none."""

from random import Random

from jeux.triple_triad.catalogue import cards_of
from regles.triple_triad.model import Card
from regles.triple_triad.options import Options

_STARS = (5, 4, 3, 3, 2)


def fresh_decks(options: Options, rng: Random) -> list[list[Card]]:
    """Two hands of matched strength: card for card, the same stars and nearly the same sum of ranks."""
    cards = cards_of(options.edition)
    decks: list[list[Card]] = [[], []]
    for stars in _STARS:
        pool = [card for card in cards if card.stars == stars and card not in decks[0] + decks[1]]
        rng.shuffle(pool)
        decks[0].append(pool.pop())
        lead = sum(sum(card.ranks) for card in decks[0]) - sum(sum(card.ranks) for card in decks[1])
        decks[1].append(min(pool, key=lambda card: abs(lead - sum(card.ranks))))
    for deck in decks:
        rng.shuffle(deck)
    return decks
