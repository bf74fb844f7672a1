"""How far a profile has come in a tour."""

from jeux.profiles.model import Profile, Rivalry
from jeux.triple_triad.cards.catalogue import SETS
from jeux.triple_triad.tour.rivals import Rival, summit, tour
from regles.triple_triad.options import Edition, Rule


def rivalry(profile: Profile, rival: Rival) -> Rivalry:
    return profile.tour.get(rival.key, Rivalry())


def beaten(profile: Profile, rival: Rival) -> bool:
    return rivalry(profile, rival).tally.won > 0


def next_rival(profile: Profile, edition: Edition) -> Rival | None:
    """The first that is unbeaten. None once the tour is won."""
    return next((rival for rival in tour(edition) if not beaten(profile, rival)), None)


def front(profile: Profile, edition: Edition) -> Rival | None:
    """The next opponent of the tour, and then of its summit."""
    return next_rival(profile, edition) or next((each for each in summit(edition) if not beaten(profile, each)), None)


def is_open(profile: Profile, rival: Rival) -> bool:
    return beaten(profile, rival) or rival == front(profile, rival.edition)


def rules_met(profile: Profile) -> set[Rule]:
    """In either tour."""
    played = (other for edition in SETS for other in tour(edition) if any(rivalry(profile, other).tally))
    return {rule for other in played for rule in other.options.rules}


def new_rules(profile: Profile, rival: Rival) -> list[Rule]:
    met = rules_met(profile)
    return [rule for rule in rival.options.rules if rule not in met]


def once_owned(profile: Profile) -> set[str]:
    """With the cards that opponents hold, so that losing a prize does not put it on offer again."""
    return {*profile.cards, *(card for each in profile.tour.values() for card in each.holds)}
