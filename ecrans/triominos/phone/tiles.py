"""A Triominos tile in SVG. Its side is 100."""

from functools import lru_cache

from ecrans.game_api.phone_view import Drawing, Shape, colour, label, shape
from regles.triominos.board import ORIGIN, Cell, Corner, Digits, corners

Point = tuple[float, float]
SIDE, HEIGHT = 100, 86.6


def point_of(corner: Corner) -> Point:
    return corner[1] * SIDE / 2, corner[0] * HEIGHT


@lru_cache(1024)
def centre_of(cell: Cell) -> Point:
    xs, ys = zip(*map(point_of, corners(cell)), strict=True)
    return round(sum(xs) / 3, 1), round(sum(ys) / 3, 1)


def towards_corners(cell: Cell, share: float) -> list[Point]:
    """That share of the way from a cell's centre to each of its corners."""
    x, y = centre_of(cell)
    return [
        (round(x + (to_x - x) * share, 1), round(y + (to_y - y) * share, 1))
        for to_x, to_y in map(point_of, corners(cell))
    ]


@lru_cache(1024)
def triangle(cell: Cell, share: float, **paint: object) -> Shape:
    return shape("polygon", points=" ".join(f"{x:g},{y:g}" for x, y in towards_corners(cell, share)), **paint)


@lru_cache(1024)
def tile_shape(cell: Cell, digits: Digits, paper: str = "ivory") -> Shape:
    def rounded(role: str, by: int) -> Shape:
        return triangle(cell, 0.8, fill=colour(paper), stroke=colour(role), stroke_width=by, stroke_linejoin="round")

    numbers = zip(digits, towards_corners(cell, 0.42), strict=True)
    x, y = centre_of(cell)
    return shape(
        "g",
        rounded("sand", 9),
        rounded(paper, 5),
        shape("circle", cx=x, cy=y, r=3, fill=colour("amber")),
        *(label(str(digit), *at, 27, f"digit{digit}") for digit, at in numbers),
    )


def tile_drawing(digits: Digits) -> Drawing:
    return Drawing((-SIDE / 2, 0, SIDE, HEIGHT), [tile_shape(ORIGIN, digits)])
