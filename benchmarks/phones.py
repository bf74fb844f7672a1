"""Times a move made on one of six phones, against the same move at the keyboard, in the real program.

    python -m benchmarks.phones [--moves N] [--runs N] [--idle SECONDS]

A key is timed to the terminal's last byte, and a tap until the slowest of six pages has drawn its next frame. Real
phones each have a processor, and these pages share the host's. So the moves are played twice: with the pages drawing
at once, and with them taking turns, where a page's wait for its turn is not counted.
Needs `chromium` on the PATH.
"""

import argparse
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
from tests.support.terminal import ENTER, ESCAPE, Terminal

_PHONES = 6
_TURN = 0.1  # seconds that each page has the machine to itself
# With `delay`, the page acts that long after a message arrives.
_CLOCKS = """const now = () => performance.timeOrigin + performance.now();
const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
addEventListener("pointerup", () => (window.tapped = now()), true);
Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(handler) {
        set.call(this, handler && ((event) => {
            const arrived = now();
            if (!event.data.startsWith('{"type":"table"')) return handler(event);
            const act = () => {
                const began = now();
                handler(event);
                requestAnimationFrame(() => setTimeout(() => (window.clocks = [arrived, now() - began])));
            };
            window.delay ? setTimeout(act, window.delay) : act();
        }));
    },
});"""


@contextmanager
def resumed(match: Match, *flags: str) -> Iterator[tuple[Terminal, Path]]:
    with home_with(match) as home, Terminal("resume", *flags, program=TRILUDE, **home) as terminal:
        yield terminal, next(Path(home["TRILUDE_HOME"], "saves").glob("*.json"))


def idle_share(terminal: Terminal, seconds: float) -> float:
    terminal.settle(1)
    before = cpu_seconds(terminal)
    time.sleep(seconds)
    return 100 * (cpu_seconds(terminal) - before) / seconds


def at_the_keyboard(match: Match, moves: int) -> tuple[list[float], list[Played]]:
    times = []
    with resumed(match) as (terminal, save):
        terminal.expect("Space")
        while len(times) < moves and read_record(save.read_bytes()).to_move is not None:
            repaint(terminal, " ")
            times.append(repaint(terminal, ENTER, patience=2))
        steps = read_record(save.read_bytes()).steps[len(match.steps) :]
        assert len(steps) == len(times)
        return times, steps


@contextmanager
def seated(match: Match) -> Iterator[tuple[Terminal, list[Phone]]]:
    with resumed(match, "--phones", "--listen", "127.0.0.1:0") as (terminal, _save), chromium() as browser:
        phones = [Phone(browser, None) for _player in match.players]
        for phone, player in zip(phones, match.players, strict=True):
            phone.page.add_init_script(_CLOCKS)
            phone.open(address_on(terminal), player.name)
        terminal.send(ESCAPE)
        terminal.settle(2)
        yield terminal, phones


def on_phones(match: Match, steps: list[Played], turn: float) -> tuple[list[float], list[float]]:
    """For each move, until the last page has received it, and until the last has shown it."""
    received, shown = [], []
    with seated(match) as (terminal, phones):
        for order, phone in enumerate(phones, 1):
            phone.page.evaluate("(delay) => (window.delay = delay)", 1000 * turn * order)
        for number, step in enumerate(steps, 1):
            mover, (piece, place) = phones[step.seat], GAMES[match.game.name].phone_view.taps(step.move)
            if piece:
                mover.choose(piece)
            terminal.settle(0.6)
            mover.tap(f'[data-place="{place}"] .outline' if piece else "#buttons button:last-child")
            terminal.settle(0.5 + turn * _PHONES)  # asking the pages sooner would slow them
            clocks = [phone.at_step(number).page.evaluate("clocks") for phone in phones]
            tapped = mover.page.evaluate("tapped")
            assert all(arrived > tapped for arrived, _drawing in clocks)
            received.append(max(arrived - tapped for arrived, _drawing in clocks) / 1000)
            shown.append(max(arrived + drawing - tapped for arrived, drawing in clocks) / 1000)
    return received, shown


def compare(match: Match, moves: int, runs: int) -> None:
    keys, received, in_turn, at_once = [], [], [], []
    for _run in range(runs):
        times, steps = at_the_keyboard(match, moves)
        keys += times
        arrivals, times = on_phones(match, steps, _TURN)
        received += arrivals
        in_turn += times
        at_once += on_phones(match, steps, 0)[1]
    report("  received by all six", received, keys)
    report("  shown on all six, each drawing alone", in_turn, keys)
    report("  shown on all six, drawing at once on this machine", at_once, keys)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--moves", type=int, default=20)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--idle", type=float, default=30, help="long enough to include the heartbeats")
    arguments = parser.parse_args()
    for tiles in (1, 20):
        match = play(
            begin("triominos", _PHONES, draw="when_stuck"),
            until=lambda match, tiles=tiles: len(match.state.board.tiles) >= tiles,
        )
        print(f"from {tiles} tiles down", flush=True)
        compare(match, arguments.moves, arguments.runs)
    with resumed(match) as (terminal, _save):
        terminal.expect("Space")
        alone = idle_share(terminal, arguments.idle)
    with seated(match) as (terminal, _phones):
        hosting = idle_share(terminal, arguments.idle)
    print(f"idle, share of one core: {hosting:.2f}% with six phones, {alone:.2f}% with none")


if __name__ == "__main__":
    main()
