"""The home screen: continue, the three games, and everything else."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import NamedTuple

from ecrans.games import BILLINGS, part_of
from ecrans.language import LANGUAGES, _, language
from ecrans.paint.canvas import HEAVY, ROUND, Action, Canvas
from ecrans.paint.look import look
from ecrans.paint.pixels import put_pixels
from ecrans.paint.text import Text, fit, width
from ecrans.ui.keys import Key, arrows, help_key, key
from ecrans.ui.page import Page
from ecrans.ui.shell import Shell
from sauvegardes.shelf import Entry, unfinished

_LOGO = (
    "aaa aa  a t   t t tt  ttt",
    " a  a a a t   t t t t t  ",
    " a  aa  a t   t t t t tt ",
    " a  a a a t   t t t t t  ",
    " a  a a a ttt ttt tt  ttt",
)


class Door(NamedTuple):
    label: str
    hint: str
    action: Action
    game: str = ""


class HomePage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._latest: Entry | None = None
        self._row = self._column = 0

    def uncovered(self) -> None:
        latest = next((entry for entry in unfinished(quick=True) if entry.summary), None)
        if latest != self._latest:
            self._latest, self._row = latest, 0
        for path, refusal in self.shell.settings.damaged[:1]:
            from ecrans.refusals import explain

            self.refuse(
                _("{file} was left aside, since it cannot be read: {reason}.", file=path.name, reason=explain(refusal))
            )

    def _opens(self, module: str, name: str, *arguments: object) -> Action:
        """Each screen is imported when it is first opened, so that the launch pays for none."""

        def open_page() -> None:
            page: Callable[..., Page] = getattr(import_module(f"ecrans.{module}"), name)
            self.shell.push(page(self.shell, *arguments))

        return open_page

    def _continue(self, entry: Entry) -> None:
        from ecrans.setup.start import open_match

        open_match(self.shell, entry.path)

    def _read_rules(self) -> None:
        self.open_book(self._door.game)

    def _doors(self) -> list[list[Door]]:
        games = [
            Door(billing.title, _(billing.pitch), self._opens("setup.page", "SetupPage", game), game)
            for game, billing in BILLINGS.items()
        ]
        others = [
            Door(
                _("Learn"),
                _("A short guided first game, for someone who has never played."),
                self._opens("lessons.menu", "LessonMenu"),
            ),
            Door(_("Rules"), _("The rule book, with an example for each rule."), self._read_rules),
            Door(_("Saves"), _("Resume, review, export or delete a match."), self._opens("saves.page", "SavesPage")),
            Door(
                _("Cards"),
                _("Browse the Triple Triad cards, and build decks."),
                self._opens("cards.browser", "BrowserPage"),
            ),
            Door(
                _("Profiles"),
                _("Keep results and a collection of cards under a name."),
                self._opens("profiles.page", "ProfilesPage"),
            ),
            Door(_("Settings"), _("Language, theme, animations."), self._opens("settings", "SettingsPage")),
        ]
        if not self._latest or not (summary := self._latest.summary):
            return [games, others]
        label = _("Continue {game}, round {number}", game=BILLINGS[summary.game].title, number=summary.round)
        scores = " · ".join(f"{name} {score}" for name, score in zip(summary.players, summary.scores, strict=True))
        return [[Door(label, scores, partial(self._continue, self._latest))], games, others]

    @property
    def _door(self) -> Door:
        row = self._doors()[self._row]
        return row[self._column % len(row)]

    def _move(self, right: int, down: int) -> None:
        rows = self._doors()
        before = len(rows[self._row])
        self._row = (self._row + down) % len(rows)
        count = len(rows[self._row])
        self._column = (self._column % before * count // before + right) % count

    def _click(self, row: int, column: int) -> None:
        self._row, self._column = row, column
        self._door.action()

    def keys(self) -> list[Key]:
        other = next(name for code, name in LANGUAGES.items() if code != language())
        return [
            arrows("left up down right", _("Choose"), self._move),
            key("enter space", _("Open"), self._door.action),
            help_key(self._read_rules),
            key("l", other, self.shell.switch_language),
            key("q", _("Quit"), self.shell.host.leave),
        ]

    def status(self, room: int) -> str:
        return _("Three table games at one keyboard")

    def prompt(self) -> Text:
        return self._door.hint

    def paint_prompt(self, canvas: Canvas) -> None:
        canvas.inset(1).paragraph(0, self.notice or self.prompt(), align="centre")

    def paint_body(self, canvas: Canvas) -> None:
        rows = self._doors()
        sizes = ((50, 18), (36, 13), (26, 10))
        columns, tall = next(
            (size for size in sizes if 3 * size[0] <= canvas.width and size[1] + 12 <= canvas.height), sizes[-1]
        )
        gap = 1 + (canvas.height >= tall + 16)
        heights = [tall if row[0].game else 1 for row in rows]
        body = canvas.centred(3 * columns, 3 + sum(heights) + gap * len(rows))
        _paint_logo(body)
        y = 3 + gap - 1
        for index, (row, height) in enumerate(zip(rows, heights, strict=True)):
            step = body.width // len(row)
            for column, door in enumerate(row):
                area = body.area(column * step, y, step, height)
                current = index == self._row and column == self._column % len(row)
                (_paint_game if door.game else _paint_button)(area, door, current)
                area.hot(partial(self._click, index, column))
            y += height + gap


def _paint_logo(canvas: Canvas) -> None:
    if look().ascii:
        canvas.write(canvas.width // 2, 1, "T R I L U D E", "accent bold", align="centre")
    else:
        put_pixels(canvas, canvas.width // 2, 1, _LOGO, {"a": "accent", "t": "text"})


def _paint_button(canvas: Canvas, door: Door, current: bool) -> None:
    button = canvas.area(0, 0, canvas.width - 1) if canvas.width < 20 else canvas.inset(1)
    button.fill("mark" if current else "raised" if look().colours else "base")
    label = fit(door.label, button.width - 1)
    x = (button.width - width(label) + 1) // 2
    button.put(x, 0, label, "ink bold" if current else "text")
    button.put(max(x - 2, 0), 0, "▶" if current else "", "ink")


def _paint_game(canvas: Canvas, door: Door, current: bool) -> None:
    inside = canvas.frame(*((HEAVY, "accent") if current else (ROUND, "line")))
    part_of(door.game, "emblem").paint_emblem(inside.area(0, 0, height=inside.height - 1))
    plate = inside.area(0, inside.height - 1).fill("mark" if current else "panel")
    plate.write(
        plate.width // 2, 0, f"{'▶ ' * current}{door.label}", "ink bold" if current else "text bold", align="centre"
    )
    canvas.write(canvas.width // 2, canvas.height - 1, f" {_(BILLINGS[door.game].players)} ", "dim", align="centre")
