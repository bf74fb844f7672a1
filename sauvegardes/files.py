"""Reading and writing files so that a kill, a full disk or a second instance loses nothing."""

import errno
import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from pathlib import Path

from jeux.decoding import SIZE_LIMIT, Unreadable
from regles.refusal import Invalid, Refusal

_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3)  # seconds between tries at a rename


class Disk(Enum):
    NO_SUCH_FILE = auto()
    NOT_A_FILE = auto()
    FORBIDDEN = auto()
    FULL = auto()
    FAILED = auto()
    BUSY = auto()
    MATCH_IN_USE = auto()
    ALREADY_THERE = auto()


class DiskFault(Refusal):
    """The system would not read, write or lock a file."""


_REASONS = {
    errno.ENOENT: Disk.NO_SUCH_FILE,
    errno.EISDIR: Disk.NOT_A_FILE,
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), Disk.FORBIDDEN),
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), Disk.FULL),
}


@contextmanager
def disk() -> Iterator[None]:
    """Turns the system's errors into typed refusals."""
    try:
        yield
    except OSError as error:
        raise DiskFault(_REASONS.get(error.errno or 0, Disk.FAILED), cause=error.strerror or error) from error
    except ValueError as error:  # a path that the system cannot spell
        raise DiskFault(Disk.FAILED, cause=error) from error


def read_file(path: Path) -> bytes:
    """Refuses at once what is too big, and what is no plain file: a pipe or a device might never end."""
    with disk():
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise DiskFault(Disk.NOT_A_FILE)
        if status.st_size > SIZE_LIMIT:
            raise Invalid(Unreadable.TOO_BIG)
        return path.read_bytes()


Version = tuple[int, int, int]


def version_of(path: Path | str) -> Version | None:
    """Changes whenever the file or the folder does. None when it is not there."""
    try:
        status = os.stat(path)  # noqa: PTH116 - a Path for each of thousands of saves would slow the launch
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def rename(source: Path, target: Path) -> None:
    """On Windows, a virus scanner that is reading either file has this refused for a moment."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


def previous_copy(path: Path) -> Path:
    return path.with_name(f"{path.name}.previous")


def _keep_previous(path: Path) -> None:
    # A link and not a rename, so that the file itself is there at every instant.
    with suppress(OSError):
        if path.exists():
            previous_copy(path).unlink(missing_ok=True)
            try:
                previous_copy(path).hardlink_to(path)
            except OSError:
                previous_copy(path).write_bytes(path.read_bytes())


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and needs no such call
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def write_file(path: Path, content: bytes) -> None:
    """All or nothing. What was there stays beside it as the previous copy. The caller holds the file's lock."""
    if len(content) > SIZE_LIMIT:
        raise DiskFault(Unreadable.TOO_BIG)
    draft = path.with_name(f".{path.name}.draft")
    with disk():
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            _keep_previous(path)
            rename(draft, path)
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise
    _sync_folder(path.parent)


def move_file(source: Path, target: Path) -> None:
    """With its previous copy."""
    with disk():
        target.parent.mkdir(parents=True, exist_ok=True)
        rename(source, target)
    with suppress(OSError):
        rename(previous_copy(source), previous_copy(target))


def unused(path: Path) -> Path:
    """`path`, or the first numbered name beside it that is free."""
    number, candidate = 1, path
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate
