"""Checks that, under Open, Triple Triad's expert never scores below the exact value of a position that it played from.

    python -m benchmarks.exact_value --matches 120 --seed 1

Each seed draws its capture rules, and is played from both seats against easy, normal or the solver, in turn.
"""

import argparse
import sys
from collections.abc import Sequence
from random import Random
from statistics import fmean

from benchmarks.arena import Contender, Entrant, play_match, seeds
from jeux.match import Match, Played
from jeux.players import Level
from jeux.registry import game_named
from jeux.triple_triad.solver import solve
from regles.triple_triad.model import Move
from regles.triple_triad.options import Options, Rule

CHOICES: tuple[tuple[tuple[Rule, ...], ...], ...] = (
    ((), (Rule.SAME,), (Rule.SAME, Rule.SAME_WALL)),
    ((), (Rule.PLUS,)),
    ((), (), (Rule.REVERSE,)),
    ((), (Rule.FALLEN_ACE,)),
    ((), (Rule.ELEMENTAL,), (Rule.ASCENSION,), (Rule.DESCENSION,)),
    ((), (), (), (), (Rule.ORDER,)),
)


def solver(match: Match) -> Move | None:
    return solve(match.view(match.to_move)).move


def values(match: Match, seat: int) -> list[int]:
    """The exact value of each position from which `seat` moved."""
    turns = [at for at, step in enumerate(match.steps) if isinstance(step, Played) and step.seat == seat]
    return [solve(match.view(seat, at)).scores[seat] for at in turns]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--matches", type=int, default=120)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args(arguments)
    game, expert = game_named("triple-triad"), Entrant(Level.EXPERT)
    opponents: dict[str, Contender] = {"easy": Entrant(Level.EASY), "normal": Entrant(Level.NORMAL), "solver": solver}
    gains: dict[str, list[int]] = {}
    below = 0
    for seed in seeds(asked.seed, asked.matches, 2):
        rng, name = Random(seed), list(opponents)[seed % len(opponents)]
        options = Options.of([Rule.OPEN, *(rule for choice in CHOICES for rule in rng.choice(choice))])
        for seat in range(2):
            match = play_match(game, [opponents[name], expert] if seat else [expert, opponents[name]], options, seed)
            final, exact = match.state.scores[seat], values(match, seat)
            gains.setdefault(name, []).append(final - exact[0])
            if final < max(exact):
                below += 1
                print(f"seed {seed}, seat {seat}, against {name}: scored {final} from positions worth {exact}")
    for name, gained in gains.items():
        print(f"against {name}: {len(gained)} matches, {fmean(gained):+.2f} cards over the value of its first position")
    print(f"below the exact value: {below} of {sum(map(len, gains.values()))} matches")
    print(f"expert: mean {fmean(expert.seconds) * 1e3:.1f} ms, worst {max(expert.seconds) * 1e3:.0f} ms")
    if below:
        sys.exit(1)


if __name__ == "__main__":
    main()
