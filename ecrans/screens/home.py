"""The home screen: continue, the games, and everything else."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Button

from ecrans.drawing.canvas import HEAVY, ROUND, Canvas
from ecrans.drawing.look import look
from ecrans.drawing.pixels import put_pixels
from ecrans.drawing.text import Text
from ecrans.game_api.entry import GameEntry, MenuEntry
from ecrans.i18n import N_, _, language, language_name, next_language
from ecrans.i18n.names import names_in
from ecrans.screens.messages import Play, SetUp
from ecrans.widgets.base_screen import RULES, BaseScreen, Bindings, breakpoints
from ecrans.widgets.controls import FlatButton
from ecrans.widgets.keys import arrows
from ecrans.widgets.picture import Picture
from ecrans.wording.refusals import explain
from sauvegardes.saves import Entry, unfinished

_LOGO = (
    "aaa aa  a t   t t tt  ttt",
    " a  a a a t   t t t t t  ",
    " a  aa  a t   t t t t tt ",
    " a  a a a t   t t t t t  ",
    " a  a a a ttt ttt tt  ttt",
)


def _paint_logo(canvas: Canvas) -> None:
    if look().ascii:
        canvas.write(canvas.width // 2, 1, "T R I L U D E", "accent bold", align="centre")
    else:
        put_pixels(canvas, canvas.width // 2, 1, _LOGO, {"a": "accent", "t": "text"})


class GameCard(Picture, can_focus=True):
    def __init__(self, game: GameEntry) -> None:
        super().__init__()
        self.game = game

    def paint(self, canvas: Canvas) -> None:
        current = self is self.screen.focused
        inside = canvas.frame(*((HEAVY, "accent") if current else (ROUND, "line")))
        self.game.paint_emblem(inside.area(0, 0, height=inside.height - 1))
        plate = inside.area(0, inside.height - 1).fill("mark" if current else "panel")
        title, pen = (f"▶ {self.game.title}", "ink bold") if current else (self.game.title, "text bold")
        plate.write(plate.width // 2, 0, title, pen, align="centre")
        canvas.write(canvas.width // 2, canvas.height - 1, f" {_(self.game.players)} ", "dim", align="centre")

    def on_focus(self) -> None:
        self.redraw()

    on_blur = on_focus


class HomeScreen(BaseScreen[None]):
    CSS_PATH = Path(__file__).with_suffix(".tcss")
    AUTO_FOCUS = ""
    HORIZONTAL_BREAKPOINTS = breakpoints(narrow=0, medium=108, wide=150)
    VERTICAL_BREAKPOINTS = breakpoints(short=0, middling=29, tall=34)
    BINDINGS: ClassVar[Bindings] = [
        *arrows("left up down right", "move", N_("Choose")),
        Binding("enter,space", "open", N_("Open"), priority=True),
        Binding("tab", "app.focus_next"),
        Binding("shift+tab", "app.focus_previous"),
        Binding("l", "app.switch_language", N_("Language")),
        Binding("c", "app.settle_settings_copy"),
        Binding("q", "app.quit", N_("Quit")),
        RULES,
    ]

    def __init__(self, *rows: Sequence[MenuEntry]) -> None:
        """Each row of entries is a row of buttons."""
        super().__init__()
        self._latest: Entry | None = None
        self._continue = FlatButton(self._going_on, id="continue", can_focus=True)
        self._cards = [GameCard(game) for game in self.app.games.values()]
        self._button_rows = [{FlatButton(partial(_, each.label), can_focus=True): each for each in row} for row in rows]
        self._entries = dict[Widget | None, MenuEntry](pair for row in self._button_rows for pair in row.items())

    def compose_body(self) -> ComposeResult:
        with Container(classes="centred"), Vertical():
            yield from (Picture(_paint_logo, id="logo"), self._continue, Horizontal(*self._cards, id="games"))
            yield from (Horizontal(*buttons, classes="others") for buttons in self._button_rows)

    def on_screen_resume(self) -> None:
        latest = next((entry for entry in unfinished(quick=True) if entry.summary), None)
        if latest != self._latest or not self.focused:
            self._latest = latest
            self._continue.display = latest is not None
            self.set_focus(self._rows[0][0])
        if self.app.settings.copies():
            self.refuse(_("A copy of the settings differs from those in force. Press c to choose."))
        for path, refusal in self.app.settings.damaged[:1]:
            self.refuse(
                _("{file} was left aside, since it cannot be read: {reason}.", file=path.name, reason=explain(refusal))
            )

    def _going_on(self) -> str:
        if not (summary := self._latest and self._latest.summary):
            return ""
        if summary.analysed:
            return _("Continue the analysis")
        return _("Continue {game}, round {number}", game=self.app.games[summary.game].title, number=summary.round)

    def status(self, room: int) -> str:
        return _("Three table games at one keyboard")

    def prompt_text(self) -> Text:
        if isinstance(self.focused, GameCard):
            return _(self.focused.game.pitch)
        if self.focused in self._entries:
            return _(self._entries[self.focused].hint)
        summary = self._latest and self._latest.summary
        scores = zip(names_in(summary), summary.scores, strict=True) if summary else ()
        return " · ".join(f"{name} {score}" for name, score in scores)

    def key_label(self, binding: Binding) -> str:
        if binding.action == "app.switch_language":
            return language_name(next_language(language()))
        return super().key_label(binding)

    @property
    def _rows(self) -> list[list[Widget]]:
        rows: list[list[Widget]] = [[self._continue], [*self._cards], *(list[Widget](row) for row in self._button_rows)]
        return rows if self._latest else rows[1:]

    def action_move(self, right: int, down: int) -> None:
        rows = self._rows
        y = next((index for index, row in enumerate(rows) if self.focused in row), 0)
        x = rows[y].index(self.focused) if self.focused in rows[y] else 0
        row = rows[(y + down) % len(rows)]
        self.set_focus(row[(x * len(row) // len(rows[y]) + right) % len(row)])

    def action_open(self) -> None:
        if isinstance(self.focused, GameCard):
            self.post_message(SetUp(self.focused.game.name))
        elif self.focused in self._entries:
            self.app.push_screen(self._entries[self.focused].screen())
        elif self._latest:
            self.post_message(Play(self._latest.path))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.set_focus(event.button)
        self.action_open()

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        if isinstance(event.picture, GameCard):
            self.action_open()

    def action_rules(self) -> None:
        self.open_book((self.focused if isinstance(self.focused, GameCard) else self._cards[0]).game)
