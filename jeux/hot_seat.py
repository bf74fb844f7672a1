"""Several people at one keyboard: whose secrets may be shown, and when the curtain is down."""

from collections.abc import Callable, Mapping
from typing import Any

from jeux.referee import Referee
from jeux.snapshot import Snapshot


class HotSeat:
    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self._lifted_by: int | None = None
        self.with_phones = False
        self.away: Mapping[int, bool] = {}  # the seats whose hands are on phones, and whether each is connected
        self.changed: Callable[[], object] = lambda: None  # called when there is something new to show
        referee.subscribe(self._follow)
        self._play_forced()

    def _play_forced(self) -> bool:
        """As soon as the hand is in sight."""
        return not self.curtained and self.referee.play_forced()

    def _follow(self) -> None:
        """The curtain falls as soon as the turn leaves the person who lifted it."""
        if self._lifted_by != self.referee.to_move:
            self._lifted_by = None
        if not self._play_forced():
            self.changed()

    def seat_phones(self, away: Mapping[int, bool], *, with_phones: bool = True) -> None:
        if away.keys() != self.away.keys():
            self.drop()
        self.with_phones, self.away = with_phones, away
        self._follow()

    @property
    def _here(self) -> list[int]:
        return [seat for seat in self.referee.people if seat not in self.away]

    @property
    def curtained(self) -> bool:
        referee = self.referee
        secret = len(referee.people) > 1 and not referee.hands_open
        return secret and referee.to_move in self._here and self._lifted_by != referee.to_move

    @property
    def viewer(self) -> int | None:
        """The seat whose secrets may be on the screen."""
        here, mover = self._here, self.referee.to_move
        if mover in here and not self.curtained:
            return mover
        return here[0] if here and len(self.referee.people) == 1 else None

    @property
    def resigner(self) -> int | None:
        """Who would give the match up now, if anyone can: the only person, or else the one to move."""
        people, mover = self.referee.people, self.referee.to_move
        if not self.referee.can_resign:
            return None
        return people[0] if len(people) == 1 else mover if mover in people else None

    def lift(self) -> None:
        self._lifted_by = self.referee.to_move
        self._play_forced()

    def drop(self) -> None:
        self._lifted_by = None

    def undo(self) -> None:
        """In the viewer's name. Behind the curtain, anybody may have pressed the key."""
        self.referee.undo(self.viewer)

    def snapshot(self) -> Snapshot[Any]:
        return self.referee.snapshot(self.viewer)
