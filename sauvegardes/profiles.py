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

from jeux.collecting import new_profile, read_profile
from jeux.players import NAME_LIMIT
from jeux.profiles.model import GUESTS, NO_GUEST_DECKS, Fault, Profile
from jeux.profiles.notation import write_profile
from regles.field import Field
from regles.refusal import Invalid, Refusal
from sauvegardes.files import disk, locked, move_file, previous_copy, read_file, write_file
from sauvegardes.folders import data_folder
from sauvegardes.shelf import unused

_FILE_NAME = re.compile(r"([^.].*?)(?:\.([0-9]{1,9}))?\.json")
_STAGED, _COMMITTED = ".staged", ".committed"

Move = tuple[Path, Path]


class Damaged(Struct, frozen=True):
    id: str
    path: Path
    fault: Refusal
    previous: Profile | None  # its previous copy, if that can be read


class Roster(Struct, frozen=True):
    profiles: dict[str, Profile]  # by id, in the order of their names
    guests: Profile
    damaged: list[Damaged]

    def owner(self, identifier: str | None) -> Profile:
        """Whoever has no profile is a guest."""
        return self.profiles.get(identifier or GUESTS, self.guests)

    def named(self, name: str) -> Profile | None:
        return next((each for each in self.profiles.values() if each.name.casefold() == name.casefold()), None)

    def damaged_named(self, name: str) -> Profile | None:
        """The previous copy of a profile that awaits recovery under this name."""
        copies = (file.previous for file in self.damaged if file.previous and file.id not in (GUESTS, *self.profiles))
        return next((each for each in copies if each.name.casefold() == name.casefold()), None)

    def awaits_recovery(self, identifier: str | None) -> bool:
        return identifier not in self.profiles and any(file.id == identifier for file in self.damaged)


def _folder() -> Path:
    return data_folder("profiles")


def _files(folder: Path) -> dict[str, list[tuple[int, Path]]]:
    """Each id's files by number. The last one is in use."""
    files: dict[str, list[tuple[int, Path]]] = {}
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


def read_roster() -> Roster:
    """Never raises. A change that was committed and then interrupted is read as made."""
    profiles, damaged = {}, []
    for identifier, numbered in sorted(_files(_folder()).items()):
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
    return Roster(dict(sorted(profiles.items(), key=lambda item: item[1].name.casefold())), guests, damaged)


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
                staged.rename(_folder() / _COMMITTED)
            with suppress(Refusal):  # the change is made; the next one finishes this first
                _finish_commit()


def change_profile(identifier: str, change: Callable[[Profile], Profile]) -> Profile:
    with locked("profiles"):
        _finish_commit()
        roster = read_roster()
        if identifier != GUESTS and identifier not in roster.profiles:
            raise Invalid(Fault.PROFILE_DAMAGED if roster.awaits_recovery(identifier) else Fault.PROFILE_GONE)
        profile = change(roster.owner(identifier))
        write_file(_writable_path(identifier), write_profile(profile))
    return profile


def _free_name(roster: Roster, typed: str, identifier: str = "") -> str:
    name = Field(typed).name(NAME_LIMIT)
    for holder in (roster.named(name), roster.damaged_named(name)):
        if holder and holder.id != identifier:
            raise Invalid(Fault.NAME_TAKEN, name=holder.name)
    return name


def create_profile(typed: str) -> Profile:
    profile = new_profile(Field(typed).name(NAME_LIMIT))
    change_together(lambda roster: [replace(profile, name=_free_name(roster, typed))])
    return profile


def rename_profile(identifier: str, typed: str) -> Profile:
    return change_profile(identifier, lambda old: replace(old, name=_free_name(read_roster(), typed, identifier)))


def recover(file: Damaged) -> None:
    def previous(roster: Roster) -> list[Profile]:
        if file.id in roster.profiles:
            raise Invalid(Fault.ALREADY_RECOVERED)
        if file.previous is None:
            raise Invalid(Fault.NO_PREVIOUS_COPY)
        if file.id == GUESTS:
            return [roster.guests]
        return [replace(file.previous, name=_free_name(roster, file.previous.name, file.id))]

    change_together(previous)


def delete(target: Profile | Damaged) -> list[Move]:
    """Moves its files to the trash folder, from where `restore` brings them back."""
    with locked("profiles"):
        _finish_commit()
        own = [path for _number, path in _files(_folder()).get(target.id, [])]
        paths = [path for path in own if isinstance(target, Profile) or path == target.path]
        moves = [(path, unused(data_folder("trash") / "profiles" / path.name)) for path in paths]
        for path, trashed in moves:
            move_file(path, trashed)
    return moves


def restore(moves: Sequence[Move]) -> None:
    with locked("profiles"):
        if any(os.path.lexists(path) for path, _trashed in moves):
            raise Invalid(Fault.ALREADY_RECOVERED)
        if moves and (profile := _read(moves[-1][0].name.partition(".")[0], moves[-1][1])) and not profile.guest:
            _free_name(read_roster(), profile.name, profile.id)
        for path, trashed in reversed(moves):
            move_file(trashed, path)
