"""The end of a games night."""

from pathlib import Path
from typing import ClassVar

from textual.binding import Binding

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Text
from ecrans.i18n import N_
from ecrans.screens.evening.podium_picture import FRAMES, Step, paint_podium
from ecrans.screens.evening.table import details
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.picture import Picture
from ecrans.widgets.picture_screen import PictureScreen
from ecrans.wording import evening as words
from jeux.evening.model import Evening
from jeux.evening.points import standings

_FRAME = 0.1  # seconds


class PodiumScreen(PictureScreen[None]):
    TITLE = N_("Games night · the podium")
    CSS_PATH = Path(__file__).with_name("evening.tcss")
    BINDINGS: ClassVar[Bindings] = [
        Binding("i", "details", N_("Points")),
        Binding("enter,escape,q", "back", N_("Close"), id="back"),
    ]

    def __init__(self, evening: Evening) -> None:
        """For a night with a finished game."""
        super().__init__()
        self._evening, self._names = evening, words.names_at(evening)
        self._frame = 0 if self.app.settings.animations else FRAMES

    def on_mount(self) -> None:
        if self._frame < FRAMES:
            self.set_interval(_FRAME, self._next_frame, repeat=FRAMES - 1)

    def _next_frame(self) -> None:
        self._frame += 1
        self.query_one(Picture).redraw()

    def paint(self, canvas: Canvas) -> None:
        rows = standings(self._evening)
        paint_podium(
            canvas, [Step(self._names[x.person], x.place, words.points_told(x.points)) for x in rows], self._frame
        )

    def prompt_text(self) -> Text:
        return ((words.verdict(self._evening, self._names), "accent bold"),)

    def action_details(self) -> None:
        self.app.push_screen(details(self.app.games, self._evening, self._names))
