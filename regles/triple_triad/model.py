"""Cards, the grid, and what a round of Triple Triad is made of.

Cells count 0 to 8 by rows. Sides count 0 to 3: top, right, bottom, left. Slots count from 0 here, from 1 when written.
"""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from msgspec import Struct

from regles.rules import Event, Position, SeatView
from regles.triple_triad.options import Options

ACE = 10
HAND = 5
SHOWN = 3
CELLS = tuple(column + row for row in "123" for column in "abc")
_STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))
# For each cell and side, the cell beyond; None at the wall.
NEIGHBOURS = tuple(
    tuple(
        3 * (row + down) + column + right if 0 <= row + down < 3 and 0 <= column + right < 3 else None
        for down, right in _STEPS
    )
    for row in range(3)
    for column in range(3)
)


def facing(side: int) -> int:
    return side ^ 2


class Element(StrEnum):
    FIRE = auto()
    ICE = auto()
    THUNDER = auto()
    EARTH = auto()
    POISON = auto()
    WIND = auto()
    WATER = auto()
    HOLY = auto()


class CardType(StrEnum):
    PRIMAL = auto()
    SCION = auto()
    BEASTMAN = auto()
    GARLEAN = auto()


class Card(Struct, frozen=True):
    ranks: tuple[int, ...]
    element: Element | None = None
    type: CardType | None = None
    id: str | None = None
    name: str | None = None
    stars: int | None = None

    def plays_like(self, other: "Card") -> bool:
        return (self.ranks, self.element, self.type) == (other.ranks, other.element, other.type)


UNSEEN = Card(())  # in a record of a match played elsewhere: it is held and counts, but cannot be played


class Owned(NamedTuple):
    card: Card
    owner: int


Board = tuple[Owned | None, ...]
Elements = tuple[Element | None, ...]
Slots = tuple[int, ...]
EMPTY_BOARD: Board = (None,) * 9
NO_ELEMENTS: Elements = (None,) * 9


class Move(NamedTuple):
    slot: int
    cell: int

    def __str__(self) -> str:
        return f"{self.slot + 1} {CELLS[self.cell]}"


class Deal(Struct, frozen=True):
    first: int
    hands: tuple[tuple[Card, ...], ...]  # before any Swap
    elements: Elements | None = None
    swap: Slots | None = None
    shown: tuple[Slots, ...] | None = None
    chaos: tuple[Slots, ...] | None = None


class State(Position, frozen=True, kw_only=True):
    options: Options
    first: int = 0
    board: Board = EMPTY_BOARD
    elements: Elements = NO_ELEMENTS
    hands: tuple[tuple[Card | None, ...], ...] = ((), ())  # None once played
    exposed: tuple[Slots, ...] = ((), ())  # in each hand, the slots that the other player sees
    swap: Slots | None = None
    sequence: tuple[Slots, ...] | None = (
        None  # under Order or Chaos, each hand's slots in playing order, as far as known
    )


class View(SeatView, frozen=True, kw_only=True):
    options: Options
    first: int
    board: Board
    elements: Elements
    held: tuple[Slots, ...]  # in each hand, the slots not yet played
    hands: tuple[tuple[Card | None, ...], ...]  # None once played, and when hidden or unseen
    exposed: tuple[Slots, ...]
    swap: Slots | None
    forced: int | None  # the slot that Order or Chaos imposes on the mover


class Cause(StrEnum):
    SAME = auto()
    PLUS = auto()
    BASIC = auto()
    COMBO = auto()


class Contact(NamedTuple):
    """One side of the placed card and the printed rank that faces it. `cell` is None for a wall."""

    side: int
    cell: int | None
    rank: int
    against: int


class Placed(Event, frozen=True):
    seat: int
    slot: int
    cell: int
    card: Card
    shift: int  # what its element or its type adds to each rank during this move


class Triggered(Event, frozen=True):
    """Same or Plus fired on these sides, the player's own cards and the walls included."""

    by: Cause
    cell: int
    contacts: tuple[Contact, ...]


class Captured(Event, frozen=True):
    """`cell` changed sides: `rank`, on that `side` of the card at `source`, met `against`."""

    seat: int
    cell: int
    by: Cause
    source: int
    side: int
    rank: int
    against: int
    wave: int  # 0 for Same and Plus, 1 for the basic rule, then one more for each wave of the Combo
    upset: bool = False  # only Fallen Ace allowed it
    shifted: bool = False  # an element or a type changed one of the two ranks


class RoundEnded(Event, frozen=True):
    on_board: tuple[int, ...]
    scores: tuple[int, ...]
    sudden_death: bool


class Foul(Enum):
    NOT_A_RANK = auto()
    CELL_TAKEN = auto()
    ALREADY_PLAYED = auto()
    FORCED_BY_ORDER = auto()
    FORCED_BY_CHAOS = auto()
    NEEDED_BY_RULE = auto()
    SWAP_NOT_SHOWN = auto()
    NOT_THE_CARDS_WON = auto()
    UNSEEN_CARD = auto()
    UNSEEN_IN_HAND = auto()
    NOT_DRAWN_YET = auto()
