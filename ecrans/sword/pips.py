"""The four suits, large, and their colours."""

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.quadrants import put_dots
from regles.sword.model import Suit

RED = (Suit.DIAMONDS, Suit.HEARTS)
_BITMAP = (
    "......##...... .....####..... ..###....###.. ......##......",
    ".....####..... ....######.... .#####..#####. ....######....",
    "...########... .....####..... .############. ..##########..",
    "...########... .####.##.####. ..##########.. .############.",
    ".....####..... ############## ....######.... ..###.##.###..",
    "......##...... .###..##..###. ......##...... .....####.....",
)


def on_light(suit: Suit) -> str:
    return "red" if suit in RED else "ink"


def on_dark(suit: Suit) -> str:
    return "rose" if suit in RED else "white"


def put_pip(canvas: Canvas, x: int, y: int, suit: Suit, role: str) -> None:
    """Seven columns by three rows, centred on (x, y), which count half cells."""
    index = list(Suit).index(suit)
    put_dots(canvas, x - 7, y - 3, [row.split()[index] for row in _BITMAP], role)
