"""Saves of one match that lie side by side under related names, as a sync tool leaves them."""

import os
from collections import defaultdict
from contextlib import suppress
from enum import StrEnum, auto
from functools import cache
from pathlib import Path

from regles.refusal import Refusal
from sauvegardes.copies import origins
from sauvegardes.files import read_file
from sauvegardes.progress import Progress, read_progress
from sauvegardes.summaries import Summaries


class Standing(StrEnum):
    OWN = auto()
    OVERTAKEN = auto()  # a copy of it goes further
    DIFFERENT_COPY = auto()
    NEEDLESS_COPY = auto()


class Duplicates:
    def __init__(self, files: list[str], summaries: Summaries) -> None:
        self._summaries = summaries
        self._files = {file.removesuffix(".json") for file in files}
        self._families: dict[str, list[str]] = defaultdict(list)
        self._progress = cache(self._read)
        # Sorted, each name comes right before those that start with it, so most are settled by one comparison.
        root = "\0"
        self._root: dict[str, str] = {}
        for stem in sorted(self._files):
            if not stem.startswith(root):
                root = stem
            elif origin := self._origin(stem):
                self._root[stem] = origin
                self._families[origin].append(stem)

    def _origin(self, stem: str) -> str | None:
        folder, name = os.path.split(stem)
        found = [each for origin in origins(name) if (each := f"{folder}{os.sep}{origin}") in self._files]
        return found[-1] if found else None

    def _read(self, stem: str) -> Progress | None:
        with suppress(Refusal):
            return read_progress(read_file(Path(f"{stem}.json")))
        return None

    def _sound(self, stem: str) -> bool:
        with suppress(Refusal):
            return bool(self._summaries.of(read_file(Path(f"{stem}.json"))))
        return False

    def standing(self, file: str) -> Standing:
        stem = file.removesuffix(".json")
        root = self._root.get(stem, stem)
        if root not in self._families or not (own := self._progress(stem)):
            return Standing.OWN
        family = ((each, self._progress(each)) for each in (root, *self._families[root]))
        duplicates = {each: progress for each, progress in family if progress and progress.same_match(own)}
        # Of two that are alike, the first name stands. A damaged file hides nothing.
        covered = any(
            other.covers(own) and (each < stem or not own.covers(other)) and self._sound(each)
            for each, other in duplicates.items()
        )
        if stem == min(duplicates):
            return Standing.OVERTAKEN if covered else Standing.OWN
        return Standing.NEEDLESS_COPY if covered else Standing.DIFFERENT_COPY
