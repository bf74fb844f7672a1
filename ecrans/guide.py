"""What the rule book must know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from ecrans.drawing.canvas import Canvas
from regles.field import Json
from regles.rules import Events


class Guide(ABC):
    @abstractmethod
    def position(self, written: Json) -> Any:
        """The state that an example's table describes. Seat 0 is to move."""

    @abstractmethod
    def behind(self, view: Any, events: Events) -> list[str]:
        """The topics that explain a move, the most telling first; with no events, those that explain the deal."""

    @abstractmethod
    def in_force(self, view: Any) -> list[str]:
        """The topics that a player of this match needs."""

    def facts(self, key: str) -> list[str]:
        """What the engine knows of a topic, to close its page."""
        return []

    def piece(self, state: Any, move: Any) -> Canvas | None:
        """A picture of what a move plays, for a piece that words cannot easily describe."""
        return None

    def deal(self, state: Any, written: Json, names: Sequence[str]) -> tuple[Any, str]:
        """For an example whose rule acts between moves: the state once dealt, and what changed."""
        raise ValueError("this game's examples cannot deal")
