"""Small bitmaps drawn with half blocks, two square pixels to a cell."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import look


def put_pixels(canvas: Canvas, x: int, y: int, bitmap: Sequence[str], roles: Mapping[str, str]) -> None:
    """Centred on (x, y). `roles` gives a colour to the bitmap's characters; any other lets the paper show."""
    left, top = x - len(bitmap[0]) // 2, y - (len(bitmap) - 1) // 4
    for row, pair in enumerate(zip_longest(bitmap[::2], bitmap[1::2], fillvalue=""), top):
        for column, pixels in enumerate(zip_longest(*pair, fillvalue=""), left):
            upper, lower = map(roles.get, pixels)
            if upper and upper == lower:
                canvas.put(column, row, "█", upper, upper if look().colours else None)
            elif upper and not look().colours:
                canvas.put(column, row, "▀", upper)
            elif upper or lower:
                # Many fonts stop the upper half block short of the cell's top, so the paper draws that half.
                canvas.put(column, row, "▄", lower or canvas.paper_at(column, row), upper)


def enlarged(bitmap: Sequence[str], times: int) -> list[str]:
    return ["".join(pixel * times for pixel in row) for row in bitmap for _time in range(times)]
