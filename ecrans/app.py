"""The app: it opens the screens, and holds what outlives one of them: the referee, the phones and the games night.

A screen is imported when it is first opened, so that a launch pays only for the one that it shows.
"""

from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from textual import events
from textual.binding import Binding
from textual.screen import Screen

from ecrans.game_api.entry import MenuEntry
from ecrans.i18n import N_, _
from ecrans.i18n.names import COMPUTER
from ecrans.registry import GAMES
from ecrans.screens.messages import Analyse, Deal, OpenPhones, OpenReview, Play, SetUp
from ecrans.terminal.app import TerminalApp
from ecrans.terminal.screen import TerminalScreen
from ecrans.widgets.base_screen import BaseScreen, Bindings
from ecrans.wording.refusals import explain
from ecrans.wording.unsaved import night_unsaved, rescued
from jeux.lazy import lazy, load
from jeux.match import EVENING, Match
from jeux.players import Level
from jeux.registry import game_named
from regles.refusal import Refusal
from sauvegardes.settings import Settings

if TYPE_CHECKING:
    from ecrans.screens.hosting import Hosting
    from ecrans.screens.match.screen import MatchResult
    from jeux.hot_seat import HotSeat
    from sauvegardes.evenings import EveningSave
    from sauvegardes.save import Save

_LEARN = MenuEntry(
    N_("Learn"),
    N_("A short guided first game, for someone who has never played."),
    lazy("ecrans.screens.lessons:LessonsScreen"),
)
_PUZZLES = MenuEntry(
    N_("Puzzles"),
    N_("One a day for Triple Triad and for Triominos, and practice without end."),
    lazy("ecrans.screens.puzzles.choosing:PuzzlesScreen"),
)
_STANDINGS = MenuEntry(
    N_("Standings"), N_("Cups, wins, and who beats whom."), lazy("ecrans.screens.standings:StandingsScreen")
)
_MORE = (
    MenuEntry(N_("Saves"), N_("Resume, review, export or delete a match."), lazy("ecrans.screens.saves:SavesScreen")),
    MenuEntry(
        N_("People"),
        N_("Each person's name, colour, emblem and cards."),
        lazy("ecrans.screens.profiles:ProfilesScreen"),
    ),
    MenuEntry(N_("Rules"), N_("The rule book, with an example for each rule."), lazy("ecrans.screens.book:BookScreen")),
    MenuEntry(
        N_("Settings"),
        N_("Language, theme, animations, the computer's pace."),
        lazy("ecrans.screens.settings:SettingsScreen"),
    ),
)


class _Floor(TerminalScreen[None]):
    """It lies under a launch that opens another screen, so that home is built only if someone goes there."""

    app: "Trilude"

    def on_resize(self, event: events.Resize) -> None:
        event.prevent_default()  # it is never seen

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.prevent_default()
        if self.is_active:
            self.app.push_screen(self.app.make_home())


class _Playing(NamedTuple):
    hot_seat: "HotSeat"
    save: "Save"


class Trilude(TerminalApp):
    TITLE = "Trilude"
    CSS_PATH = Path(__file__).with_name("trilude.tcss")
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[Bindings] = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
        Binding("ctrl+l,f2", "switch_language", priority=True),
        Binding("ctrl+p", "search", priority=True),
        Binding("ctrl+y", "agree", priority=True),
    ]

    def __init__(
        self,
        settings: Settings,
        language: str,
        opening: Callable[["Trilude"], object] | None = None,
        *,
        colours: int | None = None,
        needs_ascii: bool = False,
        phones: bool = False,
        listen: tuple[str, int] | None = None,
    ) -> None:
        """`opening` opens the first screen, in place of home. With `phones`, the join screen opens once."""
        super().__init__(settings, GAMES, language, colours, needs_ascii)
        self._opening, self.with_phones, self.listen = opening, phones, listen
        self.started: Callable[[], object] = lambda: None  # called once the event loop runs
        self._home: Screen[Any] | None = None
        self._notice: Screen[Any] | None = None  # that the window is too small
        self.playing: _Playing | None = None
        self.hosting: Hosting | None = None
        self.night: EveningSave | None = None

    def get_default_screen(self) -> Screen[Any]:
        return _Floor() if self._opening else self.make_home()

    def make_home(self) -> Screen[Any]:
        from ecrans.screens.home import HomeScreen, MenuGroup

        self._home = HomeScreen(
            [
                MenuGroup(
                    N_("On your own…"), N_("The Triple Triad tour, your cards, the analysis board."), self._games_menu
                ),
                *(MenuGroup(entry.label, entry.hint, [entry]) for entry in (_LEARN, _PUZZLES, _STANDINGS)),
                MenuGroup(N_("More…"), N_("Saves, people, rules and settings."), _MORE),
            ]
        )
        return self._home

    @property
    def _games_menu(self) -> list[MenuEntry]:
        return [entry for game in self.games.values() for entry in game.menu_entries]

    def on_mount(self) -> None:
        self.started()
        if self._opening:
            self._opening(self)
        self._check_size()

    def preload(self) -> None:
        """While the player reads the first screen, so that the next one opens sooner."""

        def load_games() -> None:
            from ecrans.book.topics import topics_of
            from ecrans.widgets import rules_pane  # noqa: F401 - with the dialogs and the book

            for game in self.games.values():
                game.preload()
                topics_of(game)

        self.run_worker(load_games, thread=True)

    # What the screen in sight is told

    @property
    def _top(self) -> BaseScreen[Any]:
        return next(screen for screen in reversed(self.screen_stack) if isinstance(screen, BaseScreen))

    def _check_size(self) -> None:
        covered = self.screen is self._notice
        if self.too_small and not covered:
            from ecrans.screens.too_small import TooSmallScreen

            self._notice = TooSmallScreen()
            self.push_screen(self._notice)
        elif covered and not self.too_small:
            self.pop_screen()

    def refresh_screens(self) -> None:
        if not any(isinstance(screen, BaseScreen) for screen in self.screen_stack):
            return
        self._check_size()
        in_sight: list[BaseScreen[Any]] = []
        for screen in reversed(self.screen_stack):
            if not isinstance(screen, BaseScreen):
                break
            in_sight.append(screen)
            if not screen.is_modal:
                break
        for screen in reversed(in_sight):  # a dialog may tell of the screen under it
            if screen.is_mounted:
                screen.refresh_all()

    def before_press(self) -> None:
        if not self.too_small:
            self._top.before_press()

    def hide_secrets(self) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, BaseScreen) and screen.drop_curtain():
                # A dialog, such as the log, may tell of the hand.
                while self.screen is not screen:
                    self.pop_screen()
                break
        self._check_size()

    def press_ignored(self) -> None:
        self._top.prompt.say_ignored()

    def setting_not_saved(self, refusal: Refusal) -> None:
        self._top.refuse(_("This choice could not be saved: {reason}.", reason=explain(refusal)))

    # Opening screens

    def _back_home(self) -> None:
        while len(self.screen_stack) > 1 and self.screen is not self._home:
            self.pop_screen()

    def _from_home(self, screen: Screen[Any], closed: Callable[[Any], None] | None = None) -> None:
        """Closes every other screen first, so that leaving this one leads home."""
        self._back_home()
        self.push_screen(screen, closed)

    def _go_to(self, screen: Screen[Any]) -> None:
        if screen.is_modal:
            self.push_screen(screen)
        else:
            self.close_match()
            self.close_night()
            self._from_home(screen)

    def set_up(self, game: str, seed: int | None = None) -> None:
        from ecrans.screens.setup import SetupScreen

        self._go_to(SetupScreen(self.games[game], seed))

    def on_set_up(self, message: SetUp) -> None:
        self.set_up(message.game)

    def on_analyse(self, message: Analyse) -> None:
        name = message.match.game.name if message.match else next(x for x in self.games if game_named(x).can_analyse)
        self.push_screen(self.games[name].analysis_board(message.match, message.steps))

    def on_open_review(self, message: OpenReview) -> None:
        from ecrans.screens.review.screen import ReviewScreen

        self.boundary()
        self.push_screen(ReviewScreen(self.games[message.match.game.name], message.match))

    def on_base_screen_open_book(self, message: BaseScreen.OpenBook) -> None:
        from ecrans.screens.book import BookScreen

        self.push_screen(BookScreen(message.game, message.topic, message.options))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("menu", "search", "phones") or not (
            self.screen.is_modal or (action == "phones" and self.hosting and self.hosting.room.door.open)
        )

    def action_menu(self) -> None:
        from ecrans.screens.commands import KeyMenu

        self._top.ask(KeyMenu(self._top, self.action_search), lambda command: command())

    def action_search(self) -> None:
        from ecrans.screens.commands import command_search

        self._top.before_search()
        search = command_search(
            self._top,
            [_PUZZLES, _LEARN, _STANDINGS, *_MORE, *self._games_menu],
            lambda entry: self._go_to(entry.screen()),
        )
        self._top.ask(search, lambda command: command())

    def action_settle_settings_copy(self) -> None:
        from ecrans.screens.settings_copy import offer_copy

        for copy in self.settings.copies()[:1]:
            offer_copy(self._top, copy)

    # Matches

    def on_deal(self, message: Deal) -> None:
        self._deal(message.match, phones=message.phones)

    def _deal(self, match: Match, *, phones: bool = False) -> None:
        self.games[match.game.name].deal(self, match, partial(self._start, match, phones=phones))

    def _start(self, match: Match, *, phones: bool) -> None:
        if not match.stake:
            self._open(match, phones=phones)
        else:
            self._top.attempt(lambda: self.play(load("sauvegardes.stakes:first_save")(match), phones=phones))

    def on_play(self, message: Play) -> None:
        self._open(message.match, message.levels)

    def _open(self, match: Match | Path, levels: list[Level | None] | None = None, **phones: Any) -> None:
        from sauvegardes.save import Save

        try:
            save = Save.open(match) if isinstance(match, Path) else Save(match)
        except Refusal as refusal:
            self._top.refuse(refusal)
            return
        if levels:
            save.match.change_seats(levels)
        self.play(save, **phones)

    def play(self, save: "Save", *, phones: bool = False) -> BaseScreen[Any]:
        from jeux.hot_seat import HotSeat
        from jeux.referee import Referee
        from sauvegardes.people import roster_with_ways

        game = self.games[save.match.game.name]
        if save.match.analysed:
            board: BaseScreen[Any] = game.analysis_board(save.match, save=save)
            self._go_to(board)
            return board
        self.close_match()
        save.seat(roster_with_ways(self.settings))
        save.match.plays_forced = True
        self.print_large(any(player.large_print for player in save.match.players))
        self.playing = _Playing(HotSeat(Referee(save.match, save)), save)
        if night := self._night_of(save.match):
            self.playing.hot_seat.referee.subscribe(partial(night.follow, save.match))
        first = not self.hosting
        if game.has_phones and (phones or self.with_phones or self.hosting):
            self._host_phones().sit_down(game, self.playing.hot_seat)
        screen: BaseScreen[Any] = game.screen(game, self.playing.hot_seat, in_evening=bool(night))
        self._from_home(screen, self._match_left)
        if self.hosting and (first or (phones and not self.hosting.everyone_has_a_phone)):
            self.on_open_phones()
        return screen

    def _match_left(self, result: "MatchResult | None") -> None:
        if not self.playing:
            return
        match = self.playing.save.match
        self.close_match()
        self.print_large(False)
        if screen := self.games[match.game.name].screen_after(match):
            self.push_screen(screen)
        if self.night:
            self.night.record(match)
            (self.open_night if result and result.go_on else self.close_night)()
        elif result and result.go_on:
            again = Match(match.game, match.players, match.options)
            again.notes = {key: note for key, note in match.notes.items() if key != EVENING}
            if isinstance(self.screen, _Floor):  # a question or a refusal needs a screen to be shown on
                self.push_screen(self.make_home())
            self._deal(again)

    def close_match(self) -> None:
        """A match that still cannot be saved goes to the temporary folder, and the exit says where."""
        playing, self.playing = self.playing, None
        if self.hosting:
            self.hosting.leave_table()
        if playing:
            playing.hot_seat.referee.close()
            self.exit_messages += rescued(playing.save)

    # Phones

    def _host_phones(self) -> "Hosting":
        from ecrans.screens.hosting import Hosting

        self.hosting = self.hosting or Hosting(self, lambda: self.night.evening if self.night else None)
        self.hosting.start()
        return self.hosting

    def on_open_phones(self, _message: OpenPhones | None = None) -> None:
        from ecrans.screens.join import JoinScreen

        def closed(stop: bool | None) -> None:
            newcomers, hosting.newcomers = hosting.newcomers, []
            if stop:
                self.hosting, self.with_phones = None, False
                hosting.stop(for_good=True)
            below.welcome(newcomers)
            hosting.room.refresh()

        hosting, below = self._host_phones(), self._top
        if (
            self.playing
            and not hosting.room.table
            and (game := self.games[self.playing.save.match.game.name]).has_phones
        ):
            hosting.sit_down(game, self.playing.hot_seat)
        self.push_screen(JoinScreen(hosting), closed)

    def action_phones(self) -> None:
        self.hide_secrets()  # everyone is about to look at the screen
        self.on_open_phones()

    def action_agree(self) -> None:
        if self.hosting:
            self.hosting.agree()

    def announcement(self) -> str:
        return self.hosting.request if self.hosting else ""

    def refresh_title(self) -> None:
        for screen in self.screen_stack[-2:]:
            if isinstance(screen, BaseScreen) and screen.title_bar.is_mounted:
                screen.title_bar.redraw()

    # The games night

    def _night_of(self, match: Match) -> "EveningSave | None":
        """A match of a night that is still unfinished leads back to it, however it was opened."""
        if not self.night or self.night.evening.id != match.evening:
            self.close_night()
            with suppress(Refusal):
                self.night = load("sauvegardes.evenings:unfinished_night")(match.evening) if match.evening else None
        return self.night

    def on_open_evening(self) -> None:
        self.open_night()

    def open_night(
        self,
        night: "EveningSave | None" = None,
        games: Sequence[str] = (),
        seed: int | None = None,
        *,
        ask: bool = False,
    ) -> None:
        """This one, or else the unfinished one, or else a new one."""
        from ecrans.screens.evening.opening import night_screen, plan_night
        from sauvegardes.evenings import unfinished_night

        self.close_match()
        try:
            self.night = night or self.night or unfinished_night()
        except Refusal as refusal:
            self._top.refuse(refusal)
            return
        self._back_home()
        if not self.night:
            plan_night(self, self.open_night, games, seed, ask=ask)
        elif screen := night_screen(self.night):
            self.push_screen(screen, lambda _answer: self.close_night())
        else:
            self.close_night()
        if self.hosting:
            self.hosting.room.refresh()
        elif self.with_phones:
            self.on_open_phones()

    def on_play_evening(self) -> None:
        if night := self.night:
            self._top.attempt(lambda: self.play(night.next_match(_(COMPUTER))))

    def close_night(self) -> None:
        night, self.night = self.night, None
        if night:
            night.close()
            self.exit_messages += night_unsaved(night)

    def leave(self, status: int = 0) -> None:
        with suppress(Exception) if self.crash else nullcontext():  # the first error is the one to report
            self.close_match()
            self.close_night()
            if self.hosting:
                self.hosting.stop()
        super().leave(status)
