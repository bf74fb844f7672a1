"""Buttons, tick boxes and text fields: Textual's own, one row high, and marked when they have the cursor.

Like the other widgets, they drop Textual's own styles, which are long to parse and would all be overridden.
"""

import unicodedata
from typing import ClassVar

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Button, Input

from ecrans.drawing.text import Text, cells, fit, spans, width
from ecrans.i18n import N_
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.keys import KeyLabels
from regles.field import is_control

_LONGEST = 1024  # characters in a text field


def content(text: Text) -> Content:
    """For Textual's widgets. Never markup. A plain string takes the widget's own colour."""
    if isinstance(text, str):
        return Content("".join(cells(text)))
    return Content.assemble(*(("".join(cells(part)), f"${pen}") for part, pen in spans(text)))


class FlatButton(Button, KeyLabels, inherit_css=False):
    """`verb` is what the footer says that Enter does; by default, the label."""

    BINDINGS: ClassVar[Bindings] = [Binding("enter", "press", N_("Confirm"))]

    def __init__(self, *, id: str | None = None, can_focus: bool = True) -> None:
        super().__init__("", id=id)
        self.active_effect_duration = 0  # while the effect lasts, the button would take no key
        self.can_focus = can_focus
        self.verb = ""

    def show(self, label: str, verb: str = "") -> None:
        self.verb = verb or label
        if (shown := content(label)) != self.label:
            self.label = shown
            self.refresh(layout=True)

    def key_label(self, binding: Binding) -> str:
        return self.verb

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return width(str(self.label)) + 4

    def render(self) -> Content:
        room = self.size.width
        label = fit(str(self.label), room - 1)
        margin = (room - width(label) + 1) // 2
        mark = "▶ "[:margin] if self.has_focus or self.has_class("-current") else ""
        return content(f"{mark:>{margin}}{label}")


class TextField(Input, inherit_css=False):
    """The text that it starts with is selected: typing replaces it, and an arrow keeps it."""

    COMPONENT_CLASSES = Input.COMPONENT_CLASSES
    BINDINGS: ClassVar[Bindings] = [Binding("enter", "submit", N_("Confirm"))]

    def __init__(self, text: str = "", *, id: str | None = None) -> None:
        super().__init__(text, id=id)
        self.cursor_blink = False  # a blink would keep the processor busy

    def show(self, placeholder: str) -> None:
        self.placeholder = "".join(cells(placeholder))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """It has nothing to scroll, so those keys are left to a list under it."""
        return not action.startswith(("scroll_", "page_"))

    def replace(self, text: str, start: int, end: int) -> None:
        """Everything typed or pasted comes through here."""
        clean = unicodedata.normalize("NFC", "".join(letter for letter in text[:_LONGEST] if not is_control(letter)))
        super().replace(clean, start, end)

    def on_paste(self, event: events.Paste) -> None:
        # Textual keeps the first line alone, which is empty when a copied text starts with a line break.
        event.text = event.text.strip("\r\n")
