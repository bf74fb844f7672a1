"""The open places round a board, for someone who plays by eye: their order, and a letter for each."""

from itertools import product

from regles.triominos.board import Board, Cell, Corner, around, corners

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
