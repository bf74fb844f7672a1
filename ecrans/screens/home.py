"""The home screen: continue, the games, and everything else."""

from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal, Vertical
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Button

from ecrans.drawing.canvas import HEAVY, ROUND, Canvas
from ecrans.drawing.look import look
from ecrans.drawing.pixels import put_pixels
from ecrans.drawing.text import Text
from ecrans.game_info import GameInfo
from ecrans.i18n import N_, _, language, language_name, next_language
from ecrans.screens.game_entry import Games, MenuEntry
from ecrans.screens.messages import Play, SetUp
from ecrans.widgets.base_screen import RULES, BaseScreen, Bindings
from ecrans.widgets.controls import FlatButton
from ecrans.widgets.keys import arrows
from ecrans.widgets.layout import set_size, show_if
from ecrans.widgets.picture import Picture
from ecrans.widgets.prompt import Prompt
from ecrans.wording.players import names_in
from sauvegardes.saves import Entry, unfinished

_LOGO = (
    "aaa aa  a t   t t tt  ttt",
    " a  a a a t   t t t t t  ",
    " a  aa  a t   t t t t tt ",
    " a  a a a t   t t t t t  ",
    " a  a a a ttt ttt tt  ttt",
)
_CARD_SIZES = ((50, 18), (36, 13), (26, 10))


def menu_entries(games: Games) -> list[MenuEntry]:
    """Each screen is imported when it is first opened, so that the launch pays for none."""

    def lessons() -> Screen[Any]:
        from ecrans.screens.lessons import LessonsScreen

        return LessonsScreen(games)

    def book() -> Screen[Any]:
        from ecrans.screens.book import BookScreen

        return BookScreen(next(iter(games.values())))

    def saves() -> Screen[Any]:
        from ecrans.screens.saves import SavesScreen

        return SavesScreen(games)

    def profiles() -> Screen[Any]:
        from ecrans.screens.profiles import ProfilesScreen

        return ProfilesScreen(games)

    return [
        MenuEntry(N_("Learn"), N_("A short guided first game, for someone who has never played."), lessons),
        MenuEntry(N_("Rules"), N_("The rule book, with an example for each rule."), book),
        MenuEntry(N_("Saves"), N_("Resume, review, export or delete a match."), saves),
        MenuEntry(N_("Profiles"), N_("Keep results and a collection of cards under a name."), profiles),
        SETTINGS,
        *(entry for game in games.values() for entry in game.menu_entries()),
    ]


def _settings() -> Screen[Any]:
    from ecrans.screens.settings import SettingsScreen  # for launch time

    return SettingsScreen()


SETTINGS = MenuEntry(N_("Settings"), N_("Language, theme, animations, the computer's pace."), _settings)


def _paint_logo(canvas: Canvas) -> None:
    if look().ascii:
        canvas.write(canvas.width // 2, 1, "T R I L U D E", "accent bold", align="centre")
    else:
        put_pixels(canvas, canvas.width // 2, 1, _LOGO, {"a": "accent", "t": "text"})


class GameCard(Picture, can_focus=True):
    def __init__(self, game: GameInfo) -> None:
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
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[Bindings] = [
        *arrows("left up down right", "move", N_("Choose")),
        Binding("enter,space", "open", N_("Open"), priority=True),
        Binding("tab", "app.focus_next"),
        Binding("shift+tab", "app.focus_previous"),
        Binding("l", "app.switch_language", N_("Language")),
        Binding("c", "settings_copy"),
        Binding("q", "app.quit", N_("Quit")),
        RULES,
    ]

    def __init__(self, games: Games) -> None:
        super().__init__(Prompt(align="centre"))
        self._games = games
        self._latest: Entry | None = None
        self._logo, self._continue = Picture(_paint_logo, id="logo"), FlatButton(id="continue")
        self._cards = [GameCard(game) for game in games.values()]
        entries = {FlatButton(): entry for entry in menu_entries(games)}
        self._buttons = list(entries)
        self._entries = dict[Widget | None, MenuEntry](entries.items())
        self._games_row = Horizontal(*self._cards, id="games")
        shared = list(entries.values()).index(SETTINGS) + 1  # the games' own entries have a row below
        self._button_rows = self._buttons[:shared], self._buttons[shared:]
        rows = (Horizontal(*buttons, classes="others") for buttons in self._button_rows)
        self._column = Vertical(self._logo, self._continue, self._games_row, *rows)

    def compose_body(self) -> ComposeResult:
        yield Container(self._column, classes="centred")

    def on_screen_resume(self) -> None:
        latest = next((entry for entry in unfinished(quick=True) if entry.summary), None)
        if latest != self._latest or not self.focused:
            self._latest = latest
            show_if(self._continue, latest is not None)
            self.set_focus(self._rows[0][0])
        if self.app.settings.copies():
            self.refuse(_("A copy of the settings differs from those in force. Press c to choose."))
        for path, refusal in self.app.settings.damaged[:1]:
            from ecrans.wording.refusals import explain  # for launch time

            self.refuse(
                _("{file} was left aside, since it cannot be read: {reason}.", file=path.name, reason=explain(refusal))
            )

    def refresh_content(self) -> None:
        columns, rows = self.app.size.width, self.app.size.height - 4
        count = len(self._cards)
        fitting = (size for size in _CARD_SIZES if count * size[0] <= columns and size[1] + 12 <= rows)
        width, height = next(fitting, _CARD_SIZES[-1])
        set_size(self._column, min(count * width, columns))
        set_size(self._games_row, height=height)
        self._column.set_class(rows >= height + 16, "-airy")
        show_if(self._continue, self._latest is not None)
        if self._latest and (summary := self._latest.summary):
            title = self._games[summary.game].title
            going_on = _("Continue {game}, round {number}", game=title, number=summary.round)
            self._continue.show(_("Continue the analysis") if summary.analysed else going_on)
        for button in self._buttons:
            button.show(_(self._entries[button].label))
        for card in self._cards:
            card.redraw()

    def status(self, room: int) -> str:
        return _("Three table games at one keyboard")

    def hint(self) -> Text:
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

    def action_settings_copy(self) -> None:
        from ecrans.screens.settings_copy import offer_copy  # for launch time

        for copy in self.app.settings.copies()[:1]:
            offer_copy(self, copy)

    def action_rules(self) -> None:
        self.open_book((self.focused if isinstance(self.focused, GameCard) else self._cards[0]).game)
