"""What each save says of itself, unchecked: enough to rank the saves without replaying any."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from jeux.decoding import OURS, decode
from jeux.record import is_sealed
from jeux.stamp import Stamp, read_stamp
from regles.refusal import Refusal
from sauvegardes.files import read_file
from sauvegardes.folders import data_folder


class Header(NamedTuple):
    file: str
    over: bool = False
    id: object = None
    stamp: Stamp | None = None
    edited: bool = True  # another program has written the file
    readable: bool = True  # False when it is not even JSON

    def saved(self) -> float:
        """The date in the save, or else the file's."""
        if self.stamp:
            return self.stamp.saved
        with suppress(OSError):  # deleted meanwhile by another instance
            return os.lstat(self.file).st_mtime
        return 0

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


def save_files() -> list[str]:
    """Not the hidden ones, such as the `._NAME.json` that macOS leaves."""
    with suppress(OSError, ValueError), os.scandir(data_folder("saves")) as folder:
        return [file.path for file in folder if file.name.endswith(".json") and not file.name.startswith(".")]
    return []


def _ours(content: bytes) -> _Ours:
    with suppress(msgspec.MsgspecError, ValueError, RecursionError):
        return msgspec.json.decode(content, type=_Record).ours
    return msgspec.convert(decode(content), _Record).ours  # far slower, but it reads whatever an editor saves


def read_header(file: str) -> Header:
    try:
        ours = _ours(content := read_file(Path(file)))
    except msgspec.ValidationError:  # a record without our fields
        return Header(file)
    except Refusal:
        return Header(file, readable=False)
    over = isinstance(ours.summary, dict) and ours.summary.get("over") is True
    return Header(file, over, ours.id, read_stamp(ours.saved, ours.order), edited=not is_sealed(content))


def latest_first(files: list[str]) -> list[Header]:
    return sorted(map(read_header, files), key=Header.rank, reverse=True)


def highest_order() -> int:
    return max((header.stamp.order for header in map(read_header, save_files()) if header.stamp), default=0)
