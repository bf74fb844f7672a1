"""What is asked before an undo, a resignation, or leaving with moves that are not saved."""

from collections.abc import Callable
from typing import Any

from ecrans.i18n import _
from ecrans.i18n.names import names_of
from ecrans.screens.later import ConfirmDialog
from ecrans.screens.table_screen import TableScreen
from ecrans.wording.warnings import forfeit_warning, undo_warning
from jeux.denials import Denial
from jeux.hot_seat import HotSeat
from jeux.referee import Referee
from regles.refusal import Illegal


def ask_to_undo(screen: TableScreen[Any], hot_seat: HotSeat) -> None:
    step = screen.snapshot.step

    def question() -> str:
        seen = _("Something hidden has been seen since that move. Take it back anyway? The log will say so.")
        return f"{undo_warning(screen.snapshot)} {seen if screen.snapshot.undo_reveals else ''}".strip()

    def undo(_yes: bool = True) -> None:
        if step == screen.snapshot.step:
            screen.attempt(hot_seat.undo)
        else:  # a phone has played while the question was open
            screen.refuse(Illegal(Denial.STALE_STEP))

    if question():
        screen.ask(ConfirmDialog(question, lambda: _("Take it back")), undo)
    else:
        undo()


def ask_to_resign(screen: TableScreen[Any], hot_seat: HotSeat) -> None:
    seat, players, stake = hot_seat.resigner, screen.snapshot.players, screen.snapshot.stake
    assert seat is not None

    def question() -> str:
        asked = _("Does {name} give this match up?", name=names_of(players)[seat])
        return f"{asked} {forfeit_warning(screen.game.words, players, stake, seat)}"

    dialog = ConfirmDialog(question, lambda: _("Resign"), costly=True)
    screen.ask(dialog, lambda _yes: screen.attempt(lambda: hot_seat.referee.resign(seat)))


def ask_to_leave(screen: TableScreen[Any], referee: Referee, leave: Callable[[], object]) -> None:
    if referee.save():
        leave()
    else:
        dialog = ConfirmDialog(lambda: _("The latest moves are not saved. Leave anyway?"), lambda: _("Leave"))
        screen.ask(dialog, lambda _yes: leave())
