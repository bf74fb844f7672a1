"""How long the daily puzzles take to make, and how often the computer solves each level.

    python -m benchmarks.puzzles [--days N] [--start YYYY-MM-DD]

The computer solves a puzzle if each of its moves is right, to the end. Times are the processor's, and the worst is
also given as a ratio to the median.
"""

import argparse
from collections import defaultdict
from datetime import date, timedelta
from statistics import fmean, median
from time import process_time

from jeux.computer import choose
from jeux.players import Level
from jeux.puzzles import Puzzle, daily
from jeux.registry import GAME_NAMES, game_named
from regles.triominos.turn import gaps_of


def solves(puzzle: Puzzle, level: Level) -> bool:
    start = puzzle.match
    while True:
        answer = puzzle.answer(choose(start.game, puzzle.match.view(puzzle.seat), level))
        puzzle.match = start if answer.regret or answer.solved else answer.line
        if answer.regret or answer.solved:
            return answer.solved


def hasty(puzzle: Puzzle) -> float:
    """In Triominos, the chance of a player who takes any tile with the three numbers of a gap."""
    view = puzzle.snapshot().view
    return 1 / len(set(map(view.board.numbers_round, gaps_of(view))) & set(view.hands[puzzle.seat]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--days", type=int, default=365)
    parser.add_argument("--start", type=date.fromisoformat, default=date(2027, 1, 1))
    asked = parser.parse_args()
    for game in (game for game in map(game_named, GAME_NAMES) if game.puzzles):
        times, by_level = {}, defaultdict(list)
        for day in (asked.start + timedelta(days) for days in range(asked.days)):
            before = process_time()
            puzzle = daily(game, day)
            times[f"{day}, {puzzle.theme}, level {puzzle.level}"] = process_time() - before
            by_level[puzzle.level].append(puzzle)
        middle = median(times.values())
        print(f"{game.name}: made in {middle:.3f} s at the median")
        for name in sorted(times, key=times.__getitem__, reverse=True)[:3]:
            print(f"  {times[name]:.2f} s ({times[name] / middle:.0f}×) on {name}")
        for level, puzzles in sorted(by_level.items()):
            easy, normal = (fmean(solves(each, skill) for each in puzzles) for skill in (Level.EASY, Level.NORMAL))
            blind = fmean(len(each.solutions()) / len(each.match.legal()) for each in puzzles)
            print(f"  level {level}, {len(puzzles)} puzzles: easy {easy:.0%}, normal {normal:.0%}, ", end="")
            print(f"{blind:.0%} of the first moves", flush=True)
            if game.name == "triominos":
                gaps = fmean(len(gaps_of(each.snapshot().view)) for each in puzzles)
                print(f"    {gaps:.1f} gaps; a hasty player {fmean(map(hasty, puzzles)):.0%}")


if __name__ == "__main__":
    main()
