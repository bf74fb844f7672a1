"""What the rule book must know of a game."""

from collections.abc import Mapping, Sequence
from typing import Any

from ecrans.drawing.canvas import Canvas
from regles.field import Json
from regles.rules import Events


class RuleBook:
    def position(self, written: Json) -> Any:
        """The state that an example's table describes. Seat 0 is to move."""
        raise ValueError("this game has no examples")

    def behind(self, view: Any, events: Events) -> list[str]:
        """The topics that explain a move, the most telling first; with no events, those that explain the deal."""
        return []

    def in_force(self, view: Any) -> list[str]:
        """The topics that a player of this match needs."""
        return []

    def variants(self, options: Any) -> list[str]:
        """The names under `when` whose passages replace a page's own, under these options. A later one wins."""
        return []

    def figures(self, options: Any) -> Mapping[str, object]:
        """What each `$name` of a page or a lesson stands for."""
        return {}

    def under(self, state: Any, written: Json, options: Any) -> Any:
        """An example's position, in a game whose examples follow the options of the match."""
        return state

    def outcome(self, before: Any, after: Any) -> Mapping[str, object]:
        """What each `$name` of an example's last caption stands for."""
        return {}

    def facts(self, key: str) -> list[str]:
        """What the engine knows of a topic, to close its page."""
        return []

    def piece(self, state: Any, move: Any) -> Canvas | None:
        """A picture of what a move plays, for a piece that words cannot easily describe."""
        return None

    def deal(self, state: Any, written: Json, names: Sequence[str]) -> tuple[Any, str]:
        """For an example whose rule acts between moves: the state once dealt, and what changed."""
        raise ValueError("this game's examples cannot deal")
