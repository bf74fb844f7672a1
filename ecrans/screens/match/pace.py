"""How long the computer's turn lasts, and which presses must not spill from one turn into the next."""

import asyncio
from typing import Any

from ecrans.terminal.app import TerminalApp
from ecrans.terminal.presses import after_computer
from jeux.referee import Referee
from jeux.snapshot import Moved, Snapshot
from sauvegardes.settings import PACES

_SECONDS = dict(zip(PACES, (0, 0.5, 1.1, 2.5), strict=True))  # that the computer's turn lasts at least


def new_moves(before: Snapshot[Any], after: Snapshot[Any]) -> list[Moved]:
    """Usually one. A forced move may come with the one before it, and an undo has none."""
    return (
        [] if after.undos > before.undos else [each for each in after.log[len(before.log) :] if isinstance(each, Moved)]
    )


class Pace:
    def __init__(self, app: TerminalApp, referee: Referee) -> None:
        self._app, self._referee = app, referee
        self._hurries: list[float] = []  # when, since a person last had the turn

    def set(self, *, animation: float, table_hidden: bool) -> None:
        seconds = _SECONDS[self._app.settings.pace]
        self._referee.pace = seconds and seconds + animation
        self._referee.pause(table_hidden)

    def hurry(self) -> None:
        self._hurries.append(asyncio.get_running_loop().time())
        self._referee.hurry()

    def mark_boundary(self, before: Snapshot[Any], after: Snapshot[Any], *, curtain_fell: bool) -> None:
        moves, to_a_person = new_moves(before, after), after.view.to_move in self._referee.people
        if after.view.to_move is None or before.view.to_move is None:
            self._app.boundary()
        elif to_a_person and any(after.players[move.seat].computer for move in moves):
            self._app.boundary(after_computer(self._hurries))
            self._hurries = []
        elif curtain_fell or (to_a_person and moves and after.view.to_move != before.view.to_move):
            self._app.boundary()
        else:
            self._app.click_boundary()
