"""What shows in a window that is too small. It takes no key, so the screens under it stay as they were."""

from textual.app import ComposeResult
from textual.screen import ModalScreen

from ecrans.drawing.canvas import Canvas
from ecrans.i18n import _
from ecrans.terminal.app import SMALLEST
from ecrans.widgets.picture import Picture


def _paint(canvas: Canvas) -> None:
    sizes = {"now": f"{canvas.width}×{canvas.height}", "least": "{}×{}".format(*SMALLEST)}
    notice = _("Make the window larger: it is {now}, and Trilude needs {least}. Nothing is lost.", **sizes)
    canvas.centred(44, 5).paragraph(0, notice, "accent", align="centre")


class TooSmallScreen(ModalScreen[None], inherit_bindings=False):
    def compose(self) -> ComposeResult:
        yield Picture(_paint)
