"""Searching, filtering and sorting the catalogue."""

import re
from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from functools import cache

from msgspec import Struct

from jeux.spelling import bare, closed_up
from jeux.triple_triad.cards.catalogue import SETS, Entry, catalogue
from regles.triple_triad.model import ACE, CardType, Element
from regles.triple_triad.options import Edition


class Sort(StrEnum):
    SET = auto()
    NAME = auto()
    STARS = auto()
    ELEMENT = auto()
    TYPE = auto()
    TOTAL = auto()
    TOP = auto()
    RIGHT = auto()
    BOTTOM = auto()
    LEFT = auto()


class Holding(StrEnum):
    MISSING = auto()
    OWNED = auto()
    DUPLICATES = auto()

    def admits(self, copies: int) -> bool:
        return {Holding.MISSING: copies == 0, Holding.OWNED: copies > 0, Holding.DUPLICATES: copies > 1}[self]


_RANKS = re.compile("(10|[1-9a]){1,4}")
_SPACED_RANKS = re.compile("(10|[1-9a])( (10|[1-9a])){1,3}")
_SET_NAMES = {Edition.FF8: "ffviii", Edition.FF14: "ffxiv"}
SIDES = (Sort.TOP, Sort.RIGHT, Sort.BOTTOM, Sort.LEFT)


class Query(Struct, frozen=True):
    """None lets every card through."""

    text: str = ""
    set: Edition | None = None
    stars: int | None = None
    element: Element | None = None
    type: CardType | None = None
    side: int | None = None  # the side that `lowest` and `highest` bound; None for any one of them
    lowest: int = 1
    highest: int = ACE
    sort: Sort = Sort.SET
    backwards: bool = False
    level: int | None = None
    holding: Holding | None = None


@cache
def _bare_names(language: str) -> dict[str, str]:
    return {entry.id: bare(entry.name(language)) for entry in catalogue().values()}


@cache
def _spellings() -> dict[str, str]:
    """In every language, since a card is often known by its English name, and also with "Red Bat" as one word."""
    names = {entry.id: entry.names.values() for entry in catalogue().values()}
    return {card: " ".join((*map(bare, own), *map(closed_up, own))) for card, own in names.items()}


def ranks_typed(word: str) -> tuple[int, ...]:
    """The first ranks, from the top and clockwise, in "9-6-2-8", "9628" or "a4". Empty for any other word."""
    if not _RANKS.fullmatch(closed := closed_up(word)) or closed == "a":
        return ()
    return tuple(ACE if rank in ("a", "10") else int(rank) for rank in re.findall("10|.", closed))


def _with_word(entries: list[Entry], word: str, kinds: Mapping[Element | CardType, str]) -> list[Entry]:
    """A word is part of a name, the start of an element or a type, ranks, a number, a set or an id."""
    parts, closed, ranks = bare(word).split(), closed_up(word), ranks_typed(word)
    meant = {
        kind
        for kind in (*Element, *CardType)
        if any(closed_up(name).startswith(closed) for name in (kind, kinds.get(kind, kind)))
    }

    def matches(entry: Entry) -> bool:
        labels = (f"ex{entry.extra}", "ex", str(entry.extra)) if entry.extra else (str(entry.number),)
        return (
            all(part in _spellings()[entry.id] for part in parts)
            or not meant.isdisjoint((entry.card.element, entry.card.type))
            or (bool(ranks) and entry.card.ranks[: len(ranks)] == ranks)
            or closed in (*labels, entry.set, _SET_NAMES[entry.set], f"{entry.set}{entry.number}")
        )

    return list(filter(matches, entries))


def _passes(entry: Entry, query: Query) -> bool:
    card = entry.card
    ranks = card.ranks if query.side is None else (card.ranks[query.side],)
    return (
        query.set in (None, entry.set)
        and query.stars in (None, entry.stars)
        and query.level in (None, entry.level)
        and query.element in (None, card.element)
        and query.type in (None, card.type)
        and any(query.lowest <= rank <= query.highest for rank in ranks)
    )


def _place(entry: Entry, sort: Sort, language: str) -> tuple[int, str]:
    """Figures sort from the highest, and cards with no element or type come last."""
    card = entry.card
    if sort is Sort.NAME:
        return 0, _bare_names(language)[entry.id]
    if sort is Sort.ELEMENT:
        return (*Element, None).index(card.element), ""
    if sort is Sort.TYPE:
        return (*CardType, None).index(card.type), ""
    if sort is Sort.SET:
        return SETS.index(entry.set), ""
    if sort is Sort.STARS:
        return -entry.stars, ""
    if sort in SIDES:
        return -card.ranks[SIDES.index(sort)], ""
    return -sum(card.ranks), ""


def find(
    entries: Iterable[Entry],
    query: Query,
    language: str,
    kinds: Mapping[Element | CardType, str] | None = None,
    collection: Mapping[str, int] | None = None,
) -> list[Entry]:
    """The entries that match every word of the text and pass the filters, sorted.

    `kinds` names the elements and types in the player's language. `collection` has the copies of each card.
    """
    found = [entry for entry in entries if _passes(entry, query)]
    if query.holding and collection is not None:
        found = [entry for entry in found if query.holding.admits(collection.get(entry.id, 0))]
    for word in [query.text] if _SPACED_RANKS.fullmatch(bare(query.text)) else query.text.split():
        found = _with_word(found, word, kinds or {})
    found.sort(key=lambda entry: _place(entry, query.sort, language))
    return found[::-1] if query.backwards else found
