"""The four suits, large."""

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.pixels import put_pixels
from regles.sword.model import Suit

RED = (Suit.DIAMONDS, Suit.HEARTS)
WIDTH = 7
_BITMAP = (
    "...#... ..###.. .##.##. ...#...",
    "..###.. ..###.. ####### ..###..",
    ".#####. ##.#.## ####### .#####.",
    ".#####. ####### .#####. #######",
    "..###.. ##.#.## ..###.. ##.#.##",
    "...#... ..###.. ...#... ..###..",
)


def put_pip(canvas: Canvas, x: int, y: int, suit: Suit, pen: str) -> None:
    """Three rows high, centred on (x, y)."""
    index = list(Suit).index(suit)
    put_pixels(canvas, x, y, [row.split()[index] for row in _BITMAP], {"#": pen})
