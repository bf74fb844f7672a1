"""A round with known cards, as small integers and look-up tables, so that a search can afford many moves.

Cards are numbered 0 to 9. A set of cards or of cells is a bit mask. A layout holds four bits a cell: 0 when it is
empty, else its card's number + 1. A move's effect holds the neighbours that it outranks and, `CAUGHT` bits higher,
those that Same or Plus catches, whoever owns them.
"""

from collections.abc import Sequence
from struct import Struct
from typing import NamedTuple

from regles.triple_triad.captures import effective, outranks, shift, upsets
from regles.triple_triad.model import ACE, HAND, NEIGHBOURS, Card, Elements, Owned, View, facing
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
SIDES = [[(side, beyond) for side, beyond in enumerate(around) if beyond is not None] for around in NEIGHBOURS]
# The part of a layout that decides a move's effect on each cell.
AROUND = [sum(15 << 4 * beyond for _, beyond in sides) for sides in SIDES]
LAID = [[card + 1 << 4 * cell for card in range(CARDS)] for cell in range(9)]

# The effects of all ten cards are worked out together, each in its own lane of one long integer.
_LANE = 32
_LANES = Struct(f"<{CARDS}I")


class Node(NamedTuple):
    """A position, from the side of the player to move."""

    hand: int
    other: int  # the opponent's hand
    layout: int
    mine: int
    theirs: int


class Effects(dict[int, tuple[int, ...]]):
    """For one cell: from the cards around it to the effect of each card put there. Filled as the search asks."""

    def __init__(self, grid: "Grid", cell: int, shifts: Sequence[Sequence[int]]) -> None:
        self._grid, self._cell, self._shifts = grid, cell, shifts
        self._outranking: dict[int, int] = {}

    def __missing__(self, around: int) -> tuple[int, ...]:
        lanes = self._grid.caught(self._cell, around)
        for side, beyond in SIDES[self._cell]:
            if neighbour := around & 15 << 4 * beyond:
                if neighbour not in self._outranking:
                    self._outranking[neighbour] = self._outrank(side, beyond, (neighbour >> 4 * beyond) - 1)
                lanes |= self._outranking[neighbour]
        effects = self[around] = _LANES.unpack(lanes.to_bytes(_LANES.size, "little"))
        return effects

    def _outrank(self, side: int, beyond: int, neighbour: int) -> int:
        grid, shifts = self._grid, self._shifts
        against = effective(grid.cards[neighbour], shifts[beyond][neighbour])[facing(side)]
        return sum(
            1 << _LANE * number + beyond
            for number, (card, by) in enumerate(zip(grid.cards, shifts[self._cell], strict=True))
            if grid.takes[effective(card, by)[side]][against]
        )


class Grid:
    """The captures that ten given cards can make under given rules."""

    def __init__(self, options: Options, elements: Elements, cards: Sequence[Card]) -> None:
        self.options, self.elements, self.cards = options, elements, cards
        ranks = range(ACE + 1)
        self.takes = [[outranks(options, a, b) or upsets(options, a, b) for b in ranks] for a in ranks]
        self._same, self._plus, self._walls = (rule in options for rule in (Rule.SAME, Rule.PLUS, Rule.SAME_WALL))
        self._by_shifts: dict[tuple[tuple[int, ...], ...], list[Effects]] = {}
        self._by_held: dict[int, list[Effects]] = {}
        counted = Rule.ASCENSION in options or Rule.DESCENSION in options
        self._typed = sum(1 << number for number, card in enumerate(cards) if counted and card.type)

    def effects(self, held: int) -> list[Effects]:
        """By cell, while these cards are in the hands: ranks change with the types on the board."""
        held &= self._typed
        if held not in self._by_held:
            board = tuple(Owned(self.cards[card], 0) for card in MEMBERS[self._typed ^ held])
            by_element = {
                element: tuple(shift(self.options, board, card, element) for card in self.cards)
                for element in set(self.elements)
            }
            shifts = tuple(by_element[element] for element in self.elements)
            if shifts not in self._by_shifts:
                self._by_shifts[shifts] = [Effects(self, cell, shifts) for cell in range(9)]
            self._by_held[held] = self._by_shifts[shifts]
        return self._by_held[held]

    def caught(self, cell: int, around: int) -> int:
        if not (self._same or self._plus):
            return 0
        contacts = [
            (side, 1 << beyond, self.cards[number - 1].ranks[facing(side)])
            for side, beyond in SIDES[cell]
            if (number := around >> 4 * beyond & 15)
        ]
        lanes = 0
        for number, card in enumerate(self.cards):
            equal = caught = 0
            sums: dict[int, int] = {}
            for side, bit, against in contacts:
                rank = card.ranks[side]
                if self._same and rank == against:
                    equal |= bit
                if self._plus and rank + against in sums:
                    caught |= bit | sums[rank + against]
                sums[rank + against] = bit
            walled = self._walls and any(b is None and card.ranks[s] == ACE for s, b in enumerate(NEIGHBOURS[cell]))
            if walled or equal & equal - 1:
                caught |= equal
            lanes |= caught << _LANE * number + CAUGHT
        return lanes

    def after(self, node: Node, card: int, cell: int) -> Node:
        hand, other, layout, mine, theirs = node
        effects = self.effects(hand | other)
        kept = spared(effects, layout, effects[cell][layout & AROUND[cell]][card], theirs)
        return Node(other, hand ^ 1 << card, layout | LAID[cell][card], kept, mine | theirs ^ kept | 1 << cell)


def spared(effects: list[Effects], layout: int, effect: int, theirs: int) -> int:
    """The cells that the opponent keeps after a move with this effect and its Combo."""
    attackers = effect >> CAUGHT & theirs
    theirs &= ~(effect | attackers)
    while attackers:
        cell = MEMBERS[attackers][0]
        taken = effects[cell][layout & AROUND[cell]][(layout >> 4 * cell & 15) - 1] & theirs
        theirs ^= taken
        attackers ^= taken | 1 << cell
    return theirs


def encode(view: View) -> tuple[Grid, Node]:
    """A view with both hands face up. The mover's cards come first, in the order of `view.held`."""
    seat = view.mover()
    cards: list[Card] = []
    hands = []
    for holder in (seat, 1 - seat):
        hands.append((1 << len(view.held[holder])) - 1 << len(cards))
        cards += filter(None, view.hands[holder])
    layout, owned_by = 0, [0, 0]
    for cell, owned in enumerate(view.board):
        if owned:
            layout |= LAID[cell][len(cards)]
            owned_by[owned.owner] |= 1 << cell
            cards.append(owned.card)
    if len(cards) != CARDS:
        raise ValueError("both hands must be face up")
    return Grid(view.options, view.elements, cards), Node(
        hands[0], hands[1], layout, owned_by[seat], owned_by[1 - seat]
    )
