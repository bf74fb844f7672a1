"""A game's entry in the registry. Its table and its words are enough to play it, and the rest are additions."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from inspect import getattr_static
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Sum
from ecrans.game_api.rule_book import RuleBook
from ecrans.game_api.words import Words
from jeux.lazy import lazy
from jeux.match import Match
from jeux.profiles.model import Profile
from jeux.registry import game_named
from regles.field import Json
from regles.rules import AnyRules

if TYPE_CHECKING:
    from ecrans.game_api.cards import ProfileCards
    from ecrans.game_api.celebration import Celebration
    from ecrans.game_api.line_view import LineView
    from ecrans.game_api.phone_view import PhoneView
    from ecrans.game_api.table import Table


class MenuEntry(NamedTuple):
    """A screen that the home screen and the search lead to. Its words are still to be translated."""

    label: str
    hint: str
    screen: Callable[[], Any]


class GameEntry:
    """A game sets these as class attributes. With `lazy`, a part is imported only when it is first used."""

    name: str  # as in a record
    title: str
    players: str  # how many, to be translated
    pitch: str  # one sentence, to be translated
    table: type[Table[Any, Any, Any]]
    words: Words

    book: Path | None = None  # the folder of its pages, examples and lesson
    rule_book: RuleBook = RuleBook()
    line_view: LineView | None = None
    phone_view: PhoneView[Any, Any] | None = None
    celebration: Celebration | None = None
    by_eye = False  # whether each person chooses between guided play and play by eye
    # From a face-up view, and `--all`, to the fields of `trilude solve`.
    solver: Callable[[Any, bool], Json] | None = None

    # Textual's classes and what opens them, which this layer cannot name.
    screen: Any = lazy("ecrans.screens.match.screen:GameScreen")
    options_form: Any = lazy("ecrans.screens.options_form:OptionsForm")
    analysis_board: Any = None  # for a game that `can_analyse`: a screen, from a match, a position and a save
    menu_entries: Sequence[MenuEntry] = ()
    profile_cards: ProfileCards | None = None

    @property
    def rules(self) -> AnyRules:
        return game_named(self.name).rules

    @cached_property
    def has_phones(self) -> bool:
        """Without loading their view."""
        return getattr_static(self, "phone_view") is not None

    def paint_emblem(self, canvas: Canvas) -> None:
        canvas.fill("panel").paragraph(canvas.height // 2, self.title, "accent bold", align="centre")

    def deal(self, app: Any, match: Match, play: Callable[[], object]) -> None:
        """Deals a new match, and calls `play`. It may first ask players what they bring, and they may give up."""
        match.next_round()
        play()

    def screen_after(self, match: Match) -> Any:
        """The screen that leaving this match leads to, if not home."""

    def winnings(self, match: Match, seat: int, profile: Profile) -> list[Sum]:
        """What a finished match brought a profile beside its result."""
        return []

    def preload(self) -> object:
        """Loads now what its first screens would load when opened. It runs in a thread."""
        return self.screen, self.options_form, self.rule_book, self.rules, self.deal, self.profile_cards


Games = Mapping[str, GameEntry]


def all_words(games: Games) -> Iterator[Words]:
    """For a refusal that may come from any game. A game is loaded only if the search reaches it."""
    return (game.words for game in games.values())
