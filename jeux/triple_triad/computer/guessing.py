"""What the opponent's hidden cards may be."""

from bisect import bisect
from functools import cache
from random import Random

from jeux.triple_triad.cards.catalogue import cards_of
from jeux.triple_triad.solver.world import hidden_slots
from regles.triple_triad.model import HAND, Card, View
from regles.triple_triad.options import Edition, Rule

_SPREAD = 1.5  # how far, in summed ranks, a card usually is from its counterpart in the other hand


def _strength(card: Card) -> int:
    return sum(card.ranks)


@cache
def _by_strength(edition: Edition) -> list[Card]:
    return sorted(cards_of(edition), key=_strength)


def _card_like(strength: float, edition: Edition, rng: Random) -> Card:
    cards = _by_strength(edition)
    above = min(bisect(cards, strength - 0.5, key=_strength), len(cards) - 1)
    found = _strength(cards[above])
    return rng.choice(cards[bisect(cards, found - 1, key=_strength) : bisect(cards, found, key=_strength)])


def hidden_cards_matter(view: View) -> bool:
    """A hidden card that will never be laid changes nothing."""
    turns = view.board.count(None) // 2
    held = view.held[1 - view.mover()]
    may_come = held[:turns] if Rule.ORDER in view.options or not turns else held
    return any(slot in may_come for slot in hidden_slots(view))


def guess(view: View, rng: Random) -> list[Card]:
    """A card of the catalogue for each hidden one.

    Hands are usually of like strength, card for card. So the cards seen are paired off by strength, and each one
    left over suggests a hidden one.
    """
    hidden = len(hidden_slots(view))
    if not hidden:
        return []
    seen = [owned.card for owned in view.board if owned] + [card for hand in view.hands for card in hand if card]
    strengths = sorted(rng.gauss(_strength(card), _SPREAD) for card in seen)
    for _ in range(HAND - hidden):
        closest = min(range(len(strengths) - 1), key=lambda at: strengths[at + 1] - strengths[at])
        del strengths[closest : closest + 2]
    rng.shuffle(strengths)
    return [_card_like(strength, view.options.edition, rng) for strength in strengths]
