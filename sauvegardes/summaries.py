"""The summaries of the saves that had to be replayed, kept so that each is replayed once. The file is disposable."""

from functools import cached_property
from zlib import adler32, crc32

from jeux.record import Summary, read_record, sealed_summary, summarise
from sauvegardes.cache import read_cache, write_cache

_FILE = "summaries-2.json"


class Summaries:
    def __init__(self) -> None:
        self._used: dict[str, Summary] = {}

    @cached_property
    def _kept(self) -> dict[str, Summary]:
        return {key: summary for key, summary in read_cache(_FILE, dict[str, Summary]).items() if summary.plausible}

    def of(self, content: bytes) -> Summary:
        if summary := sealed_summary(content):
            return summary
        # By content, so that it outlasts a copy of the folder, and never an edit.
        key = f"{len(content)}-{crc32(content):08x}{adler32(content):08x}"
        self._used[key] = self._used.get(key) or self._kept.get(key) or summarise(read_record(content))
        return self._used[key]

    def keep(self) -> None:
        """Once every save has been looked at, since the others are forgotten."""
        if self._used and self._used.keys() != self._kept.keys():
            write_cache(_FILE, self._used)
