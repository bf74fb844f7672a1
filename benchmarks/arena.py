"""Plays computer levels against each other, in any game, and reports the share of wins of the first one.

    python -m benchmarks.arena triominos expert normal --matches 400 --seed 1
    python -m benchmarks.arena triple-triad expert normal --options '{"rules": ["same", "plus"]}'

Each seed's deals are played once from each seat, so that luck and the order of play cancel out. Besides the
levels, "random" plays any legal move.
"""

import argparse
import json
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random
from statistics import NormalDist, fmean, variance
from time import process_time
from typing import Any

from jeux.computer import choose
from jeux.game import Game
from jeux.match import Match
from jeux.players import Level, Player
from jeux.registry import GAME_NAMES, game_named
from regles.field import Field
from regles.refusal import Refusal
from tests.support.matches import dealt

RANDOM = "random"


class Entrant:
    """A level, and the CPU seconds that it took each time it had a choice to make."""

    def __init__(self, level: str) -> None:
        self.level = level
        self.seconds: list[float] = []

    def __call__(self, match: Match) -> Any:
        view = match.view(match.to_move)
        if len(moves := match.rules.legal(view)) == 1:
            return moves[0]
        if self.level == RANDOM:
            return Random(repr(view)).choice(moves)
        start = process_time()
        move = choose(match.game, view, Level(self.level))
        self.seconds.append(process_time() - start)
        return move


Contender = Callable[[Match], Any]


def play_match(game: Game, seated: Sequence[Contender], options: Any, seed: int) -> Match:
    match = dealt(game, [Player(str(seat)) for seat in range(len(seated))], options, seed)
    while not match.over:
        if match.to_move is None:
            match.next_round()
        else:
            match.play(seated[match.to_move](match))
    return match


def share_of_wins(game: Game, contenders: Sequence[Contender], options: Any, seed: int) -> float:
    """The first contender's share over one match from each seat, all on the same deals. Ties are shared."""
    shares = []
    for seat in range(len(contenders)):
        seated = [contenders[(other - seat) % len(contenders)] for other in range(len(contenders))]
        winners = play_match(game, seated, options, seed).state.winners
        shares.append(1 / len(winners) if seat in winners else 0)
    return fmean(shares)


def rotation(name: str, levels: Sequence[str], options: Any, seed: int) -> tuple[float, dict[str, list[float]]]:
    """One seed's share for the first level, and each level's thinking times."""
    entrants = {level: Entrant(level) for level in levels}
    share = share_of_wins(game_named(name), [entrants[level] for level in levels], options, seed)
    return share, {level: entrant.seconds for level, entrant in entrants.items()}


def summary(shares: Sequence[float], seats: int) -> str:
    """With Wilson's interval, which stays honest near 100%."""
    mean, spread, z = fmean(shares), variance(shares), NormalDist().inv_cdf(0.975)
    # Matches on the same deals are not independent: the spread between seeds says how many they are worth.
    trials = len(shares) * (mean * (1 - mean) / spread if spread else 1)
    centre = (mean * trials + z * z / 2) / (trials + z * z)
    margin = z * sqrt(mean * (1 - mean) * trials + z * z / 4) / (trials + z * z)
    low, high = max(centre - margin, 0), centre + margin
    return f"{mean:.1%} of {len(shares) * seats} matches (95% confidence interval {low:.1%} to {high:.1%})"


def seeds(series: int, matches: int, seats: int) -> range:
    """Two series never share a deal. The matches are rounded up to whole rotations, and at least two of them."""
    return range(series << 32, (series << 32) + max(-(-matches // seats), 2))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=GAME_NAMES)
    parser.add_argument("levels", nargs="+", choices=[*map(str, Level), RANDOM], help="one for each seat")
    parser.add_argument("--matches", type=int, default=120, help="rounded up to a whole number of rotations")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--options", type=json.loads, default={}, help="as in a record, in JSON")
    parser.add_argument("--workers", type=int, help="processes; one for each core by default")
    asked = parser.parse_args(arguments)
    game, seats = game_named(asked.game), len(asked.levels)
    if seats not in game.rules.seats:
        parser.error(f"{game.name} is not played by {seats}")
    if asked.workers is not None and asked.workers < 1:
        parser.error("--workers: at least 1")
    try:
        options = game.rules.read_options(Field(asked.options, "options"))
    except Refusal as refusal:
        parser.error(f"--options: {refusal}")

    with ProcessPoolExecutor(asked.workers) as pool:
        results = list(
            pool.map(partial(rotation, game.name, asked.levels, options), seeds(asked.seed, asked.matches, seats))
        )
    shares = [share for share, _times in results]
    print(f"{game.name} {json.dumps(game.rules.write_options(options))}, seed {asked.seed}")
    print(f"{asked.levels[0]} against {', '.join(asked.levels[1:])}: {summary(shares, seats)}")
    for level in dict.fromkeys(asked.levels):
        if times := [seconds for _share, by_level in results for seconds in by_level[level]]:
            print(f"{level}: {len(times)} choices, mean {fmean(times) * 1e3:.1f} ms, worst {max(times) * 1e3:.0f} ms")


if __name__ == "__main__":
    main()
