"""A screen of the app: a title, a body, a prompt and a footer, painted from its state alone."""

from typing import TYPE_CHECKING

from ecrans.language import _
from ecrans.paint.canvas import Canvas
from ecrans.paint.text import Text, fit, width
from ecrans.ui.keys import Key, key, paint_footer

if TYPE_CHECKING:
    from ecrans.ui.shell import Shell


class Page:
    """The shell repaints the top page after every key, click and timer, so a page never asks for it.

    Keep state, not sentences: the language can change between two frames.
    """

    prompt_rows = 2
    overlay = False  # painted over the page below, which then shows through

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self.notice: Text = ""  # takes the prompt's place until the next key

    def title(self) -> str:
        return "Trilude"

    def status(self, room: int) -> str:
        """For the right of the title bar, which has `room` columns left."""
        return ""

    def prompt(self) -> Text:
        return ""

    def keys(self) -> list[Key]:
        return [self.back_key()]

    def back_key(self, names: str = "escape q") -> Key:
        return key(names, _("Back"), self.close, pinned=True)

    def more_key(self) -> Key:
        return key("m", _("Menu"), self.shell.show_keys, pinned=True)

    def paint_body(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def paint_prompt(self, canvas: Canvas) -> None:
        canvas.inset(1).paragraph(0, self.notice or self.prompt(), "accent" if self.notice else "text")

    def paint(self, canvas: Canvas) -> None:
        bar = canvas.area(0, 0, height=1).fill("panel")
        room = canvas.width - bar.put(1, 0, self.title(), "accent bold") - 3
        status = fit(self.status(room), room)
        bar.put(canvas.width - 1 - width(status), 0, status, "dim")
        body_height = canvas.height - 2 - self.prompt_rows
        self.paint_body(canvas.area(0, 1, height=body_height))
        self.paint_prompt(canvas.area(0, 1 + body_height, height=self.prompt_rows))
        self.paint_footer(canvas)

    def paint_footer(self, canvas: Canvas) -> None:
        paint_footer(canvas.area(0, canvas.height - 1), self.keys(), self.more_key())

    def refuse(self, reason: str) -> None:
        self.notice = ((reason, "bad bold"),)

    def close(self) -> None:
        self.shell.pop(self)

    def open_book(self, game: str = "", topic: str = "") -> None:
        from ecrans.book.pane import BookPage

        self.shell.push(BookPage(self.shell, game, topic))

    def typed(self, text: str) -> bool:
        """Offered each printable key and each paste before `keys`. True takes it."""
        return False

    def wheel(self, right: int, down: int) -> None:
        self.shell.dispatch(self, ("left", "right")[right > 0] if right else ("up", "down")[down > 0])

    def touched(self) -> None:
        """Before each key and click."""
        self.notice = ""

    def uncovered(self) -> None:
        """This page has just come to the top, for the first time or again."""

    def covered(self) -> None:
        """Another page has just opened over it."""

    def closed(self) -> None:
        """It has left the stack, or the app is ending."""
