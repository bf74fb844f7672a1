"""A grid of cells to draw on, and the places in it that answer a click."""

import re
from collections.abc import Callable
from itertools import groupby
from typing import Literal, NamedTuple

from rich.segment import Segment

from ecrans.drawing.look import look, style
from ecrans.drawing.text import Text, cells, spans, width, wrap_within

Align = Literal["left", "centre", "right"]
Row = tuple[list[str], list[str], list[str]]  # characters, pens, papers

# Corners clockwise from the top left, then the horizontal and the vertical.
ROUND, DOUBLE, HEAVY, DASHED = "╭╮╯╰─│", "╔╗╝╚═║", "┏┓┛┗━┃", "╭╮╯╰┄┆"

_SHAPES = re.compile("[ ─\u2580-\u259f\u25e2-\u25e5\ue0b8-\ue0be\U0001fb00-\U0001fbff]*")  # blocks and slopes


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def centred(self, width: int, height: int) -> "Box":
        """A box in the middle, no larger than this one."""
        width, height = min(width, self.width), min(height, self.height)
        return Box(self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height)


class Spot(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int
    target: object  # plain data that says what is there, such as a cell or a suit


class Canvas:
    """Whatever is drawn outside it is dropped. `area` gives a window onto the same cells."""

    __slots__ = ("_clip", "_x", "_y", "height", "rows", "spots", "width")

    def __init__(self, width: int, height: int, paper: str = "base") -> None:
        self.width, self.height = width, height
        self.rows: list[Row] = [([" "] * width, ["text"] * width, [paper] * width) for _ in range(height)]
        self.spots: list[Spot] = []
        self._x = self._y = 0
        self._clip = (0, 0, width, height)

    def _bounds(self, x: int, y: int, width: int, height: int) -> tuple[int, int, int, int]:
        left, top, right, bottom = self._clip
        x, y = x + self._x, y + self._y
        left, top = max(x, left), max(y, top)
        return left, top, max(min(x + width, right), left), max(min(y + height, bottom), top)

    def area(self, x: int, y: int, width: int | None = None, height: int | None = None) -> "Canvas":
        """By default it reaches the right and bottom edges."""
        window = object.__new__(Canvas)
        window.width = self.width - x if width is None else width
        window.height = self.height - y if height is None else height
        window.rows, window.spots = self.rows, self.spots
        window._x, window._y = self._x + x, self._y + y
        window._clip = self._bounds(x, y, window.width, window.height)
        return window

    def shifted(self, x: int, y: int) -> "Canvas":
        """The same cells with the origin moved to (x, y), so that coordinates may be negative."""
        window = self.area(0, 0)
        window._x, window._y, window._clip = self._x + x, self._y + y, self._clip
        return window

    def inset(self, columns: int, rows: int = 0) -> "Canvas":
        return self.area(columns, rows, self.width - 2 * columns, self.height - 2 * rows)

    def centred(self, width: int, height: int) -> "Canvas":
        """An area in the middle, no larger than this one."""
        return self.area(*Box(0, 0, self.width, self.height).centred(width, height))

    def put(self, x: int, y: int, text: str, pen: str = "text", paper: str | None = None) -> int:
        """Returns the column after the text. With no paper, the one already there stays."""
        columns = cells(text)
        left, top, right, bottom = self._clip
        start, row = x + self._x, y + self._y
        end, after = start + len(columns), x + len(columns)
        if start < left or end > right:
            columns = columns[max(left - start, 0) : max(right - start, 0)]
            start = max(start, left)
            end = start + len(columns)
        if top <= row < bottom and columns:
            characters, pens, papers = self.rows[row]
            characters[start:end] = columns
            pens[start:end] = [pen] * len(columns)
            if paper:
                papers[start:end] = [paper] * len(columns)
        return after

    def write(
        self, x: int, y: int, text: Text, pen: str = "text", paper: str | None = None, align: Align = "left"
    ) -> int:
        """Text in several pens. `x` is its first column, its middle one, or the one after its last."""
        if align != "left":
            x -= width(text) if align == "right" else width(text) // 2
        for part, part_pen in spans(text, pen):
            x = self.put(x, y, part, part_pen, paper)
        return x

    def paragraph(self, y: int, text: Text, pen: str = "text", rows: int | None = None, align: Align = "left") -> int:
        """Wraps text to this canvas's width, and returns the row after it."""
        x = {"left": 0, "centre": self.width // 2, "right": self.width}[align]
        for line in wrap_within(text, self.width, self.height - y if rows is None else rows, pen):
            self.write(x, y, line, align=align)
            y += 1
        return y

    def fill(self, paper: str, character: str = " ", pen: str = "text") -> "Canvas":
        left, top, right, bottom = self._clip
        filling = [cells(character)[0]] * (right - left), [pen] * (right - left), [paper] * (right - left)
        for characters, pens, papers in self.rows[top:bottom] if left < right else ():
            characters[left:right], pens[left:right], papers[left:right] = filling
        return self

    def frame(self, border: str = ROUND, pen: str = "line") -> "Canvas":
        """Draws a border on the outermost cells, and returns the inside."""
        bar = border[4] * (self.width - 2)
        self.put(0, 0, border[0] + bar + border[1], pen)
        self.put(0, self.height - 1, border[3] + bar + border[2], pen)
        for y in range(1, self.height - 1):
            self.put(0, y, border[5], pen)
            self.put(self.width - 1, y, border[5], pen)
        return self.inset(1, 1)

    def blit(self, x: int, y: int, picture: "Canvas") -> None:
        """Copies a whole canvas, usually a cached one."""
        left, top, right, bottom = self._bounds(x, y, picture.width, picture.height)
        start, end = left - x - self._x, right - x - self._x
        for row in range(top, bottom) if left < right else ():
            for target, source in zip(self.rows[row], picture.rows[row - y - self._y], strict=True):
                target[left:right] = source[start:end]

    def paper_at(self, x: int, y: int) -> str:
        left, top, right, bottom = self._bounds(x, y, 1, 1)
        return self.rows[top][2][left] if left < right and top < bottom else "base"

    def clickable(self, target: object) -> None:
        """Where spots overlap, the last one wins."""
        self.spots.append(Spot(*self._clip, target))

    def target_at(self, x: int, y: int) -> object:
        """None where nothing is clickable."""
        under = (spot for spot in reversed(self.spots) if spot.left <= x < spot.right and spot.top <= y < spot.bottom)
        return next((spot.target for spot in under), None)

    def lines(self) -> list[str]:
        return ["".join(_whole(characters)).rstrip() for characters, _, _ in self.rows]


Painter = Callable[[Canvas], None]


def _whole(characters: list[str]) -> list[str]:
    """Blanks what is left of a wide character that was half drawn over."""
    halves = {character for character in set(characters) if len(cells(character)) != 1}
    if not halves:
        return characters
    mended = list(characters)
    for x, character in enumerate(characters):
        if character in halves:
            first, second = (x, x + 1) if character else (x - 1, x)
            if first < 0 or second == len(characters) or characters[second] or len(cells(characters[first])) != 2:
                mended[x] = " "
    return mended


def segments(row: Row) -> list[Segment]:
    """A row as Rich prints it, and as Textual does. Blanks join the run before them, which halves what is sent."""
    characters, start, current = _whole(row[0]), 0, look()
    runs: list[list[str]] = []
    for (pen, paper), run in groupby(zip(row[1], row[2], strict=True)):
        text = "".join(characters[start : (start := start + len(list(run)))])
        if runs and runs[-1][2] == paper and (runs[-1][1] == pen or (current.colours and text.isspace())):
            runs[-1][0] += text
        else:
            runs.append([text, pen, paper])
    return [
        Segment(text, style(pen, paper, current, words=current.large and not _SHAPES.fullmatch(text)))
        for text, pen, paper in runs
    ]
