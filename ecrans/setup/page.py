"""The setup screen: Enter starts, and the rows below say who plays and by which rules."""

from functools import partial
from typing import Any

from ecrans.games import BILLINGS, part_of
from ecrans.language import _
from ecrans.paint.canvas import Canvas
from ecrans.paint.text import Text
from ecrans.refusals import as_sentence
from ecrans.setup.choices import KINDS, Choices
from ecrans.setup.rows import turned
from ecrans.ui.dialogs import Ask
from ecrans.ui.keys import Key, help_key, key
from ecrans.ui.menu import Menu, Row
from ecrans.ui.page import Page
from ecrans.ui.shell import Shell
from jeux.games import game_named
from jeux.match import Match
from jeux.players import NAME_LIMIT
from regles.field import Field
from regles.refusal import Refusal

_EMBLEM_ROWS = (15, 7)


class SetupPage(Page):
    def __init__(self, shell: Shell, game: str, seed: int | None = None) -> None:
        super().__init__(shell)
        self.game, self._seed = game, seed
        self._setting = f"setup-{game}"
        self.choices = Choices(game_named(game), shell.settings[self._setting])
        self._remembered = self.choices.to_remember()
        self.menu = Menu(self._rows)

    def _remember(self) -> None:
        if (choices := self.choices.to_remember()) != self._remembered:
            self._remembered = choices
            self.shell.remember(self._setting, choices)

    def _start(self) -> None:
        from ecrans.setup.start import open_match

        choices = self.choices
        open_match(self.shell, Match.begin(choices.game, choices.players(), choices.options, self._seed))

    def _rename(self, index: int) -> None:
        def accept(text: str) -> str | None:
            try:
                name = Field(text).name(NAME_LIMIT)
            except Refusal as refusal:
                return as_sentence(refusal)
            if any(name == self.choices.name(other) for other in range(len(self.choices.seats)) if other != index):
                return _("Someone at this table is already called {name}.", name=name)
            if name != self.choices.name(index):
                self.choices.seats[index].name = name
                self._remember()
            return None

        self.shell.push(
            Ask(self.shell, lambda: _("Name of player {number}", number=index + 1), self.choices.name(index), accept)
        )

    def _change_kind(self, index: int, step: int) -> None:
        seat = self.choices.seats[index]
        seat.computer = turned(list(KINDS), seat.computer, step)
        self._remember()

    def _change_count(self, step: int) -> None:
        self.choices.resize(turned(self.choices.game.rules.seats, len(self.choices.seats), step))
        self._remember()

    def _change_options(self, options: Any) -> None:
        self.choices.options = options
        self._remember()

    def _rows(self) -> list[Row]:
        choices = self.choices
        rows = [Row(_("Start the match"), self._start, hint=_(BILLINGS[self.game].pitch), verb=_("Start")), Row("")]
        if len(choices.game.rules.seats) > 1:
            rows.append(
                Row(_("Players"), None, str(len(choices.seats)), self._change_count, _("How many are playing."))
            )
        rows += [
            Row(
                choices.name(index),
                partial(self._rename, index),
                _(KINDS[seat.computer]),
                partial(self._change_kind, index),
                _("Enter changes the name. Left and right put a person or the computer in this seat."),
                _("Rename"),
            )
            for index, seat in enumerate(choices.seats)
        ]
        return [*rows, Row(""), *part_of(self.game, "options").rows(choices.options, self._change_options)]

    def _read_rules(self) -> None:
        from ecrans.book.pane import open_book

        open_book(self.shell, self.game, self.menu.row.topic)

    def keys(self) -> list[Key]:
        start = key("s", _("Start") if self.menu.cursor.index else "", self._start)
        return [*self.menu.keys(), start, help_key(self._read_rules), self.back_key()]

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
