"""Job control, as an event that waits its turn among the keys."""

from enum import Enum, auto

from textual import events


class Cause(Enum):
    KEY = auto()  # Ctrl+Z
    SIGNAL = auto()  # SIGTSTP
    CONTINUED = auto()  # SIGCONT after a stop that could not be caught


class Pause(events.Event):
    def __init__(self, cause: Cause) -> None:
        super().__init__()
        self.cause = cause
