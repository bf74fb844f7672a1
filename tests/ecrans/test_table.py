"""Playing at the table, by keys and by mouse."""

import errno

import pytest
from ecrans.home import HomePage
from ecrans.setup.page import SetupPage
from ecrans.table.review import ReviewPage

from jeux.players import Level
from jeux.record import read_record
from jeux.registry import GAME_NAMES
from regles.triominos.model import Action, Hexagons, Lay
from regles.triple_triad.model import Captured, Cause
from sauvegardes import shelf
from tests.support.matches import before_a, begin, play, round_over
from tests.support.scenes import LONG_NAMES
from tests.support.sitting import Sitting


def on_disk():
    return read_record(shelf.entries()[0].path.read_bytes())


@pytest.mark.parametrize("game", GAME_NAMES)
def test_enter_and_space_alone_reach_the_end_and_every_move_is_saved(game):
    sitting = Sitting().open(SetupPage, game, 1).press("enter")
    match = sitting.page.match
    for _ in range(2000):
        if sitting.press("space", "enter").shows("Rematch"):
            break
        if len(match.steps) < 12:
            assert on_disk().steps == match.steps
    assert match.over and on_disk().steps == match.steps
    rematch = sitting.press("enter").page.match
    assert (rematch.players, rematch.options, len(rematch.steps), len(shelf.entries())) == (
        match.players,
        match.options,
        1,
        2,
    )


def test_continue_comes_first_and_opens_on_the_curtain():
    match = play(begin("triominos"), 5)
    Sitting(match).press("space", "ctrl+q")
    sitting = Sitting()
    assert sitting.shows("▶ Continue Triominos, round 1")
    assert sitting.press("enter").page.match.steps == match.steps
    assert sitting.page.seating.curtained


def combo():
    return before_a(
        "triple-triad", lambda event: isinstance(event, Captured) and event.by is Cause.COMBO, rules=["same", "plus"]
    )


def test_a_capture_is_marked_and_explained_before_enter_then_plays_wave_by_wave():
    match, move = combo()
    sitting = Sitting(match).press("space")
    sitting.page.top.point_at(move)
    assert sitting.paint().shows("The Combo takes") and sitting.text.count("Combo") >= 2
    assert not sitting.press("enter").shows("Combo║") and sitting.page.top.beat == 0
    first = len(sitting.frames) - 1
    sitting.wait(5)
    assert len(set(sitting.frames[first:])) >= 3
    assert sitting.page.top.beat is None and not sitting.timers


def test_an_animation_never_holds_up_a_key_and_can_be_switched_off():
    match, move = combo()
    sitting = Sitting(match).press("space")
    sitting.page.top.point_at(move)
    assert sitting.press("enter", "l").page.overlay
    sitting.shell.remember("animations", False)
    sitting.press("escape", "u", "r")
    assert (match.steps[-1].move, sitting.page.top.beat) == (move, None)


def test_triple_triad_by_mouse():
    match = begin("triple-triad", rules=["open"])
    sitting = Sitting(match).click((8 + 62 * match.to_move, 15)).click((26, 4))
    assert sitting.shows("At a1") and len(match.steps) == 1
    sitting.click((26, 4))
    assert match.steps[-1].written == "4 a1"
    assert sitting.click((26, 4)).shows("a1 is not free")
    assert sitting.press("enter").shows("Cell a1 already holds a card.")
    sitting.click("Undo")
    assert len(match.steps) == 1


def test_order_refuses_another_card_in_the_rules_terms():
    match = begin("triple-triad", rules=["open", "order"])
    assert Sitting(match).click((8 + 62 * match.to_move, 15)).shows("Under Order, the first card left must be played")


def test_a_hexagon_is_spelled_out_before_it_is_laid():
    match, move = before_a("triominos", lambda event: isinstance(event, Hexagons))
    sitting = Sitting(match).press("space")
    sitting.page.top.point_at(move)
    assert sitting.paint().shows(f"+ 50 (hexagon) = {move.tile.value + 50} points")


def test_the_arrows_reach_every_legal_place_and_keep_it_in_sight():
    match = play(
        begin("triominos", highest=6, seed=2),
        until=lambda match: len(match.state.board.tiles) > 40 and len(match.legal()) > 4,
    )
    sitting = Sitting(match).press("space")
    reached = set()
    for _ in match.legal():
        for _ in match.legal():
            reached.add(sitting.press("down").page.top._lay)
            assert any("chosen" in papers[:56] for _, _, papers in sitting.canvas.rows[1:16])
        sitting.press("right")
    assert reached == {move for move in match.legal() if isinstance(move, Lay)}


def test_the_curtain_shrinks_a_board_to_show_every_tile():
    match = play(begin("triominos", highest=6, seed=2), until=lambda match: len(match.state.board.tiles) > 50)
    board = "".join(line[:56] for line in Sitting(match).canvas.lines()[1:20])
    assert sum(map(board.count, "▲▼•")) == len(match.state.board.tiles)


@pytest.mark.parametrize("zoom", [[], ["z"]])
def test_the_curtain_pans_to_every_side_of_a_large_board(zoom):
    def tall(match):
        return match.to_move is not None and len({row for row, _column in match.state.board.tiles}) > 10

    match = next(filter(tall, (play(begin("triominos", highest=6, seed=seed), until=tall) for seed in range(99))))
    sitting = Sitting(match).press(*zoom)

    def more(arrow):
        return any(
            characters[x] == arrow and papers[x] == "raised"
            for characters, _, papers in sitting.canvas.rows[1:20]
            for x in range(56)
        )

    assert any(map(more, "▲▼◀▶"))
    for name, arrow in zip(("up", "down", "left", "right"), "▲▼◀▶", strict=True):
        sitting.press(*[name] * 20)
        assert not more(arrow)


def test_drawing_asks_first_when_a_tile_fits():
    match = play(begin("triominos"), until=lambda match: len(match.steps) > 1 and len(match.legal()) > 1)
    count = len(match.steps)
    sitting = Sitting(match).press("space", "d")
    assert sitting.shows("Draw anyway") and len(sitting.press("escape").page.match.steps) == count
    assert sitting.press("d", "enter").page.match.steps[-1].move is Action.DRAW
    assert sitting.press("u").shows("Something hidden has been seen")
    assert sitting.press("enter", "l").shows("was taken back")


def test_a_suit_that_may_not_be_given_is_dimmed_with_the_reason():
    def must_keep_a_diamond(match):
        state = match.state
        holds = any(card.suit == "D" for card in state.hands[match.to_move])
        return holds and len(state.swords[match.to_move]) >= 2 and match.legal()[0].verb == "give"

    sitting = Sitting(play(begin("sword"), until=must_keep_a_diamond)).press("space")
    assert "faded" in sitting.canvas.rows[18][2][:20]
    assert sitting.click("diamond").shows("A diamond may not be given once the grip is finished.")


def test_sword_tells_its_player_the_cards_drawn_and_received():
    match = play(begin("sword"), until=lambda match: len(match.steps) > 7 and match.state.may_lay)
    sitting = Sitting(match)
    assert not sitting.shows("gave you")
    assert sitting.press("space").shows("gave you") and sitting.shows("You drew")


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_hint_puts_the_cursor_on_the_experts_move(game):
    from jeux.computer import choose

    match = play(begin(game), 5)
    expected = choose(match.game, match.view(match.to_move), Level.EXPERT)
    sitting = Sitting(match).press("space", "h").think()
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
    assert sitting.wait(0.3).page.match.to_move == 0
    assert Sitting(computer_to_move()).think().press("enter").page.match.to_move == 0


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
        assert (len(match.steps), len(on_disk().steps)) == (3, 1)
        assert sitting.press("q").shows("Leave anyway?")
    assert not sitting.press("escape").wait(4).shows("Not saved")
    assert on_disk().steps == match.steps


def test_the_end_of_a_round_shows_the_arithmetic():
    match = play(begin("triominos"), until=round_over)
    sitting = Sitting(match, (160, 48))
    paid = match.steps[-1].events[-1]
    assert sitting.shows(f"holds {paid.hand[0]}") and sitting.shows(f"+{paid.points}")
    assert sitting.click("Next round").page.match.state.round == 2


def test_the_menu_reaches_every_key_by_mouse():
    sitting = Sitting(play(begin("triominos"), 9)).press("space").click("Menu")
    assert isinstance(sitting.click("Home").page, HomePage)


def test_a_review_marks_costly_moves_shows_the_better_one_and_plays_on():
    match = play(begin("triple-triad"))
    sitting = Sitting(match).press("right", "enter").think()
    review = sitting.page
    assert isinstance(review, ReviewPage) and "░" not in sitting.text
    assert sitting.press("down").shows("This move cost")
    position, better = review.position, review.regrets[review.position].better
    assert sitting.press("b").shows("Better:") and sitting.shows(f"at {str(better)[2:]}.")
    fork = sitting.press("p").page.match
    assert (fork.steps, len(shelf.entries())) == (match.steps[: position - 1], 2)


def test_the_two_answers_to_a_question_differ_in_french():
    sitting = Sitting(play(begin("sword"), 1), language="fr").press("u")
    assert sitting.shows("▶ Reprendre le coup Annuler")


def test_the_curtain_tells_a_turn_with_all_its_draws():
    def drew_thrice_and_laid(match):
        *draws, last = [getattr(step, "move", None) for step in match.steps[-4:]]
        return draws == [Action.DRAW] * 3 and isinstance(last, Lay)

    match = play(begin("triominos", 6, names=LONG_NAMES), until=drew_thrice_and_laid)
    sitting = Sitting(match)
    assert sitting.shows("draws 3 tiles: −15.") and sitting.shows(f"lays {match.steps[-1].move.tile}")
    assert sitting.shows("drew 3 −15")


def test_the_sword_cursor_starts_on_a_harmless_gift_and_warns_of_the_other():
    sitting = Sitting(begin("sword")).press("space")
    assert sitting.shows("needs a diamond.") and not sitting.shows("◀ diamond")
    assert sitting.press("left").shows("A diamond would help")
