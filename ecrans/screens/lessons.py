"""The choice of a lesson."""

from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Container, Vertical

from ecrans.book.lesson import steps_of
from ecrans.drawing.text import Text
from ecrans.game_api.entry import GameEntry
from ecrans.i18n import N_, _, _n
from ecrans.screens.lesson import LessonScreen
from ecrans.widgets.base_screen import BACK, RULES, BaseScreen, Bindings, breakpoints
from ecrans.widgets.menu import Menu, Row
from ecrans.widgets.picture import Picture
from ecrans.widgets.text import Paragraph


class LessonsScreen(BaseScreen[None]):
    TITLE = N_("Learn by playing")
    CSS_PATH = Path(__file__).with_suffix(".tcss")
    AUTO_FOCUS = "Menu"
    VERTICAL_BREAKPOINTS = breakpoints(short=0, tall=34)
    BINDINGS: ClassVar[Bindings] = [RULES, BACK]

    def __init__(self) -> None:
        super().__init__()
        self._games = [game for game in self.app.games.values() if steps_of(game)]
        self.menu = Menu[GameEntry]()

    def compose_body(self) -> ComposeResult:
        with Container(classes="centred"), Vertical():
            yield from (Picture(lambda canvas: self._game.paint_emblem(canvas), id="emblem"), self.menu)
            with Vertical(id="about"):
                yield from (Paragraph(lambda: _(self._game.pitch)), Paragraph(self._steps, "dim"))

    @property
    def _game(self) -> GameEntry:
        return self.menu.choice or self._games[0]

    def _steps(self) -> str:
        return ", ".join(step.script.title for step in steps_of(self._game)) + "."

    def refresh_content(self) -> None:
        self.menu.verb = _("Start")
        self.menu.show(
            [
                Row(game.title, game, _n("{count} move to play", "{count} moves to play", len(steps_of(game))))
                for game in self._games
            ]
        )

    def on_option_list_option_selected(self) -> None:
        self.app.push_screen(LessonScreen(self._game))

    def action_rules(self) -> None:
        self.open_book(self._game)

    def prompt_text(self) -> Text:
        return _("Choose a game. You play as Alice, nothing can go wrong, and nothing is saved.")
