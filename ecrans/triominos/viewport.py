"""A window onto a Triominos board of any size: it follows the cursor, pans and zooms."""

from collections import ChainMap
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import look
from ecrans.triominos.tiles import LARGE, LATTICE, SMALL, Piece, laid, paint_piece, pitch, spans
from regles.triominos.board import ORIGIN, Board, Cell


class Pan(NamedTuple):
    """The target of an arrow at the edge of the board."""

    right: int
    down: int


class Bounds(NamedTuple):
    """In character cells; `right` and `bottom` are past the end."""

    left: int
    top: int
    right: int
    bottom: int


def _bounds(cells: Iterable[Cell], zoom: int) -> Bounds:
    rows, columns = zip(*cells, strict=True)
    reach, step = (2 if zoom == LATTICE else zoom), pitch(zoom)
    bottom = (max(rows) + 1) * zoom + (zoom == LATTICE)
    return Bounds(min(columns) * step - reach, min(rows) * zoom, max(columns) * step + reach + 1, bottom)


def _first_shown(wanted: float | None, room: int, whole: tuple[int, int], focus: tuple[int, int] | None) -> int:
    """Along one axis. All of `whole` if it fits; else as near to `wanted` (a middle) as keeps `focus` in sight."""
    centred = (whole[0] + whole[1] - room) // 2
    if whole[1] - whole[0] <= room:
        return centred
    first = centred if wanted is None else round(wanted - room / 2)
    if focus:
        margin = min((room - focus[1] + focus[0]) // 2, focus[1] - focus[0])
        first = min(max(first, focus[1] + margin - room), focus[0] - margin)
    return min(max(first, whole[0]), whole[1] - room)


class Viewport:
    def __init__(self) -> None:
        self._chosen_zoom: int | None = None
        self._zoom = SMALL
        self._middle: tuple[float, float] | None = None  # column and row, in tiles
        self._following = True
        self._cached: tuple[Board, object, dict[Cell, Piece], Canvas] | None = None
        self._roomy = False
        self.overflows = False

    def follow(self) -> None:
        self._following = True

    def stay(self) -> None:
        self._following = False

    def pan(self, right: int, down: int) -> None:
        if self._middle:
            self._middle, self._following = (self._middle[0] + 3 * right, self._middle[1] + down), False

    def switch_zoom(self) -> None:
        self._chosen_zoom = {LARGE: SMALL, SMALL: LATTICE, LATTICE: LARGE if self._roomy else SMALL}[self._zoom]
        self._zoom = self._chosen_zoom

    def _pick_zoom(self, canvas: Canvas, cells: list[Cell], overview: bool) -> int:
        def fits(zoom: int) -> bool:
            box = _bounds(cells, zoom)
            return box.right - box.left <= canvas.width and box.bottom - box.top <= canvas.height

        self._roomy = canvas.height >= 5 * LARGE
        if not look().filled:
            return LATTICE
        if self._chosen_zoom:
            return self._chosen_zoom
        return LARGE if self._roomy and fits(LARGE) else LATTICE if overview and not fits(SMALL) else SMALL

    def _laid(self, board: Board, box: Bounds) -> tuple[dict[Cell, Piece], Canvas]:
        """The tiles at rest, drawn once for each position."""
        occasion = (self._zoom, box, look())
        if not self._cached or self._cached[0] is not board or self._cached[1] != occasion:
            pieces = {cell: laid(cell, digits) for cell, digits in board.tiles.items()}
            picture = Canvas(box.right - box.left, box.bottom - box.top, "felt")
            cloth = picture.shifted(-box.left, -box.top)
            for cell in pieces:
                paint_piece(cloth, cell, pieces, self._zoom)
            self._cached = board, occasion, pieces, picture
        return self._cached[2:]

    def paint(
        self,
        canvas: Canvas,
        board: Board,
        over: dict[Cell, Piece],
        focus: Cell | None,
        targets: Mapping[Cell, object],
        *,
        overview: bool = False,
    ) -> None:
        """`over` are pieces drawn on top. An `overview` shrinks to show the tiles whole."""
        cells = [*board.tiles, *(over if overview else board.places)] or [ORIGIN]
        zoom = self._zoom = self._pick_zoom(canvas, cells, overview)
        whole = _bounds(cells, zoom)
        seen = _bounds([focus], zoom) if focus and self._following else None
        wanted = (self._middle[0] * pitch(zoom), self._middle[1] * zoom) if self._middle else (None, None)
        left = _first_shown(wanted[0], canvas.width, (whole.left, whole.right), seen and (seen.left, seen.right))
        top = _first_shown(wanted[1], canvas.height, (whole.top, whole.bottom), seen and (seen.top, seen.bottom))
        self._middle = (left + canvas.width / 2) / pitch(zoom), (top + canvas.height / 2) / zoom

        resting, picture = self._laid(board, whole)
        cloth = canvas.fill("felt").shifted(-left, -top)
        cloth.blit(whole.left, whole.top, picture)
        pieces = ChainMap(over, resting)
        for cell in over:
            paint_piece(cloth, cell, pieces, zoom)
        for cell, target in targets.items():
            for y, x, half in spans(cell, zoom):
                cloth.area(x - half, y, 2 * half + 1, 1).clickable(target)
        drawn = _bounds([*board.tiles, *over] or [ORIGIN], zoom)
        self._paint_arrows(canvas, Bounds(drawn.left - left, drawn.top - top, drawn.right - left, drawn.bottom - top))

    def _paint_arrows(self, canvas: Canvas, drawn: Bounds) -> None:
        """On each side where the board goes on."""
        middle_x, middle_y = canvas.width // 2 - 1, canvas.height // 2
        edges = (
            (drawn.left < 0, 0, middle_y, "◀", (-1, 0)),
            (drawn.top < 0, middle_x, 0, "▲", (0, -1)),
            (drawn.right > canvas.width, canvas.width - 3, middle_y, "▶", (1, 0)),
            (drawn.bottom > canvas.height, middle_x, canvas.height - 1, "▼", (0, 1)),
        )
        self.overflows = any(edge[0] for edge in edges)
        for hidden, x, y, arrow, step in edges:
            if hidden:
                canvas.put(x, y, f" {arrow} ", "accent bold", "raised")
                canvas.area(x, y, 3, 1).clickable(Pan(*step))
