"""The choice of a lesson."""

from functools import partial

from ecrans.games import BILLINGS, part_of
from ecrans.language import _, _n
from ecrans.lessons.course import steps_of
from ecrans.lessons.page import LessonPage
from ecrans.paint.canvas import Canvas
from ecrans.paint.text import Text
from ecrans.ui.keys import Key, help_key
from ecrans.ui.menu import Menu, Row
from ecrans.ui.page import Page
from ecrans.ui.shell import Shell


class LessonMenu(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.menu = Menu(self._rows)

    def _begin(self, game: str) -> None:
        self.shell.push(LessonPage(self.shell, game))

    def _rows(self) -> list[Row]:
        return [
            Row(
                billing.title,
                partial(self._begin, game),
                _n("{count} move to play", "{count} moves to play", len(steps_of(game))),
                verb=_("Start"),
            )
            for game, billing in BILLINGS.items()
        ]

    @property
    def _game(self) -> str:
        return list(BILLINGS)[self.menu.cursor.index % len(BILLINGS)]

    def _read_rules(self) -> None:
        self.open_book(self._game)

    def keys(self) -> list[Key]:
        return [*self.menu.keys(), help_key(self._read_rules), self.back_key()]

    def title(self) -> str:
        return _("Learn by playing")

    def prompt(self) -> Text:
        return _("Choose a game. You play as Alice, nothing can go wrong, and nothing is saved.")

    def paint_body(self, canvas: Canvas) -> None:
        emblem = 15 if canvas.height >= 30 else 7
        column = canvas.centred(60, emblem + 12)
        self.menu.paint(column.area(0, emblem + 1, height=len(BILLINGS)))
        part_of(self._game, "emblem").paint_emblem(column.area(0, 0, height=emblem))
        y = column.paragraph(emblem + 5, _(BILLINGS[self._game].pitch))
        column.paragraph(y + 1, ", ".join(step.script.title for step in steps_of(self._game)) + ".", "dim")
