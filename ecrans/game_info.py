"""What shared code knows of a game, short of its screens. Each part is imported when first used."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jeux.registry import game_named
from regles.field import Json
from regles.rules import AnyRules

if TYPE_CHECKING:
    from ecrans.drawing.canvas import Canvas
    from ecrans.drawing.text import Sum
    from ecrans.festivity import Festivity
    from ecrans.guide import Guide
    from ecrans.handset import Handset
    from ecrans.narrator import Narrator
    from ecrans.table import Table
    from ecrans.wording.words import Words
    from jeux.match import Match
    from jeux.profiles.model import Profile
    from jeux.snapshot import Snapshot


class GameInfo(ABC):
    name: str  # as in a record
    title: str
    players: str  # how many, to be translated
    pitch: str  # one sentence, to be translated
    book: Path  # the folder of its pages, examples and lesson
    by_eye = False  # whether each person chooses between guided play and play by eye

    @property
    def rules(self) -> AnyRules:
        return game_named(self.name).rules

    @property
    @abstractmethod
    def words(self) -> "Words": ...

    @property
    @abstractmethod
    def guide(self) -> "Guide": ...

    @property
    @abstractmethod
    def festivity(self) -> "Festivity": ...

    @property
    @abstractmethod
    def narrator(self) -> "Narrator": ...

    @property
    @abstractmethod
    def handset(self) -> "Handset[Any, Any]": ...

    @property
    def solver(self) -> Callable[[Any, bool], Json] | None:
        """For a game that can be solved: from a face-up view, and `--all`, to the fields of `trilude solve`."""
        return None

    def winnings(self, match: "Match", seat: int, profile: "Profile") -> "list[Sum]":
        """What a finished match brought a profile beside its result."""
        return []

    @abstractmethod
    def table(self, snapshot: "Snapshot[Any]") -> "Table[Any, Any, Any]": ...

    @abstractmethod
    def paint_emblem(self, canvas: "Canvas") -> None: ...


def all_words(games: Mapping[str, GameInfo]) -> "Iterator[Words]":
    """For a refusal that may come from any game. A game is loaded only if the search reaches it."""
    return (game.words for game in games.values())
