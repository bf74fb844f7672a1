"""Times a move made on one of six phones, against the same move at the keyboard, in the real program.

    python -m benchmarks.phones [--moves N]

A key is timed to the terminal's last byte, and a tap until the last of the six pages has its new table. The same moves
are then sent over bare connections, which times the host without the six browsers that share its machine here.
Needs `chromium` on the PATH.
"""

import argparse
import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.speed import TRILUDE, cpu_seconds, home_with, repaint, report
from ecrans.registry import GAMES
from jeux.match import Match, Played
from jeux.record import read_record
from tests.support.browser import Phone, address_on, chromium
from tests.support.matches import begin, play
from tests.support.phones import Caller
from tests.support.terminal import ENTER, ESCAPE, Terminal

_IDLE_SECONDS = 30  # long enough to include the heartbeats
_CLOCKS = """() => {
    const now = () => performance.timeOrigin + performance.now();
    addEventListener("pointerup", () => (window.tapped = now()), true);
    const observer = new MutationObserver(() => (window.shown = now()));
    observer.observe(document.querySelector("#table"), { attributeFilter: ["data-step"] });
}"""


@contextmanager
def resumed(match: Match, *flags: str) -> Iterator[tuple[Terminal, Path]]:
    with home_with(match) as home, Terminal("resume", *flags, program=TRILUDE, **home) as terminal:
        yield terminal, next(Path(home["TRILUDE_HOME"], "saves").glob("*.json"))


def idle_share(terminal: Terminal) -> float:
    terminal.settle(1)
    before = cpu_seconds(terminal)
    time.sleep(_IDLE_SECONDS)
    return 100 * (cpu_seconds(terminal) - before) / _IDLE_SECONDS


def at_the_keyboard(match: Match, moves: int) -> tuple[list[float], list[Played], float]:
    times = []
    with resumed(match) as (terminal, save):
        terminal.expect("Space")
        while len(times) < moves and read_record(save.read_bytes()).to_move is not None:
            repaint(terminal, " ")
            times.append(repaint(terminal, ENTER, patience=2))
        steps = read_record(save.read_bytes()).steps[len(match.steps) :]
        assert len(steps) == len(times)
        return times, steps, idle_share(terminal)


def by_taps(match: Match, steps: list[Played]) -> tuple[list[float], float]:
    times = []
    with resumed(match, "--phones", "--listen", "127.0.0.1:0") as (terminal, _save), chromium() as browser:
        phones = [Phone(browser, address_on(terminal), player.name) for player in match.players]
        terminal.send(ESCAPE)
        for phone in phones:
            phone.page.evaluate(_CLOCKS)
        for number, step in enumerate(steps, 1):
            piece, place = GAMES[match.game.name].handset.taps(step.move)
            mover = phones[step.seat].choose(piece) if piece else phones[step.seat]
            terminal.settle(0.6)
            mover.tap(f'[data-place="{place}"] .outline' if piece else "#buttons button:last-child")
            terminal.settle(0.5)  # asking the pages sooner would slow them
            shown = max(phone.at_step(number).page.evaluate("shown") for phone in phones)
            times.append((shown - mover.page.evaluate("tapped")) / 1000)
        return times, idle_share(terminal)


def by_bare_connections(match: Match, steps: list[Played]) -> list[float]:
    times = []
    with resumed(match, "--phones", "--listen", "127.0.0.1:0") as (terminal, _save):
        callers = [Caller(address_on(terminal)).sit(seat) for seat in range(len(match.players))]
        terminal.send(ESCAPE)
        for number, step in enumerate(steps):
            terminal.settle(0.2)
            start = time.perf_counter()
            callers[step.seat].send("move", step=number, move=str(step.move))
            heard = [caller.socket.recv(10) for caller in callers]
            times.append(time.perf_counter() - start)
            assert {json.loads(message)["step"] for message in heard} == {number + 1}
        for caller in callers:
            caller.close()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--moves", type=int, default=20)
    moves = parser.parse_args().moves
    for tiles in (1, 20):
        match = play(
            begin("triominos", 6, draw="when_stuck"),
            until=lambda match, tiles=tiles: len(match.state.board.tiles) >= tiles,
        )
        keys, steps, idle_alone = at_the_keyboard(match, moves)
        taps, idle_hosting = by_taps(match, steps)
        report(f"a tap, shown on six pages, from {tiles} tiles down", taps, keys)
        report("the same, received on six bare connections", by_bare_connections(match, steps), keys)
        print(f"idle, share of one core: {idle_hosting:.2f}% with six phones, {idle_alone:.2f}% with none", flush=True)


if __name__ == "__main__":
    main()
