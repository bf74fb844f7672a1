"""Playing at the table, by keys and by mouse."""

import errno

import pytest

from ecrans.drawing.look import Look, style
from ecrans.registry import GAMES
from ecrans.screens.home import HomeScreen
from ecrans.triominos.table import BoardCell
from ecrans.triple_triad.grid import GridCell
from ecrans.triple_triad.hand import HandSlot
from ecrans.widgets.log_dialog import LogDialog
from jeux.computer import choose
from jeux.players import Level
from jeux.record import read_record
from jeux.registry import GAME_NAMES
from regles.sword.model import Suit
from regles.triominos.model import Action, Hexagons, Lay
from regles.triple_triad.model import Captured, Cause
from sauvegardes import saves
from sauvegardes.settings import Settings
from tests.support.matches import before_a, begin, play, round_over
from tests.support.pointing import play_by_mouse, spot_of
from tests.support.scenes import LONG_NAMES
from tests.support.sitting import Sitting

SHORT = {"triple-triad": {}, "triominos": {"target": 50}, "sword": {"rounds": 1}}


def on_disk():
    return read_record(saves.entries()[0].path.read_bytes())


def on_paper(sitting, paper, columns, rows):
    """The letters in that part of the screen which are drawn on this paper."""
    colour = style("text", paper, Look()).bgcolor
    return [letter for row in sitting.cells[rows] for letter, pen in row[columns] if pen.bgcolor == colour]


def short_match_at_home(game):
    Settings().change(f"setup-{game}", {"options": SHORT[game]})
    return Sitting()


def assert_over_saved_and_played_again(sitting, match, ask_for_a_rematch):
    assert match.over and on_disk().steps == match.steps
    rematch = ask_for_a_rematch().match
    assert (rematch.players, rematch.options, len(rematch.steps)) == (match.players, match.options, 1)
    assert len(saves.entries()) == 2


@pytest.mark.slow
@pytest.mark.parametrize("game", GAME_NAMES)
def test_enter_and_space_alone_reach_the_end_and_every_move_is_saved(game):
    sitting = short_match_at_home(game).set_up(game, 1).press("enter")
    match = sitting.match
    for _ in range(500):
        if sitting.press("space", "enter").shows("See the table"):
            assert sitting.press("enter").shows("Rematch")
            break
        if len(match.steps) < 12:
            assert on_disk().steps == match.steps
    assert_over_saved_and_played_again(sitting, match, lambda: sitting.press("enter"))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_mouse_alone_reaches_the_end(game, monkeypatch):
    monkeypatch.setattr("jeux.match.fresh_seed", lambda: 1)
    sitting = short_match_at_home(game).click(f"{GAMES[game].title}  ").click("Start the match")  # not the tour
    match = sitting.match
    for _ in range(500):
        if match.over:
            sitting.click("See the table")
            break
        if match.to_move is None:
            sitting.click("▶ Next round")
        elif sitting.shows("press Space"):
            sitting.click("press Space")
        else:
            play_by_mouse(sitting)
    assert_over_saved_and_played_again(sitting, match, lambda: sitting.click("▶ Rematch"))


def test_continue_comes_first_and_opens_on_the_curtain():
    match = play(begin("triominos"), 5)
    assert Sitting(match).press("space", "ctrl+q").left
    sitting = Sitting()
    assert sitting.shows("▶ Continue Triominos, round 1")
    assert sitting.press("enter").match.steps == match.steps
    assert sitting.screen.hot_seat.curtained


def combo():
    return before_a(
        "triple-triad", lambda event: isinstance(event, Captured) and event.by is Cause.COMBO, rules=["same", "plus"]
    )


def test_a_capture_is_marked_and_explained_before_enter_then_plays_wave_by_wave():
    match, move = combo()
    sitting = Sitting(match).press("space")
    sitting.point_at(move)
    assert sitting.shows("The Combo takes") and sitting.text.count("Combo") >= 2
    assert not sitting.press("enter").shows("Combo║") and sitting.screen.table.beat == 0
    first = len(sitting.frames) - 1
    sitting.wait(5)
    assert len(set(sitting.frames[first:])) >= 3
    assert sitting.screen.table.beat is None
    frames = len(sitting.frames)
    assert len(sitting.wait(60).frames) == frames


def test_an_animation_never_holds_up_a_key_and_can_be_switched_off():
    match, move = combo()
    sitting = Sitting(match).press("space")
    sitting.point_at(move)
    assert sitting.press("enter").screen.table.beat == 0
    assert isinstance(sitting.press("l").screen, LogDialog)
    sitting.do(lambda: sitting.app.remember("animations", False))
    sitting.press("escape", "u", "r")
    assert (match.steps[-1].move, sitting.screen.table.beat) == (move, None)


def test_triple_triad_by_mouse():
    match = begin("triple-triad", rules=["open"])
    sitting = Sitting(match).click((8 + 62 * match.to_move, 14)).click((26, 4))
    assert sitting.shows("At a1") and len(match.steps) == 1
    sitting.click((26, 4))
    assert match.steps[-1].written == "4 a1"
    assert sitting.click((26, 4)).shows("a1 is not free")
    assert sitting.press("enter").shows("Cell a1 already holds a card.")
    sitting.click("Undo")
    assert len(match.steps) == 1


def test_hover_previews_a_capture_and_leaving_puts_the_cursor_back():
    match, move = combo()
    count, sitting = len(match.steps), Sitting(match).press("space")
    sitting.click(spot_of(sitting, HandSlot(sitting.screen.table.view.to_move, move.slot)))
    elsewhere = next(each for each in match.legal() if each.slot == move.slot and each.cell != move.cell)
    before = sitting.point_at(elsewhere).text
    assert sitting.hover(spot_of(sitting, GridCell(move.cell))).shows(f"At {str(move)[2:]}")
    assert sitting.shows("The Combo takes")
    assert sitting.hover((0, 0)).text == before and len(match.steps) == count


def test_hover_previews_a_tile_and_then_its_place():
    match, move = before_a("triominos", lambda event: isinstance(event, Hexagons), players=3)
    count, sitting = len(match.steps), Sitting(match).press("space")
    other = next(each for each in match.legal() if isinstance(each, Lay) and each.tile != move.tile)
    assert not sitting.point_at(other).shows("(hexagon)")
    assert sitting.hover(spot_of(sitting, move.tile)).shows("(hexagon)")
    assert not sitting.hover((0, 0)).shows("(hexagon)") and len(match.steps) == count

    def twice(match):
        tiles = [move.tile for move in match.legal() if isinstance(move, Lay)]
        return len(match.steps) > 2 and len(tiles) == 2 and tiles[0] == tiles[1]

    sitting = Sitting(play(begin("triominos"), until=twice), (160, 48)).press("space")
    assert sitting.shows("Place 1 of 2")
    table = sitting.screen.table
    assert sitting.hover(spot_of(sitting, BoardCell(table.choice.cells(table.cursor.tile)[1]))).shows("Place 2 of 2")
    assert sitting.hover((0, 0)).shows("Place 1 of 2")


def test_hover_previews_a_gift_and_enter_plays_what_is_previewed():
    sitting = Sitting(match := begin("sword")).press("space")
    spot, before = spot_of(sitting, Suit.DIAMONDS), sitting.text
    assert sitting.hover(spot).shows("A diamond would help")
    assert sitting.hover((0, 0)).text == before and len(match.steps) == 1
    sitting.hover(spot).press("enter")
    assert match.steps[-1].move.card.suit is Suit.DIAMONDS


def test_the_wheel_scrolls_the_log_back_to_the_deal_and_changes_nothing_else():
    sitting = Sitting(play(begin("sword"), 45), (160, 30)).press("space")
    log, before = sitting.screen.log_view.region, sitting.text
    spot, table = (log.x + 5, log.y + 5), [line[: log.x] for line in sitting.lines]

    assert not sitting.shows("The match begins")
    assert sitting.hover(spot).wheel(spot, -60).shows("The match begins")
    assert [line[: log.x].rstrip() for line in sitting.lines] == [line.rstrip() for line in table]
    sitting.wheel(spot, 60)
    assert [line[: log.right - 2] for line in sitting.lines] == [line[: log.right - 2] for line in before.split("\n")]


def test_the_wheel_scrolls_the_log_sheet_of_a_small_window():
    sitting = Sitting(play(begin("sword"), 45)).press("l")
    assert not sitting.shows("The match begins")
    assert sitting.wheel((40, 10), -60).shows("The match begins")


def test_order_refuses_another_card_in_the_rules_terms():
    match = begin("triple-triad", rules=["open", "order"])
    assert Sitting(match).click((8 + 62 * match.to_move, 15)).shows("Under Order, the first card left must be played")


def test_a_hexagon_is_spelled_out_before_it_is_laid():
    match, move = before_a("triominos", lambda event: isinstance(event, Hexagons))
    sitting = Sitting(match).press("space")
    sitting.point_at(move)
    assert sitting.shows(f"+ 50 (hexagon) = {move.tile.value + 50} points")


def test_the_arrows_reach_every_legal_place_and_keep_it_in_sight():
    match = play(
        begin("triominos", highest=6, seed=2),
        until=lambda match: len(match.state.board.tiles) > 40 and len(match.legal()) > 4,
    )
    sitting = Sitting(match).press("space")
    reached = set()
    for _ in match.legal():
        for _ in match.legal():
            reached.add(sitting.press("down").screen.table.lay)
            assert on_paper(sitting, "chosen", slice(56), slice(1, 16))
        sitting.press("right")
    assert reached == {move for move in match.legal() if isinstance(move, Lay)}


def test_the_zoom_shrinks_a_board_to_show_every_corner_and_the_curtain_leaves_its_size_alone():
    match = play(begin("triominos", highest=6, seed=2), until=lambda match: len(match.state.board.tiles) > 50)
    sitting = Sitting(match, (100, 29))
    board = sitting.screen.query_one("#board").region

    def numbers():
        return sum(map(str.isdigit, on_paper(sitting, "tray", slice(board.right), slice(board.y, board.bottom))))

    assert numbers() < len(match.state.board.digits)
    assert sitting.press("z") and numbers() == len(match.state.board.digits)
    assert sitting.press("z", "space").screen.query_one("#board").region == board
    assert numbers() < len(match.state.board.digits)


@pytest.mark.parametrize("zoom", [[], ["z"]])
def test_the_curtain_pans_to_every_side_of_a_large_board(zoom):
    def tall(match):
        return match.to_move is not None and len({row for row, _column in match.state.board.tiles}) > 10

    match = next(filter(tall, (play(begin("triominos", highest=6, seed=seed), until=tall) for seed in range(99))))
    sitting = Sitting(match).press(*zoom)

    def more(arrow):
        return arrow in on_paper(sitting, "mark", slice(56), slice(1, 16))

    assert any(map(more, "▲▼◀▶"))
    for name, arrow in zip(("up", "down", "left", "right"), "▲▼◀▶", strict=True):
        sitting.press(*[name] * 20)
        assert not more(arrow)


def test_drawing_asks_first_when_a_tile_fits():
    match = play(begin("triominos"), until=lambda match: len(match.steps) > 1 and len(match.legal()) > 1)
    count = len(match.steps)
    sitting = Sitting(match).press("space", "d")
    assert sitting.shows("Draw anyway") and len(sitting.press("escape").match.steps) == count
    assert sitting.press("d", "enter").match.steps[-1].move is Action.DRAW
    assert sitting.press("u").shows("The log will note the undo.")
    assert sitting.press("enter", "l").shows("takes back their own move")


def test_a_suit_that_may_not_be_given_is_dimmed_with_the_reason():
    def must_keep_a_diamond(match):
        state = match.state
        holds = any(card.suit == "D" for card in state.hands[match.to_move])
        return holds and len(state.swords[match.to_move]) >= 2 and match.legal()[0].verb == "give"

    sitting = Sitting(play(begin("sword"), until=must_keep_a_diamond)).press("space")
    assert on_paper(sitting, "faded", slice(20), slice(18, 19))
    assert sitting.click("grip finished").shows("A diamond may not be given once the grip is finished.")


def test_sword_tells_its_player_the_cards_drawn_and_received():
    match = play(begin("sword"), until=lambda match: len(match.steps) > 7 and match.state.may_lay)
    sitting = Sitting(match)
    assert not sitting.shows("gave you")
    assert sitting.press("space").shows("gave you") and sitting.shows("You drew")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_hint_puts_the_cursor_on_the_experts_move(game):
    match = play(begin(game), 5)
    expected = choose(match.game, match.view(match.to_move), Level.EXPERT)
    sitting = Sitting(match).press("space", "h")
    assert sitting.shows("Hint: ")
    sitting.press("enter")
    assert match.steps[6].move == expected


def computer_to_move():
    match = begin("triple-triad", computers={1: Level.EASY}, rules=["open"])
    return play(play(match, until=lambda match: match.to_move == 0), 1)


def test_the_computer_waits_long_enough_to_be_followed_unless_hurried():
    match = computer_to_move()
    sitting = Sitting(match).wait(0.9)
    assert match.to_move == 1
    assert sitting.wait(0.3).match.to_move == 0
    assert Sitting(computer_to_move()).press("enter").match.to_move == 0


@pytest.mark.parametrize("name", ["u", "q", "ctrl+c", "?"])
def test_the_computers_move_is_dropped_after_undo_leaving_or_quitting(name):
    match = computer_to_move()
    sitting = Sitting(match).press(name)
    steps = list(match.steps)
    sitting.wait(10)
    assert match.steps == steps == on_disk().steps


def test_a_full_disk_is_told_play_goes_on_and_saving_resumes(monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    sitting = Sitting(match := begin("sword", open_hands=True))
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        assert sitting.press("enter", "enter").shows("Not saved: the disk is full")
        assert (len(match.steps), len(on_disk().steps)) == (5, 1)  # two gifts, and a lay after each
        assert sitting.press("q").shows("Leave anyway?")
    assert not sitting.press("escape").wait(4).shows("Not saved")
    assert on_disk().steps == match.steps


def test_the_end_of_a_round_shows_the_arithmetic():
    match = play(begin("triominos"), until=round_over)
    sitting = Sitting(match, (160, 48))
    paid = match.steps[-1].events[-1]
    assert sitting.shows(f"held {paid.hand[0]}") and sitting.shows(f"+{paid.points}")
    assert sitting.click("Next round").match.state.round == 2


def test_the_menu_reaches_every_key_by_mouse():
    sitting = Sitting(play(begin("triominos"), 9)).press("space").click("Menu")
    assert isinstance(sitting.click("Home").screen, HomeScreen)


@pytest.mark.slow
def test_the_two_answers_to_a_question_differ_in_french():
    sitting = Sitting(play(begin("sword"), 1), language="fr").press("u")
    assert sitting.shows("▶ Annuler le coup Le garder")


def test_the_curtain_tells_a_turn_with_all_its_draws():
    def drew_thrice_and_laid(match):
        *draws, last = [getattr(step, "move", None) for step in match.steps[-4:]]
        return draws == [Action.DRAW] * 3 and isinstance(last, Lay)

    match = play(begin("triominos", 6, names=LONG_NAMES), until=drew_thrice_and_laid)
    sitting = Sitting(match)
    assert sitting.shows("draws 3 tiles: −15.") and sitting.shows(f"lays {match.steps[-1].move.tile}")
    assert sitting.shows("drew 3 tiles −15")


def test_the_sword_cursor_starts_on_a_harmless_gift_and_warns_of_the_other():
    sitting = Sitting(begin("sword")).press("space")
    assert sitting.screen.table.suit != "D" and not sitting.shows("would help")
    assert sitting.press("right").shows("A diamond would help")
