"""The log as a way into earlier moments, and the moves that a rule's page lists."""

import pytest

from ecrans.screens.moment import MomentScreen
from jeux.record import write_record
from jeux.registry import GAME_NAMES
from jeux.snapshot import moment_of
from regles.triominos.model import Hexagons
from tests.support.matches import before_a, begin, play
from tests.support.scenes import is_combo
from tests.support.sitting import Sitting


def lit(sitting):
    canvas = sitting.screen.query_one("#board").canvas
    cells = (cell for row in canvas.rows for cell in zip(*row, strict=True))
    return "".join(letter for letter, _pen, paper in cells if paper in ("mark", "chosen") and letter.isalnum())


def after_a_hexagon(later=3):
    match, move = before_a("triominos", lambda event: isinstance(event, Hexagons), players=3)
    match.play(move)
    return play(match, later), move


def test_a_line_shows_its_moment_lit_with_its_sum_and_its_rule_and_escape_returns():
    match, move = after_a_hexagon()
    sitting = Sitting(match).press("space")
    before, record = sitting.text, write_record(match)
    sitting.press("l", "up", "up", "up", "enter")
    assert sitting.shows("+ 50 (hexagon) = ") and sitting.shows("The sixth tile")
    assert all(str(digit) in lit(sitting) for digit in move.digits)
    assert not sitting.press("right").shows("(hexagon)") and sitting.press("left").shows("(hexagon)")
    assert (sitting.press("escape").text, write_record(match)) == (before, record)


def test_every_rank_that_counted_is_lit():
    match, move = before_a("triple-triad", is_combo, rules=["same", "plus", "elemental", "three_open"], edition="ff8")
    match.play(move)
    sitting = Sitting(play(match, 1)).press("l", "up", "enter")
    assert sitting.shows("Same (3 = 3, 4 = 4) takes b2. The Combo takes a2 (A > 8).")
    assert sorted(lit(sitting)) == [*"33448A"]


def test_a_click_on_the_log_beside_the_table_opens_that_moment():
    sitting = Sitting(after_a_hexagon()[0], (160, 48)).click("(hexagon)")
    assert isinstance(sitting.screen, MomentScreen) and sitting.shows("The sixth tile")


def test_a_page_lists_the_moves_that_used_its_rule():
    sitting = Sitting(after_a_hexagon()[0], (160, 48)).press("?")
    sitting.do(lambda: sitting.screen.show_rule(sitting.screen.game, "hexagon"))
    assert sitting.shows("in this match")
    assert isinstance(sitting.click("(hexagon)").screen, MomentScreen)
    sitting.press("escape", "tab", "l")
    assert all("(hexagon)" in line for line in sitting.lines if " lays " in line and "│▶" in line)
    assert sitting.press("enter").shows("looking back")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_moment_has_the_hands_of_its_viewer_alone(game):
    match = play(begin(game), 6)
    for keys, seat in (((), None), (("space",), match.to_move)):
        sitting = Sitting(match, (160, 48)).press(*keys, "l", "home", "enter")
        for position in range(1, 7):
            assert sitting.screen.snapshot.view == match.view(seat, position)
            sitting.press("right")
        sitting.close()


@pytest.mark.parametrize("game", ["sword", "triominos"])
def test_opening_the_hands_does_not_open_the_earlier_ones(game):
    match = play(begin(game), 12)
    seen = [moment_of(match, 0, position) for position in range(1, 13)]
    match.switch_open_hands()
    assert [moment_of(match, 0, position) for position in range(1, 13)] == seen
    assert None not in moment_of(match, 0, 13).view.hands
