"""Matches played for cards that are not finished. A profile cannot walk away from one: it plays on, or forfeits."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from jeux.match import Match
from jeux.profiles.model import Fault, Profile
from jeux.profiles.seats import match_key, seated
from jeux.record import read_record, read_summary
from regles.refusal import Illegal, Refusal
from sauvegardes.counting import current_roster, watched_saves
from sauvegardes.files import DiskFault, read_file
from sauvegardes.headers import headers
from sauvegardes.profiles import Roster, change_together
from sauvegardes.save import Save


class OpenStake(NamedTuple):
    path: Path
    match: Match
    seats: tuple[int, ...]  # of the profiles that would forfeit it

    def seat_of(self, profile: Profile) -> int:
        return next(seat for seat, identifier in seated(self.match.players).items() if identifier == profile.id)


def _open_stake(path: Path, profiles: list[Profile]) -> OpenStake | None:
    """None for a damaged save too, and for a match that has counted from another file."""
    with suppress(Refusal):
        if (summary := read_summary(content := read_file(path))).stake and not summary.over:
            match = read_record(content)
            waiting = {each.id for each in profiles if match_key(match) not in each.counted}
            if seats := tuple(seat for seat, identifier in seated(match.players).items() if identifier in waiting):
                return OpenStake(path, match, seats)
    return None


def open_stakes(profile: Profile) -> list[OpenStake]:
    """One for each match, however many files hold it."""
    found = filter(None, (_open_stake(path, [profile]) for path in watched_saves()))
    return list({stake.match.id: stake for stake in found}.values())


def lost_by_deleting(path: Path, roster: Roster) -> OpenStake | None:
    """The stake that would end with this file, because no other save holds its match."""
    if not (stake := _open_stake(path, list(roster.profiles.values()))):
        return None
    others = (Path(header.file) for header in headers() if header.id == stake.match.id)
    profiles = list(roster.profiles.values())
    return None if any(other != path and _open_stake(other, profiles) for other in others) else stake


def forfeit(path: Path, seat: int) -> Match:
    """Resigns the saved match, and counts it."""
    save = Save.open(path)
    try:
        if not save.match.over:
            save.match.resign(seat)
        save.write()
        save.count()
        return save.match
    finally:
        save.close()


def check_unpledged(roster: Roster, profile: Profile, *, parting: bool = True) -> None:
    """The one rule of stakes: a card that is staked, or waiting to be picked, cannot be staked or given again.

    Without `parting`, the profile risks no card, and only has to finish its last match for cards first.
    """
    if open_stakes(profile):
        raise Illegal(Fault.STAKE_UNFINISHED, name=profile.name)
    for winner in roster.profiles.values() if parting else ():
        if winner.id != profile.id and any(claim.loser == profile.id for claim in winner.claims):
            raise Illegal(Fault.PICK_WAITING, name=profile.name, winner=winner.name)


def check_may_stake(roster: Roster, match: Match) -> None:
    """For a new match. Once it is dealt, its players must also still own their hands."""
    collection = match.game.collection
    for seat, identifier in seated(match.players).items() if collection and match.stake else ():
        assert collection
        if not (profile := roster.profiles.get(identifier)):
            raise Illegal(Fault.PROFILE_DAMAGED if roster.awaits_recovery(identifier) else Fault.PROFILE_GONE)
        check_unpledged(roster, profile, parting=collection.risks_cards(match.notes))
        if match.steps and collection.borrows(profile, collection.brought(match, seat)):
            raise Illegal(Fault.CARDS_GONE, name=profile.name)


def first_save(match: Match) -> Save:
    """Cards are pledged by saving their match, so it is checked and written under the profiles' lock."""
    save = Save(match)

    def pledge(roster: Roster) -> list[Profile]:
        check_may_stake(roster, match)
        save.write()
        return []

    if match.stake:
        current_roster()  # a stake that was lost and has not yet counted is paid first
        try:
            with suppress(DiskFault):  # a disk that refuses is told at the table, and tried again
                change_together(pledge)
        except Refusal:
            save.close()
            raise
    return save
