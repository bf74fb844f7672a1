"""A game's entry in the registry: what shared code knows of it, and its screens."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ecrans.game_info import GameInfo

if TYPE_CHECKING:  # the commands that print read the registry too, and never import Textual
    from textual.screen import Screen

    from ecrans.drawing.canvas import Canvas
    from ecrans.drawing.text import Text
    from ecrans.screens.game import GameScreen
    from ecrans.screens.options_form import OptionsForm
    from ecrans.terminal.app import TerminalApp
    from ecrans.widgets.base_screen import BaseScreen
    from ecrans.widgets.menu import Row
    from jeux.match import Match
    from jeux.profiles.model import Profile
    from sauvegardes.save import Save

Opener = Callable[[], "Screen[Any]"]


class MenuEntry(NamedTuple):
    """A screen that the home screen and the search lead to. Its words are still to be translated."""

    label: str
    hint: str
    screen: Opener


class Pack(NamedTuple):
    """Cards that a new profile may start with, by their ids."""

    name: str
    cover: str
    cards: tuple[str, ...]


class ProfileCards(ABC):
    """What the profiles screen shows of a game whose players own cards."""

    topic: str  # its page in the rule book

    @abstractmethod
    def lines(self, profile: "Profile", room: int) -> "list[Text]": ...

    @abstractmethod
    def rows(self, profile: "Profile") -> "list[Row[Opener]]": ...

    @abstractmethod
    def picture_rows(self, profile: "Profile", columns: int, rows: int) -> int:
        """How many rows the picture under the lines takes, of this much room."""

    @abstractmethod
    def paint(self, profile: "Profile", canvas: "Canvas") -> None: ...

    @abstractmethod
    def packs(self) -> list[Pack]: ...

    @abstractmethod
    def paint_cards(self, cards: Sequence[str], canvas: "Canvas") -> None:
        """In rows, as large as they can be."""


class GameEntry(GameInfo):
    @property
    @abstractmethod
    def screen(self) -> "type[GameScreen]": ...

    @property
    @abstractmethod
    def options_form(self) -> "type[OptionsForm]": ...

    def preload(self) -> object:
        """Loads now what the screens would load when first opened. It runs in a thread."""
        return self.screen, self.options_form, self.guide, self.rules

    def deal(self, app: "TerminalApp", match: "Match") -> None:
        """Deals a new match, and plays it. It may first ask players what they bring, and they may give up."""
        from ecrans.screens.messages import Play  # it needs Textual

        match.next_round()
        app.post_message(Play(match))

    def analysis_board(
        self, match: "Match | None" = None, steps: int | None = None, save: "Save | None" = None
    ) -> "BaseScreen[Any]":
        """For a game that `can_analyse`. With no `save` to go on in, the board makes its own."""
        raise NotImplementedError

    def screen_after(self, match: "Match") -> "Screen[Any] | None":
        """Where leaving this match leads, if not home."""
        return None

    def menu_entries(self) -> list[MenuEntry]:
        return []

    def profile_cards(self) -> ProfileCards | None:
        return None


Games = Mapping[str, GameEntry]
