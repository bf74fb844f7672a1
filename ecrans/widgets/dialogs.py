"""Small screens that open over another: a question, a line to type, a list of choices, a sheet to read."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Generic, TypeVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Button, Input, OptionList

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Text, fit, spans, width, wrap
from ecrans.i18n import N_, _
from ecrans.widgets.base_screen import BACK, BaseScreen, Bindings, ResultT
from ecrans.widgets.controls import FlatButton, TextField, content
from ecrans.widgets.layout import set_size, show_if
from ecrans.widgets.menu import Menu, Row
from ecrans.widgets.picture import Picture
from ecrans.widgets.prompt import Prompt
from ecrans.widgets.text_view import TextView, Wrapper
from regles.refusal import Refusal

ItemT = TypeVar("ItemT")
Wording = Callable[[], str]  # called again when the language changes
WIDTH = 62


class Dialog(BaseScreen[ResultT], ModalScreen[ResultT], inherit_bindings=False):
    """A box over the screen below. A click outside it leaves with no answer."""

    BINDINGS: ClassVar[Bindings] = [BACK]

    def __init__(self, title: Wording = str) -> None:
        super().__init__(Prompt("panel"))
        self._title = title
        self.box = Vertical(id="box")
        self.skips = False  # it is one of a series of questions, and leaving it goes on to the next

    def compose(self) -> ComposeResult:
        with self.box:
            yield from self.compose_body()
        yield self.key_bar

    def fit_box(self, columns: int, rows: int) -> None:
        """Gives the box an inside of this size at most."""
        window = self.app.size
        # A box nearly as wide as the window takes it all: scraps of the screen on each side would only confuse.
        outer = window.width if window.width - columns < 12 else columns + 2
        set_size(self.box, outer, min(rows + 2, window.height - 2))
        self.box.border_title = content(fit(self._title(), outer - 6))

    def key_label(self, binding: Binding) -> str:
        return _("Skip") if self.skips and binding.action == "back" else super().key_label(binding)

    def refresh_prompt(self) -> None:
        self.prompt.show(self.notice or spans(self.hint(), "dim"))

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.action_back()


class ConfirmDialog(Dialog[bool]):
    AUTO_FOCUS = "#yes"
    BINDINGS: ClassVar[Bindings] = [
        Binding("escape,q", "back", N_("Cancel"), id="back"),
        Binding("left,right", "app.focus_next", N_("Choose")),
        Binding("tab,shift+tab", "app.focus_next"),
    ]

    def __init__(self, question: Wording, verb: Wording, *, costly: bool = False) -> None:
        """When the answer is `costly`, the cursor starts on Cancel."""
        super().__init__()
        self._costly = costly
        self._question, self._verb = question, verb
        self._text, self._yes, self._no = Picture(self._paint, id="question"), FlatButton(id="yes"), FlatButton()

    def compose_body(self) -> ComposeResult:
        yield self._text
        yield Horizontal(self._yes, self._no, classes="buttons")
        yield self.prompt

    def on_mount(self) -> None:
        self.app.boundary()
        if self._costly:
            self.set_focus(self._no)

    def _paint(self, canvas: Canvas) -> None:
        canvas.fill("panel").inset(1).paragraph(1, self._question(), align="centre")

    def refresh_content(self) -> None:
        self.fit_box(WIDTH, len(wrap(self._question(), WIDTH - 2)) + 4)
        self._text.redraw()
        self._yes.show(self._verb())
        self._no.show(_("Cancel"))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.app.boundary()
        self.dismiss(event.button is self._yes)


class TextDialog(Dialog[ItemT]):
    """`accept` makes the answer of the text. If it raises a refusal, the text stays, to be corrected."""

    AUTO_FOCUS = "TextField"
    BINDINGS: ClassVar[Bindings] = [Binding("escape", "back", N_("Cancel"), id="back")]

    def __init__(self, title: Wording, text: str, accept: Callable[[str], ItemT]) -> None:
        super().__init__(title)
        self._accept = accept
        self.field = TextField(text)
        self._yes, self._no = FlatButton(id="yes", can_focus=False), FlatButton(id="no", can_focus=False)
        self._yes.add_class("-current")

    def compose_body(self) -> ComposeResult:
        yield self.field
        yield self.prompt
        yield Horizontal(self._yes, self._no, classes="buttons")

    def refresh_content(self) -> None:
        self.fit_box(WIDTH, 6)
        self._yes.show(_("Confirm"))
        self._no.show(_("Cancel"))

    @on(Input.Submitted)
    @on(Button.Pressed, "#yes")
    def _submitted(self) -> None:
        self.confirm()

    def confirm(self) -> None:
        try:
            answer = self._accept(self.field.value)
        except Refusal as refusal:
            self.refuse(refusal)
        else:
            self.dismiss(answer)

    @on(Button.Pressed, "#no")
    def _cancel(self) -> None:
        self.dismiss()


class ChoiceDialog(Dialog[ItemT], Generic[ItemT]):
    """Answers with the item of the row that is chosen."""

    AUTO_FOCUS = "Menu"

    def __init__(
        self, title: Wording, rows: Callable[[], Sequence[Row[ItemT]]], *, cursor: int = 0, space_chooses: bool = True
    ) -> None:
        super().__init__(title)
        self._rows, self._first = rows, cursor
        self.menu = Menu[ItemT](space_chooses=space_chooses)

    def compose_body(self) -> ComposeResult:
        yield self.menu
        yield self.prompt

    def refresh_content(self) -> None:
        rows = self._rows()
        hinted = any(row.hint for row in rows)
        columns = max(width(row.label) for row in rows) + max(width(row.value) for row in rows) + 11
        show_if(self.prompt, hinted)
        self.fit_box(max(columns, WIDTH if hinted else 42), len(rows) + (3 if hinted else 0))
        self.menu.show(rows, None if self.menu.items else self._first)

    def hint(self) -> Text:
        return self.menu.hint

    def on_option_list_option_highlighted(self) -> None:
        self.refresh_bars()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(self.menu.items[event.option_index].item)


class SheetDialog(Dialog[None]):
    """Something to read. The key that opened it closes it too."""

    AUTO_FOCUS = "TextView"
    BINDINGS: ClassVar[Bindings] = [Binding("enter", "back")]

    def __init__(self, title: Wording, lines: Wrapper, opener: str = "", *, from_the_end: bool = False) -> None:
        super().__init__(title)
        self._lines, self._opener = lines, opener
        self._text = TextView(can_focus=True, from_the_end=from_the_end)

    def compose_body(self) -> ComposeResult:
        yield self._text

    def refresh_content(self) -> None:
        lines = self._lines(min(self.app.size.width - 6, 100))
        self.fit_box(max(width(self._title()) + 2, 30, *map(width, lines)) + 4, len(lines))
        self._text.show(lambda _room: lines)

    def on_key(self, event: events.Key) -> None:
        if event.key == self._opener:
            event.stop()
            self.dismiss()
