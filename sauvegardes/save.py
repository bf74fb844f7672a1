"""One match being played, tied to its file and locked against a second instance."""

import os
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from jeux.decoding import SIZE_LIMIT
from jeux.match import Match
from jeux.record import read_record, salvage, write_record
from regles.refusal import Refusal
from sauvegardes.files import Disk, DiskFault, previous_copy, read_file, take_lock, write_file
from sauvegardes.folders import data_folder

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Save:
    def __init__(self, match: Match, path: Path | None = None) -> None:
        """With no path, the match gets a new file. Refuses a match that another instance has open."""
        self.match = match
        name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{match.game.name}-{os.urandom(3).hex()}.json"
        self.path = path or data_folder("saves") / name
        self.fault: Refusal | None = None  # why the latest write failed
        self._written = b""
        self._lock: BaseFileLock | None = None
        try:
            self._hold()
        except DiskFault as fault:
            # Any other fault comes back at the first write, and play goes on.
            if fault.reason is Disk.MATCH_IN_USE:
                raise

    @classmethod
    def open(cls, path: Path) -> "Save":
        content = read_file(path)
        save = cls(read_record(content), path)
        try:
            # Another instance may have played on between that read and the lock.
            if (latest := read_file(path)) != content:
                save.match = read_record(latest)
        except Refusal:
            save.close()
            raise
        save._written = latest
        return save

    def _hold(self) -> None:
        self._lock = self._lock or take_lock(self.match.id, wait=0, busy=Disk.MATCH_IN_USE)

    def write(self) -> None:
        """Never raises: `fault` says how it went, and the old save is intact either way."""
        content = write_record(self.match)
        if len(content) > SIZE_LIMIT and self.match.extra:
            # The match matters more than other people's fields, which the imported file still has.
            self.match.extra = {}
            content = write_record(self.match)
        try:
            if content != self._written:
                self._hold()
                write_file(self.path, content)
            self._written, self.fault = content, None
        except DiskFault as fault:
            self.fault = fault

    def rescue(self) -> Path | None:
        """A last try in the temporary folder, for a match that is being left while its own folder refuses."""
        with suppress(OSError):
            descriptor, name = tempfile.mkstemp(prefix="trilude-", suffix=".json")
            try:
                with os.fdopen(descriptor, "wb") as file:
                    file.write(write_record(self.match))
            except OSError:
                Path(name).unlink()
                raise
            return Path(name)
        return None

    def close(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None


def recoveries(path: Path) -> tuple[Match | None, Match | None]:
    """What is left of a damaged save: its previous copy, and its own moves up to the bad one."""
    previous = partial = None
    with suppress(Refusal):
        previous = read_record(read_file(previous_copy(path)))
    with suppress(Refusal):
        partial = salvage(read_file(path))[0]
    return previous, partial
