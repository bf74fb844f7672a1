"""Shapes of one colour drawn with quarter blocks: four dots to a cell, each twice as tall as it is wide."""

from collections.abc import Sequence

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import look

_BLOCKS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # by their dots: 1 and 2 above, 4 and 8 below
_FULL = 15


def put_dots(canvas: Canvas, left: int, top: int, bitmap: Sequence[str], role: str) -> None:
    """`left` and `top` count dots. Each "#" of the bitmap is drawn, and the paper shows between them."""
    cells: dict[tuple[int, int], int] = {}
    for y, row in enumerate(bitmap, top):
        for x, dot in enumerate(row, left):
            if dot == "#":
                cells[x // 2, y // 2] = cells.get((x // 2, y // 2), 0) | 1 << (x % 2 + y % 2 * 2)
    for (x, y), dots in cells.items():
        if dots & 1 and look().colours:
            # Many fonts stop their blocks short of the cell's top, so the paper draws that part.
            canvas.put(x, y, _BLOCKS[_FULL - dots], canvas.paper_at(x, y), role)
        else:
            canvas.put(x, y, _BLOCKS[dots], role)
