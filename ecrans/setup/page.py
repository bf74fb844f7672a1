"""The setup screen: Enter starts, and the rows below say who plays and by which rules."""

from typing import Any

from ecrans.games import BILLINGS, part_of
from ecrans.language import _
from ecrans.paint.canvas import Canvas
from ecrans.paint.text import Text
from ecrans.setup.choices import Choices
from ecrans.setup.seats import Seats
from ecrans.ui.keys import Key, help_key, key
from ecrans.ui.menu import Menu, Row
from ecrans.ui.page import Page
from ecrans.ui.shell import Shell
from jeux.match import Match
from jeux.registry import game_named
from sauvegardes.profiles import read_roster

_EMBLEM_ROWS = (15, 7)


class SetupPage(Page):
    def __init__(self, shell: Shell, game: str, seed: int | None = None) -> None:
        super().__init__(shell)
        self.game, self._seed = game, seed
        self.choices = Choices(game_named(game), shell.settings)
        self.choices.roster = read_roster()
        self._remembered = self.choices.to_remember()
        self._seats = Seats(shell, self.choices, self._remember)
        self._decks = part_of(game, "decks") if self.choices.game.collection else None
        self.menu = Menu(self._rows)

    def _remember(self) -> None:
        if (choices := self.choices.to_remember()) != self._remembered:
            self._remembered = choices
            self.shell.remember(self.choices.setting, choices)

    def _start(self) -> None:
        from ecrans.setup.start import deal

        choices = self.choices
        match = Match(choices.game, choices.players(), choices.options, self._seed)
        match.notes = self._decks.notes(choices) if self._decks else {}
        deal(self.shell, match)

    def _change_options(self, options: Any) -> None:
        self.choices.options = options
        self._remember()

    def _rows(self) -> list[Row]:
        return [
            Row(_("Start the match"), self._start, hint=_(BILLINGS[self.game].pitch), verb=_("Start")),
            Row(""),
            *self._seats.rows(),
            Row(""),
            *(self._decks.rows(self.choices, self._remember) if self._decks else ()),
            *part_of(self.game, "options").rows(self.choices.options, self._change_options),
        ]

    def keys(self) -> list[Key]:
        start = key("s", _("Start") if self.menu.cursor.index else "", self._start)
        book = help_key(lambda: self.open_book(self.game, self.menu.row.topic))
        return [*self.menu.keys(), start, book, self.back_key()]

    def title(self) -> str:
        return _("{game} · new match", game=BILLINGS[self.game].title)

    def prompt(self) -> Text:
        return self.menu.row.hint

    def paint_body(self, canvas: Canvas) -> None:
        count = len(self._rows())
        emblem = next((rows + 1 for rows in _EMBLEM_ROWS if rows + 1 + count <= canvas.height), 0)
        column = canvas.centred(78, emblem + count)
        if emblem:
            part_of(self.game, "emblem").paint_emblem(column.area(0, 0, height=emblem - 1))
        self.menu.paint(column.area(0, emblem))
