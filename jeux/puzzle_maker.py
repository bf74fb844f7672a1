"""What a game gives to have puzzles."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any

from jeux.players import Player
from jeux.thinking import Checkpoint, Regret

PLAYERS = (Player("Player 1"), Player("Player 2"))


class PuzzleMaker(ABC):
    themes: Sequence[str]  # each is also a page of the book

    def themes_at(self, level: int) -> Sequence[str]:
        """Those that are drawn from, when none is asked for."""
        return self.themes

    @abstractmethod
    def make(self, theme: str, level: int, rng: Random, checkpoint: Checkpoint) -> Any:
        """A match between `PLAYERS`, up to a position that at most a third of the legal moves solve."""

    @abstractmethod
    def solutions(self, view: Any) -> list[Any]: ...

    @abstractmethod
    def regret(self, view: Any, move: Any, checkpoint: Checkpoint) -> Regret:
        """For a move that is no solution."""

    def showing(self, theme: str, moves: Sequence[Any]) -> Any:
        """The solver's step in which the idea shows, among those made since the puzzle's position."""
        return moves[0]
