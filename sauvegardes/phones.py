"""Which phones hold the seats of the latest matches, so that they come back when a match is resumed."""

import msgspec

from sauvegardes.cache import read_cache, write_cache

_FILE = "phones.json"  # by the match's key; without it, phones only have to join again
_MATCHES_KEPT = 20


class Seated(msgspec.Struct, frozen=True):
    port: int = 0
    tokens: dict[int, str] = {}  # by seat; their hashes, so that the file opens no seat


def seated_at(key: str) -> Seated:
    return read_cache(_FILE, dict[str, Seated]).get(key, Seated())


def remember(key: str, seated: Seated) -> None:
    others = [each for each in read_cache(_FILE, dict[str, Seated]).items() if each[0] != key]
    write_cache(_FILE, dict([*others, (key, seated)][-_MATCHES_KEPT:]))
