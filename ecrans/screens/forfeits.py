"""The questions that come before a match played for cards is given up, away from its table."""

from functools import partial
from typing import Any

from ecrans.drawing.text import ledger
from ecrans.i18n import _, listed
from ecrans.i18n.names import names_of
from ecrans.screens.messages import Play
from ecrans.terminal.app import TerminalApp
from ecrans.widgets.base_screen import BaseScreen
from ecrans.widgets.dialogs import ConfirmDialog, SheetDialog, offer
from ecrans.widgets.menu import Action, Row
from ecrans.widgets.text import Wording
from ecrans.wording.warnings import forfeit_warning
from jeux.match import Match
from jeux.profiles.seats import match_key
from sauvegardes.counting import current_roster
from sauvegardes.stakes import OpenStake, check_may_stake, forfeit, open_stakes

_LEDGER = 62  # columns


def _cost(app: TerminalApp, stake: OpenStake, seat: int) -> str:
    return forfeit_warning(app.games[stake.match.game.name].words, stake.match.players, stake.match.stake, seat)


def _others(stake: OpenStake, seat: int) -> str:
    return listed(name for other, name in enumerate(names_of(stake.match.players)) if other != seat)


def confirm_forfeit(screen: BaseScreen[Any], stake: OpenStake, seat: int, verb: Wording, then: Action) -> None:
    def question() -> str:
        name, other = names_of(stake.match.players)[seat], _others(stake, seat)
        told = _("{name} would give up an unfinished match against {other}.", name=name, other=other)
        return f"{told} {_cost(screen.app, stake, seat)}"

    def seen(_answer: None) -> None:
        then()

    def give_up() -> None:
        match = forfeit(stake.path, seat)
        profile, game = current_roster().people(match)[seat], screen.app.games[match.game.name]
        if (receipt := profile.receipt(match_key(match))) and receipt.lost:
            lost = SheetDialog(
                lambda: profile.name, lambda room: ledger(game.winnings(match, seat, profile), min(room, _LEDGER))
            )
            screen.app.push_screen(lost, seen)
        else:
            then()

    screen.ask(ConfirmDialog(question, verb, costly=True), lambda _yes: screen.attempt(give_up))


def forfeit_to_delete(screen: BaseScreen[Any], stake: OpenStake, then: Action) -> None:
    """Between two profiles, it first asks which of them gives up."""

    def confirm(seat: int) -> None:
        confirm_forfeit(screen, stake, seat, lambda: _("Give up and delete"), then)

    def rows() -> list[Row[Action]]:
        names = names_of(stake.match.players)
        return [Row(names[seat], partial(confirm, seat), hint=_cost(screen.app, stake, seat)) for seat in stake.seats]

    if len(stake.seats) == 1:
        confirm(stake.seats[0])
    else:
        offer(screen, lambda: _("Cards are at stake. Who gives the match up?"), rows)


def after_open_stakes(app: TerminalApp, match: Match, then: Action) -> None:
    """A profile plays for cards in one match at a time, or it could leave for ever each one that it is losing."""
    if not match.stake:
        then()
        return
    roster, screen = current_roster(), app.screen
    people = roster.people(match).values()
    assert isinstance(screen, BaseScreen)
    waiting = ((profile, stake) for profile in people if not profile.guest for stake in open_stakes(profile))
    if not (first := next(waiting, None)):
        if screen.attempt(lambda: check_may_stake(roster, match)):
            then()
        return
    profile, stake = first
    seat = stake.seat_of(profile)
    give_up = partial(
        confirm_forfeit, screen, stake, seat, lambda: _("Give up"), lambda: after_open_stakes(app, match, then)
    )

    def rows() -> list[Row[Action]]:
        told = _("A match for cards, against {other}, must end before another starts.", other=_others(stake, seat))
        return [
            Row(_("Finish that match first"), partial(app.post_message, Play(stake.path)), hint=told),
            Row(_("Give it up"), give_up, hint=_cost(app, stake, seat)),
        ]

    offer(screen, lambda: _("{name} has a match to finish", name=profile.name), rows)
