"""Text on a screen. It reaches Textual as `Content`, so nothing that people type is ever read as markup."""

from collections.abc import Callable, Sequence

from rich.color import Color as RichColor
from textual.color import Color
from textual.content import Content
from textual.geometry import Size
from textual.style import Style
from textual.widgets import Static

from ecrans.drawing.look import Look, cached, look, style
from ecrans.drawing.text import Line, Text, cells, wrap

Wording = Callable[[], str]  # called again when the language changes
Wrapper = Callable[[int], Sequence[Line]]  # gets the width that it may use


def _colour(colour: RichColor | None) -> Color | None:
    """One of 16 or 256 colours keeps its number, which Textual would round to another."""
    return colour and Color.from_rich_color(colour)._replace(ansi=colour.number)


@cached(256)
def _style(pen: str) -> Style:
    pen, _on, paper = pen.partition(" on ")
    own = style(pen, paper, look())
    marks = {name: getattr(own, name) for name in ("bold", "dim", "italic", "reverse")}
    return Style(_colour(own.bgcolor), _colour(own.color), **marks)


def content(text: Text) -> Content:
    """A plain string takes the widget's own colour. A pen may name its paper: "ink bold on mark"."""
    if isinstance(text, str):
        return Content("".join(cells(text)))
    return Content.assemble(*(("".join(cells(part)), _style(pen)) for part, pen in text))


class Lines(Static, inherit_css=False):
    """Text that depends on its width. Give it a wrapper, or override `lines`.

    Textual would break a line at the space that French sets before a colon, so the wrapping is ours.
    """

    def __init__(self, wrapper: Wrapper = lambda _room: (), *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.auto_links = False
        self._wrapper = wrapper
        self._shown: tuple[Look, Size, Sequence[Line]] | None = None

    def lines(self, room: int) -> Sequence[Line]:
        return self._wrapper(room)

    def redraw(self) -> None:
        """Asks for its text again."""
        before, size = self._shown, self.size
        self._shown = look(), size, self.lines(size.width) if size.width else ()
        if self._shown != before:
            self.refresh(layout=self.styles.is_auto_height and len(self._shown[2]) != size.height)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines(width))

    def render(self) -> Content:
        if not self._shown or self._shown[:2] != (look(), self.size):
            self._shown = look(), self.size, self.lines(self.size.width)
        return Content("\n").join(map(content, self._shown[2]))


class Paragraph(Lines):
    def __init__(self, text: Callable[[], Text], pen: str = "text", *, id: str | None = None) -> None:
        super().__init__(lambda room: wrap(text(), room, pen) if text() else (), id=id)
