"""The whole match on part of a line, with its mistakes."""

from collections.abc import Mapping

from textual import events
from textual.message import Message

from ecrans.drawing.text import Line, Span, spaced, wrap_within
from ecrans.widgets.prompt import Prompt

Marks = Mapping[int, Span]  # "?" or "??" in its player's pen, by the position that the mistake led to


class Timeline(Prompt):
    """A prompt with a cell for each stretch of the match on its first line."""

    class Clicked(Message):
        def __init__(self, position: int) -> None:
            super().__init__()
            self.position = position

    def __init__(self, length: int) -> None:
        super().__init__()
        self._length = length
        self.position, self.start = 1, 0
        self.marks: Marks = {}

    def _cells(self, room: int) -> list[tuple[Span, int]]:
        """Each with the position that a click on it leads to."""
        columns, count = room + 1 - max(self.start, (room + 2) * 2 // 3), self._length
        cells = [(("─", "line"), x * count // columns + 1) for x in range(columns)]
        for position, (mark, pen) in sorted(self.marks.items(), key=lambda each: len(each[1][0])):
            first = max(min(-(-(position - 1) * columns // count), columns - len(mark)), 0)
            cells[first : first + len(mark)] = [(("?", pen), position)] * len(mark)
        nearest = min((position for _span, position in cells), key=lambda each: abs(each - self.position), default=0)
        return [
            ((text, "ink bold on mark" if at == nearest else pen), at) for (text, pen), at in cells[: max(columns, 0)]
        ]

    def text_lines(self, room: int, rows: int) -> list[Line]:
        """A long reason is cut at its end, since the timeline has the rest of the first line."""
        return [*wrap_within(self._lead or (), room, 1), *wrap_within(self._text, room, rows - 1)]

    def lines(self, room: int) -> list[Line]:
        first, *others = super().lines(room)
        return [spaced(first, tuple(span for span, _position in self._cells(room)), room), *others]

    def on_click(self, event: events.Click) -> None:
        cells, from_the_right = self._cells(self.size.width), self.content_region.right - event.screen_x
        if event.y == 0 and 0 < from_the_right <= len(cells):
            self.post_message(self.Clicked(cells[-from_the_right][1]))
