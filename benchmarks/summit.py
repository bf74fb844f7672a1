"""How often expert play with a good collection beats each champion of the summits, and choosing their pools.

    python -m benchmarks.summit [--matches N] [--seed N] [--fit]

A good collection is one that `benchmarks.tour` ends a tour with; the matches go round several. A draw is not a win.
`--fit` rewrites `summits.toml`: after each match, the pool gets stronger if the player won and weaker if not.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from random import Random

from msgspec.structs import replace

from benchmarks.tour import climb, play, share
from jeux.players import Level
from jeux.profiles.model import Outcome, Profile
from jeux.triple_triad.cards.building import worth
from jeux.triple_triad.cards.catalogue import SETS, cards_of, ids_of
from jeux.triple_triad.cards.decks import stars_of
from jeux.triple_triad.collection.packs import PACKS
from jeux.triple_triad.tour import rivals
from jeux.triple_triad.tour.rivals import Rival, as_expert, summit, tour
from regles.triple_triad.options import Edition

_RARE, _COMMON = 2, 6  # cards in a pool
_COLLECTIONS = 6


@cache
def good_collections(edition: Edition, seed: int) -> list[Profile]:
    packs = list(PACKS.values())
    climbs = (climb(packs[n % len(packs)], edition, Random(f"{seed}/{n}")) for n in range(_COLLECTIONS))
    return [each.profile for each in climbs]


def outcome(rival: Rival, number: int, seed: int) -> Outcome:
    profile = replace(good_collections(rival.edition, seed)[number % _COLLECTIONS], id=f"{seed}/{number}")
    return play(profile, rival, Random(f"{seed}/{rival.key}/{number}"), Level.EXPERT)[1]


def pool_at(champion: Rival, strength: float) -> list[str]:
    """From the weakest cards under its rules, at 0, to the strongest, at 1. The prize is its best rare card."""
    ranked, pool = sorted(cards_of(champion.edition), key=lambda card: worth(card, champion.options)), []
    for rare, count in ((True, _RARE), (False, _COMMON)):
        cards = [card for card in ranked if (stars_of(card) >= 4) == rare]
        first = round(strength * (len(cards) - count))
        pool += ids_of(reversed(cards[first : first + count]))
    return pool


def fit(champion: Rival, matches: int, seed: int) -> str:
    strength = 0.75
    for number in range(matches):
        won = outcome(as_expert(champion, pool_at(champion, strength)), number, seed) is Outcome.WON
        strength = min(max(strength + (won - 0.5) * 1.6 / (number + 5), 0), 1)
    return f"{champion.key} = [{', '.join(card.partition('-')[2] for card in pool_at(champion, strength))}]"


def measure(rival: Rival, matches: int, seed: int) -> Counter[Outcome]:
    return Counter(outcome(rival, number, seed) for number in range(matches))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--matches", type=int, default=40, help="against each champion")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--fit", action="store_true")
    asked = parser.parse_args()
    with ProcessPoolExecutor() as workers:
        if asked.fit:
            champions = [rival for edition in SETS for rival in tour(edition) if rival.champion]
            lines = workers.map(partial(fit, matches=asked.matches, seed=asked.seed), champions)
            heading = "# Each champion's cards on the summit, its prize first. benchmarks/summit.py chooses them."
            Path(rivals.__file__).with_name("summits.toml").write_text("\n".join((heading, *lines, "")))
            return
        for edition in SETS:
            tallies = list(workers.map(partial(measure, matches=asked.matches, seed=asked.seed), summit(edition)))
            names = [f"{rival.name}, {rival.stake}" for rival in summit(edition)]
            for name, tally in zip((*names, edition), (*tallies, sum(tallies, Counter())), strict=True):
                drawn = tally[Outcome.DRAWN] / tally.total()
                print(f"{name:22} wins {share(tally[Outcome.WON], tally.total())}, {drawn:.0%} drawn", flush=True)


if __name__ == "__main__":
    main()
