"""Who sits at the table."""

from enum import StrEnum, auto

from msgspec import Struct, field

from regles.field import Json

NAME_LIMIT = 20


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    EXPERT = auto()


class Aid(StrEnum):
    """Why a win pays no card."""

    HINT = auto()
    UNDO = auto()
    BORROWED = auto()  # the hand was not from the player's collection
    STAND_IN = auto()  # the computer made some of the player's moves


class Player(Struct, frozen=True):
    name: str
    computer: Level | None = None
    extra: Json = field(default_factory=dict)  # the player's other fields in the record
