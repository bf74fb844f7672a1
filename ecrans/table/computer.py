"""The computer's turn at the table: it thinks off the screen's thread, and moves slowly enough to follow."""

from collections.abc import Callable
from typing import Any

from ecrans.ui.shell import Errand, Shell
from jeux.computer import choose
from jeux.match import Match
from jeux.players import Level

PAUSE = 1.1  # seconds


def think(shell: Shell, match: Match, level: Level, found: Callable[[Any], object]) -> Errand:
    game, view = match.game, match.view(match.to_move)
    return shell.in_background(lambda checkpoint: choose(game, view, level, checkpoint), found)


class ComputerTurn:
    """Plays once the move is found and the pause is over, whichever comes last."""

    def __init__(
        self, shell: Shell, match: Match, level: Level, extra_pause: float, play: Callable[[Any], object]
    ) -> None:
        self._play = play
        self._move: Any = None
        self._pause = shell.after(PAUSE + extra_pause, self.hurry)
        self._search = think(shell, match, level, self._found)

    def _found(self, move: Any) -> None:
        self._move = move
        if self._pause.cancelled:
            self._play(move)

    def hurry(self) -> None:
        self._pause.cancel()
        if self._move is not None:
            self._play(self._move)

    def cancel(self) -> None:
        self._pause.cancel()
        self._search.cancel()
