"""What each save says of itself, unchecked. A launch may look at a thousand, so it reads their first bytes only."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from jeux.decoding import OURS
from jeux.stamp import read_stamp
from regles.refusal import Refusal
from sauvegardes.files import read_file
from sauvegardes.folders import data_folder

_HEAD = 1024  # bytes; more than the longest summary, id and stamp
_OPENING = b'{"trilude": {"check": "'
_OVER = b'"summary": {"over": true'
_SUMMARY_AT = len(_OPENING + b'1-00000000", ')
_ID = re.compile(rb'\]\}, "id": "([^"\\]*)"(?:, "saved": "([^"]*)", "order": ([0-9]{1,15})\b)?')
_FLAGS = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)


class Head(NamedTuple):
    file: str
    over: bool = False
    id: str | None = None
    date: object = None  # as written: only those that are shown are read
    order: int | None = None
    reshaped: bool = True  # another program has written the file
    readable: bool = True  # False when it is not even JSON

    def saved(self) -> float:
        """The date in the save, or else the file's."""
        if stamp := read_stamp(self.date, self.order):
            return stamp.saved
        with suppress(OSError):  # deleted meanwhile by another instance
            return os.lstat(self.file).st_mtime
        return 0

    def rank(self) -> tuple[int, float, str]:
        """A save with no date is from before saves had one, whatever time a copy has given its file."""
        return (-1, self.saved(), self.file) if self.order is None else (self.order, 0, self.file)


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


def _first_bytes(file: str) -> bytes:
    try:
        descriptor = os.open(file, _FLAGS)
        try:
            return os.read(descriptor, _HEAD)
        finally:
            os.close(descriptor)
    except OSError:
        return b""


def _is_json(file: str) -> bool:
    with suppress(Refusal, ValueError, RecursionError):
        return isinstance(json.loads(_text_of(file)), dict)
    return False


def _text_of(file: str) -> str:
    content = read_file(Path(file))
    return content.decode(json.detect_encoding(content), "replace")


def _reshaped_head(file: str) -> Head:
    """Our field may be anywhere in it, and the rest is skipped unparsed."""
    try:
        ours = msgspec.json.decode(_text_of(file), type=_Record).ours
    except (Refusal, msgspec.MsgspecError, ValueError, RecursionError):
        return Head(file, readable=_is_json(file))
    over = isinstance(ours.summary, dict) and ours.summary.get("over") is True
    stamp = read_stamp(ours.saved, ours.order)
    return Head(file, over, ours.id if isinstance(ours.id, str) else None, ours.saved, stamp.order if stamp else None)


def latest_first(files: list[str], *, skip_finished: bool = False) -> list[Head]:
    heads = []
    for file in files:
        start = _first_bytes(file)
        if (over := start.startswith(_OVER, _SUMMARY_AT)) and skip_finished:
            continue
        if start.startswith(_OPENING) and (found := _ID.search(start)):
            identifier, date, order = found.groups(b"")
            reshaped = b',\n "version"' not in start and b'"version"' in start
            stamp = date.decode("latin-1"), int(order) if order else None
            heads.append(Head(file, over, identifier.decode("utf-8", "replace"), *stamp, reshaped))
        elif not ((head := _reshaped_head(file)).over and skip_finished):
            heads.append(head)
    return sorted(heads, key=Head.rank, reverse=True)


def highest_order() -> int:
    return max((head.order or 0 for head in latest_first(save_files())), default=0)
