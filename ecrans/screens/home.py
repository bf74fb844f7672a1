"""The home screen: continue, a games night, one game, or playing alone."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Button

from ecrans.drawing.text import Text
from ecrans.game_api.entry import MenuEntry
from ecrans.i18n import N_, _, _n, language, language_name, next_language
from ecrans.i18n.names import names_in
from ecrans.screens import later
from ecrans.screens.home_pictures import GameCard, NightBanner, paint_logo
from ecrans.screens.messages import OpenEvening, Play, SetUp
from ecrans.widgets.base_screen import RULES, BaseScreen, Bindings, breakpoints
from ecrans.widgets.controls import FlatButton
from ecrans.widgets.keys import arrows
from ecrans.widgets.picture import Picture
from ecrans.wording.refusals import explain
from jeux.profiles.model import Profile
from sauvegardes.evening_files import evening_files
from sauvegardes.saves import Entry, unfinished


class MenuGroup(NamedTuple):
    """A button. With several entries, it asks which. Its words are still to be translated."""

    label: str
    hint: str
    entries: Sequence[MenuEntry]


class HomeScreen(BaseScreen[None]):
    CSS_PATH = Path(__file__).with_suffix(".tcss")
    AUTO_FOCUS = ""
    HORIZONTAL_BREAKPOINTS = breakpoints(narrow=0, medium=108, wide=150)
    VERTICAL_BREAKPOINTS = breakpoints(short=0, middling=29, tall=36)
    BINDINGS: ClassVar[Bindings] = [
        *arrows("left up down right", "move", N_("Choose")),
        Binding("enter,space", "open", N_("Open"), priority=True),
        Binding("tab", "app.focus_next"),
        Binding("shift+tab", "app.focus_previous"),
        Binding("n", "night", N_("Games night")),
        Binding("l", "app.switch_language", N_("Language")),
        Binding("c", "app.settle_settings_copy"),
        Binding("q", "app.quit", N_("Quit")),
        RULES,
    ]

    def __init__(self, groups: Sequence[MenuGroup]) -> None:
        super().__init__()
        self._latest: Entry | None = None
        self._night_saved: int | None = None  # the order of the unfinished night among the saves
        self._night_first = False
        self._picker: Profile | None = None
        self._continue = FlatButton(self._going_on, id="continue", can_focus=True)
        self._pick = FlatButton(self._to_pick, id="pick", can_focus=True)
        self._pick.display = False
        self._banner = NightBanner(self._about_the_night)
        self._cards = [GameCard(game) for game in self.app.games.values()]
        self._groups = {FlatButton(partial(_, group.label), can_focus=True): group for group in groups}

    def compose_body(self) -> ComposeResult:
        with Container(classes="centred"), Vertical():
            yield from (Picture(paint_logo, id="logo"), Horizontal(self._continue, self._pick, id="waiting"))
            yield from (self._banner, Horizontal(*self._cards, id="games"), Horizontal(*self._groups, id="others"))

    def on_screen_resume(self) -> None:
        before = self._latest and self._latest.path, self._night_saved
        self._latest = latest = next((entry for entry in unfinished(quick=True) if entry.summary), None)
        night = next((each.evening for each in later.open_nights() if each.evening), None) if evening_files() else None
        self._night_saved = night.saved if night else None
        in_it = night and latest and latest.summary and latest.summary.evening == night.id
        self._night_first = bool(night and (not latest or in_it or night.saved > latest.order))
        self._continue.display = bool(latest or night)
        if before != (latest and latest.path, self._night_saved) or not self.focused:
            self.set_focus(self._continue if self._continue.display else self._banner)
        self.call_after_refresh(self._read_people)
        if self.app.settings.copies():
            self.refuse(_("A copy of the settings differs from those in force. Press c to choose."))
        for path, refusal in self.app.settings.damaged[:1]:
            self.refuse(
                _("{file} was left aside, since it cannot be read: {reason}.", file=path.name, reason=explain(refusal))
            )

    def _read_people(self) -> None:
        """After the first frame, which must not wait for every profile."""
        roster = later.current_roster()
        self._latest = self._latest and later.with_current_names(self._latest, roster)
        self._picker = next((each for each in roster.profiles.values() if each.claims), None)
        if self.focused is self._pick and not self._picker:
            self.set_focus(self._banner)
        self._pick.display = self._picker is not None
        self.redraw()

    # What is shown

    def _going_on(self) -> str:
        if self._night_first:
            return _("Continue the games night")
        if not (summary := self._latest and self._latest.summary):
            return ""
        if summary.analysed:
            return _("Continue the analysis")
        return _("Continue {game}, round {number}", game=self.app.games[summary.game].title, number=summary.round)

    def _to_pick(self) -> str:
        if not (person := self._picker):
            return ""
        return "★ " + _n("{name}: pick your card", "{name}: pick your cards", person.cards_to_pick, name=person.name)

    def _about_the_night(self) -> str:
        return _("several games, and one cup") if self._night_saved is None else _("one is under way")

    def status(self, room: int) -> str:
        return _("Three table games at one keyboard")

    def prompt_text(self) -> Text:
        if isinstance(self.focused, GameCard):
            return _(self.focused.game.pitch)
        if isinstance(self.focused, FlatButton) and self.focused in self._groups:
            return _(self._groups[self.focused].hint)
        if self.focused is self._pick:
            return _("You have won, and your card is waiting to be picked.")
        if self.focused is self._banner or self._night_first:
            return _("Two to six people play each game in turn, and the winner gets a cup.")
        summary = self._latest and self._latest.summary
        scores = zip(names_in(summary), summary.scores, strict=True) if summary else ()
        return " · ".join(f"{name} {score}" for name, score in scores)

    def key_label(self, binding: Binding) -> str:
        if binding.action == "app.switch_language":
            return language_name(next_language(language()))
        return super().key_label(binding)

    # Actions

    def action_move(self, right: int, down: int) -> None:
        waiting: list[Widget] = [each for each in (self._continue, self._pick) if each.display]
        rows: list[list[Widget]] = list(filter(None, [waiting, [self._banner], [*self._cards], [*self._groups]]))
        y = next((index for index, row in enumerate(rows) if self.focused in row), 0)
        x = rows[y].index(self.focused) if self.focused in rows[y] else 0
        if right and len(rows[y]) == 1:  # there is nothing beside it, so the games come next
            self.set_focus(self._cards[min(right, 0)])
            return
        row = rows[(y + down) % len(rows)]
        self.set_focus(row[(x * len(row) // len(rows[y]) + right) % len(row)])

    def action_night(self) -> None:
        self.post_message(OpenEvening())

    def action_open(self) -> None:
        if isinstance(self.focused, GameCard):
            self.post_message(SetUp(self.focused.game.name))
        elif isinstance(self.focused, FlatButton) and self.focused in self._groups:
            self._open_group(self._groups[self.focused])
        elif self.focused is self._pick and (person := self._picker):
            cards = next(filter(None, (game.profile_cards for game in self.app.games.values())))
            self.app.push_screen(cards.cards_won(person, person.claims[0].match))
        elif self.focused is self._banner or self._night_first:
            self.action_night()
        elif self._latest:
            self.post_message(Play(self._latest.path))

    def _open_group(self, group: MenuGroup) -> None:
        if len(group.entries) == 1:
            self.app.push_screen(group.entries[0].screen())
        else:
            later.offer_entries(self, group.label, group.entries)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.set_focus(event.button)
        self.action_open()

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        if event.picture.can_focus:
            self.action_open()

    def action_rules(self) -> None:
        if self.focused is self._banner:
            self.open_book(self._cards[0].game, "evening")
        else:
            self.open_book((self.focused if isinstance(self.focused, GameCard) else self._cards[0]).game)
