"""A column of choices: the arrows go up and down it, and left and right change a value."""

from typing import ClassVar

from textual import events
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from ecrans.drawing.text import fit, width
from ecrans.i18n import N_, _
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.keys import KeyLabels, arrows, paging
from ecrans.widgets.text import content

_COLUMN = 22  # where values and summaries start, unless a label is too long


class FormRow(Widget, KeyLabels, can_focus=True):
    """A label and a value. By itself, Enter or a click does something, which `verb` names."""

    BINDINGS: ClassVar[Bindings] = [Binding("enter,space", "choose", N_("Confirm"))]

    class Chosen(Message):
        def __init__(self, row: "FormRow") -> None:
            super().__init__()
            self.row = row

        @property
        def control(self) -> "FormRow":
            return self.row

    def __init__(self, *, id: str | None = None, topic: str = "") -> None:
        super().__init__(id=id)
        self.topic = topic  # its page in the rule book
        self.label = self.value = self.hint = self.verb = ""
        self.longest_label = 0  # in its form

    def show(self, label: str, value: str = "", hint: str = "", verb: str = "") -> None:
        self.label, self.value, self.hint, self.verb = label, value, hint, verb
        self.refresh()

    def key_label(self, binding: Binding) -> str:
        return self.verb if binding.action == "choose" else super().key_label(binding)

    @property
    def column(self) -> int:
        """Where the value starts."""
        return max(min(self.longest_label, self.size.width // 2) + 4, _COLUMN)

    def _start(self) -> str:
        label = fit(self.label, (self.column - 2 if self.value else self.size.width) - 2)
        return f"{'▶' if self.has_focus else ' '} {label}{' ' * (self.column - 2 - width(label))}"

    def render(self) -> Content:
        value = fit(self.value, self.size.width - self.column)
        return content(self._start()) + content(value if self.has_focus else ((value, "dim"),))

    def action_choose(self) -> None:
        self.post_message(self.Chosen(self))

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self.clicked(event.x)

    def clicked(self, x: int) -> None:
        self.action_choose()


class Stepper(FormRow):
    """A value among a few. With no `verb`, Enter steps it on too."""

    BINDINGS: ClassVar[Bindings] = [*arrows("left right", "step", N_("Change"))]

    class Stepped(Message):
        def __init__(self, stepper: "Stepper", step: int) -> None:
            super().__init__()
            self.stepper, self.step = stepper, step

        @property
        def control(self) -> "Stepper":
            return self.stepper

    def render(self) -> Content:
        return content(f"{self._start()}‹ {fit(self.value, self.size.width - self.column - 4)} ›")

    def action_step(self, step: int, _down: int = 0) -> None:
        self.post_message(self.Stepped(self, step))

    def action_choose(self) -> None:
        if self.verb:
            super().action_choose()
        else:
            self.action_step(1)

    def clicked(self, x: int) -> None:
        if self.column - 1 <= x <= self.column + width(self.value) + 4:
            self.action_step(-1 if x <= self.column + 1 else 1)
        else:
            self.action_choose()


class TickBox(FormRow):
    """Its value is a summary, which stands beside it when there is room."""

    ticked = False

    def key_label(self, binding: Binding) -> str:
        return _("Untick") if self.ticked else _("Tick")

    def render(self) -> Content:
        start = f"{'▶' if self.has_focus else ' '} [{'x' if self.ticked else ' '}] {self.label}"
        if width(self.value) > self.size.width - _COLUMN:
            return content(start)
        summary = " " * (_COLUMN - width(start)) + self.value
        return content(start) + content(summary if self.has_focus else ((summary, "dim"),))


class Form(VerticalScroll, can_focus=False, inherit_bindings=False, inherit_css=False):
    BINDINGS: ClassVar[Bindings] = [
        *arrows("up down", "move", N_("Choose")),
        Binding("tab", "move(0, 1)"),
        Binding("shift+tab", "move(0, -1)"),
        *paging("jump", 10),
    ]

    def redraw(self) -> None:
        """Every value starts in one column, after the longest label."""
        rows = [row for row in self.walk_children(FormRow) if row.display and not isinstance(row, TickBox)]
        longest = max((width(row.label) for row in rows if row.value), default=0)
        for row in rows:
            row.longest_label = longest

    def _rows(self) -> tuple[list[Widget], int]:
        """Those in use, and which one has the cursor."""
        rows = [each for each in self.query("*") if each.focusable and each.display]
        return rows, next((index for index, row in enumerate(rows) if row is self.screen.focused), 0)

    def action_move(self, _right: int, down: int) -> None:
        rows, index = self._rows()
        self.screen.set_focus(rows[(index + down) % len(rows)])

    def action_jump(self, by: int) -> None:
        rows, index = self._rows()
        self.screen.set_focus(rows[max(min(index + by, len(rows) - 1), 0)])

    @property
    def hint(self) -> str:
        """Of the row that has the cursor."""
        row = self.screen.focused
        return row.hint if isinstance(row, FormRow) else ""

    @property
    def topic(self) -> str:
        row = self.screen.focused
        return row.topic if isinstance(row, FormRow) else ""
