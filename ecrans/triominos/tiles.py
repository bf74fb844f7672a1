"""Triominos tiles. The zoom is the rows that a tile takes, and the columns of half its side.

Each edge then runs through the diagonals of the cells, and the tiles that meet at a corner share one number.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import look
from regles.triominos.board import Cell, Corner, Digits, corners, points_up, sides

TINY, SMALL, MEDIUM, LARGE, HUGE = 2, 3, 4, 5, 7
# Strokes run through the middle of their cells, which leaves each digit a margin and centres it on its corner.
_LARGE_DIGITS = (
    "┏━┓ ╺┓. ╺━┓ ╺━┓ ╻.╻ ┏━╸ ┏━╸",
    "┃.┃ .┃. ┏━┛ ╺━┫ ┗━┫ ┗━┓ ┣━┓",
    "┗━┛ ╺┻╸ ┗━╸ ╺━┛ ..╹ ╺━┛ ┗━┛",
)


class Piece(NamedTuple):
    paper: str
    label: str = ""  # in the middle, so that colour is not the only sign
    held: Digits = ()  # a tile being tried shows its own numbers, inside its corners


# Two shades each, for tiles that point down and up, so that neighbours stay apart.
AT_REST, FRESH = ("sand", "ivory"), ("amber", "mark")
_EMPTY = ("felt", "ghost")
_OUTLINE_PENS = {"chosen": "accent bold", "wrong": "bad bold", "faded": "dim"}


def laid(cell: Cell, shades: tuple[str, str] = AT_REST, label: str = "") -> Piece:
    return Piece(shades[points_up(cell)], label)


def large_digits(zoom: int) -> bool:
    return zoom >= LARGE and look().filled


def margins(zoom: int) -> tuple[int, int]:
    """The columns and rows by which a corner's number reaches past the corner."""
    return (1, 1) if large_digits(zoom) else (0, 0)


def spans(cell: Cell, zoom: int) -> Iterator[tuple[int, int, int]]:
    """Each row between a tile's tip and its level side: the row, its middle column, and how far its edges are."""
    for row in range(1, zoom):
        yield cell[0] * zoom + row, cell[1] * zoom, row if points_up(cell) else zoom - row


def _from_the_tip(cell: Cell, zoom: int) -> list[tuple[int, int, int]]:
    return list(spans(cell, zoom))[:: 1 if points_up(cell) else -1]


def label_row(cell: Cell, zoom: int) -> tuple[int, int, int]:
    """As in `spans`: the widest one that is clear of the corners' numbers."""
    return _from_the_tip(cell, zoom)[-1 - (zoom >= LARGE)]


def _level_side(cell: Cell, zoom: int) -> tuple[int, int]:
    """Its first column, and its row."""
    return (cell[1] - 1) * zoom + 1, (cell[0] + points_up(cell)) * zoom


def _paint_filled(canvas: Canvas, cell: Cell, pieces: Mapping[Cell, Piece], zoom: int, ground: str) -> None:
    paper, (rising, falling) = pieces[cell].paper, look().slopes
    left, right, level = (pieces[side].paper if side in pieces else ground for side in sides(cell))
    # Each glyph is the lower part of its cell, and the paper is the upper.
    if points_up(cell):
        edges = (rising, paper, left), (falling, paper, right), (level, paper)
    else:
        edges = (falling, left, paper), (rising, right, paper), (paper, level)
    for y, x, half in spans(cell, zoom):
        canvas.put(x - half, y, *edges[0])
        canvas.put(x - half + 1, y, " " * (2 * half - 1), "ink", paper)
        canvas.put(x + half, y, *edges[1])
    canvas.put(*_level_side(cell, zoom), "▄" * (2 * zoom - 1), *edges[2])


def _paint_outline(canvas: Canvas, cell: Cell, piece: Piece, zoom: int) -> None:
    pen = _OUTLINE_PENS.get(piece.paper, "chalk")
    left, right = ("╱", "╲") if points_up(cell) else ("╲", "╱")
    filling = " " if piece.held else "#" if piece.paper == "chosen" else " " if piece.label else "·"
    for y, x, half in spans(cell, zoom):
        canvas.put(x - half, y, f"{left}{filling * (2 * half - 1)}{right}", pen)
    canvas.put(*_level_side(cell, zoom), "─" * (2 * zoom - 1), pen)


def _paint_inside(canvas: Canvas, cell: Cell, piece: Piece, zoom: int) -> None:
    filled, large = look().filled, large_digits(zoom)
    if piece.held and zoom > TINY:
        rows = _from_the_tip(cell, zoom)
        (tip, x, _half), (wide, _x, half) = rows[large], rows[-1]
        reach = half - 1 - large
        places = [(x, tip), (x + reach, wide), (x - reach, wide)]
        for place, digit in zip(places if points_up(cell) else places[::-1], piece.held, strict=True):
            canvas.put(*place, str(digit), f"digit{digit} bold" if filled else "accent bold")
    elif piece.label:
        y, x, half = label_row(cell, zoom)
        pen = "chalk" if piece.paper == "felt" else "white bold" if piece.paper == "ghost" or not filled else "ink"
        if piece.paper == "felt" and zoom == TINY and points_up(cell):
            pen = "gold"  # labels of two letters touch at this size
        paper = piece.paper if filled and len(piece.label) >= 2 * half else None  # it reaches the tile's edges
        canvas.write(x, y, piece.label if len(piece.label) <= 2 * half + 1 else "+", pen, paper, "centre")


def paint_piece(canvas: Canvas, cell: Cell, pieces: Mapping[Cell, Piece], zoom: int, ground: str = "felt") -> None:
    """One of the pieces, without its corners. The tip of cell (0, 0) is at the canvas's origin."""
    piece = pieces[cell]
    if look().filled and piece.paper != "felt":
        _paint_filled(canvas, cell, pieces, zoom, ground)
    elif piece.paper not in _EMPTY:
        _paint_outline(canvas, cell, piece, zoom)
    _paint_inside(canvas, cell, piece, zoom)


def paint_number(canvas: Canvas, x: int, y: int, digit: int, paper: str, *, large: bool) -> None:
    wrong = paper == "alarm"
    pen = {"alarm": "white", "chosen": "ink"}.get(paper, f"corner{digit}")
    if large:
        for row, strokes in enumerate(_LARGE_DIGITS, y - 1):
            canvas.put(x - 1, row, strokes.split()[digit].replace(".", " "), f"{pen} bold", paper)
    elif wrong:
        canvas.put(x - 1, y, f"×{digit}×", "white bold", paper)
    else:
        canvas.put(x, y, str(digit), f"{pen} bold", paper)


def paint_corner(canvas: Canvas, corner: Corner, digit: int, zoom: int, paper: str = "tray") -> None:
    paint_number(canvas, corner[1] * zoom, corner[0] * zoom, digit, paper, large=large_digits(zoom))


def paint_tiles(canvas: Canvas, tiles: Mapping[Cell, Digits], pieces: Mapping[Cell, Piece], zoom: int) -> None:
    for cell in tiles:
        paint_piece(canvas, cell, pieces, zoom)
    numbers = {corner: digit for cell in tiles for corner, digit in zip(corners(cell), tiles[cell], strict=True)}
    for corner, digit in numbers.items():
        paint_corner(canvas, corner, digit, zoom)


def make_clickable(canvas: Canvas, cell: Cell, zoom: int, target: object) -> None:
    """An edge between two cells goes to the one that is made clickable last."""
    canvas.area(*_level_side(cell, zoom), 2 * zoom - 1, 1).clickable(target)
    for y, x, half in spans(cell, zoom):
        canvas.area(x - half, y, 2 * half + 1, 1).clickable(target)
