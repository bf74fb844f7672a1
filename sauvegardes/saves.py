"""The saves as a whole: listing them, finding the one to continue, deleting and exporting."""

import os
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from jeux.record import Summary, read_record
from regles.refusal import Refusal
from sauvegardes.duplicates import Duplicates, Standing
from sauvegardes.files import Disk, DiskFault, disk, move_file, read_file, unused
from sauvegardes.folders import data_folder
from sauvegardes.headers import Header, amend, headers
from sauvegardes.locks import take_lock
from sauvegardes.summaries import Summaries


class Entry(Struct, frozen=True):
    path: Path
    saved: float  # seconds since the epoch
    summary: Summary | None = None
    fault: Refusal | None = None
    standing: Standing = Standing.OWN
    order: int = 0  # ranks it beside a games night

    @property
    def conflicting(self) -> bool:
        """Whether it is a copy of another save, and differs from it."""
        return self.standing is Standing.DIFFERENT_COPY


class _Reader:
    def __init__(self) -> None:
        self.headers, self.summaries = headers(), Summaries()

    @cached_property
    def _duplicates(self) -> Duplicates:
        return Duplicates([header.file for header in self.headers], self.summaries)

    def entry(self, header: Header) -> Entry:
        path = Path(header.file)
        try:
            return Entry(
                path,
                header.saved(),
                self.summaries.of(read_file(path)),
                None,
                self._duplicates.standing(header.file),
                max(header.rank()[0], 0),
            )
        except Refusal as refusal:
            return Entry(path, header.saved(), fault=refusal)


def entries() -> list[Entry]:
    """Every save but the copies that add nothing, damaged ones included, the latest first."""
    reader = _Reader()
    found = [reader.entry(header) for header in reader.headers]
    reader.summaries.keep()
    listed = [entry for entry in found if entry.summary and entry.standing is not Standing.NEEDLESS_COPY]
    # A damaged save may have lost its place in the order, so its date places it.
    for entry in (entry for entry in reversed(found) if entry.fault):
        listed.insert(next((at for at, other in enumerate(listed) if other.saved <= entry.saved), len(listed)), entry)
    return listed


def unfinished(*, quick: bool = False) -> Iterator[Entry]:
    """The matches left to play, the latest first, each after the damaged saves that may be later ones.

    With `quick`, skip a file whose header says `over`, without checking whether it has been edited since.
    """
    reader = _Reader()
    ranked = [header for header in reader.headers if not (quick and header.over)]
    # Checking a finished match that another program has rewritten takes a replay, so those come last.
    ranked.sort(key=lambda header: header.over and header.edited)
    unreadable = [] if quick else [header for header in ranked if not header.readable]
    finished: list[Header] = []  # records that do not say so themselves
    for header in (header for header in ranked if header.readable):
        entry = reader.entry(header)
        if entry.summary and entry.summary.over and not header.over:
            finished.append(replace(header, over=True))
        if entry.fault:
            yield entry
        elif entry.summary and not entry.summary.over and entry.standing in (Standing.OWN, Standing.DIFFERENT_COPY):
            yield from (reader.entry(each) for each in unreadable if each.saved() >= entry.saved)
            unreadable = [each for each in unreadable if each.saved() < entry.saved]
            amend(finished)
            yield entry
    amend(finished)
    yield from map(reader.entry, unreadable)
    if not quick:
        reader.summaries.keep()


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
