"""Why a round has no exact value. It is apart from the solver, whose tables are slow to load."""

from enum import Enum, auto


class Unsolvable(Enum):
    CHAOS = auto()
