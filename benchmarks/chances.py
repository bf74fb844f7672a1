"""Checks Triple Triad's chances: do the moves that are given 70% win 70% of the time?

    python -m benchmarks.chances --deals 1200
    python -m benchmarks.chances --deals 120 --level expert --against assumed normal expert

Each deal is played up to a random move, which `--level` chooses. The round is then played out with the true cards,
through the rules: by both sides as the estimate assumes, or by `--level` against a level. Proved moves are left out.
"""

import argparse
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random
from statistics import NormalDist, fmean
from typing import NamedTuple

from msgspec.structs import replace

from jeux.computer import choose
from jeux.players import Level, Player
from jeux.registry import game_named
from jeux.thinking import never_abandon
from jeux.triple_triad.cards.catalogue import cards_of
from jeux.triple_triad.cards.decks import fresh_decks, random_hand
from jeux.triple_triad.computer.heuristics import safety
from jeux.triple_triad.computer.verdicts import Verdict, verdict_of
from jeux.triple_triad.solver import solve
from jeux.triple_triad.tour.rivals import tour
from regles.triple_triad.model import HAND, Captured, Card, Move, State
from regles.triple_triad.options import Edition, Options, Rule
from regles.triple_triad.rules import RULES
from tests.support.matches import dealt

GAME = game_named("triple-triad")
ASSUMED = "assumed"
RULE_SETS = ("", "same plus", "three_open", "ascension", "order", "chaos")
FRESH, UNEVEN = "fresh hands", "uneven hands"
_RIVALS_APART = 5  # at most, on a tour's route, for uneven hands


class Sample(NamedTuple):
    rules: str
    hands: str
    verdict: Verdict
    finals: dict[str, int]  # the mover's score, by the play that followed


def uneven_decks(options: Options, rng: Random) -> list[list[Card]]:
    """From the pools of two opponents of a tour."""
    rivals = tour(options.edition)
    at = rng.randrange(len(rivals))
    pair = rivals[at], rng.choice(rivals[max(at - _RIVALS_APART, 0) : at + _RIVALS_APART + 1])
    return [random_hand([card for card in cards_of(options.edition) if card.id in each.pool], rng) for each in pair]


def greedy(state: State, rng: Random) -> Move:
    view = RULES.view(state, state.to_move)
    empty = sum(1 << cell for cell, owned in enumerate(view.board) if not owned)

    def appeal(move: Move) -> tuple[int, float]:
        card = view.hands[view.mover()][move.slot]
        assert card
        taken = sum(isinstance(event, Captured) for event in RULES.preview(view, move))
        return taken, safety(view.options, card.ranks, move.cell, empty) + rng.random() / 4

    return max(RULES.legal(view), key=appeal)


def perfect(state: State) -> Move:
    """With both hands face up and, under Chaos, the draws known."""
    view = RULES.view(state, state.to_move, face_up=True)
    if state.sequence:
        rules = (Rule.ORDER if rule is Rule.CHAOS else rule for rule in view.options.rules)
        held = (tuple(s for s in order if s in left) for order, left in zip(state.sequence, view.held, strict=True))
        view = replace(view, options=Options.of(rules, view.options.edition), held=tuple(held))
    move = solve(view).move
    assert move
    return move


def assumed_play(after: State, rng: Random) -> Callable[[State], Move]:
    """Greedy, then perfect for the last five moves (six in an imposed order). The next reply is greedy 3 times in 4."""
    last = 6 if after.sequence else 5
    if rng.random() < 0.75:
        last = min(last, max(after.board.count(None) - 1, 1))
    return lambda state: greedy(state, rng) if state.board.count(None) > last else perfect(state)


def level_play(levels: dict[int, Level]) -> Callable[[State], Move]:
    return lambda state: choose(GAME, RULES.view(state, state.to_move), levels[state.mover()])


def sample(level: Level, against: Sequence[str], seed: int) -> Sample:
    rng, rules = Random(seed), RULE_SETS[seed % len(RULE_SETS)]
    hands = UNEVEN if seed // len(RULE_SETS) % 3 == 2 else FRESH
    edition = rng.choice([Edition.FF8, Edition.FF14]) if rules in RULE_SETS[:3] else Edition.FF14
    options = Options.of(map(Rule, rules.split()), edition)
    decks = (uneven_decks if hands == UNEVEN else fresh_decks)(options, rng)
    state = dealt(GAME, [Player("A"), Player("B")], options, seed, decks).state
    for _ in range(rng.randrange(8)):
        earlier = rng.choice([Level.EASY, Level.NORMAL, Level.NORMAL])
        state = RULES.play(state, choose(GAME, RULES.view(state, state.to_move), earlier))[0]
    seat, view = state.mover(), RULES.view(state, state.to_move)
    move, finals = choose(GAME, view, level), {}
    for name in against:
        now = RULES.play(state, move)[0]
        play = assumed_play(now, rng) if name == ASSUMED else level_play({seat: level, 1 - seat: Level(name)})
        while now.to_move is not None:
            now = RULES.play(now, play(now))[0]
        finals[name] = now.scores[seat]
    return Sample(rules or "no rule", hands, verdict_of(view, move, never_abandon), finals)


def wilson(hits: int, trials: int) -> str:
    z = NormalDist().inv_cdf(0.975)
    centre = (hits + z * z / 2) / (trials + z * z)
    margin = z * sqrt(hits * (trials - hits) / trials + z * z / 4) / (trials + z * z)
    return f"{hits / trials:4.0%} ({max(centre - margin, 0):3.0%} to {centre + margin:4.0%})"


def row(label: str, samples: Sequence[Sample], against: str) -> str:
    finals = [each.finals[against] for each in samples]
    results = (
        (fmean(each.verdict.win for each in samples), sum(final > HAND for final in finals)),
        (fmean(each.verdict.draw for each in samples), finals.count(HAND)),
        (fmean(each.verdict.loss for each in samples), sum(final < HAND for final in finals)),
    )
    return f"{label:<22}{len(samples):>5}" + "".join(f"   {said:4.0%} {wilson(n, len(finals))}" for said, n in results)


def report(samples: Sequence[Sample], against: str) -> None:
    print(f"\nAgainst {against} play: the chance given, then what happened, with its 95% interval")
    print(f"{'':<22}moves   {'win':<27}{'draw':<27}loss")
    groups: dict[str, list[Sample]] = {}
    for low, high in ((0, 5), (5, 20), (20, 40), (40, 60), (60, 80), (80, 95), (95, 101)):
        groups[f"win {low} to {min(high, 100)}%"] = [each for each in samples if low <= 100 * each.verdict.win < high]
    for each in samples:
        groups.setdefault(each.rules, []).append(each)
    for hands in (FRESH, UNEVEN):
        groups[hands] = [each for each in samples if each.hands == hands]
        groups[f"{hands}, 60 to 80%"] = [each for each in groups[hands] if 0.6 <= each.verdict.win < 0.8]
        groups[f"{hands}, over 80%"] = [each for each in groups[hands] if each.verdict.win >= 0.8]
    for label, group in (groups | {"all": list(samples)}).items():
        if group:
            print(row(label.replace(" hands,", ","), group, against))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--deals", type=int, default=600)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--level", type=Level, choices=list(Level), default=Level.NORMAL)
    parser.add_argument("--against", nargs="+", choices=[ASSUMED, *map(str, Level)], default=[ASSUMED])
    parser.add_argument("--workers", type=int, help="processes; one for each core by default")
    asked = parser.parse_args(arguments)
    seeds = range(asked.seed << 32, (asked.seed << 32) + asked.deals)
    with ProcessPoolExecutor(asked.workers) as pool:
        samples = list(pool.map(partial(sample, asked.level, asked.against), seeds, chunksize=6))
    for against in asked.against:
        report([each for each in samples if not each.verdict.exact], against)


if __name__ == "__main__":
    main()
