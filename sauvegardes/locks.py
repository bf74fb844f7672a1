"""Locks between instances. Each ends with its process at the latest."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol
from zlib import crc32

from sauvegardes.files import Disk, DiskFault, disk
from sauvegardes.folders import data_folder

_POLL = 0.01  # seconds


class Lock(Protocol):
    def release(self) -> None: ...


def take_lock(name: str, wait: float, busy: Disk = Disk.BUSY) -> Lock:
    """The caller releases it."""
    from filelock import BaseFileLock, FileLock, SoftFileLock, Timeout  # a tenth of the launch, which needs no lock

    path = data_folder("locks") / f"{crc32(name.encode()):08x}.lock"

    def acquired(lock: BaseFileLock) -> Lock:
        try:
            lock.acquire(timeout=wait, poll_interval=_POLL)
        except Timeout:
            raise DiskFault(busy) from None
        return lock

    with disk():
        try:
            return acquired(FileLock(path, fallback_to_soft=False))
        except OSError:
            # Some network folders refuse `flock`. Only a machine's own soft lock can be seen to be stale.
            return acquired(SoftFileLock(path.with_suffix(f".{socket.gethostname()}.soft")))


@contextmanager
def locked(name: str) -> Iterator[None]:
    """For a short read, change and write that another instance may be making too."""
    lock = take_lock(name, wait=3)
    try:
        yield
    finally:
        lock.release()
