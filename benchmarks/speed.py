"""Times the real program in a pseudo-terminal, beside a bare Textual app, in one run.

    python -m benchmarks.speed [--bare APP.py] [--launches N]

Each figure is a median. The two programs take turns, so that a busy machine slows both.
"""

import argparse
import compileall
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from jeux.match import Match
from jeux.record import read_record, write_record
from tests.support.matches import begin, play
from tests.support.terminal import DOWN, ENTER, LEFT, RIGHT, UP, Terminal

BARE = """
from textual import app, widgets

class Floor(app.App):
    keys = 0

    def compose(self):
        self.label = widgets.Static("ready")
        yield self.label

    def on_key(self):
        self.keys += 1
        self.label.update(f"ready {self.keys}", layout=False)

Floor().run()
"""
TRILUDE = [str(Path(sys.executable).with_name("trilude"))]


@contextmanager
def home_with(*matches: Match, copies: int = 1) -> Iterator[dict[str, str]]:
    with tempfile.TemporaryDirectory() as home:
        Path(home, "saves").mkdir()
        Path(home, "settings.json").write_text('{"version": 1}')
        for number, content in enumerate(map(write_record, matches)):
            for copy in range(copies):
                Path(home, "saves", f"{number}-{copy}.json").write_bytes(content)
        yield {"TRILUDE_HOME": home}


def until(terminal: Terminal, words: str, since: float, after: int = 0) -> float:
    while words not in terminal.written[after:]:
        assert terminal.listen(20), terminal.written[-500:]
    return time.perf_counter() - since


def launch(words: str, *arguments: str, program: list[str] = TRILUDE, **environment: str) -> float:
    with Terminal(*arguments, program=program, **environment) as terminal:
        return until(terminal, words, terminal.started)


def repaint(terminal: Terminal, key: str) -> float | None:
    """From a key to the first output, which follows the save. None if the key changed nothing."""
    start = time.perf_counter()
    terminal.send(key)
    seconds = time.perf_counter() - start if terminal.listen(0.2) else None
    terminal.settle(0.04)
    return seconds


def report(what: str, times: list[float], floors: list[float], target: float | None = None) -> None:
    median, floor = statistics.median(times), statistics.median(floors)
    goal = f"  (target {target}×)" if target else ""
    print(f"{what:<52}{median * 1000:7.1f} ms /{floor * 1000:7.1f} ms = {median / floor:5.2f}×  n={len(times)}{goal}")


def launches(bare: list[str], count: int) -> None:
    finished = play(begin("triominos"))
    with home_with() as empty, home_with(finished, copies=1000) as full:
        ways: dict[str, Callable[[], float]] = {
            "bare": lambda: launch("ready", program=bare),
            "launch, home": lambda: launch("Triominos", **empty),
            "launch, home in French": lambda: launch("Triominos", "--lang", "fr", **empty),
            "launch, home with 1,000 finished saves": lambda: launch("Triominos", **full),
            "launch, play triple-triad": lambda: launch("Start", "play", "triple-triad", **empty),
        }
        runs = [{what: way() for what, way in ways.items()} for _ in range(count + 1)][1:]
        for what in list(ways)[1:]:
            report(what, [run[what] for run in runs], [run["bare"] for run in runs], 1.4)
        with Terminal(program=TRILUDE, **full) as terminal:
            terminal.expect("Saves")
            terminal.send(DOWN + RIGHT + RIGHT)
            terminal.settle(0.3)
            start = time.perf_counter()
            terminal.send(ENTER)
            report(
                "opening the list of 1,000 saves, to a bare launch",
                [until(terminal, "1000 matches", start)],
                [run["bare"] for run in runs],
            )


def cpu_seconds(terminal: Terminal) -> float:
    tasks = Path(f"/proc/{terminal.process.pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def keys(bare: Terminal, what: str, match: Match, size: tuple[int, int], sittings: int) -> None:
    cursor: list[float] = []
    moves: list[float] = []
    floors: list[float] = []

    def timed(terminal: Terminal, key: str, times: list[float]) -> None:
        for each, results in ((terminal, times), (bare, floors)):
            if seconds := repaint(each, key):
                results.append(seconds)

    for _ in range(sittings):
        with home_with(match) as home, Terminal("resume", program=TRILUDE, size=size, **home) as terminal:
            save = next(Path(home["TRILUDE_HOME"], "saves").glob("*.json"))
            terminal.expect("Space")
            for _ in range(8):
                repaint(terminal, " ")
                for key in (RIGHT, DOWN, LEFT, UP):
                    timed(terminal, key, cursor)
                before, confirmed = save.read_bytes(), []
                timed(terminal, ENTER, confirmed)
                moves += confirmed if save.read_bytes() != before else []
    where = f"{what}, {size[0]}×{size[1]}"
    report(f"cursor key, {where}", cursor, floors, 4)
    report(f"move with its save, {where}", moves, floors, 15)


def idle(bare: Terminal) -> None:
    with home_with(play(begin("triominos"), 20)) as home, Terminal("resume", program=TRILUDE, **home) as terminal:
        terminal.expect("Space")
        terminal.settle(1)
        before = cpu_seconds(terminal), cpu_seconds(bare)
        time.sleep(5)
        ours, floor = (
            100 * (cpu_seconds(each) - start) / 5 for each, start in zip((terminal, bare), before, strict=True)
        )
        print(f"{'idle, share of one core over 5 s':<52}{ours:7.2f} %  /{floor:7.2f} %")


def loading(match: Match) -> None:
    def per_move(steps: int) -> float:
        content, start = write_record(match.fork(steps)), time.perf_counter()
        read_record(content)
        return (time.perf_counter() - start) / steps * 1000

    count = len(match.steps)
    pairs = [(per_move(count), per_move(count // 8)) for _ in range(21)]
    what = f"loading 1,000 moves, in {count} steps to in {count // 8}"
    report(what, [long for long, _ in pairs], [short for _, short in pairs])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bare", help="another bare Textual app, which shows 'ready' and repaints at each key")
    parser.add_argument("--launches", type=int, default=31)
    arguments = parser.parse_args()
    os.environ["LC_ALL"] = "C.UTF-8"
    bare_program = [sys.executable, arguments.bare] if arguments.bare else [sys.executable, "-c", BARE]
    # As an install does, and as Textual's own modules are, even where Python is told to write no bytecode.
    for package in ("ecrans", "jeux", "regles", "sauvegardes"):
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)
    launches(bare_program, arguments.launches)

    def late_in_a_round(match: Match) -> bool:
        return max(match.state.scores) > 1500 and len(match.state.board.tiles) > 45 and match.to_move is not None

    table = {"players": 6, "highest": 6, "target": 2000}
    late = play(begin("triominos", **table), until=late_in_a_round)
    tables = {
        "Triple Triad": begin("triple-triad", rules=["same", "plus", "elemental"]),
        "Sword": play(begin("sword"), 12),
        "Triominos at its start": play(begin("triominos", **table), 4),
        f"Triominos at step {len(late.steps)}": late,
    }
    with Terminal(program=bare_program) as bare:
        bare.expect("ready")
        for size in ((80, 24), (160, 48)):
            for what, match in tables.items():
                keys(bare, what, match, size, sittings=2)
        idle(bare)
    loading(late)


if __name__ == "__main__":
    main()
