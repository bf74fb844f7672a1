"""A widget that shows a canvas, and says what the pointer is on."""

from collections.abc import Callable

from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from ecrans.drawing.canvas import Canvas, Painter, segments
from ecrans.drawing.look import Look, cached, look


@cached(512)
def _strip_of(characters: tuple[str, ...], pens: tuple[str, ...], papers: tuple[str, ...]) -> Strip:
    """Many rows are alike, and a strip remembers the bytes that it was turned into."""
    return Strip(segments((list(characters), list(pens), list(papers))), len(characters))


class Picture(Widget):
    """Give it a painter, or override `paint`. After a change, `redraw` sends the terminal the rows that differ."""

    class Clicked(Message):
        """`target` is what was made clickable there, or None."""

        def __init__(self, picture: "Picture", target: object) -> None:
            super().__init__()
            self.picture, self.target = picture, target

        @property
        def control(self) -> "Picture":
            return self.picture

    class Hovered(Message):
        """The pointer has come onto another target, or onto none."""

        def __init__(self, target: object) -> None:
            super().__init__()
            self.target = target

    def __init__(
        self, painter: Painter | None = None, *, id: str | None = None, rows: Callable[[int], int] = lambda _columns: 0
    ) -> None:
        """`rows` gives its height from its width under `height: auto`, for a picture that comes in a few sizes."""
        super().__init__(id=id)
        self.painter, self._rows = painter, rows
        self._canvas = Canvas(0, 0)
        self._painted_for: tuple[Size, Look] | None = None
        self._strips: dict[int, Strip] = {}
        self._hovered: object = None

    def paint(self, canvas: Canvas) -> None:
        if self.painter:
            self.painter(canvas)

    @property
    def canvas(self) -> Canvas:
        if self._painted_for != (wanted := (self.size, look())):
            self._canvas, self._painted_for, self._strips = self._painted(), wanted, {}
        return self._canvas

    def _painted(self) -> Canvas:
        canvas = Canvas(*self.size)
        if self.size:
            self.paint(canvas)
        return canvas

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._rows(width)

    def redraw(self) -> None:
        if self.styles.is_auto_height and self._rows(self.size.width) != self.size.height:
            self.refresh(layout=True)
        if self._painted_for != (self.size, look()):
            self._canvas, self._painted_for, self._strips = Canvas(0, 0), None, {}
            self.refresh()
            return
        old, self._canvas = self._canvas, self._painted()
        changed = [y for y, row in enumerate(self._canvas.rows) if row != old.rows[y]]
        for y in changed:
            self._strips.pop(y, None)
        if changed:
            self.refresh(*(Region(0, y, old.width, 1) for y in changed))

    def render_line(self, y: int) -> Strip:
        return self._strip(self.canvas, y)

    def render_lines(self, crop: Region) -> list[Strip]:
        # A canvas is final, colours and ASCII included, so Textual's styling and filters have nothing to add.
        canvas = self.canvas
        strips = [self._strip(canvas, y) for y in crop.line_range]
        if crop.column_span == (0, canvas.width):
            return strips
        return [strip.crop_extend(crop.x, crop.right, None) for strip in strips]

    def _strip(self, canvas: Canvas, y: int) -> Strip:
        if y not in self._strips:
            self._strips[y] = _strip_of(*map(tuple, canvas.rows[y])) if y < canvas.height else Strip([])
        return self._strips[y]

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self.post_message(self.Clicked(self, self.canvas.target_at(event.x, event.y)))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        event.stop()
        self._hover(self.canvas.target_at(event.x, event.y))

    def on_leave(self) -> None:
        self._hover(None)

    def _hover(self, target: object) -> None:
        if target != self._hovered:
            self._hovered = target
            self.post_message(self.Hovered(target))

    def forget_pointer(self) -> None:
        """The pointer's next move counts as coming onto what it is on."""
        self._hovered = None
