"""Long text, which scrolls. Only the lines in sight are rendered."""

from collections.abc import Sequence
from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.binding import Binding
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from ecrans.drawing.look import cached, look, style
from ecrans.drawing.text import Line, cells
from ecrans.i18n import N_
from ecrans.terminal.scrolling import set_virtual_height
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.keys import KeyLabels, arrows, paging
from ecrans.widgets.text import Wrapper


@cached(512)
def strip_of(line: Line, columns: int, base: Style) -> Strip:
    segments = [Segment("".join(cells(text)), base + style(pen, "", look())) for text, pen in line]
    return Strip(segments).adjust_cell_length(columns, base)


class TextView(ScrollView, KeyLabels, inherit_bindings=False, inherit_css=False):
    BINDINGS: ClassVar[Bindings] = [
        *arrows("up down", "scroll_rows", N_("Scroll")),
        *paging("turn"),
    ]

    class Scrolled(Message):
        pass

    class Clicked(Message):
        def __init__(self, row: int) -> None:
            super().__init__()
            self.row = row  # among all the lines

    def __init__(
        self, wrapper: Wrapper, *, id: str | None = None, can_focus: bool = False, from_the_end: bool = False
    ) -> None:
        super().__init__(id=id, can_focus=can_focus)
        self.auto_links = False
        self.lines: Sequence[Line] = ()
        self._wrapper = wrapper
        self._wrapped_for = Size(0, 0)
        self._from_the_end = from_the_end

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._wrapper(width - 2))

    def redraw(self) -> None:
        # The scrollbar has its column whether it shows or not, so that the text is wrapped once.
        self._wrapped_for = size = self.size
        from_the_end = max(len(self.lines) - size.height - self.scroll_offset.y, 0)
        before, self.lines = self.lines, self._wrapper(size.width - 2) if size.width > 2 else ()
        set_virtual_height(self, len(self.lines))
        if self._from_the_end:
            self.scroll_y = self.scroll_target_y = max(len(self.lines) - size.height - from_the_end, 0)
        if before and self.lines[: len(before)] == before and not self.styles.is_auto_height:
            self.refresh_lines(len(before), len(self.lines) - len(before))  # such as a log that has grown
        else:
            self.refresh(layout=self.styles.is_auto_height and len(self.lines) != len(before))

    def rewind(self) -> None:
        self.scroll_to(y=0, animate=False)

    def on_resize(self) -> None:
        self.redraw()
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

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual's styling of each line would take longer than a move. So a border or a padding goes on a parent."""
        if self._wrapped_for != self.size:
            self.redraw()
        top, paper = self.scroll_offset.y + crop.y, (self.size.width, self.rich_style)
        lines = [*self.lines[top : top + crop.height], *[()] * crop.height][: crop.height]
        return [strip_of(line, *paper).crop(crop.x, crop.right) for line in lines]

    def on_click(self, event: events.Click) -> None:
        spot = event.get_content_offset(self)
        if spot and event.widget is self and (row := self.scroll_offset.y + spot.y) < len(self.lines):
            self.post_message(self.Clicked(row))

    def key_label(self, binding: Binding) -> str:
        return super().key_label(binding) if self.overflows else ""

    def action_scroll_rows(self, _right: int, down: int) -> None:
        self.scroll_to(y=self.scroll_offset.y + down, animate=False)

    def action_turn(self, pages: int) -> None:
        self.action_scroll_rows(0, pages * max(self.size.height - 1, 1))

    def read_on(self) -> None:
        """Down a screenful, and from the end back to the top."""
        self.action_turn(-9999 if self.at_the_end else 1)
