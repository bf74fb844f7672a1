"""What shows in a window that is too small. It takes no key, so the screens under it stay as they were."""

from textual.app import ComposeResult
from textual.screen import ModalScreen

from ecrans.i18n import _
from ecrans.terminal.app import SMALLEST
from ecrans.terminal.screen import TerminalScreen
from ecrans.widgets.text import Paragraph


class TooSmallScreen(TerminalScreen[None], ModalScreen[None], inherit_bindings=False):
    def _notice(self) -> str:
        sizes = {"now": "{}×{}".format(*self.app.size), "least": "{}×{}".format(*SMALLEST)}
        return _("Make the window larger: it is {now}, and Trilude needs {least}. Nothing is lost.", **sizes)

    def compose(self) -> ComposeResult:
        yield Paragraph(self._notice, "accent")

    def on_resize(self) -> None:
        self.query_one(Paragraph).redraw()
