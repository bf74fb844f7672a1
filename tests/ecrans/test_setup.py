"""The setup screen under the pointer."""

import pytest

from ecrans.widgets.form import Stepper
from jeux.registry import GAME_NAMES
from sauvegardes.settings import Settings
from tests.support.profiles import profile
from tests.support.scenes import scene
from tests.support.sitting import Sitting


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
@pytest.mark.parametrize("game", GAME_NAMES)
def test_no_choice_moves_its_own_row(game, size):
    profile("Alice", "a")
    Settings().change("setup-triple-triad", {"players": [{"name": "Alice"}, {}]})
    sitting = Sitting(size=size).set_up(game)
    for row in sitting.screen.query(Stepper):
        for _ in range(3 if row.display else 0):
            place = row.region
            sitting.click((place.x + row.column + 3, place.y))
            assert row.region == place, sitting.text


@pytest.mark.parametrize(("before", "after"), [((100, 32), (100, 34)), ((100, 34), (100, 32)), ((80, 24), (100, 34))])
def test_a_resized_setup_is_as_one_opened_at_that_size(before, after):
    fresh = scene("triple-triad setup", size=after).text
    assert scene("triple-triad setup", size=before).resize(*after).text == fresh
