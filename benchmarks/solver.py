"""Times `trilude solve` against another solver, as whole processes, and checks that they find the same scores.

    python -m benchmarks.solver [BASELINE]

`solve` and `solve --all` are both set against the time that the baseline needs for single values. Then the value that
`--all` gives to each move is checked against a search of its own, which shares nothing with the others.

BASELINE is a folder with records in `openings/` and a `solve.py` that prints a line of JSON for each, with `scores`.
By default it is `solver_baseline/`, beside this file.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Sequence
from math import nan
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

from jeux.record import read_record
from jeux.triple_triad.solver import solve
from regles.field import Json
from regles.triple_triad.rules import RULES


class Run(NamedTuple):
    answers: list[Json]
    elapsed: float
    cpu: float


def run(*arguments: str | Path) -> Run:
    before, start = os.times(), perf_counter()
    printed = subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout
    elapsed, after = perf_counter() - start, os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return Run([json.loads(line) for line in printed.splitlines()], elapsed, cpu)


def one_by_one(opening: Path) -> dict[str, list[int]]:
    state = read_record(opening.read_bytes()).state
    after = {move: RULES.play(state, move)[0] for move in RULES.legal(RULES.view(state, state.to_move))}
    return {str(move): list(solve(RULES.view(then, then.to_move, face_up=True)).scores) for move, then in after.items()}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("baseline", type=Path, nargs="?", default=Path(__file__).with_name("solver_baseline"))
    parser.add_argument("--runs", type=int, default=3, choices=range(1, 100), metavar="N")
    asked = parser.parse_args(arguments)
    openings = sorted(asked.baseline.glob("openings/*.json"))
    if not openings:
        parser.error(f"no records in {asked.baseline / 'openings'}")

    ratios: dict[str, list[tuple[float, float]]] = {"solve": [], "solve --all": []}
    for _ in range(asked.runs):
        theirs = run(asked.baseline / "solve.py", *openings)
        print(f"baseline: {theirs.elapsed:.2f} s ({theirs.cpu:.2f} s of CPU)", flush=True)
        for command, measured in ratios.items():
            ours = run("-m", "ecrans", *command.split(), *openings, "--json")
            for opening, expected, found in zip(openings, theirs.answers, ours.answers, strict=True):
                if found["scores"] != expected["scores"]:
                    sys.exit(f"{opening}: the baseline finds {expected['scores']}, {command} {found['scores']}")
            measured.append((ours.elapsed / theirs.elapsed, ours.cpu / theirs.cpu if theirs.cpu else nan))
            print(f"{command}: {ours.elapsed:.2f} s ({ours.cpu:.2f} s of CPU)", flush=True)
    print(f"The scores of {len(openings)} openings agree.")
    for command, measured in ratios.items():
        elapsed, cpu = map(median, zip(*measured, strict=True))
        print(f"Median ratio for {command}: {elapsed:.3f} of the elapsed time, {cpu:.3f} of the CPU time", flush=True)

    for opening, found in zip(openings, ours.answers, strict=True):
        if found["moves"] != (alone := one_by_one(opening)):
            sys.exit(f"{opening}: solve --all finds {found['moves']}, and separate searches {alone}")
    print(f"The values of {sum(len(found['moves']) for found in ours.answers)} moves agree with separate searches.")


if __name__ == "__main__":
    main()
