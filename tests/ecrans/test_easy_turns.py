"""What keeps a turn short and legible: forced lays, typed moves, labels, the map and large print."""

import re
from itertools import pairwise

import pytest
from msgspec.structs import replace

from ecrans.triominos.edges import lettered
from jeux.profiles.seats import player_of
from jeux.registry import GAME_NAMES
from sauvegardes.profiles import change_profile
from sauvegardes.settings import Settings
from tests.support.matches import begin, play
from tests.support.profiles import profile
from tests.support.sitting import Sitting


def turns(match):
    seats = [getattr(step, "seat", None) for step in match.steps]
    return sum(seat is not None and seat != before for before, seat in pairwise(seats))


@pytest.mark.slow
@pytest.mark.parametrize(("keys", "options"), [("space enter", {}), ("enter", {"open_hands": True})])
def test_a_turn_of_sword_takes_one_enter_and_has_one_suit_marked(keys, options):
    sitting, presses = Sitting(match := begin("sword", rounds=1, **options)), 0
    while not match.over:
        sitting.press(*keys.split()[:-1])
        assert sitting.text.count("▲ best gift") == (match.legal()[0].verb == "give")
        assert not sitting.shows("still needs") and not sitting.shows("would help")
        sitting.press("enter")
        presses += 1
    assert presses == turns(match) < len(match.steps) - 15


def test_a_card_lays_itself_as_the_hand_appears_and_undo_goes_back_to_the_gift_before():
    sitting = Sitting(match := play(begin("sword"), until=lambda match: match.legal()[0].verb == "lay"))
    count = len(match.steps)
    assert sitting.press("space").shows("goes on your sword") and len(match.steps) == count + 1
    sitting.press("u", "enter", "space")
    assert len(match.steps) == count - 1 and sitting.shows("give a card")


@pytest.mark.parametrize("game", ["sword", "triominos"])
def test_with_open_hands_a_tapped_enter_plays_one_turn(game):
    sitting = Sitting(match := begin(game, open_hands=True)).wait(1)
    first = match.to_move
    sitting.tap(*["enter"] * 8, gap=0.25)
    assert {step.seat for step in match.steps[1:] if not match.game.is_forced(step.events)} == {first}


@pytest.mark.parametrize("keys", ["3 b 2", '" b é', "1 3 a b 2"])
def test_a_card_is_played_by_its_number_and_its_cell(keys):
    match = begin("triple-triad", rules=["open"])
    assert Sitting(match).press(*keys.split()) and [step.written for step in match.steps[1:]] == ["3 b2"]


def test_no_label_is_longer_than_two_letters_or_starts_another():
    for count in range(1, 100):
        labels = sorted(lettered(list(range(count))).values())
        assert len(set(labels)) == count and max(map(len, labels)) == 1 + (count > 13)
        assert not any(longer.startswith(label) for label, longer in pairwise(labels))


def test_a_board_that_does_not_fit_has_a_map_with_a_dot_for_each_tile():
    match = play(begin("triominos", highest=6, seed=2), until=lambda match: len(match.state.board.tiles) > 50)
    sitting = Sitting(match, colours=0)
    assert sitting.screen.table.viewport.overflows
    rows, columns = zip(*match.state.board.tiles, strict=True)
    blocks = {((row - min(rows)) // 2, (column - min(columns)) // 2) for row, column in match.state.board.tiles}
    drawn = "".join("".join(re.findall("│([ #:@]+)│", line)) for line in sitting.lines)
    assert len(drawn.replace(" ", "")) == len(blocks)


def test_open_hands_for_four_leave_the_board_its_rows_and_show_every_tile():
    sitting = Sitting(match := begin("triominos", 4, open_hands=True))
    panel = sitting.screen.query_one("#scores").canvas.lines()
    assert sitting.screen.query_one("#board").size.height == 14
    others = [hand for seat, hand in enumerate(match.state.hands) if seat != match.to_move]
    for index, hand in enumerate(others):
        drawn = re.findall(r"\d", "".join(panel[5 * index + 1 : 5 * index + 5]))
        assert sorted(map(int, drawn)) == sorted(digit for tile in hand for digit in tile)


@pytest.mark.parametrize("size", [(120, 35), (140, 42), (160, 48)])
def test_a_full_rack_has_large_digits_in_a_large_window(size):
    rack = Sitting(begin("triominos", 2), size).press("space").screen.query_one("#hand").canvas
    assert len(rack.spots) == 9 and not re.search(r"\d", "".join(rack.lines()))


@pytest.mark.parametrize("game", GAME_NAMES)
def test_large_print_follows_a_person_to_the_table_and_no_further(game):
    profile("Alice", "a")
    match = begin(game)
    match.players[0] = player_of(change_profile("a", lambda old: replace(old, large_print=True)))
    sitting = Sitting(match)
    assert sitting.app.looks.look.large and not sitting.press("q").app.looks.look.large


def shown(sitting, part):
    x, y, columns, rows = sitting.screen.query_one(part).region
    return [line[x : x + columns] for line in sitting.lines[y : y + rows]]


def test_large_print_keeps_large_digits_on_a_board_that_no_longer_fits():
    Settings().change("large_print", True)
    sitting = Sitting(play(begin("triominos", 4), 30), (120, 35))
    assert "┃" in "".join(shown(sitting, "#board"))


def test_the_log_gives_way_before_the_swords_shrink():
    sitting = Sitting(begin("sword"), (160, 48))
    assert sitting.shows("Log · click a line")
    assert not sitting.press("?").shows("Log · click a line")


def test_large_print_takes_nothing_from_a_small_triominos_table_and_enlarges_the_chosen_tile():
    def parts():
        sitting = Sitting(play(begin("triominos", 4, open_hands=True), 22))
        return len(shown(sitting, "#board")), shown(sitting, "#scores"), shown(sitting, "#hand")

    *usual, usual_hand = parts()
    Settings().change("large_print", True)
    *large, large_hand = parts()
    assert large == usual and "█" in "".join(large_hand) and "█" not in "".join(usual_hand)
