"""A hand of Triominos, all of it in sight: the more tiles, the closer they are set."""

from collections.abc import Collection, Sequence

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import cached, look
from ecrans.triominos.tiles import SMALL, Piece, paint_piece, spans
from regles.triominos.board import Cell, Tile

_UP, _DOWN = (0, 0), (0, 1)
_OUTLINES = {_UP: ("  ╱{0}╲  ", " ╱   ╲ ", "╱{2}───{1}╲"), _DOWN: ("╲{0}───{1}╱", " ╲   ╱ ", "  ╲{2}╱  ")}
_OUTLINE_PENS = {"chosen": "accent bold", "faded": "dim"}


def _paint_tile(canvas: Canvas, cell: Cell, piece: Piece, zoom: int) -> None:
    """With its middle column at x = 0."""
    if look().filled:
        paint_piece(canvas.shifted(-spans(cell, zoom)[0][1], 0), cell, {cell: piece}, zoom, "base")
        return
    for y, row in enumerate(_OUTLINES[cell]):
        text = row.format(*piece.digits or "   ").strip()
        canvas.write(0, y, text, _OUTLINE_PENS.get(piece.paper, "text bold"), align="centre")
    canvas.put(0, 1, "×" if piece.paper == "faded" else " ", "dim")


def _chip_layout(count: int, columns: int, rows: int) -> tuple[int, int]:
    """The columns that a chip takes, and how many go in a row."""
    step = next((step for step in (8, 6) if columns // step * rows >= count), 4)
    return step, columns // step


def _places(count: int, columns: int, rows: int) -> tuple[int, list[tuple[int, int, Cell]]]:
    """The zoom (0 for chips), then each tile's middle column, its top row and which way it points."""
    for zoom in dict.fromkeys((rows - 1 if look().filled else SMALL, SMALL)):
        for step, cells in ((2 * zoom + 3, [_UP]), (2 * zoom + 2, [_UP]), (zoom + 2, [_UP, _DOWN])):
            span = step * (count - 1) + 2 * zoom + 1
            if span <= columns:
                first = (columns - span) // 2 + zoom
                return zoom, [(first + step * index, 0, cells[index % len(cells)]) for index in range(count)]
    step, across = _chip_layout(count, columns, rows)
    return 0, [(step * (index % across) + step // 2, index // across, _UP) for index in range(count)]


@cached(64)
def _picture(pieces: tuple[Piece, ...], columns: int, rows: int) -> Canvas:
    canvas = Canvas(columns, rows)
    zoom, places = _places(len(pieces), columns, rows)
    for piece, (x, y, cell) in zip(pieces, places, strict=True):
        if zoom:
            _paint_tile(canvas.shifted(x, y), cell, piece, zoom)
            canvas.put(x, zoom, "▲" if piece.paper == "chosen" else " ", "accent bold")
            continue
        step = _chip_layout(len(pieces), columns, rows)[0]
        text = ("-" if step > 4 else "").join(map(str, piece.digits or "???"))
        pen = "dim" if piece.paper == "faded" else "ink bold" if piece.digits else "white"
        canvas.write(x, y, text, pen, None if piece.paper == "faded" else piece.paper, "centre")
        if piece.paper == "chosen":
            canvas.put(x - len(text) // 2 - 1, y, "▶", "accent bold")
    return canvas


def paint_rack(canvas: Canvas, tiles: Sequence[Tile], playable: Collection[Tile] | None, chosen: Tile | None) -> None:
    """Tiles that are not `playable` are dimmed."""

    def piece(tile: Tile) -> Piece:
        fits = playable is None or tile in playable
        return Piece(tuple(tile), "chosen" if tile == chosen else "ivory" if fits else "faded")

    canvas.blit(0, 0, _picture(tuple(map(piece, tiles)), canvas.width, canvas.height))
    zoom, places = _places(len(tiles), canvas.width, canvas.height)
    for tile, (x, y, cell) in zip(tiles, places, strict=True):
        for row, _middle, half in spans(cell, zoom) if zoom else [(y, 0, 2)]:
            canvas.area(x - half, row, 2 * half + 1, 1).clickable(tile)


def paint_backs(canvas: Canvas, count: int) -> None:
    """A hand face down."""
    canvas.blit(0, 0, _picture((Piece((), "card0"),) * count, canvas.width, canvas.height))
