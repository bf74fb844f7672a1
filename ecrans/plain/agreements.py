"""The line mode's commands for the people at the table: the match's length, open hands, seats and names."""

from collections.abc import Callable
from typing import Any

from ecrans.game_api.entry import Games
from ecrans.i18n import _
from ecrans.i18n.names import checked_name, is_name, names_of
from ecrans.plain.commands import Command
from ecrans.wording.story import LEVELS, results_told
from ecrans.wording.warnings import last_round_warning, merge_warning, open_hands_warning
from jeux.denials import Denial
from jeux.players import Level
from jeux.profiles.model import Profile
from jeux.profiles.seats import link_of
from jeux.profiles.standings import ranked
from jeux.referee import Referee
from jeux.snapshot import Snapshot
from jeux.spelling import bare
from regles.field import Field
from regles.refusal import Illegal, Invalid
from regles.rules import with_item
from sauvegardes.counting import current_roster
from sauvegardes.evenings import check_merge
from sauvegardes.old_saves import count_old_saves
from sauvegardes.people import merge, namesake, rename_profile
from sauvegardes.profiles import read_roster


def agreements(games: Games, referee: Referee) -> dict[str, Command]:
    def snapshot() -> Snapshot[Any]:
        return referee.snapshot(referee.to_move)

    def done(action: Callable[[], object]) -> Callable[[str], list[str]]:
        def answer(_rest: str) -> list[str]:
            action()
            return []  # the log tells of it

        return answer

    def seat_to(seat: int, level: Level | None) -> list[str]:
        referee.change_seats(with_item(tuple(player.computer for player in referee.players), seat, level))
        return []

    def stand_in(rest: str) -> list[str]:
        spoken = next((level for level in Level if bare(_(LEVELS[level])) == bare(rest)), rest or Level.NORMAL)
        return seat_to(snapshot().view.seat, Field(spoken).keyword(Level))

    def come_back(rest: str) -> list[str]:
        for seat, name in enumerate(names_of(referee.players)):
            if referee.players[seat].computer and bare(name) == bare(rest):
                return seat_to(seat, None)
        raise Invalid(Denial.NOBODY_CALLED, value=rest)

    def people(rest: str) -> tuple[Profile, Profile | None]:
        """The mover, and whoever else has the name that they typed."""
        if not (person := read_roster().person(link_of(referee.players[snapshot().view.seat]))):
            raise Illegal(Denial.A_GUEST)
        if other := namesake(person.id, checked_name(rest)):
            check_merge(person, other)
        return person, other

    def rename_warning(rest: str) -> str:
        person, other = people(rest)
        return merge_warning(person, other) if other else ""

    def rename(rest: str) -> list[str]:
        person, other = people(rest)
        renamed = merge(person.id, other.id) if other else rename_profile(person.id, rest)
        referee.refresh_players(read_roster().as_now(referee.players))
        return [_("You are now called {name}.", name=renamed.name)]

    def standings(_rest: str) -> list[str]:
        for _progress in count_old_saves(is_name):
            pass
        told = [results_told(games, person) for person in ranked(current_roster().profiles.values())]
        return told or [_("Nobody has played under a name yet.")]

    return {
        "finish": Command(
            done(referee.make_last_round), lambda _rest: last_round_warning(snapshot()) * snapshot().can_shorten
        ),
        "open": Command(
            done(referee.switch_open_hands),
            lambda _rest: open_hands_warning(referee.hands_open) * snapshot().can_open_hands,
        ),
        "computer": Command(stand_in),
        "back": Command(come_back),
        "name": Command(rename, rename_warning),
        "standings": Command(standings),
    }
