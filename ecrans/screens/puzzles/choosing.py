"""The day's puzzles, a person's week and streak, and practice."""

from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Container, Vertical

from ecrans.book.topics import topics_of
from ecrans.drawing.canvas import Canvas
from ecrans.game_api.entry import GameEntry
from ecrans.i18n import N_, _
from ecrans.i18n.names import checked_name, name_of
from ecrans.screens.name_dialog import NameDialog
from ecrans.screens.puzzles.solving import open_puzzle
from ecrans.widgets.base_screen import BACK, RULES, BaseScreen, Bindings
from ecrans.widgets.form import Form, FormRow, Stepper
from ecrans.widgets.keys import cycle
from ecrans.widgets.menu import Row
from ecrans.widgets.picture import Picture
from ecrans.wording.coaching import LEVEL_NAMES, streak_told
from jeux.profiles.streaks import best_streak, streak
from jeux.puzzles import LEVELS, daily, level_of, practising
from jeux.registry import game_named
from sauvegardes.people import people_called
from sauvegardes.profiles import read_roster
from sauvegardes.puzzles import SETTING, last_solver, today

_DAYS = N_("Mon Tue Wed Thu Fri Sat Sun")
_DAY = 10  # columns


class PuzzlesScreen(BaseScreen[None]):
    TITLE = N_("Puzzles")
    CSS_PATH = Path(__file__).with_name("puzzles.tcss")
    AUTO_FOCUS = ".daily"
    BINDINGS: ClassVar[Bindings] = [RULES, BACK]

    def __init__(self, day: date | None = None) -> None:
        super().__init__()
        self._day, self._person, self._level = day, last_solver(self.app.settings), LEVELS[0]
        makers = {game: maker for game in self.app.games.values() if (maker := game_named(game.name).puzzles)}
        self._themes = [(game, theme) for game, maker in makers.items() for theme in (None, *maker.themes)]
        self._theme = self._themes[0]
        self._who, self._daily = Stepper(), {FormRow().add_class("daily"): game for game in makers}
        self._practice, self._difficulty = Stepper().add_class("apart"), Stepper()
        next(iter(self._daily)).add_class("apart")

    def compose_body(self) -> ComposeResult:
        with Container(classes="centred"), Vertical():
            yield Picture(self._paint_week, id="week")
            yield Form(self._who, *self._daily, self._practice, self._difficulty)

    @property
    def day(self) -> date:
        return self._day or today()

    def _solved(self, game: GameEntry, day: date) -> bool:
        return bool(self._person and day in self._person.puzzles.get(game.name, ()))

    def _paint_week(self, canvas: Canvas) -> None:
        monday = self.day - timedelta(self.day.weekday())
        for number, name in enumerate(_(_DAYS).split()[: (date.max - monday).days + 1]):
            day = monday + timedelta(number)
            pen = "accent bold" if day == self.day else "dim"
            box = canvas.area(_DAY * number, 0, _DAY - 1, 5).frame(pen=pen if day == self.day else "line")
            box.paragraph(0, f"{name} {day.day}", pen, 1, "centre")
            box.paragraph(1, "★" * level_of(day), pen, 1, "centre")
            ticks = [("✓ ", "good bold") if self._solved(game, day) else ("· ", "dim") for game in self._daily.values()]
            box.write(2, 2, tuple(ticks))
        if person := self._person:
            told = streak_told(streak(person, today())), _("best: {count}", count=best_streak(person))
            canvas.paragraph(6, ((told[0], f"{name_of(person).pen} bold"), (f" · {told[1]}", "dim")), align="centre")
        else:
            canvas.paragraph(6, _("Say who is solving, to keep a streak."), "dim", align="centre")

    def refresh_content(self) -> None:
        self._person, start = last_solver(self.app.settings), _("Solve")
        name = name_of(self._person).signed if self._person else _("A guest")
        self._who.show(_("Who is solving"), name, _("Each person has a streak of their own."), _("Name"))
        for row, game in self._daily.items():
            state = f"✓ {_('Solved!')}" if self._solved(game, self.day) else _(LEVEL_NAMES[level_of(self.day)])
            hint = _("The day's puzzle, the same for everyone: {task}", task=game.words.puzzle_task())
            row.show(_("{game} of the day", game=game.title), state, hint, start)
        (game, theme), hint = self._theme, _("As many as you like. They count for nothing.")
        title = topics_of(game)[theme].title if theme else _("any idea")
        self._practice.show(_("Practice"), f"{game.title} · {title}", hint, start)
        self._difficulty.show(_("Level"), _(LEVEL_NAMES[self._level]), hint, start)

    def on_stepper_stepped(self, event: Stepper.Stepped) -> None:
        if event.stepper is self._who:
            chosen = cycle([*read_roster().profiles, ""], self._person.id if self._person else "", event.step)
            self.app.remember(SETTING, chosen)
        elif event.stepper is self._practice:
            self._theme = cycle(self._themes, self._theme, event.step)
        else:
            self._level = cycle(LEVELS, self._level, event.step)
        self.refresh_all()

    def on_form_row_chosen(self, event: FormRow.Chosen) -> None:
        if event.row is self._who:
            rows = [Row(name_of(each).signed, each.name) for each in read_roster().profiles.values()]
            self.ask(NameDialog(lambda: _("Who is solving"), "", checked_name, rows), self._named)
        elif event.row in self._daily:
            open_puzzle(self, partial(daily, game_named(self._daily[event.row].name), self.day))
        else:
            open_puzzle(self, practising([game_named(self._theme[0].name)], self._theme[1], self._level))

    def _named(self, name: str) -> None:
        for person in people_called([name]):
            self.app.remember(SETTING, person.id)
        self.set_focus(next(iter(self._daily)))
        self.refresh_all()

    def action_rules(self) -> None:
        game, theme = self._theme
        self.open_book(game, theme or "")

    def status(self, room: int) -> str:
        return str(self.day)
