"""The board as the expert's search sees it: a set of tiles is an integer, with a bit for each."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from regles.triominos.board import HIGHEST, Cell, Digits, Tile, around, box, corners, fillers, sides
from regles.triominos.options import Options, Scoring

Tiles = int
Spot = int  # a cell or a corner: integers hash faster than pairs
Place = tuple[Tiles, int, int]  # the tiles that fit a cell, the bonus for filling it, and its sides that touch a tile

BIT = {tile: 1 << index for index, tile in enumerate(box(HIGHEST))}
TILE = {bit: tile for tile, bit in BIT.items()}
# For each binary digit of a tile's value, the tiles that have it set.
_BY_DIGIT = [
    sum(bit for tile, bit in BIT.items() if tile.value >> digit & 1) for digit in range((3 * HIGHEST).bit_length())
]

# A corner is stored as its digit, plus this for each tile that touches it.
_TOUCH = 8
_ROW = 1024


def tiles_of(tiles: Iterable[Tile]) -> Tiles:
    return sum(BIT[tile] for tile in tiles)


def each(tiles: Tiles) -> Iterator[Tiles]:
    while tiles:
        yield (lowest := tiles & -tiles)
        tiles ^= lowest


@lru_cache(maxsize=4096)
def total_of(tiles: Tiles) -> int:
    return sum([(tiles & having).bit_count() << digit for digit, having in enumerate(_BY_DIGIT)])


def spot(cell: Cell) -> Spot:
    return cell[0] * _ROW + cell[1]


@cache
def _surroundings(cell: Spot) -> tuple[tuple[Spot, ...], tuple[tuple[Spot, bool, Spot, Spot, Spot], ...]]:
    """A cell's corners; then each cell that touches it, with whether it shares a side, and its own corners."""
    row, column = divmod(cell + _ROW // 2, _ROW)
    here = row, column - _ROW // 2
    touching = []
    for near in sorted({near for corner in corners(here) for near in around(corner)} - {here}):
        first, second, third = map(spot, corners(near))
        touching.append((spot(near), near in sides(here), first, second, third))
    return tuple(map(spot, corners(here))), tuple(touching)


@cache
def _turned(first: int, second: int, third: int) -> dict[Tiles, Digits]:
    """How each tile that fits between three stored corners must be turned."""
    pattern = tuple(corner % _TOUCH if corner else None for corner in (first, second, third))
    return {BIT[tile]: digits for tile, digits in fillers(pattern).items()}


class Prices:
    """An edition's scoring, in the forms that the search asks for."""

    def __init__(self, scoring: Scoring) -> None:
        self.scoring = scoring
        self.tile = {bit: scoring.tile(tile) for tile, bit in BIT.items()}
        self.place = cache(self._place)
        self.above = cache(self._above)

    def _place(self, first: int, second: int, third: int, touched_sides: int) -> Place:
        scoring, bonus = self.scoring, 0
        if hexagons := sum(corner // _TOUCH == 5 for corner in (first, second, third)):
            bonus = scoring.hexagons[hexagons - 1]
        elif first and second and third and (scoring.bridge_by_two_sides or touched_sides == 1):
            bonus = scoring.bridge
        return sum(_turned(first, second, third)), bonus, touched_sides

    def _above(self, points: int) -> Tiles:
        return sum(tile for tile, own in self.tile.items() if own > points)


_prices = cache(Prices)


class Layout(NamedTuple):
    left: Tiles  # not on the board yet
    corners: dict[Spot, int]
    places: dict[Spot, Place]  # may still name tiles that were since laid elsewhere
    prices: Prices

    @classmethod
    def empty(cls, options: Options) -> "Layout":
        return cls(tiles_of(box(options.highest)), {}, {}, _prices(options.scoring))

    def with_tile(self, tile: Tiles, cell: Spot) -> "Layout":
        left, stored, places = self.left ^ tile, self.corners.copy(), self.places.copy()
        (first, second, third), touching = _surroundings(cell)
        at, priced = stored.get, self.prices.place
        one, two, three = at(first, 0), at(second, 0), at(third, 0)
        digits = _turned(one, two, three)[tile] if places.pop(cell, None) else TILE[tile]
        stored[first] = (one or digits[0]) + _TOUCH
        stored[second] = (two or digits[1]) + _TOUCH
        stored[third] = (three or digits[2]) + _TOUCH
        for near, beside, first, second, third in touching:
            if beside or near in places:
                # A filled cell drops out here too: the only tile that fits it is the one that lies there.
                touched_sides = beside + (places[near][2] if near in places else 0)
                place = priced(at(first, 0), at(second, 0), at(third, 0), touched_sides)
                if place[0] & left:
                    places[near] = place
                elif near in places:
                    del places[near]
        return Layout(left, stored, places, self.prices)

    def wanted(self) -> Tiles:
        """The tiles left that would fit somewhere."""
        wanted = 0
        for fitting, _, _ in self.places.values():
            wanted |= fitting
        return wanted & self.left

    def points(self, tile: Tiles, cell: Spot) -> int:
        """For a lay, less any bonus for opening or for going out."""
        return self.prices.tile[tile] + (self.places[cell][1] if self.places else 0)

    def lays(self, tiles: Tiles) -> list[tuple[int, Tiles, Spot]]:
        """The points, the tile and the cell of each way to lay one of these tiles."""
        points = self.prices.tile
        return [
            (points[tile] + bonus, tile, cell)
            for cell, (fitting, bonus, _) in self.places.items()
            if fitting & tiles
            for tile in each(fitting & tiles)
        ]

    def worth_more(self, points: int) -> Tiles:
        """The tiles that could be laid for more than these points."""
        tiles, above = 0, self.prices.above
        for fitting, bonus, _ in self.places.values():
            tiles |= fitting & above(points - bonus)
        return tiles
