"""Triominos' picture on the home screen: a hexagon about to close."""

from ecrans.drawing.canvas import Canvas
from ecrans.triominos.tiles import HUGE, LARGE, SMALL, Piece, laid, paint_tiles

_TILES = {
    (0, 0): (0, 3, 4),
    (0, 1): (0, 0, 3),
    (0, 2): (0, 1, 3),
    (1, 0): (4, 3, 3),
    (1, 1): (3, 2, 3),
    (1, 2): (3, 1, 2),
}


def paint_emblem(canvas: Canvas) -> None:
    zoom = next((zoom for zoom in (HUGE, LARGE + 1, LARGE) if 2 * zoom + 3 <= canvas.height), 0)
    zoom = zoom or min(max((canvas.height - 1) // 2, SMALL), LARGE - 1)
    pieces = {cell: laid(cell) for cell in _TILES} | {(1, 2): Piece("chosen")}
    paint_tiles(canvas.fill("felt").shifted(canvas.width // 2 - zoom, canvas.height // 2 - zoom), _TILES, pieces, zoom)
