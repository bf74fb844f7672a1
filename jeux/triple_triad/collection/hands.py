"""The hands that a Triple Triad match opens with, given who plays and what they chose."""

from collections.abc import Mapping, Sequence
from random import Random

from jeux.profiles.model import Profile
from jeux.triple_triad.cards.building import best_deck
from jeux.triple_triad.cards.decks import fresh_decks, matched_hand, random_hand
from jeux.triple_triad.collection.owning import collection_of
from regles.triple_triad.model import Card
from regles.triple_triad.options import Options, Rule


def ready_deck(options: Options, profile: Profile) -> list[Card]:
    return best_deck(collection_of(profile, options.edition), options)


def opening_hands(
    options: Options, people: Mapping[int, Profile], chosen: Mapping[int, Sequence[Card]], rng: Random
) -> list[list[Card]]:
    """Both are by seat. The computer is in neither, and whoever wants a fresh hand is not in `chosen`."""
    if Rule.RANDOM in options:
        chosen = {seat: random_hand(collection_of(person, options.edition), rng) for seat, person in people.items()}
    hands = {seat: list(cards) for seat, cards in chosen.items()}
    if not hands:
        return fresh_decks(options, rng)
    if len(hands) == 1:
        ((seat, model),) = hands.items()
        if 1 - seat not in people and not people[seat].guest and Rule.RANDOM not in options:
            # The computer keeps pace with the collection, and so learns nothing of the deck that was picked.
            model = ready_deck(options, people[seat])
        hands[1 - seat] = matched_hand(model, options.edition, rng)
    return [hands[0], hands[1]]
