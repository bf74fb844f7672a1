"""Ranks three rows high, for cards in a large window."""

from ecrans.paint.canvas import Canvas

_ROWS = (
    " ┓  ┏━┓ ┏━┓ ╻ ╻ ┏━╸ ┏━╸ ╺━┓ ┏━┓ ┏━┓ ┏━┓",
    " ┃  ┏━┛  ━┫ ┗━┫ ┗━┓ ┣━┓   ┃ ┣━┫ ┗━┫ ┣━┫",
    "╺┻╸ ┗━╸ ┗━┛   ╹ ╺━┛ ┗━┛   ╹ ┗━┛ ╺━┛ ╹ ╹",
)


def put_large_rank(canvas: Canvas, x: int, y: int, rank: int, pen: str) -> None:
    """Centred on (x, y). 10 is drawn as A."""
    for down, row in enumerate(_ROWS, -1):
        canvas.put(x - 1, y + down, row[4 * rank - 4 : 4 * rank - 1], pen)
