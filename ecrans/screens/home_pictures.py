"""The pictures of the home screen: the logo, the games night's banner, and a card for each game."""

from collections.abc import Callable

from ecrans.drawing.canvas import HEAVY, ROUND, Canvas
from ecrans.drawing.look import look
from ecrans.drawing.pixels import put_pixels
from ecrans.drawing.text import fit, width
from ecrans.game_api.entry import GameEntry
from ecrans.i18n import _
from ecrans.widgets.picture import Picture

_LOGO = (
    "aaa aa  a t   t t tt  ttt",
    " a  a a a t   t t t t t  ",
    " a  aa  a t   t t t t tt ",
    " a  a a a t   t t t t t  ",
    " a  a a a ttt ttt tt  ttt",
)


def paint_logo(canvas: Canvas) -> None:
    if look().ascii:
        canvas.write(canvas.width // 2, 1, "T R I L U D E", "accent bold", align="centre")
    else:
        put_pixels(canvas, canvas.width // 2, 1, _LOGO, {"a": "accent", "t": "text"})


class Card(Picture, can_focus=True):
    """It is framed more heavily while it has the cursor."""

    @property
    def current(self) -> bool:
        return self is self.screen.focused

    def framed(self, canvas: Canvas) -> Canvas:
        return canvas.frame(*((HEAVY, "accent") if self.current else (ROUND, "line")))

    def on_focus(self) -> None:
        self.redraw()

    on_blur = on_focus


class GameCard(Card):
    def __init__(self, game: GameEntry) -> None:
        super().__init__()
        self.game = game

    def paint(self, canvas: Canvas) -> None:
        inside = self.framed(canvas)
        self.game.paint_emblem(inside.area(0, 0, height=inside.height - 1))
        plate = inside.area(0, inside.height - 1).fill("mark" if self.current else "panel")
        title, pen = (f"▶ {self.game.title}", "ink bold") if self.current else (self.game.title, "text bold")
        plate.write(plate.width // 2, 0, title, pen, align="centre")
        canvas.write(canvas.width // 2, canvas.height - 1, f" {_(self.game.players)} ", "dim", align="centre")


class NightBanner(Card):
    def __init__(self, about: Callable[[], str]) -> None:
        super().__init__(id="night")
        self._about = about

    def paint(self, canvas: Canvas) -> None:
        inside = self.framed(canvas).fill("mark" if self.current else "panel")
        cup, strong, soft = ("ink", "ink bold", "ink") if self.current else ("accent", "text bold", "dim")
        title = f"{'▶ ' if self.current else ''}{_('Games night')}"
        about = fit(f" · {self._about()}", inside.width - width(title) - 10)
        line = (("★  ", cup), (title, strong), (about, soft), ("  ★", cup))
        inside.write(inside.width // 2, inside.height // 2, line, align="centre")
