"""Hands that give the rules in force something to act on, and are of matched strength under those rules."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from jeux.triple_triad.cards.building import types_help, worth
from jeux.triple_triad.cards.catalogue import cards_of
from jeux.triple_triad.cards.decks import stars_of
from regles.triple_triad.model import ACE, Card, CardType, Element, facing
from regles.triple_triad.options import Options, Rule

DealtT = TypeVar("DealtT")
Hand = Sequence[Card]
Faults = tuple[int, float]  # how many cards a hand is short of what is asked, then how far it is from its strength

_SHAPING = (Rule.ASCENSION, Rule.DESCENSION, Rule.ELEMENTAL, Rule.SAME_WALL, Rule.FALLEN_ACE, Rule.REVERSE)
_ALIKE = 2  # the fewest cards of one type, or with an element, in a hand
_TYPE_WORTH = 3  # times the square of the number of cards of a type: each one changes them all
_NEAR = 1  # a gap in strength that counts as none
_TRIES, _PASSES, _SEEN = 8, 3, 60  # fresh starts, times through a hand, and cards tried in one place


def shapes_hands(options: Options) -> bool:
    return any(rule in options for rule in _SHAPING)


def _types(hand: Hand) -> Counter[CardType]:
    return Counter(card.type for card in hand if card.type)


def _most_of_a_type(hand: Hand) -> int:
    return max(_types(hand).values(), default=0)


@lru_cache(2048)
def _worth_alone(card: Card, options: Options) -> float:
    return worth(replace(card, type=None), options)


def strength(hand: Hand, options: Options) -> float:
    """What its cards are worth under these rules, and what those of one type do to each other."""
    together = sum(count**2 for count in _types(hand).values()) if types_help(options) else 0
    return sum(_worth_alone(card, options) for card in hand) + types_help(options) * _TYPE_WORTH * together


def _sides(hand: Hand, rank: int) -> set[int]:
    return {side for card in hand if rank in card.ranks for side in range(4) if card.ranks[side] == rank}


def can_fell(attacker: Hand, defender: Hand) -> bool:
    """Whether a 1 of the first hand can be laid against an A of the second."""
    aces = _sides(defender, ACE)
    return any(facing(side) in aces for side in _sides(attacker, 1))


class Dealer:
    """Draws a hand by its stars, then changes one card at a time for another of as many stars until it suits.

    What the stars cannot supply is left out: only cards of five stars have an A in FFXIV.
    """

    def __init__(self, options: Options, rng: Random, cells: Collection[Element | None] = ()) -> None:
        """`cells` are the elements of the grid that the hands will be played on."""
        self._options, self._rng, self._cells = options, rng, set(filter(None, cells))
        self._cards = cards_of(options.edition)

    def pair(self, stars: Sequence[int]) -> list[list[Card]]:
        """Two hands with these stars, and as many cards each for every rule."""
        alike = self._rng.choice((_ALIKE, _ALIKE + 1))
        # Only one card is Holy, so the other hand could have no answer to it on its own cell.
        unique = {cell for cell in self._cells if sum(card.element is cell for card in self._cards) == 1}

        def first_faults(hand: Hand) -> Faults:
            return self._lacking(hand, alike) + 2 * sum(card.element in unique for card in hand), 0

        def attempt() -> tuple[tuple[int, int, float], list[list[Card]]]:
            (lacking, _gap), first = self._search(stars, (), first_faults)
            target = strength(first, self._options)
            (uneven, gap), second = self._search(
                stars, first, lambda hand: (self._uneven(hand, first), self._gap(hand, target))
            )
            return (uneven, lacking, gap), [first, second]

        hands = _best(attempt)
        self._rng.shuffle(hands)
        return hands

    def against(self, model: Hand) -> list[Card]:
        """Other cards than `model`'s, and a match for them.

        It follows their stars, their strength and how many are of one type. It does not follow which type, which
        elements or which sides, since its holder could then read them in it.
        """
        target, alike = strength(model, self._options), max(_most_of_a_type(model), _ALIKE)
        stars = [stars_of(card) for card in model]

        def faults(hand: Hand) -> Faults:
            return self._lacking(hand, alike), self._gap(hand, target)

        return _best(lambda: self._search(stars, model, faults))

    def _gap(self, hand: Hand, target: float) -> float:
        return max(abs(strength(hand, self._options) - target) - _NEAR, 0)

    def _elemental(self, hand: Hand) -> tuple[int, int]:
        """The cards that have an element, and those among them that have a cell."""
        return sum(bool(card.element) for card in hand), sum(card.element in self._cells for card in hand)

    def _lacking(self, hand: Hand, alike: int) -> int:
        options, lacking = self._options, 0
        if types_help(options):
            lacking += abs(alike - _most_of_a_type(hand))
        if Rule.ELEMENTAL in options:
            elemental, at_home = self._elemental(hand)
            lacking += max(_ALIKE - elemental, 0) + bool(self._cells and not at_home)
        if Rule.SAME_WALL in options or Rule.FALLEN_ACE in options:
            lacking += not _sides(hand, ACE)
        if Rule.FALLEN_ACE in options:
            lacking += (not _sides(hand, 1)) + (not can_fell(hand, hand))
        return lacking

    def _uneven(self, hand: Hand, other: Hand) -> int:
        options, uneven = self._options, 0
        if types_help(options):
            ours, theirs = _types(hand), _types(other)
            uneven += (ours - theirs).total() + (theirs - ours).total()
        if Rule.ELEMENTAL in options:
            uneven += sum(abs(a - b) for a, b in zip(self._elemental(hand), self._elemental(other), strict=True))
        if Rule.SAME_WALL in options or Rule.FALLEN_ACE in options:
            uneven += abs(sum(ACE in card.ranks for card in hand) - sum(ACE in card.ranks for card in other))
        if Rule.FALLEN_ACE in options:
            uneven += (not can_fell(hand, other)) + (not can_fell(other, hand))
        return uneven

    def _search(self, stars: Sequence[int], taken: Hand, faults: Callable[[Hand], Faults]) -> tuple[Faults, list[Card]]:
        rng, out = self._rng, {card.id for card in taken}
        pools = {count: [card for card in self._cards if card.stars == count and card.id not in out] for count in stars}
        hand = [card for count, cards in Counter(stars).items() for card in rng.sample(pools[count], cards)]
        rng.shuffle(hand)
        least = faults(hand)
        for slot in list(range(len(hand))) * _PASSES:
            pool = pools[stars_of(hand[slot])]
            for card in rng.sample(pool, min(len(pool), _SEEN)):
                if not any(least):
                    break
                changed = [*hand[:slot], card, *hand[slot + 1 :]]
                if card not in hand and (found := faults(changed)) < least:
                    hand, least = changed, found
        rng.shuffle(hand)  # the first places were the first to be changed
        return least, hand


def _best(attempt: Callable[[], tuple[tuple[float, ...], DealtT]]) -> DealtT:
    """The first attempt with no fault, or else the one with the least."""
    attempts = [attempt()]
    while any(attempts[-1][0]) and len(attempts) < _TRIES:
        attempts.append(attempt())
    return min(attempts, key=lambda each: each[0])[1]
