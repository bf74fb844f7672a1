"""One press, one intention: a double click, a held key or an impatient tap does one thing."""

import pytest
from textual import events

from ecrans.screens.home import HomeScreen
from ecrans.screens.match.screen import GameScreen
from ecrans.screens.messages import Analyse
from ecrans.screens.profiles import ProfilesScreen
from ecrans.screens.saves import SavesScreen
from ecrans.screens.settings import SettingsScreen
from ecrans.terminal.presses import AFTER_COMPUTER, BOUNDARY, PressGuard
from ecrans.triple_triad.collection.claim import ClaimScreen
from ecrans.triple_triad.collection.picker import PickerScreen
from ecrans.widgets.dialogs import ConfirmDialog
from jeux.players import Level
from jeux.registry import GAME_NAMES
from regles.triominos.model import Lay
from sauvegardes import saves
from sauvegardes.profiles import read_roster
from sauvegardes.settings import Settings
from tests.support.matches import begin, play, round_over, saved_file
from tests.support.profiles import COMPUTER, between, profile, stored
from tests.support.scenes import at_stake, club, picking
from tests.support.sitting import Sitting
from tests.support.tours import AT_THE_TABLE, TOURS

IGNORED = "Not so fast"
LAST_PRESS = {"triple-triad": "Enter Play", "triominos": "Enter Lay", "sword": "Enter Give"}


def hold(sitting, key, seconds):
    """As a keyboard does: one press, half a second, then repeats."""
    return sitting.press(key).wait(0.45).tap(*[key] * round((seconds - 0.5) / 0.1))


def about_to_end_a_turn(game, **table):
    """The hand is in sight, and one Enter passes the turn on."""
    sitting = Sitting(play(begin(game, **table), until=lambda match: match.to_move == 0 and can_place(match)))
    if sitting.screen.hot_seat.curtained:
        sitting.press("space")
    if not sitting.shows(LAST_PRESS[game]):
        sitting.press("enter")
    assert sitting.shows(LAST_PRESS[game]) and sitting.match.to_move == 0
    return sitting


def can_place(match):
    return match.game.name != "triominos" or any(isinstance(move, Lay) for move in match.legal())


def at_the_last_move(match):
    last = match.steps.pop()
    return Sitting(match).press("space").point_at(last.move)


# The guard alone


@pytest.mark.parametrize("seconds", [BOUNDARY, AFTER_COMPUTER])
def test_the_last_press_counts_again_once_it_has_stopped_for_long_enough(seconds):
    def admitted(*times):
        guard = PressGuard()
        assert guard.admits("enter", 0) and guard.admits("enter", 0.01)
        guard.boundary(10, seconds)
        return [guard.admits("enter", 10 + time * seconds) for time in times]

    assert admitted(0.99) == [False]
    assert admitted(1.01, 1.02) == [True, True]
    assert admitted(0.9, 1.8, 2.7, 3.8) == [False, False, False, True]
    assert admitted(-5, 0.9) == [False, False]  # a press that waited in the queue shortens nothing


def test_a_short_boundary_never_cuts_a_long_one_and_a_click_boundary_spares_keys():
    guard = PressGuard()
    guard.admits("enter", 0)
    guard.click_boundary(1)
    assert guard.admits("enter", 1)
    guard.boundary(2)
    guard.boundary(2.1, AFTER_COMPUTER)
    assert not guard.admits("enter", 2.6)


def test_a_click_is_the_same_within_one_cell():
    guard = PressGuard()
    guard.admits((10, 5), 0)
    guard.boundary(0)
    assert [guard.admits(spot, 0.1) for spot in ((10, 5), (11, 4), (12, 5))] == [False, False, True]


# The curtain


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_double_click_on_the_footer_plays_once_and_leaves_the_curtain_down(game):
    sitting = about_to_end_a_turn(game)
    count, spot = len(sitting.match.steps), sitting.find(LAST_PRESS[game])
    assert sitting.click(spot, times=3).shows(IGNORED)
    assert len(sitting.match.steps) == count + 1 and sitting.screen.hot_seat.curtained
    assert sitting.click("Show my hand").screen.hot_seat.curtained


def test_a_double_click_plays_once_with_open_hands_too():
    sitting = about_to_end_a_turn("sword", open_hands=True)
    count = len(sitting.match.steps)
    made = sitting.click("Enter Give", times=2).match.steps[count:]
    assert [step.move.verb for step in made] == ["give", "lay"]


def test_a_double_click_on_the_bar_only_lifts_the_curtain():
    sitting = Sitting(begin("sword")).click("press Space", times=2)
    assert sitting.shows("give a card") and sitting.shows(IGNORED) and len(sitting.match.steps) == 1


def test_the_prompt_says_for_a_moment_that_a_press_was_ignored():
    sitting = about_to_end_a_turn("sword").tap("enter", "enter")
    assert sitting.shows(IGNORED) and not sitting.shows("when only")
    assert not sitting.wait(2).shows(IGNORED)
    assert sitting.tap("enter").shows("Press Space when only Bruno is looking.")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAME_NAMES)
def test_enter_and_space_in_turn_are_never_slowed(game):
    keys = ["space", "enter"] * 6
    quick, slow = Sitting(begin(game)).burst(*keys), Sitting(begin(game)).press(*keys)
    assert quick.match.steps == slow.match.steps and len(quick.match.steps) > 3
    assert not any(IGNORED in frame for frame in quick.frames)


def test_shift_alone_is_not_another_key_and_caps_lock_makes_none():
    for seed in range(3):
        saved_file(begin("sword", seed=seed))
    Sitting().open(SavesScreen).tap("d", "left_shift", "d", "caps_lock", "D")
    assert len(saves.entries()) == 2


# Endings


@pytest.mark.parametrize("game", GAME_NAMES)
def test_enter_twice_on_a_last_move_leaves_the_result_in_sight(game):
    short = {"triominos": {"target": 50}, "sword": {"rounds": 1}}.get(game, {})
    sitting = at_the_last_move(match := play(begin(game, **short))).tap("enter", "enter", gap=0.12)
    assert sitting.match is match and match.over and sitting.shows("Final score") and sitting.shows(IGNORED)
    assert sitting.wait(0.5).tap("enter").match is match
    assert sitting.wait(BOUNDARY).tap("enter", "enter").shows("Rematch") and sitting.match is match
    assert sitting.wait(BOUNDARY).tap("enter").match is not match


def test_a_held_enter_stops_at_the_end_of_a_round_and_again_after_the_deal():
    match = play(begin("sword", open_hands=True), until=round_over)
    count = len(match.steps)
    sitting = hold(at_the_last_move(match), "enter", 2)
    assert len(match.steps) == count and sitting.shows("Next round")
    hold(sitting, "enter", 2)
    assert (len(match.steps), match.state.round) == (count + 1, 2)


def test_a_held_enter_stops_at_the_end_of_a_match_on_the_analysis_board():
    sitting = Sitting().post(Analyse(play(begin("triple-triad"), 8)))
    board = sitting.screen
    hold(sitting, "enter", 2)
    assert board.table.view.over and sitting.screen is board and sitting.shows(IGNORED)


@pytest.mark.slow
@pytest.mark.parametrize("pace", ["instant", "normal"])
@pytest.mark.parametrize("start", ["setup", "table", "result"])
def test_holding_enter_for_ten_seconds_against_the_computer_for_all_costs_no_card(start, pace):
    alice = profile("Alice")
    Settings().change("pace", pace)
    players = [{"name": "Alice"}, {"computer": "normal"}]
    Settings().change("setup-triple-triad", {"players": players, "terms": {"stake": "all"}})
    match = between(alice, COMPUTER, stake="all")
    if start == "setup":
        sitting = Sitting().set_up("triple-triad", 1)
    else:
        sitting = Sitting(play(match) if start == "result" else play(match, until=lambda match: match.to_move == 0))
    before, count = stored(alice), len(match.steps)
    hold(sitting, "enter", 10)
    assert stored(alice) == before and len(saves.entries()) == (start != "setup")
    if start == "table":
        assert len(match.steps) == count + 2  # one move, and the computer's reply
    else:
        assert isinstance(sitting.screen, PickerScreen)
    assert sitting.shows("All") and sitting.shows(IGNORED)


def test_a_held_enter_stops_before_the_cards_are_picked_and_before_they_are_taken():
    sitting = hold(at_stake(), "enter", 2)
    assert isinstance(sitting.screen, ClaimScreen) and not sitting.shows("Picked")
    before = read_roster().profiles
    assert hold(sitting, "enter", 2).shows("Take 2 cards") and read_roster().profiles == before
    assert hold(sitting, "enter", 2).shows("Duplicate")
    hold(sitting, "enter", 2)
    assert isinstance(sitting.screen, GameScreen) and sitting.match.over and read_roster().profiles != before


def choices_of(seat, match, since):
    return sum(step.seat == seat and not match.game.is_forced(step.events) for step in match.steps[since:])


@pytest.mark.parametrize("keys", ["l", "? tab c", "ctrl+p h i n t"])
def test_the_enter_that_closes_a_dialog_plays_no_move(keys):
    sitting = Sitting(match := begin("sword"), (120, 30)).press("space", *keys.split())
    assert sitting.screen.is_modal
    assert hold(sitting, "enter", 1).shows(IGNORED) and len(match.steps) == 1


def test_a_held_enter_takes_a_move_back_and_does_not_play_it_again():
    sitting = Sitting(match := play(begin("triple-triad", rules=["open"]), 1)).press("m").choose("Undo")
    assert hold(sitting, "enter", 2).shows(IGNORED) and len(match.steps) == 1


def test_a_held_enter_opens_a_question_and_does_not_answer_it():
    sitting = Sitting(match := play(begin("sword"), 1)).press("m").choose("Undo")
    assert isinstance(hold(sitting, "enter", 2).screen, ConfirmDialog) and len(match.steps) == 2
    assert hold(sitting, "enter", 2).shows(IGNORED) and len(match.steps) == 1


# Hurrying the computer


@pytest.mark.parametrize("game", GAME_NAMES)
def test_tapping_enter_hurries_the_computer_and_never_plays_the_next_turn(game):
    sitting = about_to_end_a_turn(game, computers={1: Level.EASY, 2: Level.EASY})
    match, count = sitting.match, len(sitting.match.steps)
    assert sitting.press("enter").shows("Bruno is thinking")
    sitting.tap(*["enter"] * 5)
    assert match.to_move == 0
    before = sitting.screen.table.cursor
    sitting.tap(*["enter"] * 8, gap=0.3)
    assert choices_of(0, match, count) == 1 and sitting.screen.table.cursor == before
    assert sitting.shows(IGNORED) and not sitting.wait(0.15).tap("enter").shows(IGNORED)


def test_tapping_space_hurries_the_computer_and_never_lifts_the_next_curtain():
    sitting = about_to_end_a_turn("sword", computers={1: Level.EASY}).press("enter").tap("space", "space")
    assert sitting.match.to_move == 2
    assert sitting.tap(*["space"] * 8, gap=0.3).shows("Chloé, your turn: press Space")
    assert sitting.wait(0.15).tap("space").shows("Chloé: ")


def test_clicking_faster_again_and_again_never_plays_the_next_turn():
    sitting = about_to_end_a_turn("triominos", computers={1: Level.EASY}).press("enter")
    count = len(sitting.match.steps)
    sitting.click("Faster", times=12)
    assert {step.seat for step in sitting.match.steps[count:]} == {1} and sitting.match.to_move == 0


@pytest.mark.parametrize(("pace", "seconds"), [("instant", 0), ("fast", 0.5), ("normal", 1.1), ("slow", 2.5)])
def test_the_computer_keeps_the_pace_that_is_set(pace, seconds):
    """By the sitting's clock, which stands still while the computer thinks."""
    Settings().change("pace", pace)
    sitting = about_to_end_a_turn("triple-triad", computers={1: Level.EASY})
    sitting.do(lambda: sitting.app.remember("animations", False)).press("enter")
    if seconds:
        assert sitting.wait(seconds - 0.1).match.to_move == 1
        sitting.wait(0.1)
    assert sitting.match.to_move == 0


def test_a_pace_chosen_in_mid_match_applies_at_once_and_is_remembered():
    sitting = about_to_end_a_turn("triple-triad", computers={1: Level.EASY}).press("enter").open(SettingsScreen)
    assert sitting.choose("Computer's pace").press("left", "left").shows("Instant")
    assert sitting.wait(10).match.to_move == 1
    assert sitting.press("escape").match.to_move == 0 and Settings().pace == "instant"


# Space


@pytest.mark.slow
@pytest.mark.parametrize("spaces", [Sitting.burst, Sitting.tap, Sitting.press])
def test_five_spaces_in_the_deck_picker_show_one_players_decks_and_pick_none(spaces):
    sitting = spaces(picking().press("enter"), *["space"] * 5)
    assert sitting.shows("Alice picks a deck") and sitting.shows("Monsters")
    assert not any("Bruno picks" in frame for frame in sitting.frames)
    assert hold(sitting, "enter", 1).shows("Bruno: press Space to see your decks")


@pytest.mark.parametrize("game", GAME_NAMES)
def test_space_confirms_no_move(game):
    sitting = about_to_end_a_turn(game)
    before = sitting.text
    assert sitting.press("space", "space").text == before


@pytest.mark.parametrize("keys", ["u", "m", "? c", "ctrl+p"])
def test_space_answers_no_dialog_at_the_table(keys):
    sitting = Sitting(play(begin("sword"), 1)).press(*keys.split())
    dialog = sitting.screen
    assert dialog.is_modal and sitting.press("space", "space").screen is dialog


def test_space_confirms_nothing_at_the_end_of_a_round_a_match_or_a_stake():
    for sitting in (Sitting(play(begin("sword"), until=round_over)), at_stake()):
        before = sitting.text
        assert sitting.press("space").text == before
    before = sitting.press("enter").text
    assert isinstance(sitting.screen, ClaimScreen) and sitting.press("space").text == before


# Escape, Alt and deleting


def test_escape_then_enter_puts_the_card_back_and_takes_it_again():
    sitting = about_to_end_a_turn("triple-triad")
    count, first = len(sitting.match.steps), len(sitting.frames)
    assert sitting.tap("escape", "enter", gap=0.06).shows("choose a cell")
    assert "choose a card" in sitting.frames[first] and len(sitting.match.steps) == count


@pytest.mark.parametrize(("key", "character"), [("alt+d", None), ("alt+d", "d"), ("alt+shift+d", "D")])
def test_alt_with_a_letter_is_not_that_letter(key, character):
    saved_file(begin("sword"))
    sitting = Sitting().open(SavesScreen).post(events.Key(key, character))
    assert len(saves.entries()) == 1
    sitting.press("D")
    assert saves.entries() == []


@pytest.mark.parametrize("key", ["d", "delete"])
def test_holding_the_key_that_deletes_takes_one_save(key):
    for seed in range(4):
        saved_file(begin("sword", seed=seed))
    sitting = hold(Sitting().open(SavesScreen), key, 2)
    assert len(saves.entries()) == 3 and sitting.shows("Press u to bring it back")
    sitting.wait(BOUNDARY).tap(key)
    assert len(saves.entries()) == 2
    sitting.click("Delete", times=2)
    assert len(saves.entries()) == 1


def test_holding_enter_on_delete_takes_one_profile():
    sitting = club().open(ProfilesScreen).press("enter").choose("Delete")
    hold(sitting, "enter", 2)
    assert len(read_roster().profiles) == 1 and isinstance(sitting.screen, ProfilesScreen)


def test_a_held_q_leaves_the_match_but_not_the_app():
    sitting = hold(Sitting(begin("sword")), "q", 2)
    assert isinstance(sitting.screen, HomeScreen) and not sitting.left


# Keys that come faster than screens


@pytest.mark.slow
@pytest.mark.parametrize("tour", [*TOURS, "table"])
def test_a_burst_of_keys_ends_where_the_same_keys_end_one_by_one(tour, monkeypatch, tmp_path):
    keys, words = TOURS.get(tour, AT_THE_TABLE)

    def after(send):
        monkeypatch.setenv("TRILUDE_HOME", str(tmp_path / send.__name__))
        sitting = Sitting() if tour in TOURS else Sitting().set_up("sword", 1)
        text = send(sitting, *keys.split()).wait(5).text
        assert sitting.shows(words), text
        sitting.close()
        return text

    assert after(Sitting.press) == after(Sitting.burst)


def test_slow_taps_that_hurry_the_computer_do_not_play_the_next_turn():
    Settings().change("pace", "slow")
    match = play(begin("sword", computers={1: Level.EASY, 2: Level.EASY}), until=lambda match: match.to_move == 1)
    before = len(match.steps)
    sitting = Sitting(match).wait(1).tap(*["enter"] * 12, gap=0.55)
    assert match.to_move == 0 and not choices_of(0, match, before) and sitting.shows(IGNORED)
