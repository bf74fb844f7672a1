"""One match being played, tied to its file and locked against a second instance."""

import os
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from jeux.decoding import SIZE_LIMIT
from jeux.match import Match
from jeux.profiles.seats import seated
from jeux.record import RoundLines, read_record, salvage, write_record
from jeux.referee import Store
from jeux.stamp import Stamp
from regles.refusal import Invalid, Refusal
from sauvegardes.copies import copy_beside
from sauvegardes.counting import settle, watch
from sauvegardes.files import Disk, DiskFault, Version, previous_copy, read_file, version_of, write_file
from sauvegardes.folders import data_folder
from sauvegardes.headers import highest_order
from sauvegardes.locks import Lock, take_lock
from sauvegardes.people import seat_people
from sauvegardes.profiles import Roster


class Save(Store):
    def __init__(self, match: Match, path: Path | None = None) -> None:
        """With no path, the match gets a new file. Refuses a match that another instance has open."""
        super().__init__()
        self.match = match
        name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{match.game.name}-{os.urandom(3).hex()}.json"
        self.path = path or data_folder("saves") / name
        self._watched = False
        self._written = self._current = b""  # the file, and the same match under its people's current names
        self._rounds = RoundLines()
        self._order = 0  # the highest of any save
        self._file: Version | None = None  # as the latest write left it
        self._folder: Version | None = None
        self._lock: Lock | None = None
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
        save._written = save._current = latest
        return save

    def seat(self, roster: Roster) -> None:
        """Brings the players up to date. That alone is no reason to write, which would change the save's date."""
        unchanged = write_record(self.match, self._rounds) == self._current
        self.match.players = seat_people(self.match, roster)
        if unchanged and self.match.over:
            self._current = write_record(self.match, self._rounds)

    def _hold(self) -> None:
        self._lock = self._lock or take_lock(self.match.id, wait=0, busy=Disk.MATCH_IN_USE)

    def write(self) -> None:
        if not self._watched:
            watch(self.match, self.path)
        self._watched = False  # a disk that refuses the save may have refused the marker too
        file = version_of(self.path)
        if file is None and self._written:
            self._release()  # the lock's file may have gone with the folder
        if file is None or write_record(self.match, self._rounds) != self._current:
            self._hold()
            if file and file != self._file:
                self._keep_other_version()
            content = self._stamped()
            write_file(self.path, content)
            self._written = self._current = content
            self._file, self._folder = version_of(self.path), version_of(self.path.parent)
        self._watched = True

    def count(self) -> None:
        if seated(self.match.players):
            settle(self.match)

    def _keep_other_version(self) -> None:
        """Sync tools ignore our locks, and may have brought moves from another machine."""
        with suppress(Invalid):  # too big to be a save
            if (content := read_file(self.path)) != self._written:
                write_file(copy_beside(self.path), content)
                self._written = self._current = content

    def _stamped(self) -> bytes:
        if version_of(self.path.parent) != self._folder:  # else no other save has changed
            self._order = max(self._order, highest_order())
        now = max(time.time(), 0)
        self._order = max(self._order + 1, int(now * 1000))
        self.match.stamp = Stamp(int(now), self._order)
        content = write_record(self.match, self._rounds)
        if len(content) > SIZE_LIMIT and self.match.extra:
            # The match matters more than other people's fields, which the imported file still has.
            self.match.extra = {}
            content = write_record(self.match, self._rounds)
        return content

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
        super().close()
        self._release()

    def _release(self) -> None:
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
