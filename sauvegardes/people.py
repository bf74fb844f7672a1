"""The people of a household. Each is a profile, and a new name makes one."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from jeux.match import Match
from jeux.players import NAME_LIMIT, Aid, Player
from jeux.profiles.model import Fault, Profile
from jeux.profiles.people import merged, new_profile, recognising, with_emblems
from jeux.profiles.seats import is_unclaimed, link_of, player_of
from regles.field import Field, fold
from regles.refusal import Illegal, Invalid, Refusal
from sauvegardes.counting import current_roster
from sauvegardes.files import DiskFault
from sauvegardes.profiles import Roster, change_profile, change_together, read_roster, sweep, unused_name
from sauvegardes.settings import Settings


def with_newcomers(roster: Roster, names: Sequence[str]) -> Roster:
    """With a new person for each name that nobody has. A damaged profile keeps its name."""
    for name in names:
        if not roster.named(name) and not roster.damaged_named(name):
            person = with_emblems([*roster.profiles.values(), new_profile(name)])[-1]
            others = {each.id: recognising(each, f"guest:{name}", person) for each in roster.profiles.values()}
            roster = replace(roster, profiles=others | {person.id: person})
    return roster


def meet(names: Sequence[str]) -> Roster:
    """Everyone, once these names are people too."""
    if not all(map((roster := read_roster()).named, names)):
        # All are written, so that a colour which an older profile was only lent stays its own.
        change_together(lambda latest: list(with_newcomers(latest, names).profiles.values()))
        roster = read_roster()
    return roster


def people_called(names: Sequence[str]) -> list[Profile]:
    """Those who are new are made. If the disk refuses, they are people for this once, and play goes on."""
    try:
        roster = meet(names)
    except DiskFault:
        roster = with_newcomers(read_roster(), names)
    people = [roster.named(name) or roster.damaged_named(name) for name in names]
    return list(filter(None, people))


def create_profile(typed: str) -> Profile:
    name = unused_name(read_roster(), typed)
    if not (person := meet([name]).named(name)):
        raise Invalid(Fault.PROFILE_DAMAGED)
    return person


def rename_profile(identifier: str, typed: str) -> Profile:
    return change_profile(identifier, lambda old: replace(old, name=unused_name(read_roster(), typed, identifier)))


def take_pack(identifier: str, cards: Sequence[str]) -> Profile:
    def give(profile: Profile) -> Profile:
        if profile.cards:  # in another window
            raise Illegal(Fault.PACK_TAKEN, name=profile.name)
        return replace(profile, cards=dict.fromkeys(cards, 1))

    return change_profile(identifier, give)


def namesake(identifier: str, typed: str) -> Profile | None:
    """The other person who already has this name."""
    person = read_roster().named(Field(typed).name(NAME_LIMIT))
    return person if person and person.id != identifier else None


def merge(renamed: str, named: str) -> Profile:
    """Makes two profiles one, in a single write."""
    changed: list[Profile] = []

    def join(roster: Roster) -> list[Profile]:
        if renamed == named or not {renamed, named} <= roster.profiles.keys():
            raise Invalid(Fault.PROFILE_GONE)
        person = merged(roster.profiles[renamed], roster.profiles[named])
        others = (each for each in roster.profiles.values() if each.id not in (renamed, named))
        changed.extend(recognising(each, f"profile:{person.merged[-1]}", person) for each in (person, *others))
        return changed

    current_roster()  # what has yet to count for either does so first
    change_together(join)
    with suppress(Refusal):  # the other's file is ignored from now on, wherever it is
        sweep(changed[0])
    return changed[0]


def roster_with_ways(settings: Settings) -> Roster:
    """The settings' `by_eye` list is for guests. A person who is on it takes the choice into their profile."""
    roster = read_roster()
    if listed := [each for each in roster.profiles.values() if fold(each.name) in settings.by_eye]:
        with suppress(Refusal):
            for person in listed:
                change_profile(person.id, lambda old: replace(old, by_eye=True))
            settings.change("by_eye", sorted(settings.by_eye - {fold(person.name) for person in listed}))
        ways = {each.id: replace(each, by_eye=True) for each in listed}
        roster = replace(roster, profiles=roster.profiles | ways)
    return roster


def seat_people(match: Match, roster: Roster) -> list[Player]:
    """The players as they are now. In an unfinished match, a seat with only a name goes to the person of that name."""
    players = roster.as_now(match.players)
    for seat, player in enumerate(players) if not (match.over or match.stake or match.analysed) else ():
        person = roster.named(player.name) if is_unclaimed(player) else None
        if person and person.id not in map(link_of, players):
            players[seat] = player_of(person, player)
            if match.game.collection:
                match.aids.setdefault(seat, Aid.BORROWED)
    return players
