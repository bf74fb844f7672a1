"""Searching, filtering and sorting the catalogue."""

from collections.abc import Iterable
from enum import StrEnum, auto
from functools import cache

from msgspec import Struct

from jeux.spelling import bare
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


@cache
def _bare_names(language: str | None) -> dict[str, str]:
    """With no language, the names in all of them: a card is often known by its English one."""
    return {
        entry.id: bare(" ".join(entry.names.values()) if language is None else entry.name(language))
        for entry in catalogue().values()
    }


def _passes(entry: Entry, query: Query) -> bool:
    card = entry.card
    ranks = card.ranks if query.side is None else (card.ranks[query.side],)
    return (
        query.set in (None, entry.set)
        and query.stars in (None, entry.stars)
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


def find(entries: Iterable[Entry], query: Query, language: str) -> list[Entry]:
    """The entries whose name holds every word of the text and that pass the filters, sorted."""
    found = [entry for entry in entries if _passes(entry, query)]
    for word in bare(query.text).split():
        found = [entry for entry in found if word in _bare_names(None)[entry.id]]
    found.sort(key=lambda entry: _place(entry, query.sort, language))
    return found[::-1] if query.backwards else found
