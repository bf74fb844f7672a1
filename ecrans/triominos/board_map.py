"""The whole Triominos board as a small map, for when the window shows only part of it. A dot is a tile."""

from itertools import product
from typing import NamedTuple

from ecrans.drawing.canvas import ROUND, Box, Canvas
from ecrans.drawing.look import look
from ecrans.drawing.quadrants import put_dots
from regles.triominos.board import Board, Cell


class Pan(NamedTuple):
    """The target of an arrow at the edge of the board, or of a spot on the map."""

    right: int
    down: int


def _covers(box: Box, cell: Cell, zoom: int) -> bool:
    """Whether the middle of a tile is in the box."""
    return 0 <= cell[1] * zoom - box.x < box.width and 0 <= cell[0] * zoom + zoom // 2 - box.y < box.height


def _corner(board: Board, focus: Cell | None, sight: Box, zoom: int, columns: int, rows: int) -> Box:
    """The corner of the window where the map hides least."""

    def hidden(box: Box) -> tuple[bool, int]:
        wider = Box(sight.x + box.x - zoom, sight.y + box.y - 1, columns + 2 * zoom, rows + 2)
        return bool(focus and _covers(wider, focus, zoom)), sum(_covers(wider, each, zoom) for each in cells)

    cells = [*board.tiles, *board.places]
    corners = product((0, sight.width - columns), (0, sight.height - rows))
    return min((Box(x, y, columns, rows) for x, y in corners), key=hidden)


def paint_map(window: Canvas, board: Board, focus: Cell | None, sight: Box, zoom: int) -> None:
    """What is in `sight` is bright, and the `focus` is green. A click goes there."""
    cells = {*board.tiles, *([focus] if focus else ())}
    rows, columns = zip(*cells, strict=True)
    top, left = min(rows), min(columns)
    down, across = (max(rows) - top) // 2 + 1, (max(columns) - left) // 2 + 1
    inside = window.area(*_corner(board, focus, sight, zoom, across + 2, down + 2)).fill("tray").frame(ROUND, "silver")
    middle = (sight.y + sight.height // 2) // zoom, (sight.x + sight.width // 2) // zoom
    for y, x in product(range(down), range(across)):
        block = [[(top + 2 * y + row, left + 2 * x + column) for column in (0, 1)] for row in (0, 1)]
        if not (held := [cell for row in block for cell in row if cell in cells]):
            continue
        role = "chosen" if focus in held else "ivory" if all(_covers(sight, each, zoom) for each in held) else "amber"
        if look().filled:
            put_dots(inside, 2 * x, 2 * y, ["".join(".#"[cell in cells] for cell in row) for row in block], role)
        else:
            inside.put(x, y, {"chosen": "@", "ivory": "#", "amber": ":"}[role], "white")
        inside.area(x, y, 1, 1).clickable(Pan(round((held[0][1] - middle[1]) / 3), held[0][0] - middle[0]))
