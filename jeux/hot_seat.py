"""Several people at one keyboard: whose secrets may be shown, and when the curtain is down."""

from collections.abc import Collection
from typing import Any

from jeux.referee import Referee
from jeux.snapshot import Snapshot


class HotSeat:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._lifted_by: int | None = None
        self.away: Collection[int] = ()  # the seats whose hands are held elsewhere, and are never shown here
        referee.subscribe(self._follow)

    def _follow(self) -> None:
        """The curtain falls as soon as the turn leaves the person who lifted it."""
        if self._lifted_by != self._referee.to_move:
            self._lifted_by = None

    @property
    def _here(self) -> list[int]:
        return [seat for seat in self._referee.people if seat not in self.away]

    @property
    def curtained(self) -> bool:
        referee = self._referee
        secret = len(referee.people) > 1 and not referee.hands_open
        return secret and referee.to_move in self._here and self._lifted_by != referee.to_move

    @property
    def viewer(self) -> int | None:
        """The seat whose secrets may be on the screen."""
        here, mover = self._here, self._referee.to_move
        if mover in here and not self.curtained:
            return mover
        return here[0] if here and len(self._referee.people) == 1 else None

    @property
    def resigner(self) -> int | None:
        """Who would give the match up now, if anyone can: the only person, or else the one to move."""
        people, mover = self._referee.people, self._referee.to_move
        if not self._referee.can_resign:
            return None
        return people[0] if len(people) == 1 else mover if mover in people else None

    def lift(self) -> None:
        self._lifted_by = self._referee.to_move

    def drop(self) -> None:
        self._lifted_by = None

    def undo(self) -> None:
        """In the viewer's name. Behind the curtain, anybody may have pressed the key."""
        self._referee.undo(self.viewer)

    def snapshot(self) -> Snapshot[Any]:
        return self._referee.snapshot(self.viewer)
