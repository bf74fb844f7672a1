"""The lines above the footer: what to do now, what a move would do, or why something was refused."""

from textual.timer import Timer

from ecrans.drawing.text import Line, Text, spaced, spans, width, wrap, wrap_within
from ecrans.i18n import _
from ecrans.widgets.text import Lines

_IGNORED_FOR = 1.5  # seconds


class Prompt(Lines):
    def __init__(self) -> None:
        super().__init__()
        self._lead: Line | None = None
        self._text: Line = ()
        self._footnote: Line = ()
        self._ignored: Timer | None = None

    def show(self, text: Text, lead: Text | None = None, footnote: Line = ()) -> None:
        """A `lead`, even an empty one, has the first line, and `text` goes under it. A `footnote` has the last."""
        self._text, self._lead = spans(text), None if lead is None else spans(lead, "accent bold")
        self._footnote = footnote
        self.redraw()

    def say_ignored(self, ignored: bool = True) -> None:
        """Quietly, and for a moment."""
        was, self._ignored = self._ignored, None
        if was:
            was.stop()
        if ignored:
            self._ignored = self.set_timer(_IGNORED_FOR, lambda: self.say_ignored(False))
        if ignored != bool(was):
            self.redraw()

    def text_lines(self, room: int, rows: int) -> list[Line]:
        if self._lead is None:
            return [*wrap_within(self._text, room, rows)]
        if width(self._lead) and len(wrap(self._text, room)) >= rows:  # a long reason starts on the first line
            return [*wrap_within((*self._lead, (" ", "text"), *self._text), room, rows)]
        return [*wrap_within(self._lead, room, 1), *wrap_within(self._text, room, rows - 1)]

    def lines(self, room: int) -> list[Line]:
        footnote = wrap_within(self._footnote, room, 1) if self._footnote else ()
        rows = self.size.height - len(footnote)
        lines = [*[*self.text_lines(room, rows), *[()] * rows][:rows], *footnote]
        if self._ignored and lines:
            lines[-1] = spaced(lines[-1], ((f"  {_('Not so fast!')}", "dim italic"),), room)
        return lines
