"""A position in which one player looks for a good move. Nothing here is saved, or counts as a match."""

from abc import ABC, abstractmethod
from typing import Any

from msgspec import Struct

from jeux.computer import regret, sequel
from jeux.match import Match
from jeux.review import Mistake
from jeux.snapshot import Snapshot, entry_of, since_last_turn
from jeux.thinking import Checkpoint, Regret


class Answer(Struct, frozen=True):
    line: Match  # up to the move that was tried, and what follows it
    regret: Regret | None = None  # None if it was right
    better: Match | None = None  # for a wrong move, the line of the one that it regrets
    solved: bool = False  # else a right move leaves another to find, at the end of the line
    verdict: Any = None  # of a best move, in a game that gives one


class Exercise(ABC):
    first_try: Any = None  # for the cursor to start on, where the table's own choice could be the answer

    def __init__(self, match: Match) -> None:
        self.match, self.seat = match, match.state.mover()

    @abstractmethod
    def answer(self, move: Any, checkpoint: Checkpoint) -> Answer:
        """To a legal move. It changes nothing: the caller goes on from a right answer's line."""

    @abstractmethod
    def solution(self) -> Any: ...

    def _refuted(self, move: Any, found: Regret, checkpoint: Checkpoint) -> Answer:
        line, better = (sequel(self.match, len(self.match.steps), each, checkpoint) for each in (move, found.better))
        return Answer(line, found, better)

    def snapshot(self, line: Match | None = None, position: int | None = None) -> Snapshot[Any]:
        """As the player sees it: the position to solve, or one along an answer's line."""
        match = line or self.match
        entries = tuple(entry_of(match, step, self.seat) for step in match.steps[:position])
        view, recent = match.view(self.seat, position), since_last_turn(entries, None)
        return Snapshot(view, tuple(match.players), () if line else tuple(match.legal()), recent, entries)


class Retry(Exercise):
    """The position before a mistake of a finished match."""

    def __init__(self, finished: Match, mistake: Mistake) -> None:
        super().__init__(finished.trial(mistake.position))
        self._finished, self.mistake = finished, mistake
        self.first_try = finished.moves_from(mistake.position)[0].move

    def answer(self, move: Any, checkpoint: Checkpoint) -> Answer:
        """Any move that is no mistake will do. So will a narrower win, where the win was what the mistake lost."""
        position = self.mistake.position
        found = regret(self._finished, position, checkpoint, move)
        if not found or found.hindsight:
            own = self.match.view(self.seat)
            found = self.match.game.computer.short_of(own, move, self.mistake.regret, checkpoint) or found
        if not found or found.hindsight or self.mistake.regret.fall > 0 >= found.fall:
            face_up = self.match.view(self.seat, face_up=True)  # as the review judges
            verdict = None if found else self.match.game.computer.verdict(face_up, move, checkpoint)
            return Answer(self.match.trial(position, move), solved=True, verdict=verdict)
        return self._refuted(move, found, checkpoint)

    def solution(self) -> Any:
        return self.mistake.regret.better
