"""A match against an opponent of a tour. The person has the first seat."""

from collections.abc import Sequence
from random import Random

from jeux.match import Match
from jeux.players import Player
from jeux.profiles.model import Profile
from jeux.profiles.played import PlayedMatch
from jeux.profiles.seats import player_of
from jeux.triple_triad.cards.catalogue import cards_named
from jeux.triple_triad.cards.decks import broken_limit, filled
from jeux.triple_triad.collection.hands import drawn_hand
from jeux.triple_triad.collection.stakes import Stake
from jeux.triple_triad.collection.terms import Terms, terms_of
from jeux.triple_triad.game import GAME
from jeux.triple_triad.tour.progress import once_owned
from jeux.triple_triad.tour.rivals import Rival, rival_named
from regles.triple_triad.model import Card
from regles.triple_triad.options import Rule


def tour_terms(rival: Rival) -> Terms:
    return Terms(True, rival.stake if rival.for_cards else Stake.PRIZE, rival=rival.key)


def challenge(profile: Profile, rival: Rival, seed: int | None = None) -> Match:
    """Yet to be dealt."""
    match = Match(GAME, [player_of(profile), Player(rival.name, rival.level)], rival.options, seed)
    match.notes = tour_terms(rival).to_notes()
    return match


def rival_of(match: PlayedMatch) -> Rival | None:
    """None outside a tour."""
    return rival_named(key) if (key := terms_of(match).rival) else None


def rival_hand(rival: Rival, profile: Profile, rng: Random) -> list[Card]:
    """Within the limits of a deck, and with something to win while there is any.

    First comes its prize, then another card that the profile lacks. It never plays a card that it took.
    """
    had = once_owned(profile)
    hand = cards_named([] if rival.prize in had else [rival.prize])
    pool = rng.sample(cards_named(rival.pool), len(rival.pool))
    hand += [card for card in pool if card.id not in had and not broken_limit(hand, card)][:1]
    hand = filled(hand, pool)
    rng.shuffle(hand)
    return hand


def tour_hands(rival: Rival, profile: Profile, deck: Sequence[Card], rng: Random) -> list[list[Card]]:
    """Under Random, `deck` is not used."""
    if Rule.RANDOM in rival.options:
        deck = drawn_hand(rival.options, profile, rival.key)
    return [list(deck), rival_hand(rival, profile, rng)]
