"""Where games nights are kept. One stays in `evenings/` until its cup has been given, then goes to `evenings/past/`."""

import re
from contextlib import suppress
from pathlib import Path

from sauvegardes.folders import data_folder

_NUMBERED = re.compile(r"([0-9]{1,9})\b.*\.json")


def past_folder() -> Path:
    return data_folder("evenings") / "past"


def number_of(path: Path) -> int:
    """Nights are numbered, since a clock can be wrong."""
    return int(found[1]) if (found := _NUMBERED.fullmatch(path.name)) else 0


def evening_files(*, past: bool = False) -> list[Path]:
    """The latest first."""
    with suppress(OSError, ValueError):
        files = (past_folder() if past else data_folder("evenings")).iterdir()
        return sorted(filter(number_of, files), key=lambda path: (-number_of(path), path.name))
    return []
