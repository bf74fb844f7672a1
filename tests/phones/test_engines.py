"""The page in the two other engines that phones have."""

import os

import pytest

from tests.support.engines import ENGINES
from tests.support.matches import begin, play
from tests.support.phones import Hosted


@pytest.mark.slow
@pytest.mark.parametrize("name", ENGINES)
def test_a_phone_takes_a_seat_plays_reloads_and_follows_into_each_game(name, tmp_path):
    if not ENGINES[name]:
        (pytest.fail if os.environ.get("TRILUDE_NEEDS_BROWSER") else pytest.skip)(f"no {name}, for the phones' page")

    def at_step(number, step):
        state = "document.querySelector('#table:not([hidden])')?.dataset"
        page.wait_for(f"{state}?.match === '{number}' && {state}.step === '{step}'")

    def to_move(game):
        return play(begin(game), until=lambda match: len(match.steps) > 2 and match.to_move == 0)

    (folder := tmp_path / "browser").mkdir()
    with Hosted(to_move("triple-triad")) as hosted, ENGINES[name](folder) as page:
        page.open(hosted.host.url)
        page.tap("button.seat")
        page.tap("#sheet .main")
        for number, game in enumerate(("triple-triad", "triominos", "sword")):
            if number:
                hosted.do(lambda game=game: hosted.play(to_move(game)))
            at_step(number, 0)
            taps = hosted.game.phone_view.taps
            piece, place = wanted = max(map(taps, hosted.match.legal()))
            page.tap(f'[data-piece="{piece}"]')
            page.tap(f'[data-place="{place}"] .outline')
            at_step(number, 1)
            assert taps(hosted.match.steps[-1].move) == wanted
            hosted.set_door(False)
            page.reload()
            at_step(number, 1)
            assert page.evaluate("document.querySelectorAll('#hand button svg').length")
