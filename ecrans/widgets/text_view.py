"""Text that scrolls."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.style import Style
from textual.binding import Binding
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from ecrans.drawing.canvas import Canvas, segments
from ecrans.drawing.look import cached
from ecrans.drawing.text import Line
from ecrans.i18n import N_
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.keys import KeyLabels, arrows

Wrapper = Callable[[int], Sequence[Line]]  # gets the width that it may use


@cached(512)
def _strip(line: Line, columns: int, style: Style) -> Strip:
    canvas = Canvas(columns, 1, "")
    canvas.write(0, 0, line)
    return Strip(segments(canvas.rows[0]), columns).apply_style(style)


class TextView(ScrollView, KeyLabels, inherit_bindings=False, inherit_css=False):
    BINDINGS: ClassVar[Bindings] = [
        *arrows("up down", "scroll_rows", N_("Scroll")),
        Binding("pageup", "turn(-1)"),
        Binding("pagedown", "turn(1)"),
        Binding("home", "turn(-9999)"),
        Binding("end", "turn(9999)"),
    ]

    class Scrolled(Message):
        pass

    def __init__(self, *, id: str | None = None, can_focus: bool = False, from_the_end: bool = False) -> None:
        super().__init__(id=id, can_focus=can_focus)
        self.auto_links = False
        self.lines: Sequence[Line] = ()
        self._wrapper: Wrapper = lambda _room: ()
        self._wrapped_for = Size(0, 0)
        self._from_the_end = from_the_end
        self._paper = 0, Style()

    def show(self, wrapper: Wrapper, *, rewind: bool = False) -> None:
        self._wrapper = wrapper
        self._wrap()
        if rewind:
            self.scroll_to(y=0, animate=False)

    def _wrap(self) -> None:
        # The scrollbar has its column whether it shows or not, so that the text is wrapped once.
        self._wrapped_for = size = self.size
        from_the_end = max(len(self.lines) - size.height - self.scroll_offset.y, 0)
        self.lines = self._wrapper(size.width - 2) if size.width > 2 else ()
        if self.virtual_size.height != len(self.lines):
            # Its own size does not depend on its text, so the screen needs no new layout.
            self.set_reactive(TextView.virtual_size, Size(0, len(self.lines)))
            self._scroll_update(self.virtual_size)
        if self._from_the_end:
            self.scroll_y = self.scroll_target_y = max(len(self.lines) - size.height - from_the_end, 0)
        self.refresh()

    def on_resize(self) -> None:
        self._wrap()
        self.post_message(self.Scrolled())  # it may now be longer than its room, or no longer

    @property
    def overflows(self) -> bool:
        return len(self.lines) > self.size.height

    @property
    def at_the_end(self) -> bool:
        return self.scroll_offset.y + self.size.height >= len(self.lines)

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        # The footer's keys are named by how far the text has been read, be it with a key, the wheel or the bar.
        self.post_message(self.Scrolled())

    def render_line(self, y: int) -> Strip:
        if self._wrapped_for != self.size:
            self._wrap()
        index = self.scroll_offset.y + y
        return _strip(self.lines[index] if index < len(self.lines) else (), *self._paper)

    def render_lines(self, crop: Region) -> list[Strip]:
        self._paper = self.scrollable_content_region.width, self.rich_style  # too slow to ask for at each line
        return super().render_lines(crop)

    def key_label(self, binding: Binding) -> str:
        return super().key_label(binding) if self.overflows else ""

    def action_scroll_rows(self, _right: int, down: int) -> None:
        self.scroll_to(y=self.scroll_offset.y + down, animate=False)

    def action_turn(self, pages: int) -> None:
        self.action_scroll_rows(0, pages * max(self.size.height - 1, 1))

    def read_on(self) -> None:
        """Down a screenful, and from the end back to the top."""
        self.action_turn(-9999 if self.at_the_end else 1)
