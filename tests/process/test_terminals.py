"""Odd bytes, job control and odd environments, on the real process."""

import os
import shlex
import shutil
import signal
import sys

import pytest

from sauvegardes.settings import Settings
from tests.support.matches import begin, saved_file
from tests.support.terminal import TRILUDE, Terminal

CURTAIN, HAND = "press Space", "give a card"


@pytest.fixture(autouse=True)
def _a_match(home):
    saved_file(begin("sword"))


def show_hand(terminal):
    terminal.expect(CURTAIN)
    terminal.send(" ")
    terminal.expect(HAND)


def test_play_goes_on_after_odd_input_and_pixel_mode_ends_with_it(home):
    with Terminal("resume", size=(100, 30), COLUMNS="70", LINES="20", NO_COLOR="") as terminal:
        terminal.expect(CURTAIN)
        assert "38;2;" in terminal.written
        terminal.send("\x1b[?2048;2$y")  # as kitty answers, which turns pixels on
        terminal.send("\udce7x\x1b[MC\udc8e(\x1b[200~abc")
        terminal.settle(0.8)
        terminal.send("\x1b[32;2u")  # Shift+Space
        terminal.expect(HAND)
        terminal.send("\x1b[1089::99;5u")  # Ctrl+C on a Russian layout
        assert (terminal.status(), terminal.restored) == (0, True)
        assert 0 < terminal.written.rfind("\x1b[?1016h") < terminal.written.rfind("\x1b[?1016l")
        assert not terminal.text.strip()
    assert not (home / "trilude.log").exists()


BROKEN_READER = """
import sys
from ecrans.cli import main
from ecrans.terminal.reader import InputReader
def broken(self, data):
    return {b"": ""}[data]
InputReader._text = broken
sys.exit(main())
"""


def test_an_error_in_the_input_thread_is_logged_with_its_cause(home):
    with Terminal("resume", program=[sys.executable, "-c", BROKEN_READER]) as terminal:
        terminal.expect(CURTAIN)
        terminal.send("xyzzy")
        assert (terminal.status(), terminal.restored) == (1, True)
    log = (home / "trilude.log").read_text()
    assert "in broken" in log and "KeyError" in log and "xyzzy" not in log


@pytest.mark.skipif(not shutil.which("bash"), reason="needs a shell with job control")
def test_ctrl_z_gives_the_shell_a_clean_screen_and_fg_brings_the_curtain():
    script = f"{shlex.join(TRILUDE)} resume; bg; sleep 0.3; echo Waiting; read; fg"
    with Terminal(program=["bash", "-m", "-c", script]) as terminal:
        show_hand(terminal)
        terminal.send("\x1a ")
        terminal.expect("Waiting")
        assert terminal.restored and HAND not in terminal.text and not set(terminal.text) & set("♦♣♥♠")
        since = len(terminal.written)
        terminal.send("\n")
        terminal.expect(CURTAIN)
        terminal.settle(0.2)
        assert HAND not in terminal.written[since:]
        terminal.send("x")
        show_hand(terminal)
        terminal.send("\x03")
        assert (terminal.status(), terminal.restored) == (0, True)


def test_signals_that_stop_and_continue_it_bring_the_curtain_too():
    with Terminal("resume") as terminal:
        terminal.expect(CURTAIN)
        terminal.settle(0.2)
        curtained = terminal.text
        for number in (signal.SIGTSTP, signal.SIGSTOP):
            terminal.send("x")
            show_hand(terminal)
            terminal.process.send_signal(number)
            os.waitid(os.P_PID, terminal.process.pid, os.WSTOPPED)
            terminal.settle()
            assert number == signal.SIGSTOP or (terminal.restored and not terminal.text.strip())
            terminal.process.send_signal(signal.SIGCONT)
            terminal.expect(CURTAIN)
            terminal.settle(0.2)
            assert terminal.text == curtained
        terminal.send("\x03")
        assert (terminal.status(), terminal.restored) == (0, True)


def test_ctrl_z_with_no_shell_to_come_back_from_only_drops_the_curtain():
    with Terminal("resume") as terminal:
        show_hand(terminal)
        terminal.send("\x1a")
        terminal.expect(CURTAIN)


@pytest.mark.parametrize(
    "environment",
    [{"TERM": "linux"}, {"LC_ALL": "C"}, {"LC_ALL": "", "LC_CTYPE": "", "LANG": "fr_FR.ISO-8859-1", "LANGUAGE": "en"}],
    ids=["console", "C", "Latin-1"],
)
def test_ascii_is_chosen_without_changing_the_setting(environment):
    with Terminal("resume", **environment) as terminal:
        show_hand(terminal)
        terminal.send("\x10settings\r")
        terminal.expect("ASCII only")
        terminal.send("\x1b[B" * 5 + "\x1b[C")
        terminal.expect("This terminal cannot draw")
        terminal.send("\x03")
        assert terminal.status() == 0
        assert terminal.written.isascii() and "\\u2" not in terminal.written
    assert not Settings().ascii
