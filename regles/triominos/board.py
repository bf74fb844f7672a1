"""Tiles and the triangular board.

A cell is (row, column) and points up when their sum is even. A corner is (line, column), where line `row` runs along
the top of that row and a cell's own column passes through its tip.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from msgspec import Struct, field

HIGHEST = 6
Cell = tuple[int, int]
Corner = tuple[int, int]
Digits = tuple[int, ...]  # clockwise, from the apex of an up cell or the top-left corner of a down cell
Pattern = tuple[int | None, ...]  # the digits that a cell demands; None at a corner that nothing touches
ORIGIN: Cell = (0, 0)


class Tile(NamedTuple):
    low: int
    middle: int
    high: int

    @classmethod
    def of(cls, digits: Digits) -> "Tile":
        return cls(*sorted(digits))

    @property
    def value(self) -> int:
        return self.low + self.middle + self.high

    @property
    def triple(self) -> bool:
        return self.low == self.high

    def turns_to(self, digits: Digits) -> bool:
        """Tiles turn, and never flip."""
        return digits in self.turns()

    def turns(self) -> tuple[Digits, Digits, Digits]:
        """Each is a third of a turn clockwise from the one before."""
        low, middle, high = self
        return (low, middle, high), (high, low, middle), (middle, high, low)

    def __str__(self) -> str:
        return dashed(self)


def dashed(digits: Digits) -> str:
    return "-".join(map(str, digits))


@cache
def box(highest: int) -> tuple[Tile, ...]:
    return tuple(Tile(*digits) for digits in combinations_with_replacement(range(highest + 1), 3))


def points_up(cell: Cell) -> bool:
    return (cell[0] + cell[1]) % 2 == 0


@cache
def corners(cell: Cell) -> tuple[Corner, Corner, Corner]:
    row, column = cell
    if points_up(cell):
        return (row, column), (row + 1, column + 1), (row + 1, column - 1)
    return (row, column - 1), (row, column + 1), (row + 1, column)


def sides(cell: Cell) -> tuple[Cell, Cell, Cell]:
    row, column = cell
    return (row, column - 1), (row, column + 1), (row + 1 if points_up(cell) else row - 1, column)


@cache
def around(corner: Corner) -> tuple[Cell, ...]:
    """The six cells of the hexagon centred on a corner."""
    line, column = corner
    return tuple((row, column + step) for row in (line - 1, line) for step in (-1, 0, 1))


@cache
def fillers(pattern: Pattern) -> dict[Tile, Digits]:
    """Each tile that meets the demand of a cell beside the board, and how it must be turned."""
    turned = (tuple(free if digit is None else digit for digit in pattern) for free in range(HIGHEST + 1))
    return {Tile.of(digits): digits for digits in turned if Tile.of(digits).turns_to(digits)}


def differing(pattern: Pattern, digits: Digits) -> list[int]:
    """Which of a cell's corners these digits would not match."""
    return [index for index, wanted in enumerate(pattern) if wanted not in (None, digits[index])]


def mirror_fits(pattern: Pattern, tile: Tile) -> bool:
    """Whether the tile has the numbers that a cell demands, but only the other way round."""
    return tile not in fillers(pattern) and any(not differing(pattern, digits[::-1]) for digits in tile.turns())


class Board(Struct, frozen=True):
    """The dictionaries are never changed: laying a tile makes a new board."""

    tiles: dict[Cell, Digits] = field(default_factory=dict)  # in the order laid
    digits: dict[Corner, int] = field(default_factory=dict)
    places: dict[Cell, Pattern] = field(default_factory=dict)  # the empty cells that share a side with a tile

    def with_tile(self, cell: Cell, laid: Digits) -> "Board":
        tiles = self.tiles | {cell: laid}
        digits = self.digits | dict(zip(corners(cell), laid, strict=True))
        places = dict(self.places)
        places.pop(cell, None)
        touched = [near for corner in corners(cell) for near in around(corner) if near in places]
        for near in (*sides(cell), *touched):
            if near not in tiles:
                places[near] = tuple(map(digits.get, corners(near)))
        return Board(tiles, digits, places)

    def places_for(self, tile: Tile) -> Iterator[tuple[Digits, Cell]]:
        for cell, pattern in self.places.items():
            if digits := fillers(pattern).get(tile):
                yield digits, cell

    def wanted(self) -> set[Tile]:
        """Every tile that would fit somewhere."""
        return {tile for pattern in self.places.values() for tile in fillers(pattern)}

    def hexagons_closed_by(self, cell: Cell) -> tuple[Corner, ...]:
        return tuple(
            corner for corner in corners(cell) if all(near == cell or near in self.tiles for near in around(corner))
        )

    def numbers_round(self, gap: Cell) -> Tile:
        """The tile with the numbers at its three corners, whichever way round they go."""
        return Tile.of(tuple(self.digits[corner] for corner in corners(gap)))

    def sides_touched(self, cell: Cell) -> int:
        return sum(side in self.tiles for side in sides(cell))

    def touches_every_corner(self, cell: Cell) -> bool:
        return all(corner in self.digits for corner in corners(cell))
