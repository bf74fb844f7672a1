"""The top line of a screen."""

from collections.abc import Callable

from ecrans.drawing.text import Line, fit, spaced, width
from ecrans.widgets.text import Lines, Wording


class TitleBar(Lines):
    def __init__(self, title: Wording, status: Callable[[int], str], alarm: Wording) -> None:
        """`status` gets the room that it has on the right. An `alarm` takes the whole line."""
        super().__init__()
        self._title, self._status, self._alarm = title, status, alarm

    def lines(self, room: int) -> list[Line]:
        if alarm := self._alarm():
            return [spaced(((f" {fit(alarm, room - 1)}", "white bold on alarm"),), (), room)]
        title = self._title()
        rest = room - width(title) - 4
        return [spaced(((f" {title}", "accent bold"),), ((f"{fit(self._status(rest), rest)} ", "dim"),), room)]
