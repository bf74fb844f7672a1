"""A profile's decks: changing them, and whether one can be played. A deck is known by its name."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import count
from typing import TypeVar

from msgspec.structs import replace

from jeux.players import NAME_LIMIT
from jeux.profiles.model import MOST_DECKS, Deck, Fault, Profile
from jeux.triple_triad.cards.catalogue import cards_named, catalogue
from jeux.triple_triad.cards.decks import filled
from jeux.triple_triad.collection.owning import owns
from regles.field import Field
from regles.refusal import Invalid
from regles.rules import with_item, without
from regles.triple_triad.model import HAND
from regles.triple_triad.options import Edition

Item = TypeVar("Item")


class Flaw(Enum):
    LOST_CARD = auto()
    INCOMPLETE = auto()
    OVER_LIMITS = auto()
    OTHER_FORMAT = auto()


def flaw(profile: Profile, deck: Deck, edition: Edition = Edition.FREE) -> Flaw | None:
    """Why the deck cannot be played in this format, if it cannot."""
    if not all(owns(profile, card) for card in deck.cards):
        return Flaw.LOST_CARD
    if len(deck.cards) < HAND:
        return Flaw.INCOMPLETE
    if len(filled((), cards_named(deck.cards))) < HAND:
        return Flaw.OVER_LIMITS
    return None if all(edition in (Edition.FREE, catalogue()[card].set) for card in deck.cards) else Flaw.OTHER_FORMAT


def moved(items: Sequence[Item], item: Item, step: int) -> tuple[Item, ...]:
    """`item` a place later or earlier, going round."""
    if item not in items:
        return tuple(items)
    rest, place = without(tuple(items), item), (items.index(item) + step) % len(items)
    return (*rest[:place], item, *rest[place:])


def _index(profile: Profile, name: str) -> int:
    for index, deck in enumerate(profile.decks):
        if deck.name == name:
            return index
    raise Invalid(Fault.DECK_GONE)


def add_deck(profile: Profile, stem: str, cards: Sequence[str] = ()) -> Profile:
    """It comes last, named `stem` and the first number that is free."""
    if len(profile.decks) >= MOST_DECKS:
        raise Invalid(Fault.TOO_MANY_DECKS, limit=MOST_DECKS)
    taken = {deck.name for deck in profile.decks}
    names = (f"{stem[: NAME_LIMIT - 3].rstrip()} {number}" for number in count(2 if stem in taken else 1))
    return replace(profile, decks=(*profile.decks, Deck(next(n for n in names if n not in taken), tuple(cards))))


def copy_deck(profile: Profile, name: str) -> Profile:
    stem, _space, number = name.rpartition(" ")
    return add_deck(profile, stem if stem and number.isdecimal() else name, profile.decks[_index(profile, name)].cards)


def rename_deck(profile: Profile, name: str, typed: str) -> Profile:
    index, new = _index(profile, name), Field(typed).name(NAME_LIMIT)
    if new != name and any(deck.name == new for deck in profile.decks):
        raise Invalid(Fault.DECK_NAME_TAKEN, name=new)
    return replace(profile, decks=with_item(profile.decks, index, Deck(new, profile.decks[index].cards)))


def delete_deck(profile: Profile, name: str) -> Profile:
    return replace(profile, decks=tuple(deck for deck in profile.decks if deck.name != name))


def move_deck(profile: Profile, name: str, step: int) -> Profile:
    return replace(profile, decks=moved(profile.decks, profile.decks[_index(profile, name)], step))


def edit_deck(profile: Profile, name: str, edit: Callable[[tuple[str, ...]], Sequence[str]]) -> Profile:
    index = _index(profile, name)
    return replace(profile, decks=with_item(profile.decks, index, Deck(name, tuple(edit(profile.decks[index].cards)))))
