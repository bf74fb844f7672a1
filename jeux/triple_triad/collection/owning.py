"""A player's cards: what they start with, what they cannot do without, and what a win adds."""

from collections.abc import Mapping, Sequence
from random import Random

from jeux.players import Level
from jeux.profiles.model import Profile
from jeux.triple_triad.cards.catalogue import SETS, cards_of, catalogue, ids_of
from jeux.triple_triad.cards.decks import filled, stars_of
from regles.triple_triad.model import HAND, Card
from regles.triple_triad.options import Edition

Collection = Mapping[str, int]  # how many copies, by card id

# What every profile of version 1 started with.
STARTING_CARDS = (
    *(f"ff8-{number}" for number in (1, 2, 4, 6, 7, 8, 10)),
    *(f"ff14-{number}" for number in (1, 3, 4, 6, 7, 8, 10)),
)
# The most stars of a reward, by the level beaten; None is a person. Five stars are won in the tours.
REWARD_STARS = {Level.EASY: 2, None: 3, Level.NORMAL: 3, Level.EXPERT: 4}


def owned(collection: Collection, edition: Edition = Edition.FREE) -> list[Card]:
    return [card for card in cards_of(edition) if collection.get(card.id or "", 0) > 0]


def owns(profile: Profile, card: str) -> bool:
    """Guests have the use of every card."""
    return card in catalogue() and (profile.guest or card in profile.cards)


def collection_of(profile: Profile, edition: Edition = Edition.FREE) -> list[Card]:
    return cards_of(edition) if profile.guest else owned(profile.cards, edition)


def just_won(profile: Profile) -> list[str]:
    """The cards of the latest wins that the profile still owns, the newest first."""
    cards = (card for receipt in reversed(profile.receipts) for card in receipt.won if owns(profile, card))
    return list(dict.fromkeys(cards))


def short_sets(collection: Collection) -> list[Edition]:
    """The formats in which this collection cannot field a deck."""
    entries = [catalogue()[card] for card, copies in collection.items() if copies > 0 and card in catalogue()]
    return [each for each in SETS if len(filled((), (entry.card for entry in entries if entry.set is each))) < HAND]


def borrows(profile: Profile, deck: Sequence[Card]) -> bool:
    return not all(owns(profile, card.id or "") for card in deck)


def reward(collection: Collection, edition: Edition, beaten: Level | None, rng: Random) -> str:
    """A card of the format played, within the stars that this opponent pays. One that is missing, while any is."""
    within_reach = [card for card in cards_of(edition) if stars_of(card) <= REWARD_STARS[beaten]]
    cards = [card for card in within_reach if not collection.get(card.id or "")] or within_reach
    # Weaker cards come more often, so that a new collection grows from the bottom.
    return ids_of(rng.choices(cards, weights=[1 / stars_of(card) ** 2 for card in cards]))[0]
