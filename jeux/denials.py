"""Why something is refused at a table, though the game's rules have nothing against it."""

from enum import Enum, auto


class Denial(Enum):
    WRONG_SEAT = auto()
    STALE_STEP = auto()
    AT_STAKE = auto()
    NO_RESIGNING = auto()
    ONLY_FOR_ANALYSIS = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    NAME_AT_TABLE = auto()
    A_GUEST = auto()
    NOT_A_NAME = auto()
    NOBODY_CALLED = auto()
    ALREADY_LAST = auto()
    HANDS_FIXED = auto()
    SEATS_AT_STAKE = auto()
    HEADCOUNT = auto()
    PEOPLE_ONLY = auto()
    NO_GAME = auto()
    NIGHT_OVER = auto()
    NIGHT_IN_USE = auto()
    SAME_NIGHT = auto()
