"""What a game gives to have puzzles."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from jeux.players import Player
from jeux.thinking import Checkpoint, Regret

PLAYERS = (Player("Player 1"), Player("Player 2"))


class PuzzleMaker(ABC):
    ideas: ClassVar[Mapping[str, str]]  # each with its theme, which is a page of the book
    alike: Sequence[set[str]] = ()  # ideas that teach the same thing, so that a week has only one of them

    @property
    def themes(self) -> list[str]:
        return list(dict.fromkeys(self.ideas.values()))

    @abstractmethod
    def ideas_at(self, level: int) -> Sequence[str]:
        """Those that are drawn from. A theme that has none at this level is itself an idea, for whoever asks."""

    @abstractmethod
    def make(self, idea: str, level: int, rng: Random, checkpoint: Checkpoint) -> Any:
        """A match between `PLAYERS`, up to a position that at most a third of the legal moves solve."""

    @abstractmethod
    def solutions(self, view: Any) -> list[Any]: ...

    @abstractmethod
    def regret(self, view: Any, move: Any, checkpoint: Checkpoint) -> Regret:
        """For a move that is no solution."""

    def showing(self, idea: str, moves: Sequence[Any]) -> Any:
        """The solver's step in which the idea shows, among those made since the puzzle's position."""
        return moves[0]
