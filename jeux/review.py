"""A finished match, position by position, with every hand face up, and the mistakes made in it."""

from itertools import takewhile
from typing import Any

from msgspec import Struct

from jeux.computer import regret, sequel
from jeux.match import Match, Played
from jeux.snapshot import Moved, RoundOpened, Snapshot, entry_of, with_asides
from jeux.thinking import Checkpoint, Regret


class Mistake(Struct, frozen=True):
    position: int  # the one that the move was made from
    seat: int
    regret: Regret
    blunder: bool
    punished: Match  # up to the move and what answers it
    better: Match  # the same for the better move

    @property
    def counts(self) -> bool:
        return not self.regret.hindsight


def _entries(match: Match) -> list[Moved | RoundOpened]:
    return [entry_of(match, step, None, face_up=True) for step in match.steps]


class Review:
    """Position 1 is the first deal, and `length` is the end."""

    def __init__(self, match: Match) -> None:
        assert match.over, "an unfinished match is never shown face up"
        self.match, self.length = match, len(match.steps)
        self._entries = _entries(match)

    def snapshot(self, position: int, line: Match | None = None) -> Snapshot[Any]:
        """From the seat that has just moved, or else that opens. `line` is one of a mistake's."""
        match = line or self.match
        entries = (_entries(line) if line else self._entries)[:position]
        last = entries[-1]
        return Snapshot(
            match.view(last.seat if isinstance(last, Moved) else last.opener, position, face_up=True),
            tuple(match.players),
            recent=(last,) if isinstance(last, Moved) else (),
            log=with_asides(entries, match),
        )

    def before_moving(self, position: int) -> Snapshot[Any]:
        """From the seat that is about to move, with its legal moves."""
        shown = self.snapshot(position)
        view = self.match.view(shown.view.to_move, position, face_up=True)
        return Snapshot(view, shown.players, tuple(self.match.rules.legal(view)), log=shown.log)

    def standing(self, position: int, checkpoint: Checkpoint) -> tuple[int, ...]:
        """By seat, for the graph."""
        view = self.match.view(self.match.view(None, position).to_move, position, face_up=True)
        return self.match.game.computer.standing(view, checkpoint)

    def mistake(self, position: int, checkpoint: Checkpoint) -> Mistake | None:
        """In the move made from this position."""
        match = self.match
        if position >= self.length or not (found := regret(match, position, checkpoint)):
            return None
        step = match.steps[position]
        assert isinstance(step, Played)
        rest = takewhile(lambda at: isinstance(match.steps[at], Played), range(position + 1, self.length))
        later = (match.view(step.seat, at) for at in rest if match.steps[at - 1].state.to_move == step.seat)
        if not (found := match.game.computer.borne_out(found, step.move, later)):
            return None
        blunder = match.game.computer.is_blunder(match.view(step.seat, position), found)
        punished, better = (sequel(match, position, move, checkpoint) for move in (step.move, found.better))
        return Mistake(position, step.seat, found, blunder, punished, better)
