"""Typed refusals. They carry a reason and its facts; `ecrans` finds the words."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto


class Why(Enum):
    """The reasons that every game shares. Each game and each layer adds an enum of its own."""

    MISSING = auto()
    NOT_AN_OBJECT = auto()
    NOT_A_LIST = auto()
    NOT_TEXT = auto()
    NOT_A_NUMBER = auto()
    NOT_A_FLAG = auto()
    OUT_OF_RANGE = auto()
    WRONG_COUNT = auto()
    COUNT_OUT_OF_RANGE = auto()
    TOO_FEW = auto()
    UNKNOWN_KEYWORD = auto()
    BLANK = auto()
    TOO_LONG = auto()
    CONTROL_CHARACTER = auto()
    TWICE = auto()
    PIECE_MISSING = auto()
    NOT_A_MOVE = auto()
    WRONG_OPENER = auto()
    ROUND_OVER = auto()
    ROUND_UNFINISHED = auto()
    MATCH_OVER = auto()
    OTHER_GAME = auto()


class Refusal(Exception):
    """Something was refused. `round` and `move` count from 1; `field` is a path such as `deal.hands[0]`."""

    def __init__(self, reason: Enum, field: str = "", /, **facts: object) -> None:
        # The facts stay out of the arguments: a logged trace must not show a hand.
        super().__init__(reason.name)
        self.reason = reason
        self.field = field
        self.facts = facts
        self.round: int | None = None
        self.move: int | None = None

    def detached(self) -> "Refusal":
        """A copy with no traceback, whose frames could lead to a hidden hand."""
        return Refusal(self.reason, **{name: str(fact) for name, fact in self.facts.items()})


class Invalid(Refusal):
    """What was written means nothing, or breaks a limit."""


class Illegal(Refusal):
    """The move or the deal is well formed, but the rules forbid it now."""


@contextmanager
def located(round_number: int, move_number: int | None = None) -> Iterator[None]:
    """Stamps any refusal raised inside with its place in the match."""
    try:
        yield
    except Refusal as refusal:
        refusal.round, refusal.move = round_number, move_number
        raise
