"""No frame depends on what the person at the keyboard may not see.

Two matches differ only in the hidden pieces. The same keys are pressed at both, and every frame must be the same.
"""

import json

import pytest
from ecrans.saves.page import SavesPage
from ecrans.ui.dialogs import Question

from jeux.players import Level
from jeux.record import read_record, write_record
from jeux.registry import GAME_NAMES
from tests.support.matches import begin, play
from tests.support.sitting import Sitting

LOOKING = ["l", "escape", "?", "escape", "i", "escape", "s", "escape", "m", "escape", "z", "ctrl+l", "ctrl+l"]


def twins(game, **table):
    """Seat 0 is to move. In the second match, seat 1 holds another piece in place of one."""
    match = play(play(begin(game, **table), 3), until=lambda match: match.to_move == 0)
    record = json.loads(write_record(match))
    deal, held = record["rounds"][0]["deal"], match.state.hands[1]
    if game == "triple-triad":
        deal["hands"][1][next(slot for slot, card in enumerate(held) if card)] = {"ranks": [1, 2, 3, 4]}
    else:
        kept = {str(piece).replace("-", "") for piece in held}
        slot = next(slot for slot, piece in enumerate(deal["hands"][1]) if piece in kept)
        deal["hands"][1][slot], deal["pile"][-1] = deal["pile"][-1], deal["hands"][1][slot]
    twin = read_record(json.dumps(record).encode())
    twin.id = "twin"
    assert twin.state.hands[1] != held
    return match, twin


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
@pytest.mark.parametrize("game", GAME_NAMES)
def test_nothing_of_the_other_hand_reaches_any_frame(game, size):
    def frames(match):
        sitting = Sitting(match, size).press("enter", *LOOKING, "escape").resize(40, 10).resize(*size)
        sitting.press("space", *LOOKING, "escape", "h").think()
        while match.to_move == 0:
            sitting.press("enter").wait(3)
        sitting.press("enter", "enter", *LOOKING, "escape")
        assert sitting.shows("Bruno, your turn: press Space")
        before = list(sitting.frames)
        return before, sitting.press("space").text

    (first, first_hand), (second, second_hand) = map(frames, twins(game))
    assert first == second
    assert first_hand != second_hand or game == "sword"  # the two cards may be of one suit


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_computers_hand_is_never_shown(game):
    def frames(match):
        sitting = Sitting(match)
        assert not sitting.shows("press Space")
        while match.to_move == 0:
            sitting.press("enter")
        assert sitting.shows("Bruno is thinking")
        return sitting.press(*LOOKING).frames

    first, second = map(frames, twins(game, computers={1: Level.EASY, 2: Level.EASY}))
    assert first == second


@pytest.mark.parametrize("game", GAME_NAMES)
def test_undo_and_redo_into_another_turn_land_on_the_curtain(game):
    match = play(begin(game), until=lambda match: match.to_move == 0 and getattr(match.steps[-1], "seat", 0) != 0)
    sitting = Sitting(match).press("space", "u")
    if isinstance(sitting.page, Question):
        sitting.press("enter")
    assert sitting.page.seating.viewer is None
    assert sitting.shows("press Space") and sitting.shows("was taken back")
    assert sitting.press("space", "r").shows("Alice, your turn: press Space")


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_list_of_saves_shows_no_hand(game, home):
    def listing(match):
        sitting = Sitting(match).press("q").open(SavesPage).think()
        assert sitting.press("v").shows("Only a finished match can be reviewed")
        board = [line[36:] for frame in sitting.frames[-2:] for line in frame.splitlines()]
        sitting.press("d")
        return board

    first, second = map(listing, twins(game))
    assert first == second


def test_only_space_or_its_button_lifts_the_curtain():
    sitting = Sitting(begin("sword")).press("enter", "enter", "left", "h", "tab").click((40, 17))
    assert sitting.page.seating.curtained
    assert not sitting.click("press Space").page.seating.curtained


def test_a_window_too_small_takes_no_key():
    sitting = Sitting(begin("sword"))
    before = sitting.text
    assert sitting.resize(79, 24).shows("Make the window larger")
    assert sitting.press("space", "enter").resize(1, 1).resize(80, 24).text == before


@pytest.mark.parametrize(
    ("game", "options"),
    [("triple-triad", {"rules": ["open"]}), ("triominos", {"open_hands": True}), ("sword", {"open_hands": True})],
)
def test_open_hands_need_no_curtain(game, options):
    sitting = Sitting(begin(game, **options)).press(*["enter"] * 8)
    assert len(sitting.page.match.steps) > 4
    assert not any("press Space" in frame for frame in sitting.frames)
