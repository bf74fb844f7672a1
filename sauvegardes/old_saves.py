"""Counting the finished saves whose seats have only a name, for the people of those names.

The guests' profile lists the matches that have been counted so, and is written with the people, or not at all.
A person who is then renamed or deleted does not come back under the old name.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from jeux.match import Match
from jeux.profiles.model import Profile
from jeux.profiles.results import with_result
from jeux.profiles.seats import is_unclaimed, link_of, match_key, player_of
from jeux.record import read_record, sealed_summary
from regles.refusal import Refusal
from sauvegardes.files import read_file
from sauvegardes.headers import Header, amend, headers
from sauvegardes.people import with_newcomers
from sauvegardes.profiles import Roster, change_together

IsName = Callable[[str], bool]  # false for "Player 1" and its like, in any language
_BATCH = 100  # saves for each write of the profiles


def _named_seats(match: Match, is_name: IsName) -> dict[int, str]:
    return {seat: each.name for seat, each in enumerate(match.players) if is_unclaimed(each) and is_name(each.name)}


def _counted(roster: Roster, match: Match, is_name: IsName) -> Roster:
    names, key, seats = _named_seats(match, is_name), match_key(match), {}
    roster = with_newcomers(roster, list(names.values()))
    match.players = roster.as_now(match.players)
    for seat, name in names.items():
        if (person := roster.named(name)) and person.id not in map(link_of, match.players):
            match.players[seat], seats[seat] = player_of(person), person
    results = {each.id: with_result(each, match, seat) for seat, each in seats.items() if key not in each.counted}
    guests = replace(roster.guests, counted=(*roster.guests.counted, key))
    return replace(roster, profiles=roster.profiles | results, guests=guests)


def _count(matches: Sequence[Match], is_name: IsName) -> list[Match]:
    """Returns those that must wait for a damaged profile."""
    waiting: list[Match] = []

    def count(before: Roster) -> list[Profile]:
        roster, known = before, set(before.guests.counted)
        for match in matches:
            if any(map(roster.damaged_named, _named_seats(match, is_name).values())):
                waiting.append(match)
            elif match_key(match) not in known:
                known.add(match_key(match))
                roster = _counted(roster, match, is_name)
        return [*roster.profiles.values(), roster.guests] if roster is not before else []

    if matches:
        change_together(count)
    return waiting


def _to_count(path: Path, is_name: IsName) -> Match | None:
    """Raises a refusal for a damaged save."""
    summary = sealed_summary(content := read_file(path))
    if summary and not (summary.over and None in summary.people and any(map(is_name, summary.players))):
        return None
    match = read_record(content)
    return match if match.over and not match.analysed and _named_seats(match, is_name) else None


def count_save(path: Path, is_name: IsName) -> None:
    """Before it is deleted, so that deleting it changes no standing."""
    _count(list(filter(None, [_to_count(path, is_name)])), is_name)


def count_old_saves(is_name: IsName) -> Iterator[tuple[int, int]]:
    """Yields how many saves have been read, and of how many. It can be left at any moment, and goes on next time."""
    unread = [header for header in reversed(headers()) if header.readable and not header.counted]
    for start in range(0, len(unread), _BATCH):
        batch: list[tuple[Header, Match | None]] = []
        for done, header in enumerate(unread[start : start + _BATCH], start):
            yield done, len(unread)
            match = None
            with suppress(Refusal):  # once it is repaired, it is another version of the file
                match = _to_count(Path(header.file), is_name)
            batch.append((header, match))
        waiting = _count([match for _header, match in batch if match], is_name)
        amend(
            replace(header, counted=True, over=header.over or bool(match))
            for header, match in batch
            if match not in waiting
        )
