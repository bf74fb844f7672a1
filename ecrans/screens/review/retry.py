"""Trying again: each mistake's position comes back as its player saw it."""

from collections.abc import Sequence

from ecrans.game_api.entry import GameEntry
from ecrans.i18n import N_, _
from ecrans.screens.exercise import ExerciseScreen
from ecrans.wording.advice import reason_for
from jeux.exercise import Retry
from jeux.match import Match, Played
from jeux.review import Mistake
from jeux.thinking import Advice


class RetryScreen(ExerciseScreen):
    TITLE = N_("{game} · try again")

    def __init__(self, game: GameEntry, match: Match, mistakes: Sequence[Mistake]) -> None:
        self._match, self._mistakes, self._number, self._guides = match, mistakes, 0, game.by_eye
        super().__init__(game, Retry(match, mistakes[0]), by_eye=self._by_eye)

    @property
    def _by_eye(self) -> bool:
        """Where each person chooses, as they chose. Any other table would point at the answer."""
        return not self._guides or self._match.players[self._mistakes[self._number].seat].by_eye

    @property
    def _is_last(self) -> bool:
        return self._number + 1 == len(self._mistakes)

    def request(self) -> str:
        return _("find something better than move {number}.", number=self._mistakes[self._number].position)

    def praise(self, move: str) -> tuple[str, str]:
        assert self.answer
        tried, view = self.answer.line.steps[-1], self.exercise.match.view(self.exercise.seat)
        assert isinstance(tried, Played)
        why = self.answer.verdict and reason_for(
            self.game, view, self.table.names, Advice(tried.move, self.answer.verdict)
        )
        regret = self._mistakes[self._number].regret
        remedy = self.game.words.remedy(regret) if tried.move == regret.better else ""
        return _("That is better!"), f"{why or move} {remedy}".strip()

    def next_label(self) -> str:
        return _("Back to the review") if self._is_last else _("Next mistake")

    def next_exercise(self) -> None:
        if self._is_last:
            self.dismiss()
            return
        self._number += 1
        self.table.by_eye = self._by_eye
        self.begin(Retry(self._match, self._mistakes[self._number]))

    def status(self, room: int) -> str:
        count = f"{self._number + 1}/{len(self._mistakes)} · "
        return count + super().status(room - len(count))
