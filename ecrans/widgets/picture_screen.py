"""A screen whose body is one picture."""

from textual.app import ComposeResult

from ecrans.drawing.canvas import Canvas
from ecrans.widgets.base_screen import BaseScreen, ResultT
from ecrans.widgets.picture import Picture


class PictureScreen(BaseScreen[ResultT]):
    """The press that opened it is not taken for an answer to it."""

    AUTO_FOCUS = ""

    def compose_body(self) -> ComposeResult:
        yield Picture(self.paint)

    def on_mount(self) -> None:
        self.app.boundary()

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError
