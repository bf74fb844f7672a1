"""Takes the README's pictures of the real program in kitty, which draws straight diagonals, and on phones.

    xvfb-run -a -s '-screen 0 1600x1000x24' python -m docs.pictures

Needs Debian's xvfb, kitty, chromium, xdotool, imagemagick and fonts-dejavu-core.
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
from tests.support.browser import Phone, chromium
from tests.support.matches import begin, play
from tests.support.phones import Hosted

FOLDER = Path(__file__).parent / "pictures"
KITTY = [
    *("kitty", "-o", "font_family=DejaVu Sans Mono", "-o", "font_size=11", "-o", "update_check_interval=0"),
    *("-o", "remember_window_size=no", "-o", "initial_window_width=80c", "-o", "initial_window_height=24c"),
]


def photograph(match: Match, keys: list[str]) -> None:
    with tempfile.TemporaryDirectory() as home:
        (record := Path(home, "match.json")).write_bytes(write_record(match))
        trilude = [sys.executable, "-m", "ecrans", "resume", str(record), "--lang", "en"]
        environment = os.environ | {"TRILUDE_HOME": home, "LC_ALL": "C.UTF-8", "LIBGL_ALWAYS_SOFTWARE": "1"}
        with subprocess.Popen([*KITTY, *trilude], env=environment) as kitty:
            time.sleep(6)
            window = subprocess.check_output(["xdotool", "search", "--pid", str(kitty.pid)], text=True).split()[-1]
            subprocess.run(["xdotool", "windowfocus", window, "key", "--delay", "300", *keys], check=True)
            time.sleep(1)
            subprocess.run(["import", "-window", window, "-strip", FOLDER / f"{match.game.name}.png"], check=True)
            kitty.terminate()


def triple_triad() -> tuple[Match, list[str]]:
    match = play(begin("triple-triad", seed=3, rules=["same", "plus", "open"], edition="ff8"), 1)
    move = max(match.legal(), key=lambda move: len(match.rules.preview(match.view(match.to_move), move)))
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

    matches = (play(begin("triominos", 3, seed, draw="when_stuck"), 30, hexagon_first, seed) for seed in range(999))
    return next(match for match in matches if len(match.state.board.tiles) > 15 and hexagon_first(match)), ["space"]


def sword() -> tuple[Match, list[str]]:
    return play(play(begin("sword"), 44), until=lambda match: match.legal()[0].verb == "give"), ["space"]


def photograph_phones(matches: list[Match]) -> None:
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        os.environ["TRILUDE_HOME"], shots = home, []
        for match in matches:
            with Hosted(match) as hosted:
                phone = Phone(browser, hosted.host.url, match.players[match.to_move].name, (360, 720))
                shots.append(Path(home, f"{len(shots)}.png"))
                phone.tap("#hand button:not(.idle)").page.screenshot(path=shots[-1])
        side_by_side = ["-tile", "x1", "-geometry", "+8+0", "-background", "none", "-depth", "8", "-strip"]
        subprocess.run(["montage", *shots, *side_by_side, FOLDER / "phones.png"], check=True)


if __name__ == "__main__":
    tables = [table() for table in (triple_triad, triominos, sword)]
    for table in tables:
        photograph(*table)
    photograph_phones([match for match, _keys in tables])
