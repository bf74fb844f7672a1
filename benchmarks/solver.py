"""Times `trilude solve` against another solver, as whole processes, and checks that they find the same scores.

    python -m benchmarks.solver [BASELINE]

BASELINE is a folder with records in `openings/` and a `solve.py` that prints a line of JSON for each, with `scores`.
By default it is `solver_baseline/`, beside this file.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple


class Run(NamedTuple):
    scores: list[list[int]]
    elapsed: float
    cpu: float


def run(*arguments: str | Path) -> Run:
    before, start = os.times(), perf_counter()
    printed = subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout
    elapsed, after = perf_counter() - start, os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return Run([json.loads(line)["scores"] for line in printed.splitlines()], elapsed, cpu)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("baseline", type=Path, nargs="?", default=Path(__file__).with_name("solver_baseline"))
    parser.add_argument("--runs", type=int, default=3, choices=range(1, 100), metavar="N")
    asked = parser.parse_args(arguments)
    openings = sorted(asked.baseline.glob("openings/*.json"))
    if not openings:
        parser.error(f"no records in {asked.baseline / 'openings'}")

    ratios = []
    for _ in range(asked.runs):
        theirs = run(asked.baseline / "solve.py", *openings)
        ours = run("-m", "ecrans", "solve", *openings, "--json")
        for opening, expected, found in zip(openings, theirs.scores, ours.scores, strict=True):
            if found != expected:
                sys.exit(f"{opening}: the baseline finds {expected}, Trilude {found}")
        ratios.append(ours.elapsed / theirs.elapsed)
        print(
            f"baseline {theirs.elapsed:.2f} s ({theirs.cpu:.2f} s of CPU),"
            f" Trilude {ours.elapsed:.2f} s ({ours.cpu:.2f} s of CPU): {ratios[-1]:.3f}"
        )
    print(f"The scores of {len(openings)} openings agree. Median ratio of elapsed times: {median(ratios):.3f}")


if __name__ == "__main__":
    main()
