"""Bringing finished matches to their profiles, even when the app was killed between the save and the profile.

A match with a profile in it leaves a marker in `uncounted/`, an empty file that names its save.
Counting removes it.
"""

import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from jeux.collecting import collect_debts, count_match
from jeux.game import Game
from jeux.match import Match
from jeux.profiles.model import Fault, Profile
from jeux.profiles.seats import key_of, match_key, seated
from jeux.record import read_record, read_summary
from regles.refusal import Invalid, Refusal
from sauvegardes.files import read_file
from sauvegardes.folders import data_folder
from sauvegardes.headers import headers
from sauvegardes.profiles import Roster, change_together, read_roster

_MARKER_LIFETIME = 24 * 3600  # seconds for which a save that is not there may be one that is yet to be written


def _markers(pattern: str = "[!.]*") -> list[Path]:
    with suppress(OSError, ValueError):
        return sorted(data_folder("uncounted").glob(pattern), key=lambda path: path.name.partition(".")[2])
    return []


def _holders(marker: Path) -> list[Path]:
    """The save that a marker names or, once that has gone, any copy of its match."""
    key, _dot, name = marker.name.partition(".")
    if (path := data_folder("saves") / name).is_file():
        return [path]
    return [Path(header.file) for header in headers() if header.id and key_of(header.id) == key]


def watched_saves() -> list[Path]:
    """The saves that may yet count for a profile, the oldest first."""
    return [path for marker in _markers() for path in _holders(marker)]


def watch(match: Match, save: Path) -> None:
    """Leaves the marker of a match that is about to be saved in this file."""
    if seated(match.players):
        with suppress(OSError):  # the match is still counted when it ends
            data_folder("uncounted").mkdir(parents=True, exist_ok=True)
            (data_folder("uncounted") / f"{match_key(match)}.{save.name}").touch()


def settle(match: Match) -> bool:
    """Counts a finished match for each profile that has not yet, and returns whether there was one.

    A damaged profile is waited for, and so is the whole of a trade with it.
    """
    changed: list[Profile] = []
    waiting = False

    def count(roster: Roster) -> list[Profile]:
        nonlocal waiting
        match.players = roster.as_now(match.players)  # someone may have been merged since
        waiting = any(map(roster.awaits_recovery, seated(match.players).values()))
        if not (waiting and match.stake):
            changed.extend(count_match(match, roster.profiles))
        return changed

    change_together(count)
    if not waiting:
        for marker in _markers(f"{match_key(match)}.*"):
            with suppress(OSError):
                marker.unlink()
    return bool(changed)


def _settle_marked(marker: Path) -> None:
    name = marker.name.partition(".")[2]
    places = (*_holders(marker), data_folder("trash") / name)
    if path := next((path for path in places if path.is_file()), None):
        if read_summary(content := read_file(path)).over:
            settle(read_record(content))
    elif time.time() - marker.stat().st_mtime > _MARKER_LIFETIME:
        marker.unlink()


def current_roster() -> Roster:
    """The profiles, once every finished match has counted. What the disk refuses is tried again next time."""
    for marker in _markers():
        with suppress(Refusal, OSError):
            _settle_marked(marker)
    roster = read_roster()
    if any(receipt.owed_by in roster.profiles for each in roster.profiles.values() for receipt in each.receipts):
        with suppress(Refusal):
            change_together(lambda latest: collect_debts(latest.profiles))
        return read_roster()
    return roster


def take_cards(game: Game, winner: str, key: str, cards: Sequence[str]) -> None:
    """Honours the claim that `winner` has on the match `key`, in a game with a collection."""
    assert game.collection
    collection = game.collection

    def take(roster: Roster) -> list[Profile]:
        if (claim := roster.owner(winner).claim(key)) and roster.awaits_recovery(claim.loser):
            raise Invalid(Fault.PROFILE_DAMAGED)
        return collection.pick(roster.profiles, winner, key, cards)

    change_together(take)
