"""A game's table in words alone, for the line mode. Each string is a line."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from ecrans.game_api.words import Names
from regles.rules import Events


class LineView(ABC):
    example: str  # a move as a record writes it

    @abstractmethod
    def board(self, view: Any, names: Names) -> list[str]:
        """All that is on the table, and the other hands as far as they are seen."""

    @abstractmethod
    def hand(self, view: Any, seat: int) -> list[str]: ...

    @abstractmethod
    def moves(self, view: Any, legal: Sequence[Any], names: Names) -> list[tuple[Any, str]]:
        """The moves worth telling apart, each with what it would do."""

    def puzzle_position(self, view: Any, names: Names, moves: Sequence[str]) -> list[str]:
        """All that is needed to solve it. `moves` are the lines that list them."""
        return [*self.board(view, names), *self.hand(view, view.seat), *moves]

    def puzzle_moves(self, view: Any, legal: Sequence[Any], names: Names) -> list[tuple[Any, str]]:
        """Without what a puzzle asks the player to find."""
        return self.moves(view, legal, names)

    def puzzle_try(self, view: Any, typed: str) -> tuple[Any, list[str]]:
        """For a shorter way to answer: the move, or why there is none. Neither, if that is not what was typed."""
        return None, []

    def more_of_board(self, view: Any) -> list[str]:
        """What `board all` adds."""
        return []

    def located(self, view: Any, events: Events) -> str:
        """Where a move was made, if the log leaves that to the picture."""
        return ""

    def written(self, typed: str) -> str:
        """A move as a record writes it, from what a player may well type for it."""
        return typed

    def spoken(self, text: str) -> str:
        """With this game's own signs in words."""
        return text
