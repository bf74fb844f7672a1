"""What each save says of itself, unchecked: enough to rank the saves without replaying any."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from jeux.decoding import OURS, decode
from jeux.record import is_sealed
from jeux.stamp import Stamp, read_stamp
from regles.refusal import Refusal
from sauvegardes.cache import read_cache, write_cache
from sauvegardes.files import Version, read_file, version_of
from sauvegardes.folders import data_folder

_CACHE = "headers-1.json"


class Header(msgspec.Struct, array_like=True, gc=False):
    file: str
    version: Version | None
    over: bool = False
    id: str = ""
    stamp: Stamp | None = None
    edited: bool = True  # another program has written the file
    readable: bool = True  # False when it is not even JSON
    counted: bool = False  # it has been looked at for names to count

    def saved(self) -> float:
        """The date in the save, or else the file's."""
        return self.stamp.saved if self.stamp else self.version[2] / 1e9 if self.version else 0

    def rank(self) -> tuple[int, float, str]:
        """A save with no date is from before saves had one, whatever time a copy has given its file."""
        return (self.stamp.order, 0, self.file) if self.stamp else (-1, self.saved(), self.file)


class _Ours(msgspec.Struct):
    summary: object = None
    id: object = None
    saved: object = None
    order: object = None


class _Record(msgspec.Struct, rename={"ours": OURS}):
    ours: _Ours


def _files() -> list[str]:
    """Not the hidden ones, such as the `._NAME.json` that macOS leaves."""
    with suppress(OSError, ValueError), os.scandir(data_folder("saves")) as folder:
        return [file.path for file in folder if file.name.endswith(".json") and not file.name.startswith(".")]
    return []


def _ours(content: bytes) -> _Ours:
    with suppress(msgspec.MsgspecError, ValueError, RecursionError):
        return msgspec.json.decode(content, type=_Record).ours
    return msgspec.convert(decode(content), _Record).ours  # far slower, but it reads whatever an editor saves


def _read(file: str, version: Version | None) -> Header:
    try:
        ours = _ours(content := read_file(Path(file)))
    except msgspec.ValidationError:  # a record without our fields
        return Header(file, version)
    except Refusal:
        return Header(file, version, readable=False)
    over = isinstance(ours.summary, dict) and ours.summary.get("over") is True
    identifier = ours.id if isinstance(ours.id, str) else ""
    return Header(file, version, over, identifier, read_stamp(ours.saved, ours.order), edited=not is_sealed(content))


def headers() -> list[Header]:
    """Of every save, the latest first. Only the files that have changed since the last time are read."""
    kept, found = read_cache(_CACHE, dict[str, Header]), {}
    for file in _files():
        header, version = kept.get(file), version_of(file)
        found[file] = header if header and header.version == version and header.readable else _read(file, version)
    if found != kept:
        write_cache(_CACHE, found)
    return sorted(found.values(), key=Header.rank, reverse=True)


def amend(changed: Iterable[Header]) -> None:
    """Keeps what a replay has shown of these saves, until their files change."""
    if changes := {header.file: header for header in changed}:
        write_cache(_CACHE, read_cache(_CACHE, dict[str, Header]) | changes)


def highest_order() -> int:
    return max((header.stamp.order for header in headers() if header.stamp), default=0)
