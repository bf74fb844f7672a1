"""What is asked before an undo, a resignation, a change of the match's terms, or leaving it unsaved."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ecrans.i18n import N_, _
from ecrans.i18n.names import names_of
from ecrans.screens.later import ConfirmDialog, SeatsDialog
from ecrans.screens.table_screen import TableScreen
from ecrans.widgets.base_screen import MenuAction
from ecrans.widgets.text import Wording
from ecrans.wording.warnings import forfeit_warning, last_round_warning, open_hands_warning, undo_warning
from jeux.denials import Denial
from jeux.hot_seat import HotSeat
from jeux.profiles.seats import link_of
from jeux.referee import Referee
from regles.refusal import Illegal
from regles.rules import with_item


def ask_to_undo(screen: TableScreen[Any], hot_seat: HotSeat) -> None:
    step = screen.snapshot.step

    def question() -> str:
        seen = _("A hand or a draw has been seen since that move. The log will note the undo.")
        warning = f"{undo_warning(screen.snapshot)} {seen if screen.snapshot.undo_reveals else ''}".strip()
        mover = screen.table.names[screen.snapshot.undo_seat or 0]
        return warning and f"{_('Take back the last move of {name}?', name=mover)} {warning}"

    def undo(_yes: bool = True) -> None:
        if step == screen.snapshot.step:
            screen.attempt(hot_seat.undo)
        else:  # a phone has played while the question was open
            screen.refuse(Illegal(Denial.STALE_STEP))

    if question():
        screen.ask(ConfirmDialog(question, lambda: _("Take it back"), lambda: _("Keep it")), undo)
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


def agreements(screen: TableScreen[Any], referee: Referee) -> list[MenuAction]:
    """What the people at a table may agree on without leaving it."""
    snapshot, actions = screen.snapshot, []

    def confirmed(label: str, question: Wording, action: Callable[[], object]) -> MenuAction:
        dialog = partial(ConfirmDialog, question, lambda: _(label))
        return MenuAction(_(label), lambda: screen.ask(dialog(), lambda _yes: screen.attempt(action)))

    def ask_seats() -> None:
        dialog = SeatsDialog(referee.players, N_("Confirm"))
        screen.ask(dialog, lambda levels: screen.attempt(partial(referee.change_seats, levels)))

    def coming_back(seat: int) -> MenuAction:
        levels = with_item(tuple(player.computer for player in snapshot.players), seat, None)
        label = _("{name} takes their seat back", name=names_of(snapshot.players)[seat])
        return MenuAction(label, partial(screen.attempt, partial(referee.change_seats, levels)))

    if snapshot.can_shorten:
        label = N_("End the match here") if snapshot.view.to_move is None else N_("Make this the last round")
        actions.append(confirmed(label, lambda: last_round_warning(screen.snapshot), referee.make_last_round))
    if snapshot.can_open_hands:
        label = N_("Hide the hands") if referee.hands_open else N_("Open the hands")
        actions.append(confirmed(label, lambda: open_hands_warning(referee.hands_open), referee.switch_open_hands))
    if not (snapshot.stake or snapshot.view.over):
        actions.append(MenuAction(_("The computer takes a seat…"), ask_seats))
        absent = (seat for seat, player in enumerate(snapshot.players) if player.computer and link_of(player))
        actions += map(coming_back, absent)
    return actions
