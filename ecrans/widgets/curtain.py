"""The curtain's bar. Only Space or a click on it lifts the curtain."""

from textual.binding import Binding
from textual.message import Message

from ecrans.drawing.canvas import Canvas
from ecrans.i18n import _
from ecrans.widgets.picture import Picture
from ecrans.widgets.prompt import Prompt

_BAR = "curtain"


def lift_binding(description: str) -> Binding:
    """Its id keeps it from the footer's clicks, from the menu and from the search."""
    return Binding("space", "lift", description, id=_BAR)


def reminder(name: str) -> str:
    return _("Press Space when only {name} is looking.", name=name)


class Curtain(Prompt):
    """A prompt whose first line is the bar, while it has a `call`."""

    class Lifted(Message):
        pass

    call = ""

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.call:
            bar = canvas.area(0, 0, height=1).fill("mark")
            bar.paragraph(0, self.call, "ink bold", align="centre")
            bar.clickable(_BAR)

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        if event.target == _BAR:
            event.stop()
            self.post_message(self.Lifted())
