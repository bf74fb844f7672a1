"""The curtain's bar. Only Space or a click on it lifts the curtain."""

from textual import events
from textual.binding import Binding
from textual.message import Message

from ecrans.drawing.text import Line, centred
from ecrans.i18n import _
from ecrans.widgets.prompt import Prompt


def lift_binding(description: str) -> Binding:
    """Its id keeps it from the footer's clicks, from the menu and from the search."""
    return Binding("space", "lift", description, id="curtain")


def reminder(name: str) -> str:
    return _("Press Space when only {name} is looking.", name=name)


class Curtain(Prompt):
    """A prompt whose first line is the bar, while it has a `call`."""

    class Lifted(Message):
        pass

    call, paper = "", "mark"

    def lines(self, room: int) -> list[Line]:
        """The bar reaches both edges, so the text has a margin of its own."""
        lines: list[Line] = [((" ", "text"), *line, (" ", "text")) for line in super().lines(room - 2)]
        return [((centred(self.call, room), f"ink bold on {self.paper}"),), *lines[1:]] if self.call else lines

    def on_click(self, event: events.Click) -> None:
        if self.call and event.y == 0:
            event.stop()
            self.post_message(self.Lifted())
