"""A hand of Triominos as separate tiles: the more there are, the smaller they get."""

from collections.abc import Sequence
from typing import NamedTuple

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import cached, look
from ecrans.triominos.tiles import LARGE, MEDIUM, SMALL, TINY, Piece, large_digits, margins, paint_number, paint_piece
from regles.triominos.board import ORIGIN, Digits, corners

_SHORT, _CHIP = 1, 0  # sizes below the zooms: two rows with the numbers inside, and one row
_SHORT_STEP = 6


class RackTile(NamedTuple):
    digits: Digits  # none when it is face down
    paper: str


class Slot(NamedTuple):
    """Where one of the tiles lies."""

    number: int
    x: int
    y: int
    columns: int
    rows: int


def _extent(size: int) -> tuple[int, int]:
    if size < TINY:
        return 5, 1 + size
    columns, rows = margins(size)
    return 2 * (size + columns) + 1, size + 2 * rows + 1


def _in_one_row(count: int, columns: int, rows: int) -> tuple[int, list[Slot]] | None:
    for size in (LARGE, MEDIUM, SMALL, TINY):
        across, down = _extent(size)
        # Numbers of two tiles must never be read as one pair.
        for step in (across + 3, across + 2, *([across + 1] if size == LARGE else [])):
            span = step * (count - 1) + across
            if down <= rows and span <= columns:
                left, top = (columns - span) // 2, (rows - down + 1) // 2
                return size, [Slot(number, left + step * number, top, across, down) for number in range(count)]
    return None


def _in_rows(count: int, columns: int, rows: int, size: int) -> list[Slot]:
    """As many as fit. Every other row is shifted, so that its tips come under the gaps."""
    across, down = _extent(size)
    step = _SHORT_STEP if size < TINY else across + 3
    spots = [
        (x, y)
        for row, y in enumerate(range(0, rows - down + 1, down))
        for x in range(step // 2 * (row % 2), columns - across + 1, step)
    ]
    return [Slot(number, x, y, across, down) for number, (x, y) in enumerate(spots[:count])]


def _layout(tiles: Sequence[RackTile], columns: int, rows: int) -> tuple[int, list[Slot]]:
    """The tiles' size and their places. Of a hand too large for the rack, those round the chosen one."""
    if whole := _in_one_row(len(tiles), columns, rows):
        return whole
    sizes = [size for size in (SMALL, TINY, _SHORT) if _extent(size)[1] <= rows] or [_CHIP]
    for size in sizes:
        if len(slots := _in_rows(len(tiles), columns, rows, size)) == len(tiles):
            return size, slots
    slots = _in_rows(len(tiles), columns - 4, rows, sizes[-1])
    chosen = next((number for number, tile in enumerate(tiles) if tile.paper == "chosen"), 0)
    first = min(max(chosen - len(slots) // 2, 0), len(tiles) - len(slots))
    return sizes[-1], [slot._replace(number=first + slot.number) for slot in slots]


def _paint_short(canvas: Canvas, tile: RackTile, size: int) -> None:
    """With its numbers inside. One row high, they read clockwise from the top."""
    top, right, left = tile.digits or (None,) * 3
    rows = [(1, [top]), (0, [left, None, right])] if size == _SHORT else [(0, [top, right, left])]
    (rising, falling), filled = look().slopes, look().filled
    edge = tile.paper if filled else "accent bold" if tile.paper == "chosen" else "dim"
    paper = tile.paper if filled or tile.paper == "chosen" else None
    for y, (x, digits) in enumerate(rows):
        x = canvas.put(x, y, rising if filled else "╱", edge)
        for digit in digits:
            pen = "ink bold" if tile.paper == "faded" and filled else f"digit{digit or 0} bold" if paper else "white"
            x = canvas.put(x, y, "_ "[filled] if digit is None else str(digit), pen, paper)
        canvas.put(x, y, falling if filled else "╲", edge)


def _paint_tile(canvas: Canvas, tile: RackTile, size: int) -> None:
    """Large numbers stand clear of a smaller triangle, or they would hide its corners."""
    label = "▲" if tile.paper == "chosen" else "×" if tile.paper == "faded" and not look().filled else ""
    middle, top, inset = canvas.width // 2, margins(size)[1], int(large_digits(size))
    canvas.fill("slot")  # it ties the three numbers to their tile
    paint_piece(canvas.shifted(middle, top + inset), ORIGIN, {ORIGIN: Piece(tile.paper, label)}, size - inset, "slot")
    for index, (line, column) in enumerate(corners(ORIGIN)):
        x, y = middle + column * size, top + line * size
        if tile.digits:
            paint_number(canvas, x, y, tile.digits[index], size, "slot")
        else:
            canvas.put(x, y, "?", "edge0")


@cached(64)
def _picture(tiles: tuple[RackTile, ...], columns: int, rows: int) -> Canvas:
    canvas = Canvas(columns, rows, "tray")
    size, slots = _layout(tiles, columns, rows)
    for slot in slots:
        tile, area = tiles[slot.number], canvas.area(*slot[1:])
        if size < TINY:
            _paint_short(area, tile, size)
        else:
            _paint_tile(area, tile, size)
    if len(slots) < len(tiles):
        canvas.write(columns, rows - 1, f"+{len(tiles) - len(slots)}", "gold bold", align="right")
    return canvas


def paint_rack(canvas: Canvas, tiles: Sequence[RackTile], targets: Sequence[object] = ()) -> None:
    """`targets` has what a click on each tile means."""
    canvas.blit(0, 0, _picture(tuple(tiles), canvas.width, canvas.height))
    for slot in _layout(tiles, canvas.width, canvas.height)[1] if targets else ():
        canvas.area(*slot[1:]).clickable(targets[slot.number])
