"""Buttons, tick boxes and text fields: Textual's own, one row high, and marked when they have the cursor.

Like the other widgets, they drop Textual's own styles, which are long to parse and would all be overridden.
"""

import unicodedata
from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Button, Input

from ecrans.drawing.text import cells, fit, width
from ecrans.i18n import N_
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.keys import KeyLabels
from ecrans.widgets.text import Wording, content
from regles.field import is_control

_LONGEST = 1024  # characters in a text field


class FlatButton(Button, KeyLabels, inherit_css=False):
    """The footer names Enter after it."""

    BINDINGS: ClassVar[Bindings] = [Binding("enter", "press", N_("Confirm"))]

    def __init__(
        self, label: Wording, *, id: str | None = None, can_focus: bool = False, current: bool = False
    ) -> None:
        """`current` marks the button that Enter stands for, while something else has the focus."""
        super().__init__("", id=id, classes="-current" if current else None)
        self.active_effect_duration = 0  # while the effect lasts, the button would take no key
        self.can_focus, self.wording = can_focus, label

    def redraw(self) -> None:
        if (shown := content(self.wording())) != self.label:
            self.label = shown
            self.refresh(layout=True)

    def key_label(self, binding: Binding) -> str:
        return self.wording()

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return width(str(self.label)) + 4

    def render(self) -> Content:
        room = self.size.width
        label = fit(str(self.label), room - 1)
        margin = (room - width(label) + 1) // 2
        mark = "▶ "[:margin] if self.has_focus or self.has_class("-current") else ""
        return content(f"{mark:>{margin}}{label}")


class Buttons(Horizontal):
    """A row of them, centred."""


class ButtonChoice(Buttons):
    """Buttons that take no focus. Their owner moves the mark, and confirms."""

    def __init__(self, choices: Callable[[], Sequence[tuple[str, Callable[[], object]]]]) -> None:
        """Each choice is a label and what it does."""
        super().__init__()
        self._buttons: list[FlatButton] = []
        self._choices, self.current = choices, 0

    def _label_at(self, index: int) -> str:
        return "".join(label for label, _action in self._choices()[index : index + 1])

    @property
    def label(self) -> str:
        return self._label_at(self.current)

    def redraw(self) -> None:
        count = len(self._choices())
        self.current = min(self.current, max(count - 1, 0))
        for index in range(len(self._buttons), count):
            self._buttons.append(FlatButton(partial(self._label_at, index)))
            self.mount(self._buttons[-1])
        for index, button in enumerate(self._buttons if count else ()):
            button.display = index < count
            button.set_class(index == self.current, "-current")
            button.redraw()

    def move(self, step: int) -> None:
        self.current = (self.current + step) % len(self._choices())
        self.redraw()

    def confirm(self) -> None:
        self._choices()[self.current][1]()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        self._choices()[self.children.index(event.button)][1]()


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
