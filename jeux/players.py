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


class Colour(StrEnum):
    """Guests take them in this order, by seat."""

    BLUE = auto()
    ORANGE = auto()
    GREEN = auto()
    PINK = auto()
    YELLOW = auto()
    VIOLET = auto()
    TEAL = auto()
    RED = auto()


class Emblem(StrEnum):
    SUN = auto()
    MOON = auto()
    FLOWER = auto()
    HORSE = auto()
    NOTE = auto()
    FLAG = auto()
    CROWN = auto()
    CLOVER = auto()
    UMBRELLA = auto()
    SMILE = auto()
    PLANE = auto()
    SNOW = auto()


class Player(Struct, frozen=True):
    name: str
    computer: Level | None = None
    extra: Json = field(default_factory=dict)  # the player's other fields in the record
    # From the person's profile, and not in the record.
    colour: Colour | None = None
    emblem: Emblem | None = None
    by_eye: bool = False
    large_print: bool = False
