"""What a terminal would show, made only of the updates that an app sent it."""

from functools import cache
from itertools import repeat
from operator import itemgetter

from rich.cells import split_graphemes
from rich.style import Style
from textual._compositor import LayoutUpdate

_BLANK = (" ", Style())


@cache
def columns_of(text):
    return [part for start, end, size in split_graphemes(text)[0] for part in [text[start:end], ""][:size]]


class Glass:
    """`updates` grows as the app runs, each with the window's size. They are drawn when someone looks."""

    def __init__(self, updates):
        self._updates, self._drawn = updates, 0
        self.cells, self.lines, self.frames = [], [], []

    def now(self):
        """An update of the whole window spares drawing those before it."""
        waiting = range(self._drawn, len(self._updates))
        self._drawn = max((at for at in waiting if _is_whole(*self._updates[at])), default=self._drawn)
        return self.with_every_frame()

    def with_every_frame(self):
        for size, update in self._updates[self._drawn :]:
            self._draw(size, update)
        self._drawn = len(self._updates)
        return self

    def _draw(self, size, update):
        columns, rows = size
        if len(self.cells) != rows or any(len(row) != columns for row in self.cells[:1]):
            self.cells, self.lines = [[_BLANK] * columns for _ in range(rows)], [""] * rows
        x = y = 0
        changed, self.lines = set(), list(self.lines)
        for text, style, control in update.__rich_console__(None, None):
            if control:
                _move, x, y = control[0]
            elif text == "\n":
                x, y = 0, y + 1
            elif y < rows:
                letters = text if text.isascii() else columns_of(text)
                self.cells[y][x : x + len(letters)] = zip(letters[: max(columns - x, 0)], repeat(style))
                x += len(letters)
                changed.add(y)
        for y in changed:
            self.lines[y] = "".join(map(itemgetter(0), self.cells[y])).rstrip()
        self.frames.append("\n".join(self.lines))


def _is_whole(size, update):
    return isinstance(update, LayoutUpdate) and update.region == size.region
