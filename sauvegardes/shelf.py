"""The saves as a whole: listing them, finding the one to continue, deleting and exporting."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from jeux.record import Summary, read_record, read_summary
from regles.refusal import Refusal
from sauvegardes.files import Disk, DiskFault, disk, move_file, read_file, take_lock
from sauvegardes.folders import data_folder


class Entry(Struct, frozen=True):
    path: Path
    saved: float  # seconds since the epoch
    summary: Summary | None = None
    fault: Refusal | None = None


def _newest_first() -> list[tuple[float, str]]:
    files = []
    with suppress(OSError), os.scandir(data_folder("saves")) as folder:
        for file in folder:
            if file.name.endswith(".json"):
                with suppress(OSError):  # deleted meanwhile by another instance
                    files.append((file.stat(follow_symlinks=False).st_mtime, file.path))
    return sorted(files, reverse=True)


def _entry(saved: float, file: str) -> Entry:
    path = Path(file)
    try:
        return Entry(path, saved, read_summary(read_file(path)))
    except Refusal as refusal:
        return Entry(path, saved, fault=refusal)


def entries() -> list[Entry]:
    """Every save, damaged ones included, the latest first."""
    return [_entry(*file) for file in _newest_first()]


def _says_over(file: str) -> bool:
    # The home screen may have a thousand finished matches to skip, so only the first bytes of each are read.
    with suppress(OSError):
        descriptor = os.open(file, os.O_RDONLY | getattr(os, "O_NONBLOCK", 0))
        try:
            return b'"summary": {"over": true' in os.read(descriptor, 80)
        finally:
            os.close(descriptor)
    return False


def unfinished(*, quick: bool = False) -> Iterator[Entry]:
    """The matches left to play, and the damaged saves that may be some, the latest first.

    With `quick`, skip a file whose header says `over`, without checking whether it has been edited since.
    """
    candidates = (_entry(saved, file) for saved, file in _newest_first() if not (quick and _says_over(file)))
    return (entry for entry in candidates if not (entry.summary and entry.summary.over))


def unused(path: Path) -> Path:
    """`path`, or the first numbered name beside it that is free."""
    number, candidate = 1, path
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate


def delete(entry: Entry) -> Path:
    """Moves a save to the trash folder, from where `restore` brings it back. Refuses a match that is being played."""
    if entry.summary:
        take_lock(read_record(read_file(entry.path)).id, wait=0, busy=Disk.MATCH_IN_USE).release()
    trashed = unused(data_folder("trash") / entry.path.name)
    move_file(entry.path, trashed)
    return trashed


def restore(trashed: Path) -> Path:
    path = unused(data_folder("saves") / trashed.name)
    move_file(trashed, path)
    return path


def export(content: bytes, typed: str, name: str) -> Path:
    """Writes a new file, and never over one that exists. In a folder, the file takes `name`."""
    with disk():
        target = Path(os.path.expanduser(typed)).absolute()  # noqa: PTH111 - Path's own raises for an unknown user
        if target.is_dir():
            target /= name
        try:
            file = target.open("xb")
        except FileExistsError:
            raise DiskFault(Disk.ALREADY_THERE) from None
        try:
            with file:
                file.write(content)
        except OSError:
            target.unlink()
            raise
    return target
