"""A finished match, position by position, with every hand face up."""

from typing import Any

from msgspec.structs import replace

from jeux.computer import regret
from jeux.match import Match
from jeux.snapshot import Moved, Snapshot, entry_of, with_asides
from jeux.thinking import Checkpoint, Regret


class Review:
    """Position 1 is the first deal, and `length` is the end."""

    def __init__(self, match: Match) -> None:
        assert match.over, "an unfinished match is never shown face up"
        self._match = match
        self._entries = [entry_of(match, step, None, face_up=True) for step in match.steps]
        self.length = len(match.steps)

    def snapshot(self, position: int) -> Snapshot[Any]:
        """From the seat that has just moved, or else that opens."""
        match, last = self._match, self._entries[position - 1]
        return Snapshot(
            match.view(last.seat if isinstance(last, Moved) else last.opener, position, face_up=True),
            tuple(match.players),
            recent=(last,) if isinstance(last, Moved) else (),
            log=with_asides(self._entries[:position], match),
        )

    def before_moving(self, position: int) -> Snapshot[Any]:
        """From the seat that is about to move, with its legal moves."""
        snapshot = self.snapshot(position)
        view = self._match.view(snapshot.view.to_move, position, face_up=True)
        return replace(snapshot, view=view, legal=tuple(self._match.rules.legal(view)), recent=())

    def costly_moves(self, checkpoint: Checkpoint) -> dict[int, Regret]:
        """By the position that each one led to."""
        found = {}
        for position in range(1, self.length):
            checkpoint()
            if cost := regret(self._match, position, checkpoint):
                found[position + 1] = cost
        return found

    def fork(self, position: int) -> Match:
        return self._match.fork(position)
