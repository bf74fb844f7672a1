"""Whole matches: the real program in a terminal, and phones in a real browser."""

import json
import re
import socket
import subprocess
import sys
from random import Random
from urllib.parse import urlsplit

import pytest

from ecrans.registry import GAMES
from jeux.players import Level
from jeux.record import read_record
from tests.support.browser import address_on
from tests.support.matches import begin, saved_file
from tests.support.terminal import ENTER, ESCAPE, TRILUDE, Terminal

SHORT = {
    "triple-triad": {"rules": ["same", "plus", "elemental"]},
    "triominos": {"players": 3, "rounds": 2},
    "sword": {"rounds": 1},
}


def hosting(*command, listen="127.0.0.1:0"):
    return Terminal(*(command or ["resume"]), "--phones", "--listen", listen)


def to_the_table(terminal):
    terminal.send(ESCAPE)
    terminal.expect("Ctrl+T")


def saved(path):
    return read_record(path.read_bytes())


def play_out(terminal, path, phones, start=0):
    """Each seat that has a phone plays at random on it. The keyboard plays its first choice."""
    rng, watcher, phone_view = Random(1), next(iter(phones.values())), GAMES[saved(path).game.name].phone_view
    while not (match := saved(path)).over:
        step = len(match.steps) - 1 - start
        terminal.settle(0)
        if match.to_move is None:
            watcher.at_step(step).tap("#buttons button", moves=True)
            for other in (phone for phone in phones.values() if phone is not watcher):
                other.at_step(step + 1).press("#sheet .main")
        elif match.to_move in phones:
            move = rng.choice([move for move in match.legal() if str(move) != "draw"] or match.legal())
            phones[match.to_move].at_step(step).play(phone_view, move)
        elif match.to_move in match.humans:
            if terminal.expect("press Space", "Hint") == "press Space":
                terminal.settle(0.45)  # a curtain ignores the first presses
                terminal.send(" ")
                terminal.expect("Hint")
            terminal.send(ENTER)
            terminal.settle(0.05)
        watcher.page.wait_for_function('(step) => document.querySelector("#table").dataset.step > step', arg=step)
        assert match.to_move not in phones or phone_view.taps(
            saved(path).steps[len(match.steps)].move
        ) == phone_view.taps(move)
    for phone in phones.values():
        phone.shows("A rematch is started at the keyboard.")
    replay = subprocess.run([*TRILUDE, "replay", path, "--json"], capture_output=True, check=True)
    assert json.loads(replay.stdout)["over"]


@pytest.mark.parametrize("game", SHORT)
def test_a_whole_match_by_taps(game, phone):
    path = saved_file(match := begin(game, **SHORT[game]))
    with hosting() as terminal:
        url = address_on(terminal)
        phones = {seat: phone(url, player.name) for seat, player in enumerate(match.players)}
        late = phone(url).shows("Every seat is taken") if len(phones) < 3 else None
        to_the_table(terminal)
        assert not late or late.shows("This code is not valid now")
        play_out(terminal, path, phones)
        assert "press Space" not in terminal.written[terminal.written.index("Ctrl+T") :]


def test_a_phone_the_keyboard_and_the_computer_together_then_a_rematch(phone, home):
    path = saved_file(begin("sword", names=("Alice", "Player 2", "Computer"), computers={2: Level.EASY}, rounds=1))
    (home / "settings.json").write_text('{"version": 1, "pace": "instant"}')
    with hosting() as terminal:
        player = phone(url := address_on(terminal), "Alice")
        to_the_table(terminal)
        play_out(terminal, path, {0: player})
        terminal.expect("▶ Rematch")
        terminal.settle(0.8)  # the Enter that ended the match is ignored for a while
        terminal.send(ENTER)
        terminal.expect("The match begins", "gives")
        player.page.locator("body:not(.ended) #hand button").first.wait_for()
        terminal.send("q")
        player.shows("Waiting for the table")
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", urlsplit(url).port))


def test_killed_and_resumed_the_phones_come_back_by_themselves(phone):
    path, phone_view = saved_file(match := begin("triple-triad")), GAMES["triple-triad"].phone_view
    with hosting() as terminal:
        url = address_on(terminal)
        phones = {seat: phone(url, player.name) for seat, player in enumerate(match.players)}
        to_the_table(terminal)
        phones[match.to_move].play(phone_view, match.legal()[0]).at_step(1)
    for each in phones.values():
        each.shows("No connection to the table")
    assert len(saved(path).steps) == 2
    with hosting() as terminal:
        assert urlsplit(address_on(terminal)).port == urlsplit(url).port
        to_the_table(terminal)
        play_out(terminal, path, phones, start=1)


def test_a_port_in_use_is_told_and_the_match_is_played_without_phones():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with hosting("play", "sword", listen=f"127.0.0.1:{port}") as terminal:
            terminal.expect("Start the match")
            terminal.send(ENTER)
            terminal.expect(f"Port {port} is in use")
            terminal.send(ESCAPE)
            terminal.expect("press Space")


def test_a_match_at_one_keyboard_loads_nothing_of_the_server():
    script = "import sys; from ecrans.cli import main; main(['resume']); print('loaded:', *sys.modules)"
    saved_file(begin("sword"))
    with Terminal(program=[sys.executable, "-c", script]) as terminal:
        terminal.expect("press Space")
        terminal.send(f" {ENTER}\x11")
        assert terminal.status() == 0
    loaded = terminal.written.partition("loaded:")[2]
    assert "ecrans.screens.match.screen" in loaded and not re.search(
        r"websockets|segno|ifaddr|ecrans\S*\.phone", loaded
    )
