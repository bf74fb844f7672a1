"""A sword's outline, in three sizes that stretch to the room that there is."""

from functools import lru_cache
from itertools import cycle, islice
from typing import NamedTuple

POMMEL, SLOPE = "o", "/"
_Half = tuple[tuple[str, int, bool], ...]

# The left half, from the point down. A digit is a place, in the order of laying, and a slope belongs to the place
# beside it. Each line has its height in half rows, and says whether it grows when there is room.
_SMALL = (
    ("        /", 2, False),
    ("       /8", 2, False),
    ("      /88", 2, False),
    ("      888", 1, True),
    ("      777", 4, True),
    ("      666", 4, True),
    ("      444", 1, False),
    ("     4444", 1, True),
    ("22   4444", 1, False),
    ("222222222", 2, False),
    ("       11", 2, True),
    ("       00", 2, True),
    ("      ooo", 1, False),
    ("       oo", 1, False),
)
_MEDIUM = (
    ("            /", 2, False),
    ("           /8", 2, False),
    ("          /88", 2, False),
    ("         /888", 2, False),
    ("         8888", 2, True),
    ("         7777", 6, True),
    ("         6666", 6, True),
    ("        /4444", 2, False),
    ("        44444", 2, True),
    ("22      44444", 2, False),
    ("2222222222222", 2, False),
    (" 222222222222", 1, False),
    ("          111", 3, False),
    ("          000", 3, False),
    ("         oooo", 2, False),
    ("          ooo", 1, False),
)
_LARGE = (
    ("               /", 2, False),
    ("              /8", 2, False),
    ("             /88", 2, False),
    ("            /888", 2, False),
    ("           /8888", 2, False),
    ("          /88888", 2, False),
    ("          888888", 2, True),
    ("          777777", 8, True),
    ("          666666", 6, True),
    ("         /666666", 2, False),
    ("        /4444444", 2, False),
    ("        44444444", 4, True),
    ("   222  44444444", 1, False),
    ("  22222 44444444", 1, False),
    (" 222222222222222", 1, False),
    ("2222222222222222", 3, False),
    (" 2222222    1111", 1, False),
    ("  22222     1111", 1, False),
    ("            1111", 6, False),
    ("            0000", 8, False),
    ("           ooooo", 1, False),
    ("          oooooo", 2, False),
    ("           ooooo", 1, False),
)
_MIRROR = str.maketrans("24", "35")  # the guard and the forte have a card on each side


class Shape(NamedTuple):
    lines: tuple[str, ...]  # two to a row
    pips: bool  # whether each place has room for a large suit

    @property
    def size(self) -> tuple[int, int]:
        return len(self.lines[0]), len(self.lines) // 2

    def owner(self, x: int, line: int) -> str:
        """The digit of the place there, or the pommel, or a space."""
        row = self.lines[line]
        if row[x] != SLOPE:
            return row[x]
        inward = row[x + 1 if x < len(row) // 2 else x - 1]
        return "8" if inward == SLOPE else inward


class Extent(NamedTuple):
    """In columns and half rows."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def row(self) -> int:
        """The one in the middle."""
        return (self.top + self.bottom - 1) // 4


@lru_cache(32)
def shape_within(columns: int, rows: int) -> Shape:
    def height(half: _Half) -> int:
        return sum(lines for _line, lines, _grows in half) // 2

    fitting = (half for half in (_LARGE, _MEDIUM) if height(half) <= rows and 2 * len(half[0][0]) < columns)
    half = next(fitting, _SMALL)
    growing = [index for index, (_line, _lines, grows) in enumerate(half) if grows]
    extra = list(islice(cycle(growing), min(max(rows - height(half), 0), 2 * len(growing))))
    # Only the guard can be shortened.
    cut = min(max(len(half[0][0]) - (columns - 2) // 2, 0), 3) if half is _SMALL else 0
    lines: list[str] = []
    for index, (line, count, _grows) in enumerate(half):
        left = line[:1] + line[1 + cut :]
        lines += [left + left[::-1].translate(_MIRROR)] * (count + 2 * extra.count(index))
    return Shape(tuple(lines), half is _LARGE)


@lru_cache(32)
def extents(shape: Shape) -> list[Extent]:
    """Where each place's suit goes, in the order of laying."""
    found = []
    for digit in "012345678":
        spots = [(x, y) for y, line in enumerate(shape.lines) for x, owner in enumerate(line) if owner == digit]
        if digit in "23":  # on the guard's bar, or in the knob at its end
            longest = max(line.count(digit) for line in shape.lines)
            bar = [(x, y) for x, y in spots if shape.lines[y].count(digit) == longest]
            knob = {x for x, y in spots if y == spots[0][1]}
            spots = [(x, y) for x, y in spots if x in knob] if shape.pips else bar
        elif digit == "8":  # where the point is wide enough
            spots = [(x, y) for x, y in spots if shape.lines[y].count(digit) >= (6 if shape.pips else 4)]
        xs, ys = zip(*spots, strict=True)
        found.append(Extent(min(xs), min(ys), max(xs) + 1, max(ys) + 1))
    return found
