"""Where a card can be won, in words."""

from ecrans.drawing.text import Line
from ecrans.i18n import _
from ecrans.triple_triad.names import EDITION_NAMES
from ecrans.triple_triad.tour_words import stage_name
from jeux.profiles.model import Profile
from jeux.triple_triad.tour.progress import is_open, rivalry
from jeux.triple_triad.tour.rivals import Rival, holders, rival_named


def has_taken(profile: Profile, rival: Rival, card: str) -> bool:
    return card in rivalry(profile, rival).holds


def sources(profile: Profile, card: str) -> list[Rival]:
    """Whoever took it from the profile, then those who play it, the earliest first."""
    takers = (rival for rival in map(rival_named, profile.tour) if rival and has_taken(profile, rival, card))
    return list({rival.key: rival for rival in (*takers, *holders(card))}.values())


def place_of(rival: Rival) -> str:
    return _("{stage}, {tour} tour", stage=stage_name(rival), tour=_(EDITION_NAMES[rival.edition]))


def way_to(profile: Profile, rival: Rival, card: str) -> Line:
    """Empty for guests, who play no tour."""
    if profile.guest:
        return ()
    if has_taken(profile, rival, card):
        return ((_("Took it from you: win it back."), "bad bold"),)
    return ((_("The way is open."), "good"),) if is_open(profile, rival) else ((_("Not reached yet."), "dim"),)


def source_told(profile: Profile, rival: Rival, card: str) -> Line:
    return (rival.name, "text bold"), (f" · {place_of(rival)}. ", "text"), *way_to(profile, rival, card)
