"""Duplicates traded in for a missing card, as far as the tour has opened the way."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

from jeux.profiles.model import Profile
from jeux.triple_triad.cards.catalogue import catalogue
from jeux.triple_triad.collection.exchanges import MOST_CARDS, Snag, exchanged
from jeux.triple_triad.collection.owning import owns
from jeux.triple_triad.tour.progress import beaten
from jeux.triple_triad.tour.rivals import holders
from regles.refusal import Illegal

FREE_STARS = 2  # a card with more is traded in for only once an opponent who plays it is beaten


def duplicates(profile: Profile) -> Counter[str]:
    """The copies beyond the first of each card."""
    return +Counter({card: copies - 1 for card, copies in profile.cards.items() if card in catalogue()})


def worth(cards: Iterable[str]) -> int:
    return sum(catalogue()[card].stars for card in cards)


def price(card: str) -> int:
    """In stars of duplicates."""
    return catalogue()[card].stars


def within_reach(profile: Profile, card: str) -> bool:
    """Trading in finishes an album, and is no way round the tour."""
    return catalogue()[card].stars <= FREE_STARS or any(beaten(profile, rival) for rival in holders(card))


def cheapest(profile: Profile, card: str) -> tuple[str, ...]:
    """The duplicates that pay for this card with the fewest stars to spare, weak ones first. Empty if none do."""
    by_stars: dict[int, list[str]] = {}
    for each, copies in sorted(duplicates(profile).items(), key=lambda item: (worth(item[:1]), -item[1])):
        by_stars.setdefault(worth([each]), []).extend([each] * min(copies, MOST_CARDS))
    pool = [each for cards in by_stars.values() for each in cards[:MOST_CARDS]]
    stars = [worth([each]) for each in pool]
    ways = dict.fromkeys(way for size in range(MOST_CARDS, 0, -1) for way in combinations(stars, size))
    best = min((way for way in ways if sum(way) >= price(card)), key=sum, default=())
    return tuple(each for level, count in Counter(best).items() for each in by_stars[level][:count])


def trade_in(profile: Profile, given: Sequence[str], card: str, key: str = "") -> Profile:
    if card not in catalogue() or owns(profile, card):
        raise Illegal(Snag.NOT_MISSING, name=profile.name)
    if not within_reach(profile, card):
        raise Illegal(Snag.HOLDER_UNBEATEN)
    if Counter(given) - duplicates(profile):
        raise Illegal(Snag.NOT_A_DUPLICATE)
    if worth(given) < price(card):
        raise Illegal(Snag.TOO_FEW_STARS, price=price(card), worth=worth(given))
    return exchanged(profile, key, (card,), given)
