"""The choice of a lesson."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Container, Vertical

from ecrans.book.lesson import steps_of
from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Text
from ecrans.i18n import _, _n
from ecrans.screens.game_entry import GameEntry, Games
from ecrans.screens.lesson import LessonScreen
from ecrans.widgets.base_screen import BACK, RULES, BaseScreen, Bindings
from ecrans.widgets.layout import set_size
from ecrans.widgets.menu import Menu, Row
from ecrans.widgets.picture import Picture


class LessonsScreen(BaseScreen[None]):
    AUTO_FOCUS = "Menu"
    BINDINGS: ClassVar[Bindings] = [RULES, BACK]

    def __init__(self, games: Games) -> None:
        super().__init__()
        self._games = list(games.values())
        self.menu = Menu[GameEntry]()
        self._emblem = Picture(lambda canvas: self._game.paint_emblem(canvas), id="emblem")
        self._about = Picture(self._paint_about, id="about")

    def compose_body(self) -> ComposeResult:
        yield Container(Vertical(self._emblem, self.menu, self._about), classes="centred")

    @property
    def _game(self) -> GameEntry:
        return self.menu.choice or self._games[0]

    def _paint_about(self, canvas: Canvas) -> None:
        y = canvas.paragraph(1, _(self._game.pitch))
        canvas.paragraph(y + 1, ", ".join(step.script.title for step in steps_of(self._game)) + ".", "dim")

    def refresh_content(self) -> None:
        set_size(self._emblem, height=15 if self.app.size.height >= 34 else 7)
        set_size(self.menu, height=len(self._games))
        self.menu.verb = _("Start")
        self.menu.show(
            [
                Row(game.title, game, _n("{count} move to play", "{count} moves to play", len(steps_of(game))))
                for game in self._games
            ]
        )
        self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        self._emblem.redraw()
        self._about.redraw()

    def on_option_list_option_selected(self) -> None:
        self.app.push_screen(LessonScreen(self._game))

    def action_rules(self) -> None:
        self.open_book(self._game)

    def heading(self) -> str:
        return _("Learn by playing")

    def hint(self) -> Text:
        return _("Choose a game. You play as Alice, nothing can go wrong, and nothing is saved.")
