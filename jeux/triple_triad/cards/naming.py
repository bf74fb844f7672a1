"""Cards that a record gives by their name or their id alone."""

from collections.abc import Iterable
from difflib import get_close_matches
from enum import Enum, auto
from functools import cache

from jeux.spelling import closed_up
from jeux.triple_triad.cards.catalogue import Entry, catalogue
from regles.field import Field, fold
from regles.triple_triad.model import HAND
from regles.triple_triad.notation import LABEL_LIMIT, ranks_in, write_card
from regles.triple_triad.options import Edition, Options

_NEAREST = 3


class Misnamed(Enum):
    UNKNOWN_CARD = auto()
    AMBIGUOUS_CARD = auto()


@cache
def _by_spelling() -> dict[str, list[Entry]]:
    found: dict[str, list[Entry]] = {}
    for entry in catalogue().values():
        for spelling in dict.fromkeys(map(closed_up, (entry.id, *entry.names.values()))):
            found.setdefault(spelling, []).append(entry)
    return found


def _in_format(entries: list[Entry], edition: Edition) -> list[Entry]:
    """The format settles a doubt, and forbids no card."""
    return [entry for entry in entries if entry.set is edition] or entries


def _listed(entries: Iterable[Entry], spelling: str) -> str:
    """Each under the name that is most like what was typed."""

    def name(entry: Entry) -> str:
        names = {closed_up(name): name for name in entry.names.values()}
        return names[get_close_matches(spelling, names, 1, 0)[0]]

    return ", ".join(f"{name(entry)} ({entry.id})" for entry in entries)


def _nearest(spelling: str, edition: Edition) -> list[Entry]:
    known = [key for key, entries in _by_spelling().items() if any(edition in (Edition.FREE, e.set) for e in entries)]
    close = [
        *(key for key in known if spelling and key.startswith(spelling)),
        *get_close_matches(spelling, known, _NEAREST, 0),
    ]
    entries = {entry.id: entry for key in close for entry in _in_format(_by_spelling()[key], edition)}
    return list(entries.values())[:_NEAREST]


def card_called(name: Field, edition: Edition) -> Entry:
    """By its id, or its name in any language, whatever the case, the accents and the punctuation."""
    spelling = closed_up(name.label(LABEL_LIMIT))
    found = _in_format(_by_spelling().get(spelling, []), edition)
    if not found:
        raise name.refuse(Misnamed.UNKNOWN_CARD, cards=_listed(_nearest(spelling, edition), spelling))
    if len(found) > 1:
        raise name.refuse(Misnamed.AMBIGUOUS_CARD, cards=_listed(found, spelling))
    return found[0]


def _in_full(card: Field, edition: Edition) -> object:
    if isinstance(card.value, str) and not ranks_in(card.value):
        return write_card(card_called(card, edition).card)
    if not isinstance(card.value, dict) or not card["ranks"].absent or (card["id"].absent and card["name"].absent):
        return card.value
    entry = card_called(card["name"] if card["id"].absent else card["id"], edition)
    given = {key: value for key, value in card.value.items() if value is not None and fold(key) not in ("id", "name")}
    return {key: value for key, value in write_card(entry.card).items() if key not in map(fold, given)} | given


def spelt_out(options: Options, deal: Field) -> Field:
    hands = [[_in_full(card, options.edition) for card in hand.exactly(HAND)] for hand in deal["hands"].exactly(2)]
    assert isinstance(deal.value, dict)
    return Field(
        {key: value for key, value in deal.value.items() if fold(key) != "hands"} | {"hands": hands}, deal.path
    )
