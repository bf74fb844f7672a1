"""The line above a long list: a search that narrows it as one types, and the filter in force."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import fit, width
from ecrans.i18n import N_, _
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.controls import TextField
from ecrans.widgets.layout import set_size
from ecrans.widgets.picture import Picture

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

    def __init__(self, items: Widget) -> None:
        """`items` has the actions of a list: `cursor_up`, `cursor_down`, `page_up` and `page_down`."""
        super().__init__()
        self._list = items
        self._field, self._label = _SearchField(), Picture(self._paint_filter)
        self._placeholder = self._filter = self._said = ""

    def compose(self) -> ComposeResult:
        yield from (self._field, self._label)

    @property
    def text(self) -> str:
        return self._field.value

    @property
    def typing(self) -> bool:
        return self.screen.focused is self._field

    def show(self, placeholder: str, filter_in_force: str) -> None:
        self._placeholder, self._filter = placeholder, filter_in_force
        self._field.show(placeholder if self.typing else f"s {_('Search')}")
        # The field gives way to a long filter, except while it is in use.
        spare = self.size.width - width(filter_in_force) - 3
        least = _FIELD_IN_USE if self.typing or self.text else width(self._field.placeholder) + 3
        set_size(self._field, max(min(spare, _FIELD), least))
        self._label.redraw()

    def _paint_filter(self, canvas: Canvas) -> None:
        canvas.write(1, 0, (("f ", "accent bold"), (fit(self._filter, canvas.width - 3), "text")))

    def on_descendant_focus(self) -> None:
        self.show(self._placeholder, self._filter)

    on_descendant_blur = on_resize = on_descendant_focus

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

    async def on_picture_clicked(self, event: Picture.Clicked) -> None:
        event.stop()
        self.screen.set_focus(self._list)
        await self.screen.run_action("filter")
