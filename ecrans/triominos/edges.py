"""The open places round a board, for someone who plays by eye: their order, and a letter for each."""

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
    """What to type for each place. On a large board the letters come round again, doubled and then tripled."""
    return {cell: LETTERS[index % len(LETTERS)] * (1 + index // len(LETTERS)) for index, cell in enumerate(places)}
