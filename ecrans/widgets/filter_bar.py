"""The line above a long list: a search that narrows it as one types, and the filter in force."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input

from ecrans.drawing.text import Line, fit, width
from ecrans.i18n import N_, _
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.controls import TextField
from ecrans.widgets.text import Lines, Wording

# For the screen, which has both actions. The bar names them, so the footer keeps its room.
FILTER_KEYS = [
    Binding("s,slash,ctrl+f", "search", N_("Search"), show=False),
    Binding("f", "filter", N_("Filter"), False),
]
_FIELD, _FIELD_IN_USE = 26, 20  # columns: at most, and at least


class _SearchField(TextField):
    BINDINGS: ClassVar[Bindings] = [Binding("enter,tab", "submit", N_("Done"))]


class FilterBar(Horizontal):
    """The field has the keys only from `s` or a click until Enter, so that letters stay the screen's keys."""

    BINDINGS: ClassVar[Bindings] = [
        Binding("up", "list('cursor_up')", N_("Choose")),
        Binding("down", "list('cursor_down')", N_("Choose")),
        Binding("pageup", "list('page_up')"),
        Binding("pagedown", "list('page_down')"),
        Binding("escape", "clear", N_("Clear"), id="back"),
    ]

    class Changed(Message):
        pass

    def __init__(self, items: Widget, placeholder: Wording, filter_in_force: Wording) -> None:
        """`items` has the actions of a list: `cursor_up`, `cursor_down`, `page_up` and `page_down`."""
        super().__init__()
        self._list = items
        self._field, self._filter_label = _SearchField(), Lines(self._filter_line)
        self._placeholder, self._filter, self._said = placeholder, filter_in_force, ""

    def compose(self) -> ComposeResult:
        yield from (self._field, self._filter_label)

    @property
    def text(self) -> str:
        return self._field.value

    @property
    def typing(self) -> bool:
        return self.screen.focused is self._field

    def _filter_line(self, room: int) -> list[Line]:
        return [((" f ", "accent bold"), (fit(self._filter(), room - 3), "text"))]

    def redraw(self) -> None:
        self._field.show(self._placeholder() if self.typing else f"s {_('Search')}")
        # The field gives way to a long filter, except while it is in use.
        least = _FIELD_IN_USE if self.typing or self.text else width(self._field.placeholder) + 3
        self._field.styles.width = max(min(self.size.width - width(self._filter()) - 3, _FIELD), least)

    on_descendant_focus = on_descendant_blur = on_resize = redraw

    def start_typing(self) -> None:
        self.screen.set_focus(self._field)

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        if event.value != self._said:
            self._said = event.value
            self.post_message(self.Changed())

    def on_input_submitted(self) -> None:
        self.screen.set_focus(self._list)

    def action_clear(self) -> None:
        self._field.clear()
        self.screen.set_focus(self._list)

    async def action_list(self, action: str) -> None:
        await self._list.run_action(action)

    async def on_click(self, event: events.Click) -> None:
        if event.widget is self._filter_label:
            self.screen.set_focus(self._list)
            await self.screen.run_action("filter")
