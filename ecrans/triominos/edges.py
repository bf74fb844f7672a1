"""The open places round a board: their order, the sides that they touch, and a letter for each."""

from itertools import pairwise, product, takewhile

from regles.triominos.board import Board, Cell, Corner, Tile, around, corners, sides

# Every letter that is no other key at the table.
LETTERS = "abcefgjknvwxy"


def round_the_board(board: Board) -> list[Cell]:
    """Clockwise along the outline, then round each hole."""
    sides: dict[Corner, list[tuple[Corner, Cell]]] = {}
    for cell in sorted(board.tiles):
        first, second, third = corners(cell)
        for start, end in ((first, second), (second, third), (third, first)):
            (beyond,) = set(around(start)) & set(around(end)) - {cell}
            if beyond not in board.tiles:
                sides.setdefault(start, []).append((end, beyond))
    places: dict[Cell, None] = {}
    for corner in sides:
        while sides[corner]:
            corner, place = sides[corner].pop()
            places[place] = None
    return list(places)


def lettered(places: list[Cell]) -> dict[Cell, str]:
    """What to type for each place. When letters run out, the last of them start labels of two."""
    single = len(LETTERS) - max(len(places) - 2, 0) // (len(LETTERS) - 1)
    labels = (*LETTERS[:single], *map("".join, product(LETTERS[single:], LETTERS)))
    return dict(zip(places, labels, strict=False))


def touching(board: Board, cell: Cell) -> list[tuple[str, Tile]]:
    """The sides that a place lies against, of the tiles laid before it. Each is read clockwise round its own tile."""
    earlier, own = list(takewhile(cell.__ne__, board.tiles)), set(corners(cell))
    return [
        (f"{board.digits[start]}-{board.digits[end]}", Tile.of(board.tiles[other]))
        for other in earlier
        if other in sides(cell)
        for start, end in pairwise((*corners(other), corners(other)[0]))
        if {start, end} <= own
    ]
