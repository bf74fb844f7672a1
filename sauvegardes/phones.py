"""Which phones hold the seats of the latest matches, so that they come back when a match is resumed."""

from contextlib import suppress

import msgspec

from regles.refusal import Refusal
from sauvegardes.files import read_file, write_file
from sauvegardes.folders import data_folder

_MATCHES_KEPT = 20


class Seated(msgspec.Struct, frozen=True):
    port: int = 0
    tokens: dict[int, str] = {}  # by seat; their hashes, so that the file opens no seat


def _read() -> dict[str, Seated]:
    """By the match's key. Without the file, phones only have to join again."""
    with suppress(Refusal, msgspec.MsgspecError, ValueError, RecursionError):
        return msgspec.json.decode(read_file(data_folder("cache") / "phones.json"), type=dict[str, Seated])
    return {}


def seated_at(key: str) -> Seated:
    return _read().get(key, Seated())


def remember(key: str, seated: Seated) -> None:
    matches = [*(each for each in _read().items() if each[0] != key), (key, seated)]
    with suppress(Refusal):
        write_file(data_folder("cache") / "phones.json", msgspec.json.encode(dict(matches[-_MATCHES_KEPT:])))
