"""How Triominos is drawn."""

from itertools import pairwise

import pytest

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.slopes import SLOPES, detected
from ecrans.registry import GAMES
from ecrans.triominos.rack import RackTile, paint_rack
from jeux.snapshot import public_snapshot
from regles.triominos.board import box
from sauvegardes.settings import Settings
from tests.support.matches import begin, play
from tests.support.scenes import scene
from tests.support.sitting import Sitting


def test_each_corner_has_one_number_where_the_tips_meet():
    match, canvas = play(begin("triominos"), 14), Canvas(100, 20)
    GAMES["triominos"].table(public_snapshot(match)).paint_board(canvas)
    drawn = {
        (y, x): int(each) for y, line in enumerate(canvas.lines()) for x, each in enumerate(line) if each.isdigit()
    }
    corners = match.state.board.digits
    (top, left), (line, column) = min(drawn), min(corners)
    assert drawn == {(top + 3 * (y - line), left + 3 * (x - column)): digit for (y, x), digit in corners.items()}


@pytest.mark.parametrize("size", [(80, 4), (88, 6), (128, 8)])
@pytest.mark.parametrize("count", [1, 9, 11, 14, 24, 40])
def test_the_tiles_of_a_rack_stay_apart_and_the_chosen_one_in_sight(count, size):
    tiles, canvas = box(6)[:count], Canvas(*size)
    paint_rack(canvas, [RackTile(tile, "chosen" if tile == tiles[-1] else "ivory") for tile in tiles], count, tiles)
    shown = [spot.target for spot in canvas.spots]
    assert shown == list(tiles) or (count > 24 and f"+{count - len(shown)}" in canvas.lines()[-1])
    assert tiles[-1] in shown
    for one, other in pairwise(canvas.spots):
        assert one.right < other.left or one.bottom <= other.top


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (120, 35), (160, 48)])
@pytest.mark.parametrize("moves", [5, 20, 40])
def test_the_tiles_keep_their_size_when_the_curtain_lifts(moves, size):
    sitting = Sitting(play(begin("triominos", 3), moves), size)
    viewport, board = sitting.screen.table.viewport, sitting.screen.query_one("#board")
    before = viewport._zoom, board.region
    assert sitting.press("space") and (viewport._zoom, board.region) == before


def test_the_board_stays_still_while_the_chosen_place_is_in_sight():
    sitting = Sitting(play(begin("triominos", seed=4, draw="when_stuck"), 22)).press("space", "o")
    viewport, stills = sitting.screen.table.viewport, 0
    for _place in sitting.screen.table.choice.letters:
        before = viewport._middle
        stills += sitting.press("down") and viewport._middle == before
    assert stills > 0.7 * len(sitting.screen.table.choice.letters)


def test_a_large_window_has_large_digits_on_the_board_and_in_the_rack():
    lines = scene("triominos preview", size=(160, 48)).lines
    assert "┗━┛" in "".join(lines[1:36]) and "┗━┛" in "".join(lines[36:44])


def test_no_arrow_lies_over_a_tile():
    sitting = scene("triominos 24 tiles")
    arrows = [
        (x, y) for y, row in enumerate(sitting.cells[:16]) for x, (each, _pen) in enumerate(row[:56]) if each in "▲▼◀▶"
    ]
    felt = sitting.cells[2][0][1].bgcolor
    assert arrows and all(sitting.cells[3][x][1].bgcolor == felt and x in (0, 54) for x, _y in arrows)


@pytest.mark.parametrize(
    ("environment", "name"),
    [
        ({"TERM": "xterm-256color"}, "blocks"),
        ({"TERM": "xterm-kitty"}, "powerline"),
        ({"TERM_PROGRAM": "WezTerm"}, "powerline"),
        ({"WT_SESSION": "1"}, "powerline"),
        ({"TERM": "xterm-256color", "VTE_VERSION": "7006"}, "triangles"),
        ({"TERM": "tmux-256color", "VTE_VERSION": "7006"}, "blocks"),
        ({"TERM": "xterm-kitty", "STY": "1"}, "blocks"),
    ],
)
def test_each_terminal_gets_the_diagonals_that_it_draws_itself(environment, name):
    assert detected(environment) == name


@pytest.mark.parametrize("name", SLOPES)
def test_the_setting_overrides_the_terminal(name):
    Settings().change("edges", name)
    text = scene("triominos curtain").text
    used = {glyph for pair in SLOPES.values() for glyph in pair if glyph in text}
    assert used == set(SLOPES[name])


@pytest.mark.parametrize("size", [(60, 16), (130, 40)])
def test_a_board_drawn_tile_by_tile_is_the_same_as_one_drawn_at_once(size):
    def drawn(table):
        table.paint_board(Canvas(*size))
        return table.viewport._cached.picture.rows

    match = begin("triominos", rounds=1)
    followed = GAMES["triominos"].table(public_snapshot(match))
    while not play(match, 1).over:
        followed.show(public_snapshot(match))
        assert drawn(followed) == drawn(GAMES["triominos"].table(public_snapshot(match)))
