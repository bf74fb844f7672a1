"""Triominos tiles, drawn as filled triangles or as a lattice."""

from collections.abc import Mapping
from typing import NamedTuple

from ecrans.drawing.canvas import Canvas
from regles.triominos.board import Cell, Digits, corners, points_up

LATTICE, SMALL, LARGE = 2, 3, 5  # the zooms, as the rows that a tile takes


class Piece(NamedTuple):
    digits: Digits  # none for a ghost
    paper: str
    label: str = ""  # in the middle, so that colour is not the only sign


# Two shades each, for tiles that point down and up, so that neighbours stay apart.
AT_REST, FRESH, LIT = ("sand", "ivory"), ("brass", "mark"), ("bronze", "brass")


def laid(cell: Cell, digits: Digits, shades: tuple[str, str] = AT_REST, label: str = "") -> Piece:
    return Piece(digits, shades[points_up(cell)], label)


def pitch(zoom: int) -> int:
    """The columns between the middles of two cells side by side."""
    return 2 if zoom == LATTICE else zoom + 1


def spans(cell: Cell, zoom: int) -> list[tuple[int, int, int]]:
    """Each row of a cell: its y, its middle column, and how far its two edges are from there."""
    x, y = cell[1] * pitch(zoom), cell[0] * zoom
    if zoom == LATTICE:
        return [(y + 1, x, 1)]
    return [(y + row, x, row + 1 if points_up(cell) else zoom - row) for row in range(zoom)]


def _paint_filled(canvas: Canvas, cell: Cell, pieces: Mapping[Cell, Piece], zoom: int, ground: str) -> None:
    digits, paper, label = pieces[cell]
    up, rows = points_up(cell), spans(cell, zoom)
    for side, own_glyph, their_glyph in ((-1, "▟" if up else "▜", "▙"), (1, "▙" if up else "▛", "▟")):
        # Two tiles share the cells of their edge, and the one that points up draws it.
        beside = pieces.get((cell[0], cell[1] + side))
        edge = (
            (their_glyph, beside.paper, paper)
            if beside and not up
            else (own_glyph, paper, beside.paper if beside else ground)
        )
        for y, x, half in rows:
            canvas.put(x + side * half, y, *edge)
    for y, x, half in rows:
        canvas.put(x - half + 1, y, " " * (2 * half - 1), "ink", paper)
    top, x, bottom, inset, far = rows[0][0], rows[0][1], rows[-1][0], int(zoom == LARGE), 2 + (zoom == LARGE)
    places = (
        ((x, top + inset), (x + far, bottom), (x - far, bottom))
        if up
        else ((x - far, top), (x + far, top), (x, bottom - inset))
    )
    for place, digit in zip(places, digits, strict=False):
        canvas.put(*place, str(digit), "ink" if paper == "faded" else f"digit{digit} bold")
    if label:
        y = (top + bottom) // 2 + (0 if digits and zoom == SMALL else 1 if up else -1)
        canvas.write(x, y, label, "ink" if digits else "white bold", align="centre")


def _paint_lattice(canvas: Canvas, cell: Cell, piece: Piece) -> None:
    up = points_up(cell)
    y, x, _half = spans(cell, LATTICE)[0]
    if not piece.digits:
        canvas.put(x, y, "△" if up else "▽", "chosen bold")
        return
    plain = piece.paper in AT_REST
    pen = "chalk" if plain else f"{piece.paper} bold"
    canvas.put(x - 1, y, "╱ ╲" if up else "╲ ╱", pen)
    canvas.put(x - 1, y + (1 if up else -1), "───", pen)
    canvas.put(x, y, piece.label or ("▲" if up else "▼"), *(("sand",) if plain else ("ink", piece.paper)))
    for (line, column), digit in zip(corners(cell), piece.digits, strict=True):
        canvas.put(2 * column, 2 * line, str(digit), "white bold")


def paint_piece(canvas: Canvas, cell: Cell, pieces: Mapping[Cell, Piece], zoom: int, ground: str = "felt") -> None:
    """Draws one of the pieces. The tip of cell (0, 0) is at the canvas's origin, so pass a shifted canvas."""
    if zoom == LATTICE:
        _paint_lattice(canvas, cell, pieces[cell])
    else:
        _paint_filled(canvas, cell, pieces, zoom, ground)
