"""Finding the games night to go on with, or planning a new one."""

from collections.abc import Callable, Sequence
from typing import Any

from textual.screen import Screen

from ecrans.screens.evening.night import NightScreen
from ecrans.screens.evening.planning import last_night, plan, usual_people
from ecrans.screens.evening.podium import PodiumScreen
from ecrans.screens.evening.who import Party, WhoScreen
from ecrans.terminal.app import TerminalApp
from ecrans.wording.evening import damage
from jeux.evening.model import PEOPLE
from jeux.evening.points import champions
from sauvegardes.evenings import EveningSave, beyond_repair
from sauvegardes.profiles import read_roster


def night_screen(night: EveningSave) -> Screen[Any] | None:
    """None for a night that has ended with nothing to show."""
    if not night.evening.over:
        return NightScreen(night)
    return PodiumScreen(night.evening) if champions(night.evening) else None


def plan_night(
    app: TerminalApp, planned: Callable[[EveningSave], object], games: Sequence[str], seed: int | None, *, ask: bool
) -> None:
    """Like the last night, unless it must `ask` who is playing, or nobody is known."""
    people, last = usual_people(app.settings, read_roster()), last_night()
    games = games or ([leg.game for leg in last.legs] if last else list(app.games))

    def answered(party: Party | None) -> None:
        if party:
            planned(EveningSave(plan(app.settings, party.people, party.games, seed)))

    if last and len(people) in PEOPLE and not ask:
        answered(Party(people, list(games)))
    else:
        screen = WhoScreen(people, games)
        screen.notice = ((damage(lost), "bad bold"),) if (lost := beyond_repair()) else ""
        app.push_screen(screen, answered)
