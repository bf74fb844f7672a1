"""The summaries of the saves that had to be replayed, kept so that each is replayed once. The file is disposable."""

from contextlib import suppress
from functools import cached_property
from zlib import adler32, crc32

import msgspec

from jeux.record import Summary, read_record, sealed_summary, summarise
from sauvegardes.folders import data_folder


class Summaries:
    def __init__(self) -> None:
        self._path = data_folder("cache") / "summaries-1.json"
        self._used: dict[str, Summary] = {}

    @cached_property
    def _kept(self) -> dict[str, Summary]:
        with suppress(OSError, ValueError, msgspec.MsgspecError, RecursionError):
            kept = msgspec.json.decode(self._path.read_bytes(), type=dict[str, Summary])
            return {key: summary for key, summary in kept.items() if summary.plausible}
        return {}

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
            with suppress(OSError, ValueError):  # half a file is as good as none, so it needs no draft
                self._path.parent.mkdir(exist_ok=True)
                self._path.write_bytes(msgspec.json.encode(self._used))
