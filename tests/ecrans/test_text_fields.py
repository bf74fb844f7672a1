"""Typing, pasting and editing a line."""

import pytest

from ecrans.drawing.look import TRUE_COLOUR
from ecrans.triple_triad.album.screen import AlbumScreen
from tests.support.sitting import Sitting

FIELDS = {
    "name": lambda sitting: sitting.set_up("sword").choose("Player 1").press("enter"),
    "filter": lambda sitting: sitting.open(AlbumScreen).press("s"),
    "search": lambda sitting: sitting.press("ctrl+p"),
}


def field(sitting):
    """Its cells, as the terminal shows them."""
    region = sitting.screen.focused.content_region
    return sitting.cells[region.y][region.x : region.right]


def written(sitting):
    return "".join(letter for letter, _style in field(sitting)).rstrip()


def standing_out(sitting):
    looks = [(style.bgcolor, bool(style.reverse), bool(style.underline)) for _letter, style in field(sitting)]
    return [column for column, each in enumerate(looks) if each != looks[-1]]


@pytest.mark.slow
@pytest.mark.parametrize("name", FIELDS)
def test_paste_and_ctrl_w(name):
    sitting = FIELDS[name](Sitting()).paste("Anne Marie")
    assert written(sitting) == "Anne Marie"
    assert written(sitting.press("ctrl+w").type("Zoé")) == "Anne Zoé"


def test_a_paste_brings_one_clean_line_and_confirms_nothing():
    sitting = FIELDS["name"](Sitting()).paste("\nZoe\u0301\x1b\x07\nsecond line\n")
    assert written(sitting) == "Zoé" and sitting.shows("Name of player 1")


def test_a_paste_with_no_field_is_not_taken_for_keys():
    sitting = Sitting().set_up("sword")
    before = sitting.text
    assert sitting.paste("s q\n").text == before


@pytest.mark.slow
@pytest.mark.parametrize("colours", [TRUE_COLOUR, 16, 0])
@pytest.mark.parametrize("name", FIELDS)
def test_the_caret_is_drawn_where_the_next_letter_goes(name, colours):
    sitting = FIELDS[name](Sitting(colours=colours)).type("abc")
    assert standing_out(sitting) == [3]
    assert standing_out(sitting.press("left", "left").wait(0.7)) == [1]
    assert written(sitting.type("X")) == "aXbc"
