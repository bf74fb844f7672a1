"""Seeded matches of a tour."""

from itertools import count

from msgspec.structs import replace

from jeux.profiles.model import Rivalry, Tally
from jeux.triple_triad.collection.hands import ready_deck
from jeux.triple_triad.tour.challenge import challenge, tour_hands
from jeux.triple_triad.tour.rivals import tour
from sauvegardes.profiles import change_profile
from tests.support.matches import play


def challenged(profile, rival, seed=0):
    match = challenge(profile, rival, seed)
    match.id = f"{rival.key} {seed}"
    match.next_round(tour_hands(rival, profile, ready_deck(rival.options, profile), match.chance("decks")))
    return match


def ended(profile, rival, winners, seed=0):
    matches = (play(challenged(profile, rival, 1000 * seed + n), seed=n) for n in count())
    return next(match for match in matches if match.state.winners == winners)


def arrived_at(profile, rival):
    """The profile, having beaten everyone before this opponent and won their prizes."""
    earlier = tour(rival.edition)[: tour(rival.edition).index(rival)]
    beaten, prizes = {each.key: Rivalry(Tally(1, 0, 1)) for each in earlier}, {each.prize: 1 for each in earlier}
    return change_profile(profile.id, lambda old: replace(old, tour=old.tour | beaten, cards=old.cards | prizes))
