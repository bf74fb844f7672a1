"""The wheel and the scrollbars."""

import pytest

from ecrans.registry import GAMES
from ecrans.screens.book import BookScreen
from ecrans.widgets.form import FormRow, TickBox
from jeux.registry import GAME_NAMES
from tests.support.scenes import scene
from tests.support.sitting import Sitting


@pytest.mark.slow
@pytest.mark.parametrize("name", [*(f"{game} setup" for game in GAME_NAMES), "settings", "card filters"])
def test_the_wheel_never_changes_a_value(name):
    sitting = scene(name).press("down")
    before = sitting.text
    rows = [row for row in sitting.screen.query("*") if isinstance(row, FormRow | TickBox) and row.display]
    assert len(rows) > 4
    for row in rows:
        for steps in (1, -1):
            assert sitting.wheel((row.region.x + min(25, row.region.width - 1), row.region.y), steps).text == before


def test_the_wheel_scrolls_a_long_list_and_leaves_its_cursor():
    sitting = scene("deck builder").press("home")
    before = sitting.text
    assert "Funguar" not in sitting.wheel((10, 5), 3).text and sitting.screen.list.highlighted == 0
    assert sitting.wheel((10, 5), -3).text == before


def test_the_wheel_scrolls_only_what_is_under_the_pointer():
    def sides():
        return [line[:22].rstrip() for line in sitting.lines[:-1]], [line[23:] for line in sitting.lines[:-1]]

    sitting = Sitting().open(BookScreen, GAMES["triple-triad"], "table")
    contents, page = sides()
    sitting.wheel((50, 10), 2)
    assert sides()[0] == contents and sides()[1] != page
    page = sides()[1]
    sitting.wheel((10, 10), -2)
    assert sides()[0] != contents and sides()[1] == page


@pytest.mark.parametrize(("name", "steps"), [("sword log", -2), ("book at the table", 2)])
def test_the_wheel_scrolls_the_log_and_the_rules_pane(name, steps):
    sitting = scene(name)
    before = sitting.text
    assert sitting.wheel((50, 10), steps).text != before
    assert sitting.wheel((50, 10), -steps).text == before


@pytest.mark.parametrize("at_table", [False, True])
def test_the_footer_follows_a_page_scrolled_by_the_wheel_or_by_keys(at_table):
    sitting = scene("book at the table") if at_table else Sitting().open(BookScreen, GAMES["triple-triad"], "table")
    assert sitting.shows("Space Read on")
    assert sitting.wheel((50, 10), 30).shows("Space Top")
    assert sitting.press("space").shows("Space Read on")
    assert sitting.press("end").shows("Space Top")


def test_a_scrollbar_drags():
    sitting = scene("deck builder").press("home")
    before, bar = sitting.text, sitting.screen.list.vertical_scrollbar.region
    top, bottom = (bar.x, bar.y), (bar.x, bar.bottom - 1)
    assert sitting.drag(top, (bar.x, bar.y + bar.height // 2)).text != before
    assert 0.4 < sitting.screen.list.scroll_y / sitting.screen.list.max_scroll_y < 0.6
    # Once the button is up, the thumb stays behind.
    halfway = sitting.text
    assert sitting.hover(bottom).text == halfway
