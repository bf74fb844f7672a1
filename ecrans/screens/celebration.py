"""A few seconds of celebration over a match that has just ended."""

from typing import Any, ClassVar

from textual import events
from textual.binding import Binding

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Text
from ecrans.game_api.celebration import is_draw
from ecrans.game_api.entry import GameEntry
from ecrans.i18n import N_
from ecrans.screens.stage import FRAMES, paint_celebration, podium
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.picture import Picture
from ecrans.widgets.picture_screen import PictureScreen
from jeux.snapshot import Snapshot

SECONDS = 4.0
# On the screen that follows, these would start a rematch or open the menu.
_ONLY_SKIP = ("enter", "space", "escape")


class CelebrationScreen(PictureScreen[str]):
    """Any press ends it. It answers with the key if that has a meaning of its own, for the table to act on."""

    TITLE = "{game}"
    BINDINGS: ClassVar[Bindings] = [Binding("enter", "leave", N_("See the table"))]

    def __init__(self, game: GameEntry, snapshot: Snapshot[Any]) -> None:
        super().__init__()
        self.game, self._snapshot = game, snapshot
        self._moves = self.app.settings.animations and not is_draw(snapshot.view)
        self._frame = 0 if self._moves else FRAMES
        self._due = False

    def on_mount(self) -> None:
        if self._moves:
            self.set_interval(SECONDS / FRAMES, self._next_frame, repeat=FRAMES - 1)
        self.set_timer(SECONDS, self._time_up)

    def paint(self, canvas: Canvas) -> None:
        assert self.game.celebration
        paint_celebration(canvas, self.game.celebration, self._snapshot, self._frame)

    def _next_frame(self) -> None:
        self._frame += 1
        self.query_one(Picture).redraw()

    def prompt_text(self) -> Text:
        return podium(self._snapshot)

    def _time_up(self) -> None:
        self._due = True
        self.action_leave()

    def on_screen_resume(self) -> None:
        if self._due:  # the time ran out under another screen
            self.action_leave()

    def action_leave(self) -> None:
        if self.app.screen is self:
            self.app.boundary()
            self.dismiss()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        if event.key in _ONLY_SKIP:
            self.action_leave()
        elif self.app.screen is self:
            self.dismiss(event.key)

    def on_click(self) -> None:
        self.action_leave()

    on_picture_clicked = on_click
