"""Small screens that open over another: a question, a line to type, a list of choices, a sheet to read."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.geometry import Size
from textual.screen import ModalScreen
from textual.widgets import Button, Input, OptionList

from ecrans.drawing.text import Line, spans, width
from ecrans.i18n import N_, _
from ecrans.widgets.base_screen import BACK, BaseScreen, Bindings, ResultT
from ecrans.widgets.controls import Buttons, FlatButton, TextField
from ecrans.widgets.menu import Action, Menu, Row
from ecrans.widgets.text import Paragraph, Wording, Wrapper, content
from ecrans.widgets.text_view import TextView
from regles.refusal import Refusal

ItemT = TypeVar("ItemT")


class Box(Vertical):
    def __init__(self, title: Wording, columns: Callable[[], int]) -> None:
        super().__init__()
        self._title, self._columns = title, columns

    def get_content_width(self, container: Size, viewport: Size) -> int:
        """A box nearly as wide as the window takes it all: scraps of the screen on each side would only confuse."""
        columns = self._columns()
        return container.width if viewport.width - columns < 12 else columns

    def redraw(self) -> None:
        self.border_title = content(self._title())
        self.refresh(layout=True)


class Dialog(BaseScreen[ResultT], ModalScreen[ResultT], inherit_bindings=False):
    """A box over the screen below. A click outside it leaves with no answer."""

    CSS_PATH = Path(__file__).with_suffix(".tcss")
    BINDINGS: ClassVar[Bindings] = [BACK]

    def __init__(self, title: Wording = str) -> None:
        super().__init__()
        self.box = Box(title, self.columns)
        self.skips = False  # it is one of a series of questions, and leaving it goes on to the next

    def compose(self) -> ComposeResult:
        with self.box:
            yield from self.compose_body()
        yield self.key_bar

    def columns(self) -> int:
        """The width inside the box, where it depends on the content. Otherwise the style sheet gives it."""
        return 0

    def key_label(self, binding: Binding) -> str:
        return _("Skip") if self.skips and binding.action == "back" else super().key_label(binding)

    def refresh_prompt(self) -> None:
        self.prompt.show(self.notice or spans(self.prompt_text(), "dim"))

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.action_back()


def _cancel() -> str:
    return _("Cancel")


class ConfirmDialog(Dialog[bool]):
    AUTO_FOCUS = "#yes"
    BINDINGS: ClassVar[Bindings] = [
        Binding("escape,q", "back", N_("Cancel"), id="back"),
        Binding("left,right", "app.focus_next", N_("Choose")),
        Binding("tab,shift+tab", "app.focus_next"),
    ]

    def __init__(self, question: Wording, verb: Wording, refusal: Wording = _cancel, *, costly: bool = False) -> None:
        """When the answer is `costly`, the cursor starts on Cancel."""
        super().__init__()
        self._costly, self._refusal = costly, refusal
        self._question = Paragraph(question, id="question")
        self._yes, self._no = FlatButton(verb, id="yes", can_focus=True), FlatButton(refusal, can_focus=True)

    def compose_body(self) -> ComposeResult:
        yield from (self._question, Buttons(self._yes, self._no), self.prompt)

    def on_mount(self) -> None:
        self.app.boundary()
        if self._costly:
            self.set_focus(self._no)

    def key_label(self, binding: Binding) -> str:
        return self._refusal() if binding.action == "back" else super().key_label(binding)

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

    def compose_body(self) -> ComposeResult:
        yield self.field
        yield self.prompt
        yield Buttons(FlatButton(lambda: _("Confirm"), id="yes", current=True), FlatButton(_cancel, id="no"))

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
    def _cancelled(self) -> None:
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
        self.menu.show(self._rows(), None if self.menu.items else self._first)
        self.box.set_class(any(row.hint for row in self.menu.items), "-hinted")

    def columns(self) -> int:
        rows = self.menu.items or [Row("")]
        return max(width(row.label) for row in rows) + max(width(row.value) for row in rows) + 11

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(self.menu.items[event.option_index].item)


def offer(screen: BaseScreen[Any], title: Wording, rows: Callable[[], Sequence[Row[Action]]], cursor: int = 0) -> None:
    """Asks what to do, and does it."""
    screen.ask(ChoiceDialog(title, rows, cursor=cursor), lambda action: action())


class SheetDialog(Dialog[None]):
    """Something to read. The key that opened it closes it too."""

    AUTO_FOCUS = "TextView"
    BINDINGS: ClassVar[Bindings] = [Binding("enter", "back")]

    def __init__(self, title: Wording, lines: Wrapper, opener: str = "", *, from_the_end: bool = False) -> None:
        super().__init__(title)
        self._title, self._wrapper, self._opener = title, lines, opener
        self._sheet: Sequence[Line] = ()
        self._text = TextView(lambda _room: self._sheet, can_focus=True, from_the_end=from_the_end)

    def compose_body(self) -> ComposeResult:
        yield self._text

    def refresh_content(self) -> None:
        self._sheet = self._wrapper(min(self.app.size.width - 6, 100))

    def columns(self) -> int:
        return max(width(self._title()) + 2, 30, *map(width, self._sheet)) + 4

    def on_key(self, event: events.Key) -> None:
        if event.key == self._opener:
            event.stop()
            self.dismiss()
