"""Whole matches: the real program in a terminal, and phones in a real browser."""

import json
import re
import socket
import subprocess
import sys
from contextlib import closing
from random import Random
from urllib.parse import urlsplit

import pytest
from msgspec.structs import replace

from ecrans.registry import GAMES
from jeux.evening.points import champions
from jeux.players import Level
from jeux.record import read_record
from sauvegardes import saves
from sauvegardes.evenings import EveningSave, latest_night
from sauvegardes.profiles import read_roster
from sauvegardes.settings import Settings
from tests.support.browser import address_on
from tests.support.matches import begin, play, saved_file
from tests.support.terminal import ENTER, ESCAPE, TRILUDE, Terminal

SHORT = {
    "triple-triad": {"rules": ["same", "plus", "elemental"]},
    "triominos": {"players": 3, "rounds": 2},
    "sword": {"rounds": 2},
}


def hosting(*command, listen="127.0.0.1:0"):
    return Terminal(*(command or ["resume"]), "--phones", "--listen", listen)


def to_the_table(terminal):
    terminal.send(ESCAPE)
    terminal.expect("Ctrl+T")


def saved(path):
    return read_record(path.read_bytes())


def play_out(terminal, path, phones, start=0, watcher=None):
    """Each seat that has a phone plays at random on it. The keyboard plays its first choice."""
    rng, phone_view = Random(1), GAMES[saved(path).game.name].phone_view
    watcher = watcher or next(iter(phones.values()))
    while not (match := saved(path)).over:
        step, move = len(match.steps) - 1 - start, None
        terminal.settle(0)
        if match.to_move is None:
            for each in phones.values():
                each.at_step(step).tap("#buttons button", moves=True)
        elif match.to_move in phones:
            move = rng.choice([move for move in match.legal() if str(move) != "draw"] or match.legal())
            if match.game.is_forced(match.rules.preview(match.view(match.to_move), move)):
                continue  # it is about to make itself
            phones[match.to_move].at_step(step).play(phone_view, move)
        elif match.to_move in match.humans:
            if terminal.expect("press Space", "Hint") == "press Space":
                terminal.settle(0.75)  # a curtain ignores the first presses
                terminal.send(" ")
                terminal.expect("Hint")
            terminal.send(ENTER)
            terminal.expect("your phone", "thinking", "Rematch", "See the table", "press Space")
        watcher.page.wait_for_function('(step) => document.querySelector("#table").dataset.step > step', arg=step)
        assert not move or phone_view.taps(saved(path).steps[len(match.steps)].move) == phone_view.taps(move)
    for phone in phones.values():
        phone.shows("What comes next is chosen at the computer")
    replay = subprocess.run([*TRILUDE, "replay", path, "--json"], capture_output=True, check=True)
    assert json.loads(replay.stdout)["over"]


@pytest.mark.parametrize("game", SHORT)
def test_a_whole_match_by_taps(game, phone):
    path = saved_file(match := begin(game, **SHORT[game]))
    with hosting() as terminal:
        url = address_on(terminal)
        phones = {seat: phone(url, player.name) for seat, player in enumerate(match.players)}
        late = phone(url).shows("On another phone") if len(phones) < 3 else None
        to_the_table(terminal)
        assert not late or late.shows("press Ctrl+T")
        play_out(terminal, path, phones)
        assert "\a" in terminal.written.replace("\x1b]22;default\a", "")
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
        player.shows("Keep this page open")
        terminal.send("\x11")
        assert terminal.status() == 0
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
        for each in phones.values():
            each.at_step(0)  # steps are counted afresh, and a phone that is not back yet still shows the old step 1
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
        r"websockets|segno|ifaddr|wakepy|ecrans\S*\.phone", loaded
    )


def test_a_phone_that_has_forgotten_its_person_comes_back_with_one_key(phone):
    saved_file(begin("sword"))
    with hosting() as terminal:
        first = phone(url := address_on(terminal), "Bruno")
        to_the_table(terminal)
        second = phone(url).type_name("bruno").shows("Ctrl+Y")
        terminal.expect("A phone asks to be Bruno")
        assert second.page.locator("#hand button").count() == 0
        terminal.send("\x19")
        second.at_step(0)
        assert first.shows("press Ctrl+T").page.locator("#hand button").count() == 0


def test_a_name_typed_on_a_phone_takes_a_guests_seat_and_the_result_counts(phone):
    path = saved_file(play(begin("triple-triad", names=("Player 1", "Computer"), computers={1: Level.EASY}), 7))
    with hosting() as terminal:
        player = phone(address_on(terminal)).type_name("Zoé")
        terminal.expect("Zoé")
        to_the_table(terminal)
        play_out(terminal, path, {0: player}, start=7)
    assert saved(path).players[0].name == "Zoé" and sum(read_roster().named("Zoé").results["triple-triad"]) == 1


def shorten_the_night():
    """As its options can: a match by taps goes from round to round above."""
    with closing(EveningSave.open(latest_night())) as night:
        first, *later = night.evening.legs
        later = (replace(leg, options=leg.options | {"rounds": 1}) for leg in later)
        night.change(replace(night.evening, legs=(first, *later)))


def test_a_games_night_from_one_scan_to_the_podium(phone):
    """One phone sleeps through a match that its person sits out, and the host is killed between two others."""

    def next_match(terminal, asleep=False):
        terminal.expect("Next to play")
        before = {entry.path for entry in saves.entries()}
        terminal.settle(0.8)
        terminal.send(ENTER)
        terminal.expect("your phone")
        (path,) = {entry.path for entry in saves.entries()} - before
        seats = {seat: phones[player.name] for seat, player in enumerate(saved(path).players)}
        outside = [each for each in phones.values() if each not in seats.values()]
        for each in phones.values():
            each.at_step(0).page.evaluate('document.querySelector("#close-sheet").click()')
        for each in outside:
            each.shows("You are watching")
            if asleep:
                each.page.goto("about:blank")
        play_out(terminal, path, seats)
        terminal.expect("On with the night")
        terminal.settle(0.8)
        terminal.send(ENTER)
        for each in outside if asleep else ():
            each.page.go_back()
        for each in phones.values():
            each.page.locator("#door-sums .sum").first.wait_for()

    Settings().change("animations", False)
    with hosting("evening", "--seed", "1") as terminal:
        url = address_on(terminal)
        phones = {name: phone(url).type_name(name).shows("Keep this page open") for name in ("Ana", "Bo", "Cy")}
        terminal.send(ESCAPE)
        terminal.expect("3 people")
        terminal.send(ENTER)
        next_match(terminal, asleep=True)
        next_match(terminal)
    shorten_the_night()
    with hosting("evening") as terminal:
        terminal.expect("✓ Phone")
        terminal.send(ESCAPE)
        while not latest_night().evening.over:
            next_match(terminal)
        terminal.expect("the cup!")
        winners = [latest_night().evening.names[person] for person in champions(latest_night().evening)]
        assert all(phones[name].shows("You win the cup!") for name in winners)
        assert "press Space" not in terminal.written


def test_a_mistyped_name_gives_its_seat_back_and_stopping_is_told(phone):
    path = saved_file(begin("triominos", names=("Player 1", "Player 2")))
    with hosting() as terminal:
        player = phone(address_on(terminal)).type_name("Zoee").at_step(0).from_menu("This is not me")
        player.shows("Who are you?").type_name("Zoé").shows("You · Zoé")
        assert [each.name for each in read_roster().profiles.values()] == ["Zoé"] == [saved(path).players[0].name]
        terminal.send("\x1b[F" + ENTER)
        assert player.shows("gone back to the keyboard").page.locator("#hand button").count() == 0
        terminal.expect("press Space")
