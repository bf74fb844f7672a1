"""Locks between instances: the system's, or a weaker kind where the file system has none."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Protocol
from zlib import crc32

from sauvegardes.files import Disk, DiskFault, disk
from sauvegardes.folders import data_folder

_POLL = 0.01  # seconds
_UNKNOWN_HOLDER = 10  # seconds for which a holder on another machine is believed
_LIVE_HOLDER = 24 * 3600  # and one on this machine, whose number may since have gone to another program


class Lock(Protocol):
    def release(self) -> None: ...


if sys.platform == "win32":

    def _weak_lock(path: Path, wait: float, busy: Disk) -> Lock | None:
        return None

else:

    class _WeakLock:
        """A file that names its holder. It outlives a killed process, so the next one judges whether it is stale."""

        def __init__(self, path: Path, wait: float, busy: Disk) -> None:
            self._path, self._machine = path, os.uname().nodename
            self._holder = f"{self._machine}\n{os.getpid()}\n{os.urandom(4).hex()}".encode()
            deadline = time.monotonic() + wait
            while not self._take():
                if time.monotonic() >= deadline:
                    raise DiskFault(busy)
                time.sleep(_POLL)

        def _take(self) -> bool:
            with suppress(FileNotFoundError):
                if self._stale():
                    self._path.unlink()
            with suppress(FileExistsError), self._path.open("xb") as file:
                file.write(self._holder)
                return True
            return False

        def _stale(self) -> bool:
            age = abs(time.time() - self._path.stat().st_mtime)
            try:
                machine, process, _token = self._path.read_text(encoding="utf-8").split("\n")
                if machine == self._machine and int(process) > 0:
                    os.kill(int(process), 0)  # sends nothing: it asks whether the process exists
                    return age > _LIVE_HOLDER
            except ProcessLookupError:
                return True
            except (ValueError, OverflowError, PermissionError):
                pass
            return age > _UNKNOWN_HOLDER

        def release(self) -> None:
            with suppress(OSError):
                if self._path.read_bytes() == self._holder:
                    self._path.unlink()

    def _weak_lock(path: Path, wait: float, busy: Disk) -> Lock | None:
        """None where the system's locks work. Some releases of filelock report their absence as a busy file."""
        import fcntl

        with path.with_name("probe").open("a+b") as probe:
            try:
                fcntl.flock(probe, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except OSError as error:
                if error.errno in (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP, errno.ENOTSUP, errno.EINVAL):
                    return _WeakLock(path.with_suffix(".holder"), wait, busy)
        return None


def take_lock(name: str, wait: float, busy: Disk = Disk.BUSY) -> Lock:
    """A lock that ends with its process at the latest. The caller releases it."""
    from filelock import FileLock, Timeout  # slow to import, and the first screen needs none

    path = data_folder("locks") / f"{crc32(name.encode()):08x}.lock"
    with disk():
        path.parent.mkdir(parents=True, exist_ok=True)
        if weak := _weak_lock(path, wait, busy):
            return weak
        lock = FileLock(path)
        try:
            lock.acquire(timeout=wait, poll_interval=_POLL)
        except Timeout:
            raise DiskFault(busy) from None
    return lock


@contextmanager
def locked(name: str) -> Iterator[None]:
    """For a short read, change and write that another instance may be making too."""
    lock = take_lock(name, wait=3)
    try:
        yield
    finally:
        lock.release()
