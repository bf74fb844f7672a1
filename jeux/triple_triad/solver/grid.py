"""A round with known cards, as integers and look-up tables, so that a search can afford many moves.

Cards are numbered 0 to 9, and a set of cards or of cells is a bit mask.

A cell's *surroundings* are one number: a digit in base 11 for each neighbour, 0 when it is empty, else its card + 1.
Each cell has its own range of such numbers. A *layout* packs every cell's surroundings and card, so that laying a
card is one addition.

A move's *effect* is the set of neighbours that it outranks and, nine bits higher, the set that Same or Plus catches,
whoever owns them. It depends only on the card and the surroundings, so it is worked out once.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial, reduce
from itertools import accumulate, combinations, product
from operator import or_
from struct import Struct
from typing import TypeVar

from regles.triple_triad.captures import effective, outranks, shift, upsets
from regles.triple_triad.model import ACE, HAND, NEIGHBOURS, Card, Elements, Owned, facing
from regles.triple_triad.options import Options, Rule

CARDS = 2 * HAND
ALL_CELLS = 0b111_111_111
CAUGHT = 9


def _members() -> list[tuple[int, ...]]:
    members: list[tuple[int, ...]] = [()]
    for bit in range(CARDS):
        members += [(*lower, bit) for lower in members]
    return members


MEMBERS = _members()
COUNT = [len(members) for members in MEMBERS]
SIDES = [[(side, beyond) for side, beyond in enumerate(around) if beyond is not None] for around in NEIGHBOURS]
ADJACENT = [sum(1 << beyond for _, beyond in sides) for sides in SIDES]
TOUCHING = [reduce(or_, [ADJACENT[cell] for cell in cells], 0) for cells in MEMBERS[: ALL_CELLS + 1]]

_BASE = CARDS + 1
_DIGITS = list(product(range(_BASE), repeat=4))
_FIRST = [0, *accumulate(_BASE ** len(sides) for sides in SIDES)]
_CELL_OF = b"".join(bytes([cell]) * _BASE ** len(SIDES[cell]) for cell in range(9))
_CARD_AT = len(_CELL_OF).bit_length()
SURROUNDINGS = (1 << _CARD_AT) - 1
_WHOLE_FIELD = (1 << _CARD_AT + 4) - 1
FIELD = [(_CARD_AT + 4) * cell for cell in range(9)]
CARD_FIELD = [field + _CARD_AT for field in FIELD]
EMPTY_LAYOUT = sum(_FIRST[cell] << FIELD[cell] for cell in range(9))


def _nearby(cell: int, other: int) -> list[int]:
    weight: int = sum(_BASE**power for power, (_, beyond) in enumerate(reversed(SIDES[other])) if beyond == cell)
    return [weight * (card + 1) for card in range(CARDS)]


def _laid(cell: int, card: int) -> int:
    around = sum(NEARBY[cell][beyond][card] << FIELD[beyond] for _, beyond in SIDES[cell])
    return around + (card << CARD_FIELD[cell])


# What a card on a cell adds: NEARBY[cell][other][card] to another cell's surroundings, LAID[cell][card] to the layout.
NEARBY = [[_nearby(cell, other) for other in range(9)] for cell in range(9)]
LAID = [[_laid(cell, card) for card in range(CARDS)] for cell in range(9)]

# The effects of all ten cards are worked out together, each in its own lane of one long integer.
_LANES = Struct(f"<{CARDS}I")
_LANE = [1 << 32 * card for card in range(CARDS)]

Key = TypeVar("Key")
Value = TypeVar("Value")
Row = tuple[int, ...]  # the effect of each card in the same surroundings
# A position, from the mover's side: their hand, the other hand, the layout, their cells, the other's cells.
Node = tuple[int, int, int, int, int]
Shifts = tuple[int, ...]  # what is added to the ranks of each card
# For one cell: the lanes that each digit sets alone, and those that two digits set together, with their cells.
Alone = list[list[int]]
Together = list[tuple[int, int, list[list[int]], int]]


@cache
def stronger_ranks(options: Options) -> list[list[int]]:
    """For each rank, the ranks that take it."""
    ranks = range(1, ACE + 1)
    return [
        [rank for rank in ranks if outranks(options, rank, against) or upsets(options, rank, against)]
        for against in range(ACE + 1)
    ]


class Lazy(dict[Key, Value]):
    """A table that works out each entry when it is first read. Reading it again costs less than a call."""

    def __init__(self, work_out: Callable[[Key], Value]) -> None:
        self._work_out = work_out

    def __missing__(self, key: Key) -> Value:
        value = self[key] = self._work_out(key)
        return value


def _catches(together: list[Together], surroundings: int) -> int:
    cell = _CELL_OF[surroundings]
    digits = _DIGITS[surroundings - _FIRST[cell]]
    lanes = 0
    for digit, second, pairs, cells in together[cell]:
        if caught := pairs[digits[digit]][digits[second]]:
            lanes |= caught * cells
    return lanes


def _unpacked(lanes: int) -> Row:
    return _LANES.unpack(lanes.to_bytes(_LANES.size, "little"))


class Effects:
    """The effects of all moves while ranks stay as they are. Read a row as `rows[number] or fill(number)`."""

    def __init__(self, alone: list[Alone], catches: dict[int, int], known_rows: dict[int, Row]) -> None:
        self.rows: list[Row] = [()] * len(_CELL_OF)
        self.filled = 0
        self._alone, self._catches, self._known_rows = alone, catches, known_rows

    def fill(self, surroundings: int) -> Row:
        cell = _CELL_OF[surroundings]
        one, two, three, four = self._alone[cell]
        a, b, c, d = _DIGITS[surroundings - _FIRST[cell]]
        lanes = one[a] | two[b] | three[c] | four[d] | self._catches[surroundings]
        self.rows[surroundings] = row = self._known_rows[lanes]
        self.filled += 1
        return row

    def row(self, layout: int, cell: int) -> Row:
        surroundings = layout >> FIELD[cell] & SURROUNDINGS
        return self.rows[surroundings] or self.fill(surroundings)

    def taken(self, layout: int, effect: int, theirs: int) -> int:
        """The cells that a move takes, Combo included. When `effect <= ALL_CELLS`, that is just `effect & theirs`."""
        attackers = effect >> CAUGHT & theirs
        left = theirs & ~(effect | attackers)
        while attackers := attackers & TOUCHING[left]:
            cell = MEMBERS[attackers][0]
            field = layout >> FIELD[cell] & _WHOLE_FIELD
            row = self.rows[field & SURROUNDINGS] or self.fill(field & SURROUNDINGS)
            wave = row[field >> _CARD_AT] & left
            left -= wave
            attackers += wave - (1 << cell)
        return theirs - left


class Grid:
    """The captures that ten given cards can make under given rules."""

    def __init__(self, options: Options, elements: Elements, cards: Sequence[Card]) -> None:
        self.options, self.elements, self.cards = options, elements, cards
        counted = Rule.ASCENSION in options or Rule.DESCENSION in options
        self.typed = sum(1 << number for number, card in enumerate(cards) if counted and card.type)
        self.chains = Rule.SAME in options or Rule.PLUS in options
        self.by_held: list[Effects | None] = [None] * len(MEMBERS)  # what `effects` has answered so far
        self._by_shifts: dict[tuple[Shifts, ...], Effects] = {}
        # Same and Plus read the printed ranks, and few rows differ, so all the tables share both.
        self._catches = Lazy(partial(_catches, self._pair_tables()))
        self._known_rows = Lazy(_unpacked)
        stronger = stronger_ranks(options)
        # By card and side, the cards whose printed rank would take it there. It guides a search and proves nothing.
        self.threats = [
            [
                sum(1 << number for number, other in enumerate(cards) if other.ranks[facing(side)] in stronger[rank])
                for side, rank in enumerate(card.ranks)
            ]
            for card in cards
        ]

    @property
    def work(self) -> int:
        """What the tables have cost so far, in rows. Setting one up takes as long as a hundred."""
        return sum(100 + effects.filled for effects in self._by_shifts.values())

    def effects(self, held: int) -> Effects:
        """While these cards are in the hands: under Ascension and Descension, the others change the ranks."""
        typed = held & self.typed
        effects = self.by_held[held] = self.by_held[typed] = self.by_held[typed] or self._effects(typed)
        return effects

    def _effects(self, held: int) -> Effects:
        board = tuple(Owned(self.cards[card], 0) for card in MEMBERS[self.typed ^ held])
        by_element = {
            element: tuple(shift(self.options, board, card, element) for card in self.cards)
            for element in dict.fromkeys(self.elements)
        }
        shifts = tuple(by_element[element] for element in self.elements)
        if shifts not in self._by_shifts:
            self._by_shifts[shifts] = Effects(self._side_tables(shifts), self._catches, self._known_rows)
        return self._by_shifts[shifts]

    def twins(self) -> list[int]:
        """For each card, the set of lower-numbered cards that these rules cannot tell from it."""
        elemental = Rule.ELEMENTAL in self.options
        faces = [(card.ranks, self.typed and card.type, elemental and card.element) for card in self.cards]
        return [sum(1 << lower for lower in range(card) if faces[lower] == face) for card, face in enumerate(faces)]

    def after(self, node: Node, card: int, cell: int) -> Node:
        hand, other, layout, mine, theirs = node
        effects = self.effects(hand | other)
        taken = effects.taken(layout, effects.row(layout, cell)[card], theirs)
        return other, hand - (1 << card), layout + LAID[cell][card], theirs - taken, mine + taken + (1 << cell)

    def _side_tables(self, shifts: Sequence[Shifts]) -> list[Alone]:
        """What one neighbour decides: the basic rule, and Same with a wall."""
        stronger = stronger_ranks(self.options)
        ranks = {by: [effective(*pair) for pair in zip(self.cards, by, strict=True)] for by in dict.fromkeys(shifts)}

        @cache
        def outranking(side: int, here: Shifts, there: Shifts) -> list[int]:
            by_rank = [0] * (ACE + 1)
            for lane, own in zip(_LANE, ranks[here], strict=True):
                by_rank[own[side]] |= lane
            return [0, *(sum(map(by_rank.__getitem__, stronger[other[facing(side)]])) for other in ranks[there])]

        def tables(cell: int) -> Alone:
            walled = self._walled(cell)
            alone = [[0]] * (4 - len(SIDES[cell]))  # the leading digits of a cell with fewer neighbours
            for side, beyond in SIDES[cell]:
                table = [lanes << beyond for lanes in outranking(side, shifts[cell], shifts[beyond])]
                for card, (number, other) in product(walled, enumerate(self.cards, 1)):
                    if self.cards[card].ranks[side] == other.ranks[facing(side)]:
                        table[number] |= _LANE[card] << beyond + CAUGHT
                alone.append(table)
            return alone

        return [tables(cell) for cell in range(9)]

    def _walled(self, cell: int) -> list[int]:
        """The cards that find one equality in a wall of this cell."""
        if Rule.SAME_WALL not in self.options or Rule.SAME not in self.options:
            return []
        walls = [side for side, beyond in enumerate(NEIGHBOURS[cell]) if beyond is None]
        return [number for number, card in enumerate(self.cards) if any(card.ranks[side] == ACE for side in walls)]

    def _pair_tables(self) -> list[Together]:
        """What two neighbours decide: Same and Plus. With three or four, the pairs add up."""
        if not self.chains:
            return [[] for _ in range(9)]
        firing = {sides: self._firing(*sides) for sides in combinations(range(4), 2)}
        return [
            [
                (digit, second, firing[side, side2], (1 << beyond | 1 << beyond2) << CAUGHT)
                for (digit, (side, beyond)), (second, (side2, beyond2)) in combinations(
                    enumerate(sides, -len(sides)), 2
                )
            ]
            for sides in SIDES
        ]

    def _firing(self, side: int, side2: int) -> list[list[int]]:
        """By the digits beyond these two sides, the lanes of the cards that make Same or Plus there."""
        equal: dict[tuple[int, int], int] = {}
        by_gap: dict[int, int] = {}
        for lane, card in zip(_LANE, self.cards, strict=True):
            rank, rank2 = card.ranks[side], card.ranks[side2]
            if Rule.SAME in self.options:
                equal[rank, rank2] = equal.get((rank, rank2), 0) | lane
            if Rule.PLUS in self.options:
                by_gap[rank - rank2] = by_gap.get(rank - rank2, 0) | lane
        firsts, seconds = ([card.ranks[facing(each)] for card in self.cards] for each in (side, side2))
        rows = [[0, *(equal.get((one, two), 0) | by_gap.get(two - one, 0) for two in seconds)] for one in firsts]
        return [[0] * _BASE, *rows]
