"""Times the real program in a pseudo-terminal, beside a bare Textual app, in one run.

    python -m benchmarks.speed [--bare APP.py] [--launches N] [--openings N] [--only launch|keys|screens]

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
from tests.support.terminal import DOWN, ENTER, LEFT, RIGHT, UP, Terminal, hover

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
SIZES = ((80, 24), (160, 48))


@contextmanager
def home_with(*matches: Match, copies: int = 1) -> Iterator[dict[str, str]]:
    with tempfile.TemporaryDirectory() as home:
        Path(home, "saves").mkdir()
        Path(home, "settings.json").write_text('{"version": 1}')
        for number, content in enumerate(map(write_record, matches)):
            for copy in range(copies):
                (path := Path(home, "saves", f"{number}-{copy}.json")).write_bytes(content)
                os.utime(path, (number, number))  # the last match is the latest
        yield {"TRILUDE_HOME": home}


def last_byte(terminal: Terminal, since: float, quiet: float) -> float:
    """From `since` to the last output before a silence."""
    end = time.perf_counter()
    while terminal.listen(quiet):
        end = time.perf_counter()
    return end - since


def launch(words: str, *arguments: str, program: list[str] = TRILUDE, **environment: str) -> float:
    """To `words`, which are on the screen's last line."""
    with Terminal(*arguments, program=program, **environment) as terminal:
        while words not in terminal.written:
            assert terminal.listen(20), terminal.written[-500:]
        return time.perf_counter() - terminal.started


def repaint(terminal: Terminal, key: str, quiet: float = 0.04, patience: float = 0.08) -> float | None:
    """From a key to its last byte. None if the key changed nothing."""
    terminal.settle(0.02)
    start = time.perf_counter()
    terminal.send(key)
    return last_byte(terminal, start, quiet) if terminal.listen(patience) else None


def report(what: str, times: list[float], floors: list[float]) -> None:
    median, floor = statistics.median(times), statistics.median(floors)
    print(f"{what:<58}{median * 1000:7.1f} ms /{floor * 1000:7.1f} ms = {median / floor:5.2f}×  n={len(times)}")


def launches(bare: list[str], count: int) -> None:
    under_way = play(begin("triple-triad"), 2)
    with home_with() as empty, home_with(under_way) as saved:
        ways: dict[str, Callable[[], float]] = {
            "bare": lambda: launch("ready", program=bare),
            "launch, home": lambda: launch("Quit", **empty),
            "launch, home in French": lambda: launch("Quitter", "--lang", "fr", **empty),
            "launch, play triple-triad": lambda: launch("Back", "play", "triple-triad", **empty),
            "launch, resume a match of Triple Triad": lambda: launch("Home", "resume", **saved),
        }
        runs = [{what: way() for what, way in ways.items()} for _ in range(count + 1)][1:]
        for what in list(ways)[1:]:
            report(what, [run[what] for run in runs], [run["bare"] for run in runs])


def cpu_seconds(terminal: Terminal) -> float:
    tasks = Path(f"/proc/{terminal.process.pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def pointer_path(game: str, columns: int, rows: int) -> list[tuple[int, int]]:
    """Across the cells of the grid, or along the hand."""
    if game == "triple-triad":
        return [(columns * x // 12, rows // 2) for x in (4, 5, 7)]
    return [(columns * x // 12, rows - 7) for x in range(2, 10)]


def keys(bare: Terminal, what: str, match: Match, size: tuple[int, int]) -> None:
    cursor: list[float] = []
    hovers: list[float] = []
    moves: list[float] = []
    floors: list[float] = []

    def timed(terminal: Terminal, key: str, times: list[float]) -> None:
        if seconds := repaint(terminal, key):
            times.append(seconds)
            floors.append(repaint(bare, "x", patience=2))

    with home_with(match) as home, Terminal("resume", program=TRILUDE, size=size, **home) as terminal:
        save = next(Path(home["TRILUDE_HOME"], "saves").glob("*.json"))
        terminal.expect("Space")
        for _ in range(10):
            repaint(terminal, " ")
            for key in (RIGHT, DOWN, LEFT, UP):
                timed(terminal, key, cursor)
            for spot in pointer_path(match.game.name, *size):
                timed(terminal, hover(*spot), hovers)
            repaint(terminal, hover(0, 0))
            before, confirmed = save.read_bytes(), []
            timed(terminal, ENTER, confirmed)
            moves += confirmed if save.read_bytes() != before else []
    where = f"{what}, {size[0]}×{size[1]}"
    for kind, times in (("cursor key", cursor), ("hover", hovers), ("move with its save", moves)):
        if times:
            report(f"{kind}, {where}", times, floors)
        else:
            print(f"{kind}, {where}: nothing changed, so there is nothing to time")


# From the home screen of a player with a match under way: the keys that lead up to a screen, and the one that opens it.
_GAMES, _ROW = 2 * DOWN, 3 * DOWN
_ALONE, _MORE = _ROW + ENTER, _ROW + LEFT + ENTER
OPENINGS = {
    "a games night": (DOWN, ENTER),
    "Triple Triad's setup": (_GAMES, ENTER),
    "Triominos' setup": (_GAMES + RIGHT, ENTER),
    "a new match": (_GAMES + ENTER, ENTER),
    "a saved match": ("", ENTER),
    "the rules pane": (ENTER, "?"),
    "the menu": (ENTER, "m"),
    "the search": (ENTER, "\x10"),
    "the log": (ENTER, "l"),
    "the lessons": (_ROW + RIGHT, ENTER),
    "a lesson": (_ROW + RIGHT + ENTER, ENTER),
    "the book": (_MORE + 2 * DOWN, ENTER),
    "the saves": (_MORE, ENTER),
    "a review": (_MORE + ENTER + DOWN, "v"),
    "the tour": (_ALONE, ENTER),
    "the analysis board": (_ALONE + 2 * DOWN, ENTER),
    "the cards": (_ALONE + DOWN, ENTER),
    "the decks": (_ALONE + DOWN + ENTER, "d"),
    "the deck builder": (_ALONE + DOWN + ENTER + "d", ENTER),
    "the people": (_MORE + DOWN, ENTER),
    "the settings": (_MORE + 3 * DOWN, ENTER),
}


def screens(bare: Terminal, size: tuple[int, int], count: int) -> None:
    """Each is opened for the first time since the launch, so its imports count."""
    finished, under_way = play(begin("triominos", target=50)), play(begin("triominos"), 20)
    cases = [(what, keys, 1) for what, keys in OPENINGS.items()] + [("1,000 saves", OPENINGS["the saves"], 500)]
    for what, (lead, key), copies in cases:
        times, floors = [], []
        for _ in range(count):
            with (
                home_with(finished, under_way, copies=copies) as home,
                Terminal(program=TRILUDE, size=size, **home) as terminal,
            ):
                terminal.expect("Continue")
                terminal.send(lead)
                terminal.settle(0.8)  # and past any boundary
                times.append(repaint(terminal, key, 0.4, 2))
                floors += [repaint(bare, "x") for _ in range(3)]
        report(f"opening {what}, {size[0]}×{size[1]}", times, floors)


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


def compile_sources() -> None:
    """As an install does, and as Textual's own modules are, even where Python is told to write no bytecode."""
    for package in ("ecrans", "jeux", "regles", "sauvegardes"):
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bare", help="another bare Textual app, which shows 'ready' and repaints at each key")
    parser.add_argument("--launches", type=int, default=31)
    parser.add_argument("--openings", type=int, default=3)
    parser.add_argument("--only", choices=("launch", "keys", "screens"))
    arguments = parser.parse_args()
    os.environ["LC_ALL"] = "C.UTF-8"
    bare_program = [sys.executable, arguments.bare] if arguments.bare else [sys.executable, "-c", BARE]
    compile_sources()
    if arguments.only in (None, "launch"):
        launches(bare_program, arguments.launches)
    with Terminal(program=bare_program) as bare:
        bare.expect("ready")
        if arguments.only in (None, "screens"):
            for size in SIZES:
                screens(bare, size, arguments.openings)
        if arguments.only in (None, "keys"):
            tables(bare)


def tables(bare: Terminal) -> None:
    def late_in_a_round(match: Match) -> bool:
        return max(match.state.scores) > 1500 and len(match.state.board.tiles) > 45 and match.to_move is not None

    table = {"players": 6, "highest": 6, "target": 2000}
    late = play(begin("triominos", **table), until=late_in_a_round)
    matches = {
        "Triple Triad": begin("triple-triad", rules=["same", "plus", "elemental"]),
        "Sword": play(begin("sword"), 12),
        "Triominos at its start": play(begin("triominos", **table), 4),
        f"Triominos at step {len(late.steps)}": late,
    }
    for size in SIZES:
        for what, match in matches.items():
            keys(bare, what, match, size)
    idle(bare)
    loading(late)


if __name__ == "__main__":
    main()
