"""A window onto a Triominos board of any size: it follows the cursor, pans and zooms."""

from collections import ChainMap
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ecrans.drawing.canvas import Box, Canvas
from ecrans.drawing.look import look
from ecrans.triominos.board_map import Pan, paint_map
from ecrans.triominos.tiles import (
    HUGE,
    LARGE,
    MEDIUM,
    SMALL,
    TINY,
    Piece,
    label_row,
    laid,
    make_clickable,
    margins,
    paint_corner,
    paint_piece,
    paint_tiles,
)
from regles.triominos.board import ORIGIN, Board, Cell, Corner, corners

_ZOOMS = (HUGE, LARGE, MEDIUM, SMALL, TINY)
ROOMY = 21  # rows, for large digits
_GUTTER = 2  # columns on each side, where the arrows lie clear of the tiles


class Overlay(NamedTuple):
    """What is drawn over the tiles at rest."""

    pieces: dict[Cell, Piece]
    numbers: Mapping[Corner, int]  # at corners that no tile has reached yet
    papers: Mapping[Corner, str]  # of the corners that are wrong, or lit
    targets: Mapping[Cell, object]
    focus: Cell | None  # to keep in sight


class Bounds(NamedTuple):
    """In character cells; `right` and `bottom` are past the end."""

    left: int
    top: int
    right: int
    bottom: int


class _AtRest(NamedTuple):
    board: Board
    occasion: object
    box: Bounds
    pieces: dict[Cell, Piece]
    picture: Canvas


def _bounds(cells: Iterable[Cell], zoom: int) -> Bounds:
    (rows, columns), (across, down) = zip(*cells, strict=True), margins(zoom)
    return Bounds(
        (min(columns) - 1) * zoom - across,
        min(rows) * zoom - down,
        (max(columns) + 1) * zoom + across + 1,
        (max(rows) + 1) * zoom + down + 1,
    )


def _first_shown(
    wanted: float | None,
    room: int,
    tiles: tuple[int, int],
    whole: tuple[int, int],
    focus: tuple[int, int] | None,
    grown: bool,
) -> int:
    """Along one axis: as near to `wanted` (a middle; else that of the tiles) as keeps `focus` in sight.

    Tiles that fit are all brought into sight when the board has `grown`. Otherwise it moves only if it must.
    """
    if whole[1] - whole[0] <= room:
        return (whole[0] + whole[1] - room) // 2
    first = (tiles[0] + tiles[1] - room) // 2 if wanted is None else round(wanted - room / 2)
    fits = tiles[1] - tiles[0] <= room
    if focus and fits and grown:
        first = min(max(first, tiles[1] - room), tiles[0])
    if focus and not first <= focus[0] <= focus[1] <= first + room:
        margin = 0 if fits else min((room - focus[1] + focus[0]) // 2, (focus[1] - focus[0]) // 2)
        first = min(max(first, focus[1] + margin - room), focus[0] - margin)
    return min(max(first, whole[0]), whole[1] - room)


class Viewport:
    def __init__(self) -> None:
        self._chosen_zoom: int | None = None
        self._zoom = SMALL
        self._middle: tuple[float, float] | None = None  # column and row, in tiles
        self._following = True
        self._cached: _AtRest | None = None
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
        zooms = _ZOOMS if self._roomy else (SMALL, TINY)
        self._zoom = self._chosen_zoom = next((zoom for zoom in zooms if zoom < self._zoom), zooms[0])

    def distance(self, cell: Cell) -> float:
        """From the middle of the window, roughly as it looks."""
        column, row = self._middle or (0, 0)
        return abs(cell[1] - column) + 3 * abs(cell[0] + 0.5 - row)

    def _pick_zoom(self, canvas: Canvas, cells: list[Cell], overview: bool) -> int:
        """The cursor and the curtain have no part in it, so they never make the board change size."""

        def fits(zoom: int) -> bool:
            box, spare = _bounds(cells, zoom), 0 if overview else 1  # for a glimpse of the places beside the tiles
            return (
                box.right - box.left + 4 * spare <= canvas.width and box.bottom - box.top + 2 * spare <= canvas.height
            )

        self._roomy = canvas.height >= ROOMY or look().large
        if self._chosen_zoom:
            return self._chosen_zoom
        if look().large and look().filled and canvas.height >= ROOMY and not overview:
            return HUGE if fits(HUGE) else LARGE  # large digits matter more than the whole board, which the map has
        zooms = _ZOOMS[:-1] if self._roomy and look().filled else (SMALL,)
        return next(filter(fits, zooms), TINY if overview else SMALL)

    def _laid(self, board: Board, box: Bounds) -> tuple[dict[Cell, Piece], Canvas]:
        """The tiles at rest. Those that the last picture already has are copied from it."""
        before, occasion = self._cached, (self._zoom, look())
        if not before or before.board is not board or (before.occasion, before.box) != (occasion, box):
            pieces = {cell: laid(cell) for cell in board.tiles}
            picture, tiles = Canvas(box.right - box.left, box.bottom - box.top, "felt"), board.tiles
            if before and before.occasion == occasion and before.board.tiles.items() <= tiles.items():
                picture.blit(before.box.left - box.left, before.box.top - box.top, before.picture)
                tiles = {cell: digits for cell, digits in tiles.items() if cell not in before.pieces}
            paint_tiles(picture.shifted(-box.left, -box.top), tiles, pieces, self._zoom)
            before = self._cached = _AtRest(board, occasion, box, pieces, picture)
        return before.pieces, before.picture

    def paint(self, frame: Canvas, board: Board, overlay: Overlay, *, overview: bool = False) -> None:
        """An `overview` shrinks to show the tiles whole."""
        canvas = frame.fill("felt").inset(_GUTTER)
        shown = [*board.tiles, *(overlay.pieces if overview else ())] or [ORIGIN]
        zoom = self._zoom = self._pick_zoom(canvas, shown, overview)
        tiles, whole = _bounds(shown, zoom), _bounds([*shown, *(() if overview else board.places)], zoom)
        seen = _bounds([overlay.focus], zoom) if overlay.focus and self._following else None
        x, y = (self._middle[0] * zoom, self._middle[1] * zoom) if self._middle else (None, None)
        grown = not self._cached or self._cached.board is not board
        left = _first_shown(x, canvas.width, tiles[::2], whole[::2], seen and seen[::2], grown)
        top = _first_shown(y, canvas.height, tiles[1::2], whole[1::2], seen and seen[1::2], grown)
        self._middle = (left + canvas.width / 2) / zoom, (top + canvas.height / 2) / zoom

        resting, picture = self._laid(board, tiles)
        cloth = canvas.shifted(-left, -top)
        cloth.blit(tiles.left, tiles.top, picture)
        self._paint_overlay(cloth, board, overlay, ChainMap(overlay.pieces, resting))
        sight = Box(left, top, canvas.width, canvas.height)
        # A place that is only labelled is in sight when its label is.
        labels = [label_row(cell, zoom) for cell, piece in overlay.pieces.items() if piece.paper == "felt"]
        drawn = _bounds([*shown, *(cell for cell, piece in overlay.pieces.items() if piece.paper != "felt")], zoom)
        beyond = _beyond([drawn, *(Bounds(x - 1, y, x + 1, y + 1) for y, x, _half in labels)], sight)
        self.overflows = any(beyond)
        _paint_arrows(frame, beyond)
        if any(_beyond([tiles], sight)):
            paint_map(canvas, board, overlay.focus, sight, zoom)

    def _paint_overlay(self, cloth: Canvas, board: Board, overlay: Overlay, pieces: Mapping[Cell, Piece]) -> None:
        for cell in overlay.pieces:
            paint_piece(cloth, cell, pieces, self._zoom)
        numbers = {**overlay.numbers, **board.digits}
        covered = {
            corner for cell, piece in overlay.pieces.items() if piece.paper != "felt" for corner in corners(cell)
        }
        for corner in covered & numbers.keys():
            paint_corner(cloth, corner, numbers[corner], self._zoom, overlay.papers.get(corner, "tray"))
        for cell, target in overlay.targets.items():
            make_clickable(cloth, cell, self._zoom, target)


def _beyond(drawn: Iterable[Bounds], sight: Box) -> tuple[bool, bool, bool, bool]:
    """On the left, above, on the right and below."""
    x, y, columns, rows = sight
    left, top, right, bottom = zip(*drawn, strict=True)
    return min(left) < x, min(top) < y, max(right) > x + columns, max(bottom) > y + rows


def _paint_arrows(frame: Canvas, beyond: tuple[bool, bool, bool, bool]) -> None:
    """In the gutters, for each side where the board goes on."""
    right, middle = frame.width - _GUTTER, frame.height // 2
    arrows = (
        (0, middle, "◀ ", Pan(-1, 0)),
        (right, 0, "▲ ", Pan(0, -1)),
        (right, middle, "▶ ", Pan(1, 0)),
        (right, frame.height - 1, "▼ ", Pan(0, 1)),
    )
    for shown, (x, y, arrow, step) in zip(beyond, arrows, strict=True):
        if shown:
            frame.put(x, y, arrow, "ink", "mark")
            frame.area(x, y - 1, _GUTTER, 3).clickable(step)
