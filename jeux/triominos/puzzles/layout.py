"""Building a puzzle's board: first its outline, then the numbers on it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import permutations, product
from random import Random

from jeux.triominos.puzzles.ideas import BRIDGE, HOLE, NOTCH, Shape
from regles.triominos.board import (
    HIGHEST,
    ORIGIN,
    Board,
    Cell,
    Corner,
    Digits,
    Pattern,
    Tile,
    around,
    corners,
    points_up,
    sides,
)
from regles.triominos.model import Lay

Numbers = dict[Corner, int]

_ROWS, _COLUMNS = range(-1, 3), range(-7, 8)  # so that every tile is in sight at 80×24
_EFFORT = 150  # tiles tried in a numbering
_TRIES = 6  # places weighed for each tile of an outline
_BLANK = (0, 0, 0)


def shapes_of(board: Board) -> dict[Cell, Shape]:
    gaps = filter(board.touches_every_corner, board.places)
    return {cell: Shape(board.sides_touched(cell), len(board.hexagons_closed_by(cell))) for cell in gaps}


def outline(tiles: int, wanted: Sequence[Shape], rng: Random) -> Board:
    """Of blank tiles. It leans towards gaps of these shapes, and may lack some."""

    def appeal(board: Board) -> int:
        shapes = Counter(shapes_of(board).values())
        # A notch or a hole comes only beside a bridge that has been laid, so a gap for one is a step towards them.
        return sum(3 if shape in (NOTCH, HOLE) else 1 for shape in (shapes & Counter([*wanted, BRIDGE])).elements())

    board = Board().with_tile(ORIGIN, _BLANK)
    while len(board.tiles) < tiles:
        places = [cell for cell in board.places if cell[0] in _ROWS and cell[1] in _COLUMNS]
        weighed = rng.sample(places, min(_TRIES, len(places)))
        board = max((board.with_tile(cell, _BLANK) for cell in weighed), key=appeal)
    return board


@cache
def _meeting(pattern: Pattern) -> set[Digits]:
    return set(product(*(range(HIGHEST + 1) if digit is None else [digit] for digit in pattern)))


def numbered(allowed: Mapping[Cell, set[Digits]], answer: Tile, rng: Random) -> Numbers | None:
    """No two cells get the same three numbers, except the answer's. None if a short search finds no way."""
    effort = iter(range(_EFFORT))

    def fill(left: Mapping[Cell, set[Digits]], numbers: Numbers) -> Numbers | None:
        if not left:
            return numbers
        cell = min(left, key=lambda each: len(left[each]))
        for digits, _step in zip(rng.sample(sorted(left[cell]), len(left[cell])), effort, strict=False):
            more = numbers | dict(zip(corners(cell), digits, strict=True))
            used = set() if Tile.of(digits) == answer else set(permutations(digits))
            rest = {other: choices - used for other, choices in left.items() if other != cell}
            for near in {near for corner in corners(cell) for near in around(corner)} & rest.keys():
                rest[near] &= _meeting(tuple(map(more.get, corners(near))))
            if found := fill(rest, more):
                return found
        return None

    return fill(allowed, {})


def in_playing_order(board: Board) -> list[Lay]:
    """From the highest triple outwards, with the board moved so that this lies where a round's first tile does."""
    first = max(board.tiles, key=lambda cell: (Tile.of(board.tiles[cell]).triple, board.tiles[cell]))
    order, way = [first], 1 if points_up(first) else -1  # or turned upside down, which flips no tile
    for cell in order:
        order += [side for side in sides(cell) if side in board.tiles and side not in order]

    def moved(cell: Cell) -> Lay:
        to = way * (cell[0] - first[0]), way * (cell[1] - first[1])
        shift = 0 if way == 1 else 1 if points_up(cell) else 2
        return Lay(board.tiles[cell][shift:] + board.tiles[cell][:shift], to)

    return list(map(moved, order))
