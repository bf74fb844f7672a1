"""The app: it opens the screens, gives each match its referee, and ends cleanly whatever happens."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from textual.binding import Binding
from textual.screen import Screen

from ecrans.i18n import _
from ecrans.registry import GAMES
from ecrans.screens.game_entry import MenuEntry
from ecrans.screens.home import HomeScreen
from ecrans.screens.messages import Analyse, Deal, Play, SetUp
from ecrans.screens.too_small import TooSmallScreen
from ecrans.terminal.app import TerminalApp
from ecrans.widgets.base_screen import BaseScreen, Bindings
from jeux.match import Match
from jeux.registry import game_named
from regles.refusal import Refusal
from sauvegardes.settings import Settings

if TYPE_CHECKING:
    from ecrans.screens.game import MatchResult
    from jeux.referee import Referee
    from sauvegardes.save import Save

# Every import inside a method is there for launch time: the home screen pays for no other.


class Trilude(TerminalApp):
    TITLE = "Trilude"
    CSS_PATH = Path(__file__).with_name("trilude.tcss")
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[Bindings] = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
        Binding("ctrl+l,f2", "switch_language", priority=True),
        Binding("ctrl+p", "search", priority=True),
    ]

    def __init__(
        self,
        settings: Settings,
        language: str,
        opening: Callable[["Trilude"], object] | None = None,
        colours: int | None = None,
        needs_ascii: bool = False,
    ) -> None:
        """`opening` is called once the home screen is in place, and may open another over it."""
        super().__init__(settings, GAMES, language, colours, needs_ascii)
        self.crash: Exception | None = None
        self.phones_next = False  # the next match that is played opens on the join screen
        # By a new match's id, the key of the match that its phones come from.
        self._with_phones: dict[str, str | None] = {}
        self._opening = opening
        self._playing: tuple[Referee, Save] | None = None

    def get_default_screen(self) -> Screen[Any]:
        return HomeScreen(GAMES)

    def on_mount(self) -> None:
        if self._opening:
            self._opening(self)
        self._check_size()

    def preload(self) -> None:
        """While the player reads the first screen, so that the next one opens sooner."""

        def load() -> None:
            from ecrans.preload import preload

            preload(GAMES)

        self.run_worker(load, thread=True)

    # What the screen in sight is told

    @property
    def _top(self) -> BaseScreen[Any]:
        return next(screen for screen in reversed(self.screen_stack) if isinstance(screen, BaseScreen))

    def _check_size(self) -> None:
        covered = isinstance(self.screen, TooSmallScreen)
        if self.too_small and not covered:
            self.push_screen(TooSmallScreen())
        elif covered and not self.too_small:
            self.pop_screen()

    def refresh_screens(self) -> None:
        if not self._is_mounted:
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
        from ecrans.wording.refusals import explain

        self._top.refuse(_("This choice could not be saved: {reason}.", reason=explain(refusal)))

    # Opening screens

    def _from_home(self, screen: Screen[Any], closed: Callable[[Any], None] | None = None) -> None:
        """Opens a screen with only the home screen under it."""
        self.close_match()
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.push_screen(screen, closed)

    def set_up(self, game: str, seed: int | None = None) -> None:
        from ecrans.screens.setup import SetupScreen

        self._from_home(SetupScreen(GAMES[game], self.settings, seed))

    def on_set_up(self, message: SetUp) -> None:
        self.set_up(message.game)

    def on_deal(self, message: Deal) -> None:
        if message.phones:
            self._with_phones[message.match.id] = None
        GAMES[message.match.game.name].deal(self, message.match)

    def on_play(self, message: Play) -> None:
        from sauvegardes.save import Save

        try:
            save = Save.open(message.match) if isinstance(message.match, Path) else Save(message.match)
        except Refusal as refusal:
            self._top.refuse(refusal)
            return
        save.match.players = message.players or save.match.players
        self.play(save)

    def play(self, save: "Save") -> BaseScreen[Any]:
        from jeux.referee import Referee

        game = GAMES[save.match.game.name]
        if save.match.analysed:
            self._from_home(board := game.analysis_board(save.match, save=save))
            return board
        referee = Referee(save.match, save)
        screen = game.screen(game, referee)
        phones, self.phones_next = self.phones_next or save.match.id in self._with_phones, False
        before = self._with_phones.pop(save.match.id, None)
        if phones:
            screen.host_phones(before)
        self._from_home(screen, self._match_left)
        self._playing = referee, save
        if phones and not before:
            screen.action_phones()
        return screen

    def on_analyse(self, message: Analyse) -> None:
        game = (
            message.match.game if message.match else next(each for each in map(game_named, GAMES) if each.can_analyse)
        )
        self.push_screen(GAMES[game.name].analysis_board(message.match, message.steps))

    def _match_left(self, result: "MatchResult | None") -> None:
        if not self._playing:
            return
        key, match = self._playing[0].key, self._playing[1].match
        self.close_match()
        if screen := GAMES[match.game.name].screen_after(match):
            self.push_screen(screen)
        if result and result.rematch:
            again = Match(match.game, match.players, match.options)
            again.notes = dict(match.notes)
            if result.phones:
                self._with_phones[again.id] = key
            self.on_deal(Deal(again))

    def close_match(self) -> None:
        """A match that still cannot be saved goes to the temporary folder, and the exit says where."""
        if not self._playing:
            return
        (referee, save), self._playing = self._playing, None
        referee.close()
        if save.fault:
            from ecrans.wording.unsaved import rescued

            self.exit_messages += rescued(save)

    def on_base_screen_open_book(self, message: BaseScreen.OpenBook) -> None:
        from ecrans.screens.book import BookScreen

        self.push_screen(BookScreen(message.game, message.topic, message.options))

    # The menu and the search

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("menu", "search") or not self.screen.is_modal

    def action_menu(self) -> None:
        from ecrans.screens.commands import KeyMenu

        self._top.ask(KeyMenu(self._top, self.action_search), lambda command: command())

    def action_search(self) -> None:
        from ecrans.screens.commands import command_search

        self._top.before_search()
        self._top.ask(command_search(self._top, GAMES, self._go_to), lambda command: command())

    def _go_to(self, entry: MenuEntry) -> None:
        screen = entry.screen()
        if screen.is_modal:
            self.push_screen(screen)
        else:
            self._from_home(screen)

    # Ending

    async def action_quit(self) -> None:
        self.leave()

    def leave(self, status: int = 0) -> None:
        self.close_match()
        self.workers.cancel_all()  # the exit would wait for a search
        self.exit(return_code=status)

    def _handle_exception(self, error: Exception) -> None:
        # Textual's own report prints local variables, and those hold the hidden hands.
        self.crash = self.crash or getattr(error, "error", error)
        with suppress(Exception):  # the first error is the one to report
            self.close_match()
        self.exit(return_code=1)
        self._close_messages_no_wait()

    def panic(self, *renderables: object) -> None:
        self._handle_exception(error if isinstance(error := sys.exception(), Exception) else RuntimeError())
