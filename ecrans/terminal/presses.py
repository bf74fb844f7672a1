"""One press, one intention.

People double-click, hold keys down and tap Enter to hurry things. A boundary is a moment when the same press would
mean something new. After one, the last press is ignored until another is made, or until it has stopped for a while.
"""

BOUNDARY = 0.7  # seconds: longer than a held key waits before it repeats
AFTER_COMPUTER = 0.4
DOUBLE_CLICK = 0.4

Press = str | tuple[int, int]  # a key's name, or the column and row of a click


def after_computer(hurries: list[float]) -> float:
    """The boundary's length, given when the computer was hurried. It outlasts the gaps of someone who taps slowly."""
    slow = len(hurries) > 1 and 0.9 * AFTER_COMPUTER < hurries[-1] - hurries[-2] < BOUNDARY
    return BOUNDARY if slow else AFTER_COMPUTER


def _same(one: Press, other: Press) -> bool:
    if isinstance(one, str) or isinstance(other, str):
        return one == other
    # A hand moves a little between the two clicks of a double click.
    return abs(one[0] - other[0]) <= 1 and abs(one[1] - other[1]) <= 1


class PressGuard:
    def __init__(self) -> None:
        self._last: Press = ""
        self._quiet = 0.0  # how long the last press must stop before it counts again
        self._since = 0.0

    def boundary(self, now: float, seconds: float = BOUNDARY) -> None:
        """It never shortens a wait that is under way."""
        if now + seconds > self._since + self._quiet:
            self._since, self._quiet = now, seconds

    def click_boundary(self, now: float) -> None:
        """What lies under the pointer has changed, but a key still means what it meant."""
        if not isinstance(self._last, str):
            self.boundary(now, DOUBLE_CLICK)

    def enter_boundary(self, now: float) -> None:
        if self._last == "enter":
            self.boundary(now)

    def admits(self, press: Press, time: float) -> bool:
        """`time` is when the press was made, which is before the boundary if it was kept waiting."""
        if self._quiet and _same(press, self._last) and time < self._since + self._quiet:
            self._since = max(self._since, time)
            return False
        self._last, self._since, self._quiet = press, 0.0, 0.0
        return True
