"""The cards of Final Fantasy VIII and XIV."""

import csv
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from msgspec import Struct

from regles.triple_triad.model import Card, CardType, Element
from regles.triple_triad.options import Edition

SETS = (Edition.FF8, Edition.FF14)
_STARS_BY_LEVEL = (1, 1, 2, 2, 2, 3, 3, 4, 4, 5)
LEVELS = range(1, len(_STARS_BY_LEVEL) + 1)
_EXTRAS = range(461, 476)  # FFXIV numbers these from 1, in a series of their own


class Entry(Struct, frozen=True):
    id: str  # "ff8-12": the set and the card's number in it
    set: Edition
    number: int
    stars: int
    names: dict[str, str]  # by language
    card: Card
    level: int | None = None  # in FFVIII
    extra: int | None = None  # its number in FFXIV's separate series

    def name(self, language: str) -> str:
        return self.names.get(language, self.names["en"])


def _entries(card_set: Edition) -> Iterator[Entry]:
    """FFVIII's table has a level and an element where FFXIV's has stars and a type."""
    with (Path(__file__).parent / f"{card_set}.tsv").open(encoding="utf-8", newline="") as table:
        titles, *rows = csv.reader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
    languages = [title.removeprefix("name_") for title in titles if title.startswith("name_")]
    prefix, ff8 = f"{card_set}-", card_set is Edition.FF8
    for digits, *spelled, grade, top, right, bottom, left, kind in rows:
        number, names = int(digits), dict(zip(languages, spelled, strict=True))
        level, stars = (int(grade), _STARS_BY_LEVEL[int(grade) - 1]) if ff8 else (None, int(grade))
        element, card_type = Element(kind) if kind and ff8 else None, CardType(kind) if kind and not ff8 else None
        ranks = int(top), int(right), int(bottom), int(left)
        card = Card(ranks, element, card_type, prefix + digits, names["en"], stars)
        extra = _EXTRAS.index(number) + 1 if number in _EXTRAS else None
        yield Entry(prefix + digits, card_set, number, stars, names, card, level, extra)


@cache
def catalogue() -> dict[str, Entry]:
    """Every card by its id, in the order of the sets and their numbers."""
    return {entry.id: entry for card_set in SETS for entry in _entries(card_set)}


def cards_of(edition: Edition) -> list[Card]:
    """The cards that a format plays with."""
    return [entry.card for entry in catalogue().values() if edition in (Edition.FREE, entry.set)]


def cards_named(ids: Iterable[str]) -> list[Card]:
    """An id that this release does not know is passed over."""
    return [catalogue()[card].card for card in ids if card in catalogue()]


def ids_of(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(card.id for card in cards if card.id)
