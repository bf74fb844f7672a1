"""The names that sync tools and file managers give to a second copy of a file.

Each adds to the stem: `X (Ana's conflicted copy 2026-01-02)` for Dropbox and Nextcloud, `X.sync-conflict-…` for
Syncthing, `X-LAPTOP` for OneDrive, `X (1)`, `X 2`. A name is only a hint, which the file's content must confirm.
"""

from collections.abc import Iterator
from pathlib import Path

from sauvegardes.files import unused

_SEPARATORS = " ._-("
_CONFLICT = ("conflict", "conflit", "konflikt")  # Dropbox and Nextcloud translate the word


def origins(stem: str) -> Iterator[str]:
    """The stems that this one may be a copy of, the longest first."""
    return (stem[:end] for end in range(len(stem) - 1, 0, -1) if stem[end] in _SEPARATORS)


def says_conflict(stem: str) -> bool:
    return any(word in stem.lower() for word in _CONFLICT)


def copy_beside(path: Path) -> Path:
    """A free name for a version of this file that differs from it."""
    return unused(path.with_stem(f"{path.stem} (conflicted copy)"))
