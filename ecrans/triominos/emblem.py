"""Triominos' picture on the home screen: a hexagon about to close."""

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import look
from ecrans.triominos.tiles import LARGE, LATTICE, SMALL, Piece, laid, paint_piece

_TILES = {(0, 0): (0, 3, 4), (0, 1): (0, 0, 3), (0, 2): (0, 1, 3), (1, 0): (4, 3, 3), (1, 1): (3, 2, 3)}


def paint_emblem(canvas: Canvas) -> None:
    zoom = LATTICE if not look().filled else LARGE if canvas.height >= 10 else SMALL
    pieces = {cell: laid(cell, digits) for cell, digits in _TILES.items()}
    pieces[1, 2] = Piece((3, 1, 2), "chosen")
    middle = 2 if zoom == LATTICE else zoom + 1
    cloth = canvas.fill("felt").shifted(canvas.width // 2 - middle, canvas.height // 2 - zoom)
    for cell in pieces:
        paint_piece(cloth, cell, pieces, zoom)
