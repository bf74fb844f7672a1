"""What a match of Triominos is made of."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple, Self

from msgspec import Struct, field
from msgspec.structs import replace

from regles.rules import Event, Position, SeatView
from regles.triominos.board import Board, Cell, Corner, Digits, Tile
from regles.triominos.options import Options

Hand = tuple[Tile, ...]


def hand_size(players: int) -> int:
    return 9 if players == 2 else 7 if players <= 4 else 6


def total(hand: Hand) -> int:
    return sum(tile.value for tile in hand)


class Deal(Struct, frozen=True):
    hands: tuple[Hand, ...]
    pile: Hand  # top first
    first: int | None = None  # in an edition where a seat drawn by lot opens


class Lay(NamedTuple):
    digits: Digits
    cell: Cell

    @property
    def tile(self) -> Tile:
        return Tile.of(self.digits)

    def __str__(self) -> str:
        return f"{''.join(map(str, self.digits))} {self.cell[0]},{self.cell[1]}"


class Action(StrEnum):
    DRAW = auto()
    PASS = auto()


Move = Lay | Action


class State(Position, frozen=True, kw_only=True):
    options: Options
    board: Board = field(default_factory=Board)
    hands: tuple[Hand, ...] = ()  # each sorted
    pile: Hand = ()
    draws: int = 0  # so far in this turn
    drawn: Tile | None = None  # the latest of them
    last_round: bool = False
    history: tuple[tuple[int, Move], ...] = ()  # this round's seats and moves, which everyone saw


class View(SeatView, frozen=True, kw_only=True):
    options: Options
    board: Board
    hands: tuple[Hand | None, ...]  # None when hidden
    hand_sizes: tuple[int, ...]
    pile_size: int
    draws: int
    drawn: Tile | None
    last_round: bool
    history: tuple[tuple[int, Move], ...]


class Scored(Event, frozen=True):
    """An event that moves a score. A move's points are the sum of these."""

    seat: int
    points: int


class Laid(Scored, frozen=True):
    digits: Digits
    cell: Cell
    summed: bool = True  # its points are the sum of its numbers


class Opened(Scored, frozen=True):
    """The bonus for the round's first tile: none unless it is a triple that had to open."""

    by_lot: bool = False


class Bridge(Scored, frozen=True):
    cell: Cell


class Hexagons(Scored, frozen=True):
    centres: tuple[Corner, ...]


class Drew(Scored, frozen=True):
    tile: Tile | None

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, tile=None)


class Passed(Scored, frozen=True):
    draws: int


class WentOut(Scored, frozen=True):
    """The bonus for laying one's last tile."""


class Award(Scored, frozen=True):
    """Points for what is left in the hands when a round ends."""


class Collected(Award, frozen=True):
    """What another hand pays to the winner of a round: its total, less `own_total`."""

    payer: int
    hand: Hand
    own_total: int


class OwnHand(Award, frozen=True):
    """The winner of a blocked round takes off their own hand, once."""

    hand: Hand


class Blocked(Event, frozen=True):
    totals: tuple[int, ...]
    pile: Hand  # shown as proof that nothing fits


class TargetReached(Event, frozen=True):
    seat: int
    target: int


class Foul(Enum):
    NOT_A_TILE = auto()
    NOT_IN_HAND = auto()
    FLIPPED = auto()
    MUST_OPEN = auto()
    MUST_OPEN_WITH_ANY = auto()
    CELL_TAKEN = auto()
    NOT_TOUCHING = auto()
    DOES_NOT_FIT = auto()
    MIRROR_IMAGE = auto()
    ONLY_THE_DRAWN_TILE = auto()
    MUST_LAY_DRAWN = auto()
    MUST_LAY = auto()
    NOT_STUCK = auto()
    MUST_DRAW = auto()
    PILE_EMPTY = auto()
    THREE_DRAWS = auto()
