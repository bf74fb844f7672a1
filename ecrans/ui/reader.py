"""Paragraphs that scroll."""

from collections.abc import Sequence

from ecrans.language import _
from ecrans.paint.canvas import Canvas
from ecrans.paint.text import Line, Text, wrap
from ecrans.ui.keys import Key, arrows, key
from ecrans.ui.menu import paint_scrollbar

END = 1 << 30


class Reader:
    def __init__(self, top: int = 0) -> None:
        self.top = top
        self.overflows = False
        self._page = 1

    def scroll(self, rows: int) -> None:
        self.top = max(self.top + rows, 0)

    def turn(self, pages: int) -> None:
        self.scroll(pages * self._page)

    def keys(self) -> list[Key]:
        return [
            arrows("up down", _("Scroll") if self.overflows else "", lambda _right, down: self.scroll(down)),
            key("pageup", "", lambda: self.turn(-1)),
            key("pagedown", "", lambda: self.turn(1)),
            key("home", "", lambda: self.scroll(-END)),
            key("end", "", lambda: self.scroll(END)),
        ]

    def paint(self, canvas: Canvas, paragraphs: Sequence[Text]) -> None:
        self.paint_lines(canvas, [line for paragraph in paragraphs for line in wrap(paragraph, canvas.width - 2)])

    def paint_lines(self, canvas: Canvas, lines: Sequence[Line]) -> None:
        """Lines already wrapped, two columns short of the canvas."""
        self.overflows, self._page = len(lines) > canvas.height, max(canvas.height - 1, 1)
        self.top = max(min(self.top, len(lines) - canvas.height), 0)
        shown = range(self.top, min(self.top + canvas.height, len(lines)))
        for y, index in enumerate(shown):
            canvas.write(0, y, lines[index])
        paint_scrollbar(canvas, shown, len(lines), self.turn)
