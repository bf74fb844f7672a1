"""Takes the README's pictures of the real program in xterm.

    xvfb-run -a -s '-screen 0 1600x1000x24' python -m docs.pictures

Needs Debian's xvfb, xterm, xdotool, imagemagick and fonts-dejavu-core.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from jeux.match import Match
from jeux.record import write_record
from regles.triominos.model import Hexagons
from tests.support.matches import before_a, begin, play
from tests.support.scenes import is_combo

FOLDER = Path(__file__).parent / "pictures"
XTERM = ["xterm", "-u8", "-fa", "DejaVu Sans Mono", "-fs", "11", "-geometry", "80x24+0+0", "-b", "0"]


def photograph(match: Match, keys: list[str]) -> None:
    with tempfile.TemporaryDirectory() as home:
        (record := Path(home, "match.json")).write_bytes(write_record(match))
        trilude = [sys.executable, "-m", "ecrans", "resume", str(record), "--lang", "en"]
        command = [*XTERM, "-e", "env", "COLORTERM=truecolor", *trilude]
        with subprocess.Popen(command, env=os.environ | {"TRILUDE_HOME": home, "LC_ALL": "C.UTF-8"}) as xterm:
            time.sleep(3)
            window = subprocess.check_output(["xdotool", "search", "--pid", str(xterm.pid)], text=True).split()[-1]
            subprocess.run(["xdotool", "mousemove", "1", "1", "key", "--delay", "300", *keys], check=True)
            time.sleep(1)
            subprocess.run(["import", "-window", window, "-strip", FOLDER / f"{match.game.name}.png"], check=True)
            xterm.terminate()


def triple_triad() -> tuple[Match, list[str]]:
    match, move = before_a("triple-triad", is_combo, rules=["same", "plus", "open"], edition="ff8")
    start = min((each.cell for each in match.legal()), key=lambda cell: cell != 4)
    card = ["Down"] * sorted({each.slot for each in match.legal()}).index(move.slot)
    return match, [
        *card,
        "Return",
        *["Right"] * ((move.cell - start) % 3),
        *["Down"] * ((move.cell // 3 - start // 3) % 3),
    ]


def triominos() -> tuple[Match, list[str]]:
    def hexagon_first(match: Match) -> bool:
        lays = sorted((move for move in match.legal() if hasattr(move, "cell")), key=lambda lay: (lay.tile, lay.cell))
        events = match.rules.preview(match.view(match.to_move), lays[0]) if lays else ()
        return any(isinstance(event, Hexagons) for event in events)

    matches = (play(begin("triominos", 3, seed), 30, hexagon_first, seed) for seed in range(999))
    return next(match for match in matches if len(match.state.board.tiles) > 15 and hexagon_first(match)), ["space"]


def sword() -> tuple[Match, list[str]]:
    return play(play(begin("sword"), 44), until=lambda match: match.legal()[0].verb == "give"), ["space"]


if __name__ == "__main__":
    for table in (triple_triad, triominos, sword):
        photograph(*table())
