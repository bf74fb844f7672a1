"""The cards of Final Fantasy VIII and XIV."""

import csv
from collections.abc import Iterable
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


def _entry(card_set: Edition, row: dict[str, str]) -> Entry:
    identifier = f"{card_set}-{row['number']}"
    stars = int(row["stars"]) if "stars" in row else _STARS_BY_LEVEL[int(row["level"]) - 1]
    names = {column.removeprefix("name_"): name for column, name in row.items() if column.startswith("name_")}
    card = Card(
        tuple(int(row[side]) for side in ("top", "right", "bottom", "left")),
        Element(row["element"]) if row.get("element") else None,
        CardType(row["type"]) if row.get("type") else None,
        identifier,
        names["en"],
        stars,
    )
    number, level = int(row["number"]), int(row["level"]) if "level" in row else None
    extra = _EXTRAS.index(number) + 1 if card_set is Edition.FF14 and number in _EXTRAS else None
    return Entry(identifier, card_set, number, stars, names, card, level, extra)


@cache
def catalogue() -> dict[str, Entry]:
    """Every card by its id, in the order of the sets and their numbers."""
    entries: list[Entry] = []
    for card_set in SETS:
        with (Path(__file__).parent / f"{card_set}.tsv").open(encoding="utf-8", newline="") as table:
            entries += (_entry(card_set, row) for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    return {entry.id: entry for entry in entries}


def cards_of(edition: Edition) -> list[Card]:
    """The cards that a format plays with."""
    return [entry.card for entry in catalogue().values() if edition in (Edition.FREE, entry.set)]


def cards_named(ids: Iterable[str]) -> list[Card]:
    """An id that this release does not know is passed over."""
    return [catalogue()[card].card for card in ids if card in catalogue()]


def ids_of(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(card.id for card in cards if card.id)
