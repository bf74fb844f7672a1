"""Playing Triominos by eye."""

from itertools import pairwise
from statistics import fmean

import pytest

from ecrans.triominos.edges import LETTERS, lettered, round_the_board
from ecrans.triominos.table import BoardCell
from regles.triominos.board import differing, mirror_fits
from regles.triominos.model import Lay
from regles.triominos.options import Edition
from sauvegardes.settings import Settings
from tests.support.matches import begin, play, round_over
from tests.support.pointing import spot_of
from tests.support.sitting import Sitting


def by_eye(match, size=(80, 24)):
    Settings().change("by_eye", ["alice", "bruno"])
    return Sitting(match, size).press("space")


def under_way(until=lambda match: True, **options):
    def ready(match):
        return len(match.steps) > 6 and match.to_move is not None and not match.state.draws and until(match)

    return play(begin("triominos", draw="when_stuck", **options), until=ready)


def lays(match):
    return [move for move in match.legal() if isinstance(move, Lay)]


def take_to(sitting, tile, cell):
    """The shortest way round the rack, then the place's letter. Returns how many keys that took."""
    table = sitting.screen.table
    ahead = (table.choice.tiles.index(tile) - table.choice.tiles.index(table.cursor.tile)) % len(table.choice.tiles)
    keys = min(["right"] * ahead, ["left"] * (len(table.choice.tiles) - ahead), key=len)
    sitting.press(*keys)
    label = table.choice.letters[cell]
    assert sitting.press(*label) and table.cursor.cell == cell
    return len(keys) + len(label)


def test_nothing_tells_a_tile_that_fits_from_one_that_does_not():
    match = under_way(lambda match: 0 < len({lay.tile for lay in lays(match)}) < 3)
    sitting = by_eye(match)
    hand, fitting = match.state.hands[match.to_move], lays(match)[0]
    assert sitting.screen.table.choice.tiles == list(hand) and sitting.screen.table.lay is None

    def look_of(tile):
        take_to(sitting, tile, fitting.cell)
        papers = [[style.bgcolor for _letter, style in row] for row in sitting.cells[:16]]
        return papers, [line.replace(str(tile), "") for line in sitting.lines[20:]]

    assert all(look_of(tile) == look_of(fitting.tile) for tile in hand)
    assert "points" not in "".join(sitting.lines[20:])


def test_a_player_with_no_move_is_not_told_so():
    sitting = by_eye(match := under_way(lambda match: not lays(match)))
    assert sitting.shows("find a tile and its place") and not sitting.shows("None of your tiles")
    assert sitting.press("d") and match.state.draws == 1 and sitting.shows("find a place for the tile that you drew")


def test_a_wrong_try_costs_nothing_and_shows_the_corner():
    sitting = by_eye(match := under_way())
    places, count = match.state.board.places, len(match.steps)
    tile, cell = next(
        (tile, cell)
        for tile in match.state.hands[match.to_move]
        for cell, pattern in places.items()
        if min(len(differing(pattern, digits)) for digits in tile.turns()) == 1 and not mirror_fits(pattern, tile)
    )
    take_to(sitting, tile, cell)
    digits = sitting.press("enter").screen.table.lay.digits
    (corner,) = differing(places[cell], digits)
    assert sitting.shows(f"Its {digits[corner]} would meet a {places[cell][corner]}")
    assert sitting.shows(f"×{places[cell][corner]}×") and len(match.steps) == count
    assert "×" not in sitting.press("t").text


def test_a_mirror_image_is_called_one():
    def mirrored(match):
        hand, places = match.state.hands[match.to_move], match.state.board.places
        return next(((tile, cell) for tile in hand for cell in places if mirror_fits(places[cell], tile)), None)

    sitting = by_eye(match := under_way(mirrored))
    take_to(sitting, *mirrored(match))
    assert sitting.press("enter").shows("the right numbers, but as in a mirror")


def test_a_tile_turns_clockwise_with_t_or_a_click_and_comes_round():
    sitting = by_eye(under_way(lambda match: len(set(match.state.hands[match.to_move][0])) == 3)).press("down")
    table = sitting.screen.table
    first, second, third = table.lay.digits
    assert sitting.press("t") and table.lay.digits == (third, first, second)
    assert sitting.click(spot_of(sitting, table.cursor.tile)).press("t") and table.lay.digits == (first, second, third)


def test_two_clicks_lay_a_tile():
    sitting = by_eye(match := under_way(lambda match: lays(match)), (160, 48))
    lay = lays(match)[-1]
    sitting.click(spot_of(sitting, lay.tile)).click(spot_of(sitting, BoardCell(lay.cell)))
    assert match.steps[-1].move == lay


@pytest.mark.slow
@pytest.mark.parametrize("edition", Edition)
def test_a_whole_round_takes_under_five_keys_a_move(edition):
    sitting = by_eye(match := begin("triominos", edition=edition, draw="when_stuck", rounds=1)).press("enter")
    keys = []
    while not match.over:
        if sitting.screen.hot_seat.curtained:
            sitting.press("space")
        count = len(match.steps)
        if spotted := lays(match):
            keys.append(take_to(sitting, spotted[-1].tile, spotted[-1].cell) + 1)
        sitting.press("enter" if spotted else "d")
        assert len(match.steps) == count + 1, sitting.text
    assert fmean(keys) < 5


def test_the_hint_turns_the_tile_onto_its_place():
    sitting = by_eye(match := under_way(lambda match: lays(match))).press("h").wait(1)
    assert sitting.screen.table.lay in lays(match)


def test_it_is_chosen_in_setup_changed_at_the_table_and_remembered_for_each_person():
    Settings().change("setup-triominos", {"players": [{"name": "Zoé"}, {"name": "Tom"}]})
    sitting = Sitting().set_up("triominos", 1).choose("Tom").press("right")
    assert sitting.shows("Zoé ‹ Person, guided ›") and sitting.shows("Tom ‹ Person, by eye ›")
    sitting.press("s", "space", "enter")
    for _player in range(2):
        name = sitting.match.players[sitting.match.to_move].name
        assert sitting.press("space").screen.table.by_eye == (name == "Tom")
        sitting.press("o", "h").wait(1).press("enter")
        while sitting.match.state.draws:
            sitting.press("h").wait(1).press("enter")
    sitting.close()
    sitting = Sitting().set_up("triominos")
    assert sitting.shows("Zoé ‹ Person, by eye ›") and sitting.shows("Tom ‹ Person, guided ›")


def test_no_letter_of_a_place_is_another_key():
    sitting = Sitting(under_way(lambda match: lays(match))).press("space")
    assert not set(LETTERS) & set(sitting.screen.active_bindings)


@pytest.mark.parametrize("seed", range(5))
def test_the_way_round_the_board_has_every_place_once_and_few_leaps(seed):
    board = play(begin("triominos", seed=seed), until=round_over, seed=seed).state.board
    way = round_the_board(board)
    assert sorted(way) == sorted(board.places) and len(set(lettered(way).values())) == len(way)
    near = [abs(one[0] - other[0]) <= 1 and abs(one[1] - other[1]) <= 2 for one, other in pairwise(way)]
    assert fmean(near) > 0.8
