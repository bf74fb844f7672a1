"""The real program, in a real terminal."""

import json
import re
import subprocess

import pytest

from jeux.players import Level
from jeux.record import write_record
from jeux.registry import GAME_NAMES
from sauvegardes import saves
from tests.support.matches import begin, play, saved_file
from tests.support.terminal import ENTER, TRILUDE, Terminal


@pytest.mark.parametrize("game", GAME_NAMES)
def test_enter_and_space_play_a_whole_match_and_replay_accepts_the_save(game):
    with Terminal("play", game, "--seed", "3") as terminal:
        terminal.expect("Start the match")
        for _ in range(500):
            terminal.send(f" {ENTER}" * 4)
            # Or a busy machine would be sent keys faster than it plays them, and quit only after the last.
            terminal.listen(5)
            terminal.settle(0.1)
            if over := [entry for entry in saves.entries() if entry.summary.over]:
                break
        terminal.send("\x11")
        assert (terminal.status(), terminal.restored) == (0, True)
    replay = subprocess.run([*TRILUDE, "replay", over[0].path, "--json"], capture_output=True, check=True)
    assert json.loads(replay.stdout)["over"]


def test_killed_in_mid_match_it_resumes_on_the_same_position_behind_the_curtain():
    with Terminal("play", "triominos", "--seed", "3") as terminal:
        terminal.expect("Start the match")
        terminal.send(f"{ENTER} {ENTER}")
        terminal.expect("opens with")
        terminal.settle(0.3)
        curtain = terminal.text
        terminal.send(" ")
        terminal.expect("Hint")
    with Terminal("resume") as terminal:
        terminal.expect("press Space")
        terminal.settle(0.3)
        assert terminal.text == curtain


def test_a_file_is_imported_and_never_written(tmp_path):
    file = tmp_path / "match.json"
    file.write_bytes(content := write_record(begin("sword", open_hands=True)))
    with Terminal("resume", str(file)) as terminal:
        terminal.expect("give a card")
        terminal.send(f"{ENTER}\x03")
        assert terminal.status() == 0
    assert file.read_bytes() == content != saves.entries()[0].path.read_bytes()


def test_names_stay_text_the_mouse_works_and_the_window_can_shrink():
    saved_file(begin("sword", names=("Zoé[/]", "[b]山田", "\\[x")))
    with Terminal("resume") as terminal:
        assert all(map(terminal.expect, ("Zoé[/]", "[b]山田", "\\[x", "press Space")))
        terminal.resize(30, 8)
        terminal.expect("Make the window larger")
        terminal.resize(200, 60)
        terminal.expect("Log · click")
        terminal.send("\x1b[57441;2u")  # Shift alone, under the Kitty protocol
        terminal.settle(0.2)
        assert "press Space" in terminal.text
        terminal.click(100, 56)
        terminal.expect("give a card")


@pytest.mark.parametrize(
    ("environment", "forbidden"),
    [
        ({"NO_COLOR": "1"}, r"[349]\d|10\d"),
        ({"TERM": "xterm", "COLORTERM": ""}, r"[34]8"),
        ({"COLORTERM": ""}, r"[34]8;2"),
    ],
    ids=["none", "sixteen", "256"],
)
def test_only_the_colours_that_the_terminal_has(environment, forbidden):
    saved_file(play(begin("triominos"), 9))
    with Terminal("resume", **environment) as terminal:
        terminal.expect("press Space")
        assert not re.search(rf"\x1b\[(?:\d;)*(?:{forbidden})[;m]", terminal.written)
        assert re.search(r"\x1b\[1[;m]", terminal.written)


def test_quitting_works_while_the_computer_thinks():
    saved_file(begin("triple-triad", computers=dict.fromkeys((0, 1), Level.EXPERT), rules=["same", "plus"]))
    with Terminal("resume") as terminal:
        terminal.expect("is thinking")
        terminal.send("\x03")
        assert (terminal.status(), terminal.restored) == (0, True)


def test_nothing_is_written_while_idle():
    saved_file(begin("sword"))
    with Terminal("resume") as terminal:
        terminal.expect("press Space")
        terminal.settle(0.5)
        assert not terminal.listen(1)


@pytest.mark.parametrize(
    "command",
    [["rules", "sword"], ["saves"], ["replay", "FILE"], ["hint", "FILE"], ["solve", "FILE"]],
    ids=lambda command: command[0],
)
def test_commands_that_print_never_import_textual(command, tmp_path):
    (tmp_path / "FILE").write_bytes(write_record(play(begin("triple-triad"), 6)))
    run = subprocess.run(
        [TRILUDE[0], "-X", "importtime", *TRILUDE[1:], *command],
        capture_output=True,
        text=True,
        cwd=tmp_path,
        check=True,
    )
    assert "ecrans.cli" in run.stderr and "textual" not in run.stderr


def test_every_module_imports_without_posix():
    script = """
import importlib, pkgutil, sys
import asyncio, filelock, platformdirs, rich.console, textual.app  # each picks its own way on each system
for name in ("fcntl", "termios", "tty", "pty", "pwd", "grp", "resource"):
    sys.modules[name] = None
import os, signal
del signal.SIGHUP, signal.SIGKILL, os.fork, os.O_NONBLOCK
for package in map(importlib.import_module, ("ecrans", "jeux", "regles", "sauvegardes")):
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        if not module.name.endswith(("__main__", "terminal.driver")):  # that driver is chosen on POSIX alone
            print(importlib.import_module(module.name).__name__)
"""
    assert (
        "ecrans.cli.launch"
        in subprocess.run([TRILUDE[0], "-c", script], capture_output=True, text=True, check=True).stdout
    )
