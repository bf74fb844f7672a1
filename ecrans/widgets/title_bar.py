"""The top line of a screen."""

from collections.abc import Callable

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import fit, width
from ecrans.widgets.picture import Picture


class TitleBar(Picture):
    def __init__(self) -> None:
        super().__init__()
        self._texts = ("", "", "")

    def show(self, title: str, status: Callable[[int], str], alarm: str = "") -> None:
        """`status` gets the room that it has on the right. An `alarm` takes the whole line."""
        room = self.app.size.width - width(title) - 4
        if (texts := (title, fit(status(room), room), alarm)) != self._texts:
            self._texts = texts
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        title, status, alarm = self._texts
        if alarm:
            canvas.fill("alarm").put(1, 0, fit(alarm, canvas.width - 1), "white bold")
        else:
            canvas.fill("panel").put(1, 0, title, "accent bold")
            canvas.write(canvas.width - 1, 0, status, "dim", align="right")
