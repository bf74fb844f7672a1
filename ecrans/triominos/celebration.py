"""The end of a match of Triominos: hexagons close tile by tile, under a shower of triangles."""

from math import ceil

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import look
from ecrans.game_api.celebration import Celebration, is_draw
from regles.triominos.model import View

_COLOURS = tuple(f"corner{digit}" for digit in (1, 2, 5, 3, 4, 6))
_PLAIN = ("ivory", "sand") * 3
# A hexagon's tiles, clockwise: how many half sides from its left, whether in the lower row, whether pointing up.
_HEXAGON = ((0, 0, True), (1, 0, False), (2, 0, True), (2, 1, False), (1, 1, True), (0, 1, False))


def _paint_hexagon(canvas: Canvas, rows: int, roles: tuple[str, ...]) -> None:
    """A tile for each role, `rows` high. A cell on an edge takes its lower half as pen, and its upper as paper."""
    cells: dict[tuple[int, int], list[str]] = {}
    for (step, lower, up), role in zip(_HEXAGON, roles, strict=False):
        for row in range(rows):
            half, y = row + 1 if up else rows - row, lower * rows + row
            left, right = (step + 1) * rows - half, (step + 1) * rows + half - 1
            for x in range(left + 1, right):
                cells[x, y] = [" ", role, role]
            for x, side in ((left, 0), (right, 1)):
                cell = cells.setdefault((x, y), ["", "tray", "tray"])
                cell[0] = (look().slopes if look().filled else "/\\")[side if up else 1 - side]
                cell[1 if up else 2] = role
    for (x, y), (glyph, pen, paper) in cells.items():
        if look().filled:
            canvas.put(x, y, glyph, pen, paper)
        else:
            canvas.put(x, y, "·" if glyph == " " else glyph, paper if pen == "tray" else pen, "tray")


class TriominosCelebration(Celebration):
    def paint_trophy(self, canvas: Canvas, view: View, progress: float) -> None:
        rows = min(canvas.height // 2, 7)
        stage, laid = canvas.centred(14 * rows, 2 * rows), ceil(len(_HEXAGON) * progress)
        for index in range(3):
            roles = _COLOURS if index == 1 and not is_draw(view) else _PLAIN
            _paint_hexagon(stage.area(5 * rows * index, 0, 4 * rows).fill("tray"), rows, roles[:laid])

    def paint_piece(self, canvas: Canvas, kind: int, turn: int) -> None:
        role = _COLOURS[kind % len(_COLOURS)]
        if look().filled and kind % 3 == 0:
            rising, falling = look().slopes
            canvas.put(1, 0, rising + falling, role)
            canvas.put(0, 1, f"{rising}██{falling}", role)
            canvas.area(1, 1, 2, 1).fill(role)
        else:
            canvas.put(0, 0, "▲▶▼◀"[turn % 4], role)


CELEBRATION = TriominosCelebration()
