"""Which phone is whose, and where phones last reached this computer, so that they come back by themselves."""

import msgspec

from sauvegardes.cache import read_cache, write_cache

_FILE, _KEY = "phones.json", "household"  # without it, phones only have to join again
_PHONES_KEPT = 60


class Pairing(msgspec.Struct, frozen=True):
    person: str | None  # None for a phone that has been let in, and is nobody's now
    seen: float = 0  # when it last connected


class Known(msgspec.Struct, frozen=True):
    host: str = ""
    port: int = 0
    phones: dict[str, Pairing] = {}  # by their tokens' hashes, so that the file opens no hand


def known_phones() -> Known:
    return read_cache(_FILE, dict[str, Known]).get(_KEY, Known())


def remember(known: Known) -> None:
    latest = sorted(known.phones.items(), key=lambda each: each[1].seen)[-_PHONES_KEPT:]
    write_cache(_FILE, {_KEY: Known(known.host, known.port, dict(latest))})
