"""The rules beside the table, or over it in a narrow window."""

import pytest

from ecrans.game_api.table import BOARD_SIZE
from jeux.registry import GAME_NAMES
from tests.support.matches import begin, play
from tests.support.scenes import at_table, scene
from tests.support.sitting import Sitting


def choosing(game, size):
    """With the cursor moved from where it starts."""
    return Sitting(play(begin(game), 4), size).press("space", "right")


def prompt(sitting):
    return sitting.lines[-4:-1]


@pytest.mark.slow
@pytest.mark.parametrize("size", [(120, 24), (160, 48)], ids=str)
@pytest.mark.parametrize("game", GAME_NAMES)
def test_from_120_columns_it_is_docked_and_play_goes_on(game, size):
    sitting = choosing(game, size).press("?")
    table, pane = sitting.screen.table_widget, sitting.screen.pane
    assert sitting.shows("· rules") and table.region.width >= 80
    assert not any(part.region.overlaps(pane.region) for part in table.children)
    steps = len(sitting.match.steps)
    sitting.press("enter", "enter")
    assert len(sitting.match.steps) > steps and sitting.shows("· rules")


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["triple-triad end", "triominos blocked", "sword end", "triple-triad review", "analysis"]
)
def test_the_board_stays_whole_between_the_pane_and_a_panel_in_any_window(name):
    sitting = scene(name).press("?")
    for columns in (80, 100, 119, 120, 130, 160, 184):
        screen = sitting.resize(columns, 35).screen
        assert screen.pane and screen.table_widget.region.contains_region(screen.query_one("#board").region), columns


def test_the_board_takes_clicks_beside_it():
    sitting = Sitting(begin("triple-triad"), (120, 24)).press("space", "?", "enter")
    board = sitting.screen.query_one("#board").region
    corner = board.x + 4, board.y + 3
    sitting.hover(corner).click(corner)
    assert str(sitting.match.steps[-1].move) == "1 a1" and sitting.shows("· rules")


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (119, 30)], ids=str)
@pytest.mark.parametrize("game", GAME_NAMES)
def test_below_120_columns_the_board_and_the_prompt_stay_whole_beside_it(game, size):
    sitting = choosing(game, size)
    before, steps = prompt(sitting), len(sitting.match.steps)
    sitting.press("?")
    lead, *reason = prompt(sitting)
    assert sitting.shows("· rules") and reason == before[1:] and any(reason)
    assert lead == before[0].partition(":")[0] + ": press Escape to play on."
    board = sitting.screen.query_one("#board")
    assert board.region.right <= sitting.screen.pane.region.x and board.size >= BOARD_SIZE
    assert all(line in sitting.text for line in board.canvas.lines())
    assert len(sitting.press("enter", "enter").match.steps) == steps


@pytest.mark.parametrize("size", [(80, 24), (120, 24)], ids=str)
@pytest.mark.parametrize(("name", "key"), [("triominos preview", "hexagon"), ("triple-triad preview", "same")])
def test_it_opens_on_the_rule_behind_the_last_event(name, key, size):
    sitting = scene(name, size=size).press("enter", "?")
    assert sitting.screen.pane.topic.key == key and sitting.shows("Just now")


def test_when_docked_it_follows_the_match():
    sitting = scene("triominos preview", size=(120, 24)).press("?")
    assert sitting.screen.pane.topic.key != "hexagon"
    assert sitting.press("enter").shows("The sixth tile")


def test_before_any_move_it_opens_on_the_rules_in_force():
    sitting = Sitting(begin("triple-triad", rules=["plus", "reverse"])).press("space", "down", "enter", "left")
    before = sitting.text
    assert sitting.press("?").shows("Reverse: The lower rank wins.") and not sitting.shows("Fallen Ace:")
    assert sitting.press("down", "enter", "enter", "?").text == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "keys"),
    [((80, 24), "? down down ?"), ((80, 24), "? down escape"), ((120, 24), "? ?"), ((120, 24), "? tab down escape")],
    ids=str,
)
@pytest.mark.parametrize("game", GAME_NAMES)
def test_it_closes_onto_the_same_selection(game, size, keys):
    sitting = choosing(game, size)
    before = [list(row) for row in sitting.cells]
    assert sitting.press(*keys.split()).cells == before


def test_it_stays_on_its_page_while_the_window_changes():
    sitting = choosing("sword", (80, 24))
    before = sitting.text
    key = sitting.press("?", "down").screen.pane.topic.key
    for size in ((130, 30), (60, 20), (80, 24)):
        sitting.resize(*size)
    assert sitting.screen.pane.topic.key == key and sitting.shows("· rules")
    assert sitting.press("escape").text == before


def test_a_click_beside_it_closes_it_and_plays_nothing():
    sitting = at_table("triple-triad preview").press("?")
    steps = len(sitting.match.steps)
    sitting.hover((24, 10)).click((24, 10), times=2)
    assert sitting.screen.pane is None and len(sitting.match.steps) == steps


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
def test_the_search_finds_the_tables_actions_while_it_has_the_keys(size):
    sitting = at_table("sword give", size=size).press("?", *["tab"] * (size[0] > 80), "ctrl+p").type("hint")
    assert sitting.press("enter").wait(1).shows("Hint: Give")
