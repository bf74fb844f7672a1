"""The curtain's button and keys. Only Space or a click lifts it, so that a second Enter shows nothing."""

from ecrans.language import _
from ecrans.paint.canvas import Action, Canvas
from ecrans.ui.keys import Key, key
from ecrans.ui.page import Page


def curtain_keys(page: Page, name: str, label: str, lift: Action) -> list[Key]:
    remind = _("Press Space when only {name} is looking.", name=name)
    return [key("space", label, lift), key("enter", "", lambda: page.refuse(remind))]


def paint_curtain(button: Canvas, call: str, lift: Action) -> None:
    button.fill("mark").paragraph(0, call, "ink bold", align="centre")
    button.hot(lift)
