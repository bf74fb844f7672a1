"""When a match was last saved, as its record says it."""

from datetime import UTC, datetime
from typing import Annotated, NamedTuple

from msgspec import Meta

from regles.field import Json

_LAST_ORDER = 10**15  # well within the whole numbers that every JSON reader keeps
_LAST_SECOND = 32_000_000_000  # about the year 3000, past which Windows cannot show a date


class Stamp(NamedTuple):
    saved: Annotated[float, Meta(ge=0, le=_LAST_SECOND)]  # seconds since the epoch, by the clock
    # The same in milliseconds, raised above every other save's when the clock is behind.
    order: Annotated[int, Meta(ge=0, le=_LAST_ORDER)]

    def written(self) -> Json:
        return {"saved": datetime.fromtimestamp(self.saved, UTC).isoformat(timespec="seconds"), "order": self.order}


def read_stamp(saved: object, order: object) -> Stamp | None:
    """None for a date that cannot be read. An order that cannot be read follows the date."""
    try:
        seconds = datetime.fromisoformat(saved).timestamp() if isinstance(saved, str) else -1
    except (ValueError, OverflowError, OSError):
        return None
    if not 0 <= seconds <= _LAST_SECOND:
        return None
    return Stamp(seconds, order if type(order) is int and 0 <= order < _LAST_ORDER else int(seconds * 1000))
