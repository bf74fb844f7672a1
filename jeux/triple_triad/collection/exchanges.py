"""Cards that change hands with no match, and the swap or the gift between two profiles."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from msgspec.structs import replace

from jeux.profiles.model import Profile, Receipt
from jeux.triple_triad.collection.owning import short_sets
from regles.refusal import Illegal

MOST_CARDS = 5  # that one side hands over at a time


class Snag(Enum):
    NOTHING_CHANGES = auto()
    TOO_MANY = auto()
    NOT_HELD = auto()
    NO_DECK_LEFT = auto()
    NOT_MISSING = auto()
    HOLDER_UNBEATEN = auto()
    NOT_A_DUPLICATE = auto()
    TOO_FEW_STARS = auto()


def exchanged(profile: Profile, key: str, won: Sequence[str], lost: Sequence[str]) -> Profile:
    if len(lost) > MOST_CARDS:
        raise Illegal(Snag.TOO_MANY, limit=MOST_CARDS)
    if Counter(lost) - Counter(profile.cards):
        raise Illegal(Snag.NOT_HELD, name=profile.name)
    if short_sets(cards := dict(Counter(profile.cards) - Counter(lost) + Counter(won))):
        raise Illegal(Snag.NO_DECK_LEFT, name=profile.name)
    # The key and the receipt tell a copy of the file from before the exchange from one that went its own way.
    changed = replace(profile, cards=cards, counted=(*profile.counted, key))
    return changed.with_receipt(Receipt(key, None, tuple(won), tuple(lost)))


def swap(pair: Sequence[Profile], offers: Sequence[Sequence[str]], key: str = "") -> list[Profile]:
    """Each of the two hands over their offer. With one offer empty, it is a gift."""
    if pair[0].id == pair[1].id or Counter(offers[0]) == Counter(offers[1]):
        raise Illegal(Snag.NOTHING_CHANGES)
    return [exchanged(profile, key, offers[1 - side], offers[side]) for side, profile in enumerate(pair)]
