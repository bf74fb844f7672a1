"""A player's cards: what they start with, what they cannot do without, and what a win adds."""

from bisect import bisect
from collections.abc import Mapping
from random import Random

from jeux.profiles.model import Profile
from jeux.triple_triad.cards.catalogue import SETS, cards_of, catalogue
from jeux.triple_triad.cards.decks import filled, stars_of
from regles.triple_triad.model import HAND, Card
from regles.triple_triad.options import Edition

Collection = Mapping[str, int]  # how many copies, by card id

# Seven of each set, so that a new player has a choice, and something to stake.
STARTING_CARDS = (
    *(f"ff8-{number}" for number in (1, 2, 4, 6, 7, 8, 10)),
    *(f"ff14-{number}" for number in (1, 3, 4, 6, 7, 8, 10)),
)
# A reward has two stars at most, and one more from each of these numbers of different cards.
MILESTONES = (18, 26, 40)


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


def reward_stars(collection: Collection) -> int:
    return 2 + bisect(MILESTONES, len(owned(collection)))


def reward(collection: Collection, edition: Edition, rng: Random, *, beat_expert: bool = False) -> Card | None:
    """A card that the player lacks, of the format played while it has any. Beating the expert may add a star."""
    missing = [entry for entry in catalogue().values() if not collection.get(entry.id)]
    cards = [entry.card for entry in missing if edition in (Edition.FREE, entry.set)] or [e.card for e in missing]
    if not cards:
        return None
    levels = sorted({stars_of(card) for card in cards})
    most_stars = reward_stars(collection) + 1 if beat_expert else reward_stars(collection)
    within_reach = [stars for stars in levels if stars <= most_stars] or levels[:1]
    (stars,) = rng.choices(within_reach, weights=within_reach)
    return rng.choice([card for card in cards if card.stars == stars])
