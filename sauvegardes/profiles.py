"""The profiles on disk. Each change is made under a lock to what the files then hold, so two instances lose nothing.

A profile lives in `ID.json`. A file that cannot be read is never written: a recovered copy goes on in `ID.2.json`.
"""

import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from jeux.collecting import read_profile
from jeux.match import Match
from jeux.players import NAME_LIMIT, Player
from jeux.profiles.copies import adds_nothing
from jeux.profiles.model import GUESTS, NO_GUEST_DECKS, Fault, Profile
from jeux.profiles.notation import write_profile
from jeux.profiles.people import new_profile, with_emblems
from jeux.profiles.seats import link_of, player_of, seated
from regles.field import Field
from regles.refusal import Invalid, Refusal
from sauvegardes.copies import copy_beside, origins, says_conflict
from sauvegardes.files import disk, move_file, previous_copy, read_file, rename, unused, write_file
from sauvegardes.folders import data_folder
from sauvegardes.locks import locked

_FILE_NAME = re.compile(r"([^.].*?)(?:\.([0-9]{1,9}))?\.json")
_OUR_ID = re.compile(rf"[0-9a-f]{{12}}|{GUESTS}")  # nobody else would start a name with one
_STAGED, _COMMITTED = ".staged", ".committed"

Move = tuple[Path, Path]
_Files = dict[str, list[tuple[int, Path]]]


class Damaged(Struct, frozen=True):
    id: str
    path: Path
    fault: Refusal
    previous: Profile | None  # its previous copy, if that can be read


class Copy(Struct, frozen=True):
    """A second file of one profile, which holds something that the first lacks. Nobody plays as it."""

    path: Path
    profile: Profile  # under the id of the first


class Roster(Struct, frozen=True):
    profiles: dict[str, Profile]  # by id, in the order of their names
    guests: Profile
    damaged: list[Damaged]
    copies: tuple[Copy, ...] = ()

    def person(self, identifier: str | None) -> Profile | None:
        """Also by an id that they had before a merge."""
        merged = (each for each in self.profiles.values() if identifier in each.merged)
        return self.profiles.get(identifier or GUESTS) or next(merged, None)

    def owner(self, identifier: str | None) -> Profile:
        """Whose cards that profile plays with. Whoever has none, or has no profile, uses the guests'."""
        return person if (person := self.person(identifier)) and person.cards else self.guests

    @property
    def collectors(self) -> list[Profile]:
        """Those who have cards of their own."""
        return [each for each in self.profiles.values() if each.cards]

    def as_now(self, players: Sequence[Player]) -> list[Player]:
        """With the names, colours and ways of playing that their people now have."""
        return [player_of(person, each) if (person := self.person(link_of(each))) else each for each in players]

    def named(self, name: str) -> Profile | None:
        return next((each for each in self.profiles.values() if each.name.casefold() == name.casefold()), None)

    def damaged_named(self, name: str) -> Profile | None:
        """The previous copy of a profile that awaits recovery under this name."""
        copies = (file.previous for file in self.damaged if file.previous and file.id not in (GUESTS, *self.profiles))
        return next((each for each in copies if each.name.casefold() == name.casefold()), None)

    def people(self, match: Match) -> dict[int, Profile]:
        """By seat, the owner of the cards of each person in the match."""
        profiles = seated(match.players)
        return {seat: self.owner(profiles.get(seat)) for seat in match.humans}

    def awaits_recovery(self, identifier: str | None) -> bool:
        return identifier not in self.profiles and any(file.id == identifier for file in self.damaged)


def _folder() -> Path:
    return data_folder("profiles")


def _files(folder: Path) -> _Files:
    """Each id's files by number. The last one is in use."""
    files: _Files = {}
    with suppress(OSError, ValueError):
        for path in folder.iterdir():
            if found := _FILE_NAME.fullmatch(path.name):
                files.setdefault(found[1], []).append((int(found[2] or 1), path))
    return {identifier: sorted(numbered) for identifier, numbered in files.items()}


def _read(identifier: str, path: Path) -> Profile | None:
    try:
        return read_profile(identifier, read_file(path))
    except Refusal:
        return None


def _copies(files: _Files) -> dict[str, Copy]:
    """The files that are named after another profile's, but for those that someone has named and filled by hand."""
    copies: dict[str, Copy] = {}
    for stem in sorted(files, key=len):
        origin = next((each for each in origins(stem) if each in files and each not in copies), None)
        if origin and (profile := _read(origin, path := files[stem][-1][1])):
            first = _read(origin, files[origin][-1][1])
            same_name = first and first.name.casefold() == profile.name.casefold()
            if same_name or says_conflict(stem) or _OUR_ID.fullmatch(origin):
                copies[stem] = Copy(path, profile)
    return copies


def read_roster() -> Roster:
    """Never raises. A change that was committed and then interrupted is read as made."""
    files = _files(_folder())
    copies = _copies(files)
    roster = _roster_of({identifier: numbered for identifier, numbered in files.items() if identifier not in copies})
    live = roster.profiles | {GUESTS: roster.guests}
    different = (
        copy
        for copy in copies.values()
        if copy.profile.id not in live or not adds_nothing(copy.profile, live[copy.profile.id])
    )
    return replace(roster, copies=tuple(sorted(different, key=lambda copy: copy.path)))


def _roster_of(files: _Files) -> Roster:
    profiles, damaged = {}, []
    for identifier, numbered in sorted(files.items()):
        for _number, path in numbered:
            try:
                profiles[identifier] = read_profile(identifier, read_file(path))
            except Refusal as fault:
                profiles.pop(identifier, None)
                damaged.append(Damaged(identifier, path, fault, _read(identifier, previous_copy(path))))
    for identifier, numbered in _files(_folder() / _COMMITTED).items():
        if profile := _read(identifier, numbered[-1][1]):
            profiles[identifier] = profile
    # Guests need no set-up, so their previous copy takes over unasked.
    fallbacks = [file.previous for file in damaged if file.id == GUESTS and file.previous]
    guests = profiles.pop(GUESTS, fallbacks[-1] if fallbacks else NO_GUEST_DECKS)
    # A merge is made by writing the profile that remains, and the other's file may not have been removed yet.
    absorbed = {former for each in profiles.values() for former in each.merged if former != each.id}
    people = with_emblems(each for each in profiles.values() if each.id not in absorbed)
    return Roster({each.id: each for each in sorted(people, key=lambda each: each.name.casefold())}, guests, damaged)


def _writable_path(identifier: str) -> Path:
    if not (numbered := _files(_folder()).get(identifier)):
        return _folder() / f"{identifier}.json"
    number, path = numbered[-1]
    return path if _read(identifier, path) else path.with_name(f"{identifier}.{number + 1}.json")


def _finish_commit() -> None:
    committed = _folder() / _COMMITTED
    for identifier, numbered in _files(committed).items():
        source, target = numbered[-1][1], _writable_path(identifier)
        if _read(identifier, source):
            # Twice, so that the previous copy can never bring back a card that has changed hands.
            write_file(target, read_file(source))
            write_file(target, read_file(source))
    _remove(committed)


def _remove(folder: Path) -> None:
    with disk():
        if folder.is_dir():
            for path in list(folder.iterdir()):
                path.unlink()
            folder.rmdir()


def change_together(change: Callable[[Roster], Sequence[Profile]]) -> None:
    """All the profiles that `change` returns are written, or none: renaming the folder that holds them commits."""
    with locked("profiles"):
        _finish_commit()
        if changed := change(read_roster()):
            staged = _folder() / _STAGED
            _remove(staged)
            for profile in changed:
                write_file(staged / f"{profile.id}.json", write_profile(profile))
            with disk():
                rename(staged, _folder() / _COMMITTED)
            with suppress(Refusal):  # the change is made; the next one finishes this first
                _finish_commit()


def change_profile(identifier: str, change: Callable[[Profile], Profile]) -> Profile:
    with locked("profiles"):
        _finish_commit()
        own = _files(_folder()).get(identifier, [])
        stored = _read(identifier, own[-1][1]) if own else None
        # The others are read only if this one has no colour yet, which depends on theirs.
        roster = _roster_of({identifier: own}) if stored and (stored.colour or stored.guest) else read_roster()
        if identifier != GUESTS and identifier not in roster.profiles:
            raise Invalid(Fault.PROFILE_DAMAGED if roster.awaits_recovery(identifier) else Fault.PROFILE_GONE)
        profile = change(roster.profiles.get(identifier, roster.guests))
        write_file(_writable_path(identifier), write_profile(profile))
    return profile


def unused_name(roster: Roster, typed: str, identifier: str = "") -> str:
    name = Field(typed).name(NAME_LIMIT)
    for holder in (roster.named(name), roster.damaged_named(name)):
        if holder and holder.id != identifier:
            raise Invalid(Fault.NAME_TAKEN, name=holder.name)
    return name


def recover(file: Damaged) -> None:
    def previous(roster: Roster) -> list[Profile]:
        if file.id in roster.profiles:
            raise Invalid(Fault.ALREADY_RECOVERED)
        if file.previous is None:
            raise Invalid(Fault.NO_PREVIOUS_COPY)
        if file.id == GUESTS:
            return [roster.guests]
        return [replace(file.previous, name=unused_name(roster, file.previous.name, file.id))]

    change_together(previous)


def _trash(paths: Sequence[Path]) -> list[Move]:
    moves = [(path, unused(data_folder("trash") / "profiles" / path.name)) for path in paths]
    for path, trashed in moves:
        move_file(path, trashed)
    return moves


def use_copy(copy: Copy) -> None:
    """The two change places, so the choice can be made again."""
    with locked("profiles"):
        _finish_commit()
        identifier, content = copy.profile.id, read_file(copy.path)
        if not (profile := read_profile(identifier, content)).guest:
            unused_name(read_roster(), profile.name, identifier)
        if os.path.lexists(path := _writable_path(identifier)):
            write_file(copy_beside(path), read_file(path))
        write_file(path, content)
        _trash([copy.path])


def keep_both(copy: Copy, typed: str) -> Profile:
    """The copy becomes a profile of its own."""
    name = Field(typed).name(NAME_LIMIT)
    profile = replace(read_profile(new_profile(name).id, read_file(copy.path)), name=name, merged=())

    def alone(roster: Roster) -> list[Profile]:
        """What is owed for a match that both have counted is owed to the first."""
        shared = roster.owner(copy.profile.id).counted
        claims = tuple(claim for claim in profile.claims if claim.match not in shared)
        receipts = tuple(replace(each, owed_by=None) if each.match in shared else each for each in profile.receipts)
        return [replace(profile, name=unused_name(roster, typed), claims=claims, receipts=receipts)]

    change_together(alone)
    delete(copy)
    return profile


def sweep(profile: Profile) -> None:
    """Moves the files of the profiles that were merged into this one to the trash folder."""
    with locked("profiles"):
        _finish_commit()
        files = _files(_folder())
        _trash([path for former in profile.merged if former != profile.id for _number, path in files.get(former, [])])


def delete(target: Profile | Damaged | Copy) -> list[Move]:
    """Moves its files to the trash folder, from where `restore` brings them back."""
    with locked("profiles"):
        _finish_commit()
        if not isinstance(target, Profile):
            return _trash([target.path] if os.path.lexists(target.path) else [])
        # With its copies, or one of them would take its place.
        files, former = _files(_folder()), (*target.merged, target.id)
        stems = [*(stem for stem, copy in _copies(files).items() if copy.profile.id in former), *former]
        return _trash([path for stem in stems for _number, path in files.get(stem, [])])


def restore(moves: Sequence[Move]) -> None:
    with locked("profiles"):
        if any(os.path.lexists(path) for path, _trashed in moves):
            raise Invalid(Fault.ALREADY_RECOVERED)
        if moves and (profile := _read(moves[-1][0].name.partition(".")[0], moves[-1][1])) and not profile.guest:
            roster = read_roster()
            if not any(origin in roster.profiles for origin in origins(profile.id)):  # else it comes back as a copy
                unused_name(roster, profile.name, profile.id)
        for path, trashed in reversed(moves):
            move_file(trashed, path)
