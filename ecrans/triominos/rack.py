"""A hand of Triominos as separate tiles: the more there are, the smaller they get."""

from collections.abc import Sequence
from typing import NamedTuple

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.lettering import lettered
from ecrans.drawing.look import cached, look
from ecrans.drawing.pixels import put_pixels
from ecrans.triominos.tiles import LARGE, MEDIUM, SMALL, TINY, Piece, paint_number, paint_piece
from regles.triominos.board import ORIGIN, Digits, corners

_SHORT, _CHIP = 1, 0  # sizes below the zooms: two rows with the numbers inside, and one row
_SHORT_STEP, _ENLARGED = 6, 15  # columns
FULL = 9  # tiles in the largest hand that is dealt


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


class Size(NamedTuple):
    zoom: int
    large: bool = False  # its digits

    @property
    def extent(self) -> tuple[int, int]:
        return (
            (5, 1 + self.zoom)
            if self.zoom < TINY
            else (2 * (self.zoom + self.large) + 1, self.zoom + 2 * self.large + 1)
        )


_LARGE_SIZES = tuple(Size(zoom, True) for zoom in (LARGE, MEDIUM, SMALL))


def columns_for(rows: int) -> int:
    """What a full hand needs to be as large as these rows allow, if that is with large digits."""
    return next((FULL * (size.extent[0] + 1) for size in _LARGE_SIZES if size.extent[1] <= rows), 0)


def _in_one_row(count: int, places: int, columns: int, rows: int) -> tuple[Size, list[Slot]] | None:
    for size in (*(_LARGE_SIZES if look().filled else ()), *map(Size, (MEDIUM, SMALL, TINY))):
        across, down = size.extent
        # Numbers of two tiles must never be read as one pair.
        for step in (across + 3, across + 2, *([across + 1] if size.large else [])):
            span = step * (places - 1) + across
            if down <= rows and span <= columns:
                left, top = (columns - span) // 2, (rows - down + 1) // 2
                return size, [Slot(number, left + step * number, top, across, down) for number in range(count)]
    return None


def _in_rows(count: int, columns: int, rows: int, size: Size) -> list[Slot]:
    """As many as fit. Every other row is shifted, so that its tips come under the gaps."""
    across, down = size.extent
    step = _SHORT_STEP if size.zoom < TINY else across + 2
    spots = [
        (x, y)
        for row, y in enumerate(range(0, rows - down + 1, down + (size.zoom >= TINY)))
        for x in range(step // 2 * (row % 2), columns - across + 1, step)
    ]
    return [Slot(number, x, y, across, down) for number, (x, y) in enumerate(spots[:count])]


def _layout(tiles: Sequence[RackTile], places: int, columns: int, rows: int) -> tuple[Size, list[Slot]]:
    """The tiles' size and their places, which stay as they are for `places` tiles or fewer.

    Of a hand too large for the rack, those round the chosen one.
    """
    places = max(places, len(tiles))
    if whole := _in_one_row(len(tiles), places, columns, rows):
        return whole
    for size in map(Size, (SMALL, TINY, _SHORT, _CHIP)):
        if len(slots := _in_rows(places, columns, rows, size)) == places:
            return size, slots[: len(tiles)]
    slots = _in_rows(len(tiles), columns - 4, rows, size)
    chosen = next((number for number, tile in enumerate(tiles) if tile.paper == "chosen"), 0)
    first = min(max(chosen - len(slots) // 2, 0), len(tiles) - len(slots))
    return size, [slot._replace(number=first + slot.number) for slot in slots]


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


def _paint_tile(canvas: Canvas, tile: RackTile, size: Size) -> None:
    """Large numbers stand clear of a smaller triangle, or they would hide its corners."""
    label = "▲" if tile.paper == "chosen" else "×" if tile.paper == "faded" and not look().filled else ""
    paper = "slate" if tile.paper == "faded" and look().large and look().filled else tile.paper  # no text lies on it
    (zoom, large), middle = size, canvas.width // 2
    canvas.fill("slot")  # it ties the three numbers to their tile
    paint_piece(canvas.shifted(middle, 2 * large), ORIGIN, {ORIGIN: Piece(paper, label)}, zoom - large, "slot")
    for index, (line, column) in enumerate(corners(ORIGIN)):
        x, y = middle + column * zoom, large + line * zoom
        if tile.digits:
            paint_number(canvas, x, y, tile.digits[index], "slot", large=large)
        else:
            canvas.put(x, y, "?", "edge0")


@cached(64)
def _picture(tiles: tuple[RackTile, ...], places: int, columns: int, rows: int) -> Canvas:
    canvas = Canvas(columns, rows, "tray")
    size, slots = _layout(tiles, places, columns, rows)
    for slot in slots:
        tile, area = tiles[slot.number], canvas.area(*slot[1:])
        if size.zoom < TINY:
            _paint_short(area, tile, size.zoom)
        else:
            _paint_tile(area, tile, size)
    if len(slots) < len(tiles):
        canvas.write(columns, rows - 1, f"+{len(tiles) - len(slots)}", "gold bold", align="right")
    return canvas


def paint_rack(canvas: Canvas, tiles: Sequence[RackTile], places: int, targets: Sequence[object] = ()) -> None:
    """`targets` has what a click on each tile means."""
    canvas.blit(0, 0, _picture(tuple(tiles), places, canvas.width, canvas.height))
    for slot in _layout(tiles, places, canvas.width, canvas.height)[1] if targets else ():
        canvas.area(*slot[1:]).clickable(targets[slot.number])


def _paint_enlarged(canvas: Canvas, tile: RackTile) -> None:
    """Flattened to four rows, with its numbers in bold blocks: the left one, the top one and the right one."""
    plate, (rising, falling) = canvas.centred(_ENLARGED, 4), look().slopes
    plate.area(1, 0, _ENLARGED - 2).fill(tile.paper)
    for x, slope in ((0, rising), (_ENLARGED - 1, falling)):
        plate.put(x, 2, slope, tile.paper)
        plate.put(x, 3, " ", paper=tile.paper)
    for x, low, digit in zip((7, 11, 3), (1, 2, 2), tile.digits, strict=True):
        put_pixels(plate, x, 1, [*["..."] * low, *lettered(str(digit), 3, 3)], {"#": "ink"})


def paint_own_rack(canvas: Canvas, tiles: Sequence[RackTile], places: int, targets: Sequence[object] = ()) -> None:
    """In large print, a rack whose digits must stay small has its chosen tile drawn large beside it."""
    if look().large and look().filled and not _layout(tiles, places, canvas.width, canvas.height)[0].large:
        side = canvas.area(0, 0, _ENLARGED + 1).fill("tray")
        for tile in (tile for tile in tiles if tile.paper == "chosen"):
            _paint_enlarged(side, tile)
        canvas = canvas.area(side.width, 0)
    paint_rack(canvas, tiles, places, targets)
