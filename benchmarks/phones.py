"""Times a move made on one of six phones, against the same move at the keyboard, in the real program.

    python -m benchmarks.phones [--moves N]

A key is timed to the terminal's last byte, and a tap until the last phone has drawn its next frame. Six browsers share
this machine with the host, as real phones would not. So it is also timed with one browser beside five bare connections,
and with none.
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
    const drawn = () => requestAnimationFrame(() => setTimeout(() => (window.shown = now())));
    new MutationObserver(drawn).observe(document.querySelector("#table"), { attributeFilter: ["data-step"] });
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


def on_phones(match: Match, steps: list[Played], pages: int, idle: list[float] | None = None) -> list[float]:
    """The last `pages` seats, which the host serves last, have a browser. The others are bare connections."""
    times, bare = [], len(match.players) - pages
    with resumed(match, "--phones", "--listen", "127.0.0.1:0") as (terminal, _save), chromium() as browser:
        callers = [Caller(address_on(terminal)).sit(seat) for seat in range(bare)]
        phones = [Phone(browser, address_on(terminal), player.name) for player in match.players[bare:]]
        terminal.send(ESCAPE)
        for phone in phones:
            phone.page.evaluate(_CLOCKS)
        for number, step in enumerate(steps):
            mover = phones[step.seat - bare] if step.seat >= bare else None
            piece, place = GAMES[match.game.name].handset.taps(step.move)
            if mover and piece:
                mover.choose(piece)
            terminal.settle(0.6)
            start = time.time()
            if mover:
                mover.tap(f'[data-place="{place}"] .outline' if piece else "#buttons button:last-child")
            else:
                callers[step.seat].send("move", step=number, move=str(step.move))
            heard = [caller.socket.recv(10) for caller in callers]
            received = time.time()
            assert all(json.loads(message)["step"] == number + 1 for message in heard)
            terminal.settle(0.5)  # asking the pages sooner would slow them
            shown = [phone.at_step(number + 1).page.evaluate("shown") / 1000 for phone in phones]
            times.append(max(shown, default=received) - (mover.page.evaluate("tapped") / 1000 if mover else start))
        if idle is not None:
            idle.append(idle_share(terminal))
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
        idle: list[float] = []
        for pages in (0, 1, 6):
            times = on_phones(match, steps, pages, idle if pages == 6 else None)
            report(f"six phones, {pages} in a browser, from {tiles} tiles down", times, keys)
        print(f"idle, share of one core: {idle[0]:.2f}% with six phones, {idle_alone:.2f}% with none", flush=True)


if __name__ == "__main__":
    main()
