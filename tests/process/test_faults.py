"""Kills, signals, full disks, second instances and crashes, on the real process."""

import os
import resource
import signal
import subprocess
import sys
import time
from random import Random

import pytest

from jeux.record import read_record, write_record
from sauvegardes import saves
from tests.support.matches import begin, play, saved_file
from tests.support.terminal import DOWN, ENTER, LEFT, TRILUDE, Terminal

KILLS = int(os.environ.get("TRILUDE_KILLS", "16"))  # CI asks for more
BATCHES = 4


def saved_match(match=None):
    """By default, a match where each Enter makes exactly one step."""
    return saved_file(match or begin("triominos", rounds=30, open_hands=True))


def steps(path):
    return len(read_record(path.read_bytes()).steps)


def take_steps(terminal, count):
    """Returns once they are all on the screen: the menu opens after them."""
    terminal.expect("Menu")
    terminal.send((ENTER + " ") * count + "m")
    terminal.expect("Settings")
    terminal.send("m")


@pytest.mark.parametrize("batch", range(BATCHES))
def test_kill_9_at_any_moment_loses_at_most_the_move_in_progress(batch):
    rng, path = Random(batch), saved_match()
    for _ in range(KILLS // BATCHES):
        shown = steps(path)
        with Terminal("resume") as terminal:
            if rng.random() < 0.15:
                time.sleep(rng.uniform(0, 0.5))  # during the launch
            else:
                take_steps(terminal, count := rng.randrange(3))
                shown += count
                terminal.settle(0.02)
                terminal.send(ENTER)
                time.sleep(rng.uniform(0, 0.006))  # before, during or after the write
        assert steps(path) in (shown, shown + 1)
        assert [entry.fault for entry in saves.entries()] == [None]


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_a_signal_leaves_the_match_saved_and_the_terminal_restored(number):
    path = saved_match()
    with Terminal("resume") as terminal:
        take_steps(terminal, 3)
        terminal.process.send_signal(number)
        assert (terminal.status(), terminal.restored, steps(path)) == (128 + number, True, 4)


def test_the_process_ends_when_its_window_closes(home):
    path = saved_match()
    with Terminal("resume") as terminal:
        take_steps(terminal, 3)
        terminal.hang_up()
        assert terminal.status() != 0
    assert steps(path) == 4
    assert not (home / "trilude.log").exists()


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_full_disk_keeps_the_old_save_and_saving_resumes():
    path = saved_match()
    with Terminal("resume") as terminal:
        take_steps(terminal, 2)
        before = path.read_bytes()
        resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, (100, resource.RLIM_INFINITY))
        take_steps(terminal, 2)
        terminal.expect("Not saved: the disk is full")
        assert path.read_bytes() == before
        resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        terminal.expect("Round 1 of 30")
        assert steps(path) == 5


# Permissions do not bind root, so under root the program first gives up its privileges.
UNPRIVILEGED = """
import ctypes, os, sys
from ecrans.cli import main
if os.geteuid() == 0:
    header, none = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
    assert ctypes.CDLL(None).capset(header, none) == 0
sys.exit(main())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
def test_a_read_only_folder_is_told_and_the_match_is_rescued_at_the_end(tmp_path):
    path = saved_match()
    path.parent.chmod(0o555)
    with Terminal("resume", program=[sys.executable, "-c", UNPRIVILEGED], TMPDIR=str(tmp_path)) as terminal:
        take_steps(terminal, 2)
        terminal.expect("Not saved: access is denied")
        terminal.send("\x11")
        terminal.status()
        assert "to go on, run: trilude resume" in terminal.written
    path.parent.chmod(0o755)
    assert (steps(path), steps(next(tmp_path.glob("trilude-*.json")))) == (1, 3)


def test_two_instances_share_no_match_and_a_dead_one_holds_nobody_up():
    path = saved_match()
    with Terminal("resume") as first:
        take_steps(first, 1)
        with Terminal("resume") as second:
            assert second.status() == 1
            assert "already open in another window" in second.written
        with Terminal("play", "triominos") as third:
            third.expect("Start the match")
            third.send(ENTER)
            third.expect("press Space")
            take_steps(first, 1)
    assert (steps(path), len(saves.entries())) == (3, 2)
    with Terminal("resume") as fourth:
        fourth.expect("Round 1 of 30")


BROKEN = """
import sys
from ecrans.cli import main
from {module} import {owner}
original = {owner}.{method}
def broken(self, *arguments):
    if {condition}:
        raise KeyError(str(self.view.hands if hasattr(self, "view") else arguments) + "SECRET"[::-1])
    return original(self, *arguments)
{owner}.{method} = broken
sys.exit(main())
"""


@pytest.mark.parametrize(
    ("where", "key", "saved"),
    [
        (("ecrans.sword.table", "SwordTable", "paint_board", "self.snapshot.recent"), ENTER, 3),
        (("jeux.sword.computer.player", "COMPUTER_PLAYER", "expert", "True"), "h", 1),
    ],
    ids=["painting", "thinking"],
)
def test_an_internal_error_saves_restores_names_the_log_and_shows_no_hand(home, where, key, saved):
    path = saved_match(begin("sword", open_hands=True))
    script = BROKEN.format(**dict(zip(("module", "owner", "method", "condition"), where, strict=True)))
    with Terminal("resume", program=[sys.executable, "-c", script]) as terminal:
        terminal.expect("give a card")
        terminal.send(key)
        assert (terminal.status(), terminal.restored, steps(path)) == (1, True, saved)
        last_words = terminal.written.rpartition("\x1b[?1049l")[2]
    log = (home / "trilude.log").read_text()
    assert str(home / "trilude.log") in last_words and last_words.count("\n") == 1
    assert "KeyError" in log and "TERCES" not in log + terminal.written


@pytest.mark.parametrize("command", [[], ["play", "sword"], ["resume"]], ids=["home", "play", "resume"])
def test_with_no_terminal_it_says_so_and_exits(command):
    saved_match()
    run = subprocess.run([*TRILUDE, *command], stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=30)
    assert (run.returncode, run.stdout) == (1, "")
    assert "needs a terminal" in run.stderr


@pytest.mark.parametrize(
    "command", [["rules"], ["replay", "FILE"], ["saves"], ["--help"]], ids=lambda command: command[0]
)
def test_a_closed_pipe_prints_no_trace(command, tmp_path):
    (tmp_path / "FILE").write_bytes(write_record(play(begin("sword"))))
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run([*TRILUDE, *command], stdout=writer, stderr=subprocess.PIPE, cwd=tmp_path, timeout=30)
    os.close(writer)
    assert run.stderr == b""


def test_damaged_files_stop_nothing_hide_nothing_and_are_never_written(home):
    path = saved_match()
    (home / "profiles").mkdir()
    damaged = [home / "settings.json", home / "saves" / "bad.json", home / "profiles" / "bad.json"]
    for file in damaged:
        file.write_text('{"version": 1, "na')
    with Terminal() as terminal:
        terminal.expect("settings.json was left aside")
        terminal.send(ENTER + "x")  # another key, or the next Enter would be taken for a repeat
        take_steps(terminal, 2)
        terminal.send("ql")  # home, and a setting to write
        terminal.expect("Continuer")
        terminal.send(DOWN * 3 + LEFT + ENTER + DOWN + ENTER)
        terminal.expect("Ce fichier est illisible")
    assert steps(path) == 3 and (home / "settings-2.json").exists()
    assert {file.read_text() for file in damaged} == {'{"version": 1, "na'}
