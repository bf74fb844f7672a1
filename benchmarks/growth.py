"""Whether costs grow with the match, the profiles or the saves. Each figure is a ratio of medians from one run.

    python -m benchmarks.growth [--only moves|table|decks|listing]

The two sides of a ratio take turns, so that a busy machine slows both.
"""

import argparse
import json
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from pathlib import Path

from msgspec.structs import replace

from benchmarks.speed import SIZES, TRILUDE, home_with, repaint
from jeux.match import Dealt, Match, Played
from jeux.profiles.notation import write_profile
from jeux.profiles.people import new_profile
from jeux.record import write_record
from jeux.referee import Referee
from jeux.triple_triad.collection.decks import add_deck, edit_deck
from jeux.triple_triad.collection.packs import PACKS
from sauvegardes import saves
from sauvegardes.profiles import change_profile
from sauvegardes.save import Save
from tests.support.matches import begin, play
from tests.support.terminal import ENTER, Terminal

MOVES = 30


def timed(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def report(what: str, large: list[float], small: list[float]) -> None:
    big, little = statistics.median(large), statistics.median(small)
    print(f"{what}: {big / little:.2f}× ({1000 * big:.2f} ms against {1000 * little:.2f} ms)")


@contextmanager
def folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as home:
        os.environ["TRILUDE_HOME"] = home
        yield Path(home)


@cache
def long_match() -> tuple[Match, int]:
    """Six players to 2000, and the position at which its last long round is dealt."""
    match = play(begin("triominos", players=6, target=2000))
    deals = [position for position, step in enumerate(match.steps, 1) if isinstance(step, Dealt)]
    ends = [*deals[1:], len(match.steps) + 1]
    return match, max(deal for deal, end in zip(deals, ends, strict=True) if end - deal > MOVES)


def moves() -> None:
    """A move, its save and the next snapshot: the first moves of the first round, and of the last."""
    match, late = long_match()
    times: dict[int, list[float]] = {late: [], 1: []}

    def move(referee: Referee, number: int, step: Played) -> None:
        referee.submit(step.seat, number, step.move)
        referee.snapshot(referee.to_move)

    for _ in range(10):
        with folder():
            forks = {start: match.fork(start) for start in times}
            referees = {start: Referee(fork, Save(fork)) for start, fork in forks.items()}
            for referee in referees.values():
                for seat in range(6):  # as in a match that was played up to here
                    referee.snapshot(seat)
            for number in range(MOVES):
                for start, referee in referees.items():
                    step = match.steps[start + number]
                    assert isinstance(step, Played)
                    times[start].append(timed(partial(move, referee, number, step)))
            for referee in referees.values():
                referee.close()
    report(f"a move and its save, {late} steps in", times[late], times[1])


def table() -> None:
    """The same in the real program, from Enter to the first output."""
    match, late = long_match()
    for size in SIZES:
        times: dict[int, list[float]] = {late: [], 1: []}
        with ExitStack() as stack:
            tables = {}
            for start in times:
                home = stack.enter_context(home_with(match.fork(start)))
                terminal = stack.enter_context(Terminal("resume", program=TRILUDE, size=size, **home))
                terminal.expect("Space")
                tables[start] = terminal, next(Path(home["TRILUDE_HOME"], "saves").glob("*.json"))
            for _ in range(MOVES):
                for start, (terminal, save) in tables.items():
                    repaint(terminal, " ")
                    before, seconds = save.read_bytes(), repaint(terminal, ENTER)
                    times[start] += [seconds] if seconds and save.read_bytes() != before else []
        report(f"a move at the table, {late} steps in, {size[0]}×{size[1]}", times[late], times[1])


def decks() -> None:
    veteran = replace(
        add_deck(new_profile("Zoé", next(iter(PACKS.values()))), "Deck"),
        counted=tuple(f"{n:016x}" for n in range(10_000)),
    )
    times: dict[int, list[float]] = {50: [], 1: []}

    def edit() -> None:
        change_profile("p0", lambda old: edit_deck(old, "Deck 1", lambda cards: () if cards else ("ff8-1",)))

    with folder() as root:
        for count in times:
            (profiles := root / str(count) / "profiles").mkdir(parents=True)
            for number in range(count):
                (profiles / f"p{number}.json").write_bytes(write_profile(replace(veteran, name=f"Player {number}")))
        for _ in range(21):
            for count, each in times.items():
                os.environ["TRILUDE_HOME"] = str(root / str(count))
                each.append(timed(edit))
    report("editing a deck among 50 profiles of 10,000 matches, to one alone", times[50], times[1])


def listing() -> None:
    finished, under_way = play(begin("triominos")), begin("sword")
    shapes: dict[str, Callable[[bytes], bytes]] = {
        "indented": lambda content: json.dumps(json.loads(content), indent=2).encode(),
        "clean": lambda content: content,
    }
    jobs = {"finding the match to continue": lambda: next(saves.unfinished(quick=True)), "the list": saves.entries}
    with folder() as root:
        for name, shape in shapes.items():
            (root / name / "saves").mkdir(parents=True)
            (root / name / "saves" / "first.json").write_bytes(write_record(under_way))
            for number in range(300):
                finished.id = str(number)
                (root / name / "saves" / f"{number}.json").write_bytes(shape(write_record(finished)))
        for what, job in jobs.items():
            times: dict[str, list[float]] = {name: [] for name in shapes}
            for _ in range(11):
                for name, each in times.items():
                    os.environ["TRILUDE_HOME"] = str(root / name)
                    each.append(timed(job))
            report(f"{what}, 300 saves re-indented, to the same untouched", times["indented"], times["clean"])
            print(f"  the first time: {1000 * times['indented'][0]:.0f} ms")


def main() -> None:
    parts = {part.__name__: part for part in (moves, table, decks, listing)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only
    for part in [parts[only]] if only else parts.values():
        part()


if __name__ == "__main__":
    main()
