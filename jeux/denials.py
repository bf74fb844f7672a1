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
