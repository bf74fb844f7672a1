"""How long a proposed games night is, and what a household of 20 people and 3,000 saves costs.

python -m benchmarks.evening [--bare APP.py] [--nights N] [--launches N] [--saves N]
"""

import argparse
import os
import statistics
import sys
import time
from collections import Counter
from itertools import pairwise
from pathlib import Path
from random import Random

from benchmarks.speed import BARE, TRILUDE, compile_sources, home_with, launch, repaint, report
from jeux.computer import choose
from jeux.evening.model import PEOPLE
from jeux.match import Played
from jeux.players import Level, Player
from jeux.record import write_record
from jeux.registry import GAME_NAMES
from jeux.stamp import Stamp
from tests.support.evenings import night_of, played_through
from tests.support.matches import begin, play
from tests.support.terminal import DOWN, ENTER, ESCAPE, RIGHT, Terminal

TO_THE_STANDINGS = DOWN + DOWN + RIGHT + RIGHT


def turns(nights: int) -> None:
    """A turn is all that one person does before the next one plays. Everyone plays as the normal level does."""

    def normally(match):
        while not match.over:
            if match.to_move is None:
                match.next_round()
            else:
                match.play(choose(match.game, match.view(match.to_move), Level.NORMAL))
        return match

    for people in PEOPLE:
        counts, totals = Counter(), []
        for seed in range(nights):
            totals.append(0)
            for match in played_through(night_of(people, seed), normally)[1]:
                seats = [step.seat if isinstance(step, Played) else None for step in match.steps]
                own = sum(seat in match.humans and seat != before for before, seat in pairwise(seats))
                counts[match.game.name] += own
                totals[-1] += own
        legs = ", ".join(f"{game} {count / nights:.0f}" for game, count in counts.items())
        print(f"{people} people: {statistics.mean(totals):.0f} turns, from {min(totals)} to {max(totals)} ({legs})")


def fill(folder: Path, saves: int) -> None:
    """Finished matches whose seats have only names, as an earlier release left them."""
    rng, names = Random(1), [f"Person {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
    matches = [play(begin(game, seed=seed), seed=seed) for game in GAME_NAMES for seed in range(5)]
    for number in range(saves):
        match = matches[number % len(matches)]
        match.id, match.stamp = f"old {number}", Stamp(1_700_000_000 + number, number)
        match.players = list(map(Player, rng.sample(names, len(match.players))))
        (folder / f"2025-01-01-{number:06}-{match.game.name}-000000.json").write_bytes(write_record(match))


def _answered(terminal: Terminal, key: str, words: str) -> float:
    """From the key to those words. The counting's own progress is written meanwhile, so no silence marks the end."""
    start, known = time.perf_counter(), len(terminal.written)
    terminal.send(key)
    while words not in terminal.written[known:]:
        assert terminal.listen(5)
    return time.perf_counter() - start


def household(program: list[str], launches: int, saves: int) -> None:
    with home_with() as empty, home_with() as full, Terminal(program=program) as bare:
        fill(Path(full["TRILUDE_HOME"], "saves"), saves)
        bare.expect("ready")
        with Terminal(program=TRILUDE, **full) as terminal:
            terminal.expect("Standings")
            terminal.send(TO_THE_STANDINGS + ENTER)
            terminal.expect("Counting saved matches")
            start, keys, floors = time.perf_counter(), [], []
            while "Counting saved matches" in terminal.text:
                if "▶" in terminal.text:  # the list has its first people
                    keys.append(_answered(terminal, "m", "Ctrl+Q"))
                    terminal.send(ESCAPE)
                    floors.append(repaint(bare, "x", patience=2))
                pause = time.perf_counter() + 0.5
                while time.perf_counter() < pause:  # reading all along, or the program would wait to write
                    terminal.listen(0.05)
            print(f"the first counting took {time.perf_counter() - start:.0f} s")
            report("opening the menu during that counting", keys, floors)
            time.sleep(1)
            after = [
                (_answered(terminal, "m", "Ctrl+Q"), terminal.send(ESCAPE), terminal.settle(0.3))[0] for _ in range(9)
            ]
            report("the same afterwards", after, floors)
        runs = [(launch("Quit", **full), launch("Quit", **empty)) for _ in range(launches + 1)][1:]
        report("launch, to an empty home's", *map(list, zip(*runs, strict=True)))
        openings, floors = [], []
        for _ in range(15):
            with Terminal(program=TRILUDE, **full) as terminal:
                terminal.expect("Standings")
                terminal.send(TO_THE_STANDINGS)
                terminal.settle(0.8)
                openings.append(repaint(terminal, ENTER, 0.4, 2))
                assert "20 people" in terminal.text
                floors += [repaint(bare, "x", patience=2) for _ in range(3)]
        report("opening the standings, to a bare key", openings, floors)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bare", help="another bare Textual app, as for benchmarks.speed")
    parser.add_argument("--nights", type=int, default=40)
    parser.add_argument("--launches", type=int, default=41)
    parser.add_argument("--saves", type=int, default=3000)
    arguments = parser.parse_args()
    os.environ["LC_ALL"] = "C.UTF-8"
    compile_sources()
    if arguments.nights:
        turns(arguments.nights)
    if arguments.launches:
        bare = [sys.executable, *([arguments.bare] if arguments.bare else ["-c", BARE])]
        household(bare, arguments.launches, arguments.saves)


if __name__ == "__main__":
    main()
