"""A seeded random walk from every scene. `TRILUDE_WALKS=20 pytest tests/ecrans/test_walk.py` walks further."""

import os
from random import Random

import pytest

from ecrans.drawing.look import TRUE_COLOUR
from ecrans.i18n import LANGUAGES
from ecrans.screens.too_small import TooSmallScreen
from ecrans.triple_triad.analysis import valuing
from jeux.players import Level
from jeux.record import read_record
from jeux.registry import GAME_NAMES
from sauvegardes import saves
from sauvegardes.profiles import read_roster
from sauvegardes.settings import Settings
from tests.support.matches import begin, play
from tests.support.scenes import SCENES, scene
from tests.support.sitting import Sitting

WALKS = int(os.environ.get("TRILUDE_WALKS", "0"))
SEEDS, STEPS = (range(1, WALKS + 1), 60) if WALKS else ([0], 15)
KEYS = [
    *["enter", "space"] * 6,
    *["up", "down", "left", "right"] * 2,
    *["escape", "tab", "shift+tab", "end", "home", "pageup", "pagedown", "backspace", "delete"],
    *["shift+left", "shift+down", "ctrl+l", "ctrl+p", "ctrl+t", "ctrl+w", "f1"],
    *"abcdefghilmnopqrsuvxz??/é[D",
]
SIZES = [(80, 24), (119, 24), (120, 24), (160, 48), (79, 24), (80, 23), (30, 8), (1, 1)]
AGAINST_THE_COMPUTER = {f"{game} against the computer": game for game in GAME_NAMES}


def start(name, seed, **sitting):
    if game := AGAINST_THE_COMPUTER.get(name):
        return Sitting(play(begin(game, seed=seed, computers={1: Level.NORMAL}), 4), **sitting)
    return scene(name, **sitting)


def spot(sitting, rng):
    """Mostly on something that is drawn, where a blank would mostly miss."""
    drawn = [(x, y) for y, line in enumerate(sitting.lines) for x, letter in enumerate(line) if letter != " "]
    return rng.choice(drawn) if drawn and rng.random() < 0.8 else tuple(map(rng.randrange, sitting.size))


def next_step(sitting, rng):
    """A method of the sitting, and its arguments."""
    if sitting.app.too_small and rng.random() < 0.4:
        return "resize", 80, 24
    steps = [
        (45, lambda: ("press", rng.choice(KEYS))),
        (8, lambda: ("burst", *rng.choices(KEYS, k=rng.randint(2, 4)))),
        (20, lambda: ("click", spot(sitting, rng), rng.choice((1, 1, 2)))),
        (8, lambda: ("hover", spot(sitting, rng))),
        (5, lambda: ("wheel", spot(sitting, rng), rng.choice((-3, -1, 1, 3)))),
        (2, lambda: ("drag", spot(sitting, rng), spot(sitting, rng))),
        (2, lambda: ("paste", rng.choice(("Zoe[/]", "山田\n太郎", "x" * 200, "")))),
        (5, lambda: ("resize", *rng.choice(SIZES))),
        (2, lambda: ("resize", rng.randint(78, 170), rng.randint(23, 50))),
        (3, lambda: ("wait", 2)),
    ]
    weights, makers = zip(*steps, strict=True)
    return rng.choices(makers, weights)[0]()


def check_frame(sitting):
    columns, rows = sitting.size
    assert [len(row) for row in sitting.cells] == [columns] * rows
    assert isinstance(sitting.screen, TooSmallScreen) == (columns < 80 or rows < 24)
    if isinstance(sitting.screen, TooSmallScreen):
        assert columns < 30 or f"{columns}×{rows}" in sitting.text.replace("x", "×")
    else:
        assert any(sitting.lines[1:-1]) and sitting.lines[-1], sitting.text


def damaged():
    return {entry.path for entry in saves.entries() if entry.fault}


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", [*SCENES, *AGAINST_THE_COMPUTER])
def test_any_keys_clicks_and_windows_leave_a_whole_frame_and_sound_saves(name, seed, tmp_path, monkeypatch):
    # An export goes wherever the walk has typed, which could be the root of the disk.
    export = saves.export
    monkeypatch.setattr(saves, "export", lambda content, _place, name: export(content, str(tmp_path), name))
    rng = Random(f"{name} {seed}")
    sitting = start(name, seed, language=rng.choice(list(LANGUAGES)), colours=rng.choice((TRUE_COLOUR, 256, 16, 0)))
    damaged_before = damaged()
    for _step in range(STEPS):
        method, *arguments = next_step(sitting, rng)
        print(method, ascii(arguments))  # a failure shows the way to it, in any encoding
        if getattr(sitting, method)(*arguments).left:
            break
        check_frame(sitting)
    sitting.close()
    assert not sitting.app.crash and not sitting.app.exit_messages
    assert damaged() <= damaged_before and not read_roster().damaged and not Settings().damaged
    for entry in saves.entries():
        assert entry.fault or read_record(entry.path.read_bytes()).game.name == entry.summary.game


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8 + 10 * WALKS))
def test_any_corrections_of_any_round_leave_a_sound_analysis(seed, monkeypatch):
    """A card is corrected by typing four ranks, which keys at random never spell."""
    monkeypatch.setattr(valuing, "verdicts", lambda *_arguments: iter(()))
    rng, sitting = Random(seed), scene("analysis in sudden death")
    for _step in range(25):
        ranks = rng.choice(("1111", "7777", "aaaa"))
        keys = rng.choice((("e", *ranks, "enter"), ("enter", "enter"), *zip(("down", "down", "up", "left", "u", "r"))))
        print(keys)
        check_frame(sitting.press(*keys))
    sitting.close()
    assert not sitting.app.crash and not damaged()
