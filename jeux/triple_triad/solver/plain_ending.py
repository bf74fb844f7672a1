"""The last four moves when ranks are fixed and nothing chains: every way to play them is scored at once.

There are 288 *lines* of four moves, and each has its own lane of five bits in one long integer. A cell is *claimed* by
the move that fills it and by each move that outranks its card, and it ends with the latest claim. Each claim outweighs
those before it and has the sign of its player, so the sign of their sum tells who has the cell.

An empty cell is named by its place among the four. The mover's cards are numbered 0 to 2, and the other's 3 and 4.
"""

from collections.abc import Iterable
from functools import cache, partial
from itertools import permutations, product

from jeux.triple_triad.solver.grid import (
    ADJACENT,
    ALL_CELLS,
    CARD_FIELD,
    CARDS,
    COUNT,
    EMPTY_LAYOUT,
    LAID,
    MEMBERS,
    TOUCHING,
    Effects,
    Lazy,
)

_LANE = 5
_CLAIMS = 1, -2, 4, -8  # by turn. A card that is down starts at 0 if it is the mover's, else at -1.
_MOVES, _ANSWERS, _REPLIES = 12, 6, 4
_HALF_OF_REPLIES, _ONE_REPLY = (_LANE * _MOVES * _ANSWERS * replies for replies in (2, 1))
_HALF_OF_ANSWERS, _TWO_ANSWERS, _ONE_ANSWER = (_LANE * _MOVES * answers for answers in (3, 2, 1))


def _ones(lanes: Iterable[int]) -> int:
    return sum(1 << _LANE * lane for lane in lanes)


_ONES = _ones(range(_MOVES * _ANSWERS * _REPLIES))
_OWNED = _ONES << 4  # added to the claims, it leaves this bit set unless their sum is negative
_STARTS = _OWNED - _ONES, _OWNED
# Cells are counted from that bit up. Adding `_SURPLUS[spare]` carries into `_ENOUGH` when count + spare >= 0.
_SURPLUS = {spare: (16 + spare) * _OWNED for spare in range(-9, 9)}
_ENOUGH = _ones(range(_MOVES)) << 8


@cache
def _lines() -> dict[tuple[int, int], list[int]]:
    """By place and card in hand, then by turn, the lanes in which that card is laid there."""
    lanes = {laying: [0] * 4 for laying in product(range(4), range(5))}
    orders = product(permutations(range(4)), permutations(range(3), 2), permutations((3, 4)))
    lines = sorted([*zip(places, (a, b, c, d), strict=True)] for places, (a, c), (b, d) in orders)
    for number, line in enumerate(lines):
        move, answer, reply = number // (_ANSWERS * _REPLIES), number // _REPLIES % _ANSWERS, number % _REPLIES
        for turn, laying in enumerate(line):
            lanes[laying][turn] += _ones([(reply * _ANSWERS + answer) * _MOVES + move])
    return lanes


def _claims(place: int, attackers: int, within: int = _ONES) -> int:
    """The claims made by any of those cards when it is laid on that place, in the lanes `within`."""
    by_turn = (zip(_CLAIMS, _lines()[place, card], strict=True) for card in MEMBERS[attackers])
    return sum(claim * (lanes & within) for turns in by_turn for claim, lanes in turns)


@cache
def _claims_from(place: int) -> list[int]:
    """By the cards that outrank a neighbour from that place."""
    return [_claims(place, attackers) for attackers in range(32)]


@cache
def _claims_between(place: int, target: int, card: int) -> Lazy[int, int]:
    """The same, on a card that is yet to be laid on `target`."""
    return Lazy(partial(_claims, place, within=sum(_lines()[target, card])))


def _border(cell: int, beyond: int) -> int:
    """With a card added, it names that card on `cell` as seen from `beyond`."""
    return (9 * cell + beyond) * CARDS


@cache
def _exposed(empty: int) -> list[tuple[int, int, list[tuple[list[int], int]]]]:
    """Each filled cell that can still change hands, with its empty neighbours."""

    def borders(cell: int) -> list[tuple[list[int], int]]:
        near = MEMBERS[ADJACENT[cell] & empty]
        return [(_claims_from(MEMBERS[empty].index(beyond)), _border(cell, beyond)) for beyond in near]

    return [(cell, CARD_FIELD[cell], borders(cell)) for cell in MEMBERS[TOUCHING[empty] & ~empty]]


@cache
def _unfilled(empty: int) -> list[tuple[int, list[tuple[Lazy[int, int], int, int]]]]:
    """For each empty cell, the claim of its own card, and what its empty neighbours may claim of each card."""
    places = MEMBERS[empty]
    return [
        (
            _OWNED + _claims_from(target)[0b11111],
            [
                (_claims_between(places.index(beyond), target, card), _border(cell, beyond), card)
                for beyond in MEMBERS[ADJACENT[cell] & empty]
                for card in range(5)
            ],
        )
        for target, cell in enumerate(places)
    ]


class _Hands:
    """What depends on the five cards in hand, and not on those that are down."""

    def __init__(self, effects: Effects, hand: int, other: int) -> None:
        self._effects, self._cards = effects, MEMBERS[hand] + MEMBERS[other]
        self.attackers = Lazy(self._attackers)
        self.won = Lazy(self._won)

    def _attackers(self, bordering: int) -> int:
        """The cards in hand that outrank a card across a border. With one neighbour, an effect is one bit."""
        (cell, beyond), card = divmod(bordering // CARDS, 9), bordering % CARDS
        row = self._effects.row(EMPTY_LAYOUT + LAID[cell][card], beyond)
        a, b, c, d, e = self._cards
        return (row[a] | row[b] << 1 | row[c] << 2 | row[d] << 3 | row[e] << 4) >> cell

    def _won(self, empty: int) -> int:
        """In each line, how many of the empty cells the mover ends with."""
        won, cards, attackers = 0, self._cards, self.attackers
        for claims, borders in _unfilled(empty):
            for by_attackers, border, card in borders:
                claims += by_attackers[attackers[border + cards[card]]]
            won += claims & _OWNED
        return won


class PlainEnding:
    """Stands in for `Ending` where there is no Same, no Plus, no type to count and no imposed order."""

    def __init__(self, effects: Effects) -> None:
        self._hands = Lazy[int, _Hands](lambda both: _Hands(effects, *divmod(both, 1 << CARDS)))

    def holds(self, hand: int, other: int, layout: int, mine: int, theirs: int, need: int) -> bool:
        """Whether the mover can end with `need` cells, from four empty ones."""
        empty, hands = ALL_CELLS - mine - theirs, self._hands[hand << CARDS | other]
        safe, attackers = mine & ~TOUCHING[empty], hands.attackers
        won = hands.won[empty] + _SURPLUS[COUNT[safe] - need]
        for cell, field, borders in _exposed(empty):
            card, claims = layout >> field & 15, _STARTS[mine >> cell & 1]
            for by_attackers, border in borders:
                claims += by_attackers[attackers[border + card]]
            won += claims & _OWNED
        # Some reply, to every answer, after some move.
        won |= won >> _HALF_OF_REPLIES
        won |= won >> _ONE_REPLY
        won &= won >> _HALF_OF_ANSWERS
        return won & won >> _ONE_ANSWER & won >> _TWO_ANSWERS & _ENOUGH > 0
