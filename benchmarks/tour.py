"""Plays whole tours in memory, from each starting pack, and reports how hard the climb is.

    python -m benchmarks.tour ff8 --tours 50 --matches 500 --seed 1

The player moves as the computer does at normal level, with the deck of "Build one for me". After a win it picks the
card that it lacks with the most stars, then the highest ranks. After three losses in a row to the next opponent it goes
back until it has won three cards, from the latest easy opponent that takes no card and has one that it lacks.
A draw is not a win. Intervals are Wilson's, at 95%.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import NormalDist, fmean, median

from msgspec.structs import replace

from jeux.collecting import count_match
from jeux.computer import choose
from jeux.players import Level
from jeux.profiles.model import Outcome, Profile
from jeux.profiles.people import new_profile
from jeux.profiles.results import outcome_of
from jeux.triple_triad.cards.catalogue import SETS, cards_named, cards_of, ids_of
from jeux.triple_triad.cards.decks import stars_of
from jeux.triple_triad.collection.claims import pick
from jeux.triple_triad.collection.hands import ready_deck
from jeux.triple_triad.collection.owning import STARTING_CARDS, owned
from jeux.triple_triad.collection.packs import PACKS
from jeux.triple_triad.tour.challenge import challenge, tour_hands
from jeux.triple_triad.tour.progress import beaten, next_rival
from jeux.triple_triad.tour.rivals import Rival, tour
from regles.triple_triad.options import Edition

STARTS = {**PACKS, "version 1": STARTING_CARDS}
PATIENCE = 3  # losses in a row before going back, and the cards then won
MOST_MATCHES = 600  # a tour that takes more is unfinished
TARGET = range(60, 201)  # matches in a tour


def play(profile: Profile, rival: Rival, rng: Random, level: Level = Level.NORMAL) -> tuple[Profile, Outcome]:
    """One match, counted, and its pick made."""
    match = challenge(profile, rival, rng.getrandbits(48))
    match.next_round(tour_hands(rival, profile, ready_deck(rival.options, profile), rng))
    while not match.over:
        if (seat := match.to_move) is None:
            match.next_round()
        else:
            match.play(choose(match.game, match.view(seat), match.players[seat].computer or level))
    (profile,) = count_match(match, {profile.id: profile})
    for claim in profile.claims:
        cards = cards_named(claim.cards)
        cards.sort(key=lambda card: (card.id not in profile.cards, stars_of(card), sum(card.ranks)), reverse=True)
        (profile,) = pick({profile.id: profile}, profile.id, claim.match, ids_of(cards[: claim.count]))
    return profile, outcome_of(match, 0)


def newcomer(cards: Sequence[str], rng: Random) -> Profile:
    """Its id decides what Random deals it."""
    return replace(new_profile("Alice", cards), id=str(rng.getrandbits(48)))


@dataclass
class Climb:
    profile: Profile
    matches: int = 0
    tries: Counter[str] = field(default_factory=Counter)  # by opponent, up to the first win


def _safe_source(profile: Profile, edition: Edition) -> Rival | None:
    safe = (rival for rival in reversed(tour(edition)) if rival.level is Level.EASY and not rival.for_cards)
    return next((rival for rival in safe if beaten(profile, rival) and set(rival.pool) - set(profile.cards)), None)


def climb(cards: Sequence[str], edition: Edition, rng: Random) -> Climb:
    run, losses, detour = Climb(newcomer(cards, rng)), 0, 0
    while (rival := next_rival(run.profile, edition)) and run.matches < MOST_MATCHES:
        if losses == PATIENCE:
            losses, detour = 0, PATIENCE
        if detour and (source := _safe_source(run.profile, edition)):
            run.profile, outcome = play(run.profile, source, rng)
            detour -= outcome is Outcome.WON
        else:
            run.profile, outcome = play(run.profile, rival, rng)
            run.tries[rival.key] += 1
            losses = 0 if outcome is Outcome.WON else losses + (outcome is Outcome.LOST)
        run.matches += 1
    return run


def share(count: int, trials: int) -> str:
    z = NormalDist().inv_cdf(0.975)
    centre = (count + z * z / 2) / (trials + z * z)
    margin = z * sqrt(count * (1 - count / trials) + z * z / 4) / (trials + z * z)
    return f"{count / trials:.1%} of {trials} ({max(centre - margin, 0):.1%} to {centre + margin:.1%})"


def report_newcomers(rival: Rival, matches: int, seed: int) -> None:
    print(f"Wins against {rival.name} with the starting cards")
    for name, cards in STARTS.items():
        rng = Random(f"{seed}/{name}/{rival.key}")
        outcomes = Counter(play(newcomer(cards, rng), rival, rng)[1] for _match in range(matches))
        print(f"  {name:10} {share(outcomes[Outcome.WON], matches)}, {outcomes[Outcome.DRAWN] / matches:.0%} drawn")


def report_climbs(edition: Edition, tours: int, seed: int) -> None:
    by_start = {
        name: [climb(cards, edition, Random(f"{seed}/{name}/{number}")) for number in range(tours)]
        for name, cards in STARTS.items()
    }
    runs = [run for each in by_start.values() for run in each]
    print("Matches in a tour")
    for name, each in {**by_start, "all": runs}.items():
        lengths = [run.matches for run in each]
        inside = share(sum(length in TARGET for length in lengths), len(each))
        print(f"  {name:10} median {median(lengths):.0f}, {min(lengths)} to {max(lengths)}; on target {inside}")
    print(f"  unfinished: {sum(next_rival(run.profile, edition) is not None for run in runs)}")
    cards = median(len(owned(run.profile.cards, edition)) for run in runs)
    print(f"  median collection at the end: {cards:.0f} of {len(cards_of(edition))} cards")
    print("Wins on arrival, then the mean and the worst number of tries")
    for rival in tour(edition):
        if tries := [run.tries[rival.key] for run in runs if rival.key in run.tries]:
            marks = f"{rival.level}{', for cards' * rival.for_cards}{', champion' * rival.champion}"
            on_arrival = share(tries.count(1), len(tries))
            print(f"  {rival.name:12} {marks:28} {on_arrival:31} {fmean(tries):4.1f} {max(tries):3}")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("edition", choices=list(map(str, SETS)))
    parser.add_argument("--tours", type=int, default=25, help="from each start")
    parser.add_argument("--matches", type=int, default=300, help="from each start, against the first and the last")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args(arguments)
    edition = Edition(asked.edition)
    print(f"{edition}, seed {asked.seed}")
    if asked.matches > 0:
        report_newcomers(tour(edition)[0], asked.matches, asked.seed)
        report_newcomers(tour(edition)[-1], asked.matches, asked.seed)
    if asked.tours > 0:
        report_climbs(edition, asked.tours, asked.seed)


if __name__ == "__main__":
    main()
