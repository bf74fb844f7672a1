"""After Ctrl+Z, anyone may be at the keyboard."""

import pytest

from jeux.players import Level
from jeux.registry import GAME_NAMES
from tests.support.matches import begin, play
from tests.support.scenes import picking
from tests.support.sitting import Sitting


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_curtain_is_down_again_and_the_dialogs_are_closed(game):
    sitting = Sitting(play(begin(game), 2))
    curtained = sitting.text
    assert sitting.press("space").text != curtained
    assert sitting.press("l", "ctrl+z").text == curtained
    assert sitting.press("space").text != curtained


def test_decks_go_back_behind_the_curtain():
    sitting = picking().press("enter")
    curtained = sitting.text
    assert sitting.press("space").text != curtained
    assert sitting.press("ctrl+z").text == curtained


def test_one_person_has_no_curtain_to_drop():
    match = play(begin("sword", computers={1: Level.EASY}), until=lambda match: match.to_move == 0)
    sitting = Sitting(match)
    before = sitting.text
    assert sitting.press("ctrl+z").text == before
