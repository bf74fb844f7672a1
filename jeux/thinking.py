"""What a game's computer players and its match review have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from random import Random
from typing import Any, Generic

from msgspec import Struct
from msgspec.structs import replace

from regles.rules import AnyRules, MoveT, ViewT

# A search calls this every few milliseconds. It raises `Abandoned` when the answer is no longer wanted.
Checkpoint = Callable[[], None]
_BLUNDER = 0.5  # a fall of 1 is a win turned into a draw


class Abandoned(Exception):
    """The player undid, left or quit while the computer was thinking."""


def never_abandon() -> None:
    """The checkpoint of a search that nobody can interrupt."""


class Regret(Struct, frozen=True):
    """What a move cost, beside a better one."""

    cost: int  # in the game's own score, above 0
    better: Any
    # In a game that gives verdicts: those of the two moves, and how far the result fell.
    verdict: Any = None
    better_verdict: Any = None
    fall: float = 0
    given_up: Any = None  # a piece that the player needed, if that was the mistake
    waits: int = 0  # the turns then lost for lack of it
    flaw: Any = None  # what the player could see against the move, where the cost is an average
    hindsight: bool = False  # it rests on pieces that the player could not see, so it is no mistake


class Advice(Struct, frozen=True):
    move: Any
    verdict: Any  # None in a game that gives none


class ComputerPlayer(ABC, Generic[ViewT, MoveT]):
    """A game's levels. Each gets the mover's view, with two legal moves or more, and chance seeded from it."""

    sees_the_end = False  # a move is judged by how its round ends, and not by the next turn

    @abstractmethod
    def easy(self, view: ViewT, rng: Random) -> MoveT:
        """Beatable by a child, but not absurd."""

    @abstractmethod
    def normal(self, view: ViewT, rng: Random) -> MoveT:
        """The best immediate move."""

    @abstractmethod
    def expert(self, view: ViewT, rng: Random, checkpoint: Checkpoint) -> MoveT:
        """A search whose effort is counted in work, never in seconds."""

    @abstractmethod
    def regret(self, view: ViewT, move: MoveT, checkpoint: Checkpoint) -> Regret | None:
        """For the review of a finished match: `view` is the mover's, with every hand face up."""

    def verdict(self, view: ViewT, move: MoveT, checkpoint: Checkpoint) -> Any:
        """What the move leads to, from the mover's own view, for the game's words. None if the game cannot tell."""
        return None

    def alike(self, view: ViewT, one: MoveT, other: MoveT) -> bool:
        """Whether two legal moves come to the same thing."""
        return one == other

    def regret_beside_hint(
        self, own: ViewT, face_up: ViewT, move: MoveT, hint: Callable[[], MoveT], found: Regret, checkpoint: Checkpoint
    ) -> Regret | None:
        """What stands of a regret once the hint is known, which saw only what the mover saw."""
        if not self.alike(own, move, hint()):
            return found
        return None if own == face_up else replace(found, hindsight=True)

    def foreseeable(self, own: ViewT, move: MoveT, hint: Callable[[], MoveT], checkpoint: Checkpoint) -> Regret | None:
        """For a move that `regret` does not blame: whether it was a poor risk, on what the mover saw."""
        return None

    def short_of(self, own: ViewT, move: MoveT, regret: Regret, checkpoint: Checkpoint) -> Regret | None:
        """For a second try that a review would pass over: whether it is still clearly worse than `regret.better`."""
        return None

    def borne_out(self, regret: Regret, move: MoveT, later: Iterable[ViewT]) -> Regret | None:
        """What stands of a regret, given the player's later positions in the round."""
        return regret

    def is_blunder(self, view: ViewT, regret: Regret) -> bool:
        return regret.fall >= _BLUNDER

    def best_reply(self, view: ViewT, checkpoint: Checkpoint) -> MoveT:
        """For showing what a move leads to. `view` has every hand face up."""
        return self.normal(view, Random(repr(view)))

    def standing(self, view: ViewT, checkpoint: Checkpoint) -> tuple[int, ...]:
        """By seat, for the review's graph. `view` has every hand face up."""
        return view.scores


class RandomPlayer(ComputerPlayer[Any, Any]):
    """For a game that has no computer player of its own."""

    def __init__(self, rules: AnyRules) -> None:
        self._rules = rules

    def easy(self, view: Any, rng: Random, checkpoint: Checkpoint = never_abandon) -> Any:
        return rng.choice(self._rules.legal(view))

    normal = expert = easy

    def regret(self, view: Any, move: Any, checkpoint: Checkpoint) -> None:
        return None
