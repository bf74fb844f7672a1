"""How long the computer's turn lasts, and which presses must not spill from one turn into the next."""

import asyncio
from typing import Any

from ecrans.terminal.app import TerminalApp
from ecrans.terminal.presses import after_computer
from jeux.referee import Referee
from jeux.snapshot import Moved, Snapshot
from sauvegardes.settings import PACES

_SECONDS = dict(zip(PACES, (0, 0.5, 1.1, 2.5), strict=True))  # that the computer's turn lasts at least


def newest_move(before: Snapshot[Any], after: Snapshot[Any]) -> Moved | None:
    """None after a deal, an undo or a resignation."""
    return last if len(after.log) > len(before.log) and isinstance(last := after.log[-1], Moved) else None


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
        move = newest_move(before, after)
        if after.view.to_move is None or before.view.to_move is None:
            self._app.boundary()
        elif move and after.players[move.seat].computer and after.view.to_move in self._referee.people:
            self._app.boundary(after_computer(self._hurries))
            self._hurries = []
        elif curtain_fell:
            self._app.boundary()
        else:
            self._app.click_boundary()
