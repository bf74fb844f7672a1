"""One press, one intention, from the bytes that a real terminal sends."""

import time

import pytest

from jeux.record import read_record
from jeux.registry import GAME_NAMES
from sauvegardes import saves
from tests.support.matches import begin, saved_file
from tests.support.sitting import Sitting
from tests.support.terminal import DOWN, ENTER, ESCAPE, LEFT, RIGHT, UP, Terminal
from tests.support.tours import AT_THE_TABLE, TOURS

BYTES = {"enter": ENTER, "space": " ", "up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}
BYTES |= {"escape": ESCAPE, "ctrl+p": "\x10", "ctrl+u": "\x15"}


def burst(keys):
    """Escape before a letter is sent as the Kitty protocol does: in one read, the bare byte would be Alt."""
    return "".join(
        "\x1b[27u" if key == "escape" and len(following) == 1 else BYTES.get(key, key)
        for key, following in zip(keys, [*keys[1:], ""], strict=True)
    )


def moves_saved():
    return len(read_record(saves.entries()[0].path.read_bytes()).steps) - 1


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_double_click_on_the_footer_leaves_the_curtain_down(game):
    saved_file(begin(game))
    with Terminal("resume") as terminal:
        terminal.expect("press Space")
        terminal.send(f" {ENTER}" if game == "triple-triad" else " ")
        spot = terminal.find(terminal.expect("Enter Play", "Enter Lay", "Enter Give"))
        terminal.click(*spot)
        terminal.click(*spot)
        terminal.expect("Not so fast")
        assert "your turn: press Space" in terminal.text and moves_saved() == 1


def test_escape_then_enter_never_plays_the_card_however_close_they_are():
    saved_file(begin("triple-triad"))
    with Terminal("resume") as terminal:
        terminal.expect("press Space")
        terminal.send(f" {ENTER}")
        for gap in (0.06, 0.02, 0):
            terminal.expect("At b2")
            terminal.send(LEFT)
            terminal.expect("At a2")
            terminal.send(ESCAPE)
            time.sleep(gap)
            # The arrow moves to b2 only if Enter has taken the card again.
            terminal.send(f"{ENTER}{RIGHT}")
        terminal.expect("At b2")
        assert moves_saved() == 0


def test_in_saves_only_the_first_of_many_d_deletes_and_neither_alt_nor_a_paste_does():
    for seed in range(4):
        saved_file(begin("sword", seed=seed))
    with Terminal() as terminal:
        terminal.expect("Continue")
        terminal.send(f"\x10saves{ENTER}")
        terminal.expect("4 matches")
        terminal.send(f"{ESCAPE}d{DOWN}\x1b[100;3u{DOWN}\x1b[200~d\x1b[31md d\x1b[201~f")
        terminal.expect("Filter ─")
        assert len(saves.entries()) == 4
        terminal.send(f"{ESCAPE}{UP}{'d' * 30}f")
        terminal.expect("3 matches")
        terminal.expect("Filter ─")
        assert len(saves.entries()) == 3


@pytest.mark.parametrize("tour", [*TOURS, "table"])
def test_a_burst_of_keys_across_screens_ends_where_the_same_keys_end_one_by_one(tour, tmp_path):
    keys = TOURS.get(tour, AT_THE_TABLE)[0].split()
    arguments = [] if tour in TOURS else ["play", "sword", "--seed", "1"]
    with Terminal(*arguments, TRILUDE_HOME=str(tmp_path / "other")) as terminal:
        sitting = Sitting() if tour in TOURS else Sitting().set_up("sword", 1)
        expected = "\n".join(line.ljust(80) for line in sitting.press(*keys).wait(5).lines)
        terminal.expect("Three table games" if tour in TOURS else "Start the match")
        terminal.send(burst(keys))
        terminal.expect(expected)
        terminal.send("\x11")
        assert (terminal.status(), terminal.restored) == (0, True)
