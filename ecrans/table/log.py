"""The log beside the table, in a window wide enough for it."""

from collections.abc import Iterable

from ecrans.language import _, language
from ecrans.paint.canvas import Canvas
from ecrans.paint.look import look
from ecrans.paint.text import Line, wrap

_WIDE = 116


class SideLog:
    def __init__(self) -> None:
        self._picture: tuple[object, Canvas] | None = None

    def forget(self) -> None:
        """The position or the viewer has changed."""
        self._picture = None

    def paint(self, canvas: Canvas, backwards: Iterable[Line]) -> Canvas:
        """Returns what is left for the table."""
        if canvas.width < _WIDE:
            return canvas
        columns = min(max(canvas.width // 5, 32), 60)
        occasion = (columns, canvas.height, language(), look())
        if not self._picture or self._picture[0] != occasion:
            self._picture = occasion, _picture(columns, canvas.height, backwards)
        canvas.blit(canvas.width - columns, 0, self._picture[1])
        return canvas.area(0, 0, canvas.width - columns)


def _picture(columns: int, rows: int, backwards: Iterable[Line]) -> Canvas:
    picture = Canvas(columns, rows)
    inside = picture.frame().inset(1)
    picture.put(2, 0, f" {_('Log')} ", "dim bold")
    lines: list[Line] = []
    for entry in backwards:
        first, *rest = wrap(entry, inside.width - 2)
        wrapped = [first, *((("  ", "text"), *line) for line in rest)]
        if len(lines) + len(wrapped) > inside.height:
            break
        lines[:0] = wrapped
    for y, line in enumerate(lines):
        inside.write(0, y, line)
    return picture
