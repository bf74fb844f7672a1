"""The lines above the footer: what to do now, what a move would do, or why something was refused."""

from textual.timer import Timer

from ecrans.drawing.canvas import Align, Canvas
from ecrans.drawing.text import Line, Text, spans, width, wrap
from ecrans.i18n import _
from ecrans.widgets.picture import Picture

_IGNORED_FOR = 1.5  # seconds


class Prompt(Picture):
    def __init__(self, paper: str = "base", align: Align = "left") -> None:
        super().__init__()
        self.align = align
        self.footnote: Line = ()  # has the last line
        self._paper = paper
        self._lead: Line | None = None
        self._text: Line = ()
        self._ignored: Timer | None = None

    def show(self, text: Text, lead: Text | None = None) -> None:
        """A `lead`, even an empty one, has the first line, and `text` goes under it."""
        self._text, self._lead = spans(text), None if lead is None else spans(lead, "accent bold")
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

    def paint(self, canvas: Canvas) -> None:
        inside = canvas.fill(self._paper).inset(1)
        self.paint_text(inside.area(0, 0, height=inside.height - 1) if self.footnote else inside)
        inside.paragraph(inside.height - 1, self.footnote)
        if self._ignored:
            note = f"  {_('Repeated press ignored: wait a moment')}"
            inside.write(inside.width, inside.height - 1, note, "dim italic", align="right")

    def paint_text(self, inside: Canvas) -> None:
        if self._lead is None:
            inside.paragraph(0, self._text, align=self.align)
        elif width(self._lead) and len(wrap(self._text, inside.width)) >= inside.height:
            inside.paragraph(0, (*self._lead, (" ", "text"), *self._text))  # a long reason starts on the first line
        else:
            inside.paragraph(0, self._lead, rows=1)
            inside.paragraph(1, self._text)
