"""No frame depends on what the person at the keyboard may not see, and no widget holds it.

Two matches differ only in the hidden pieces. The same keys are pressed at both, and every frame must be the same.
"""

import asyncio
from contextvars import Context

import pytest
from textual.app import App

from ecrans.book.topics import Topic
from ecrans.drawing.canvas import Canvas
from ecrans.game_api.entry import GameEntry
from ecrans.screens.saves import SavesScreen
from ecrans.widgets.dialogs import ConfirmDialog
from jeux.match import Match
from jeux.players import Level
from jeux.referee import Referee
from jeux.registry import GAME_NAMES
from jeux.snapshot import Snapshot
from tests.support.clock import JumpingLoop
from tests.support.matches import begin, play, twins
from tests.support.reach import pieces_among, reachable
from tests.support.sitting import OPEN, Sitting

OPENERS = ("l", "?", "i", "s", "m", "ctrl+p")
# The referee has the match, and the app has the referee. The book's examples have pieces of their own.
NOT_A_WIDGETS_OWN = (Referee, App, asyncio.AbstractEventLoop, asyncio.Future, Context, GameEntry, Topic)


@pytest.fixture
def at_twins(monkeypatch, tmp_path):
    """Runs a visit to each twin in a folder of its own, where the home screen has no match to continue."""

    def on_time(loop, _executor, work):
        # A real thread would race the frame that says "Looking for the best move".
        future, result = loop.create_future(), work()
        loop.call_later(0.01, lambda: future.done() or future.set_result(result))
        return future

    monkeypatch.setattr(JumpingLoop, "run_in_executor", on_time)

    def results(visit, game, **table):
        for number, match in enumerate(twins(game, **table)):
            monkeypatch.setenv("TRILUDE_HOME", str(tmp_path / str(number)))
            yield visit(match)
            OPEN[-1].close()

    return results


def looks(sitting):
    """Tries every way to look without playing, and yields while each one is open."""
    table, (columns, rows) = sitting.screen, sitting.size
    for opener in OPENERS:
        yield sitting.press(opener)
        if opener == "ctrl+p":
            yield sitting.paste("hand")
        if sitting.screen is not table or table.pane:
            sitting.press("escape")
        assert sitting.screen is table and not table.pane
    for name in ("z", "ctrl+l", "ctrl+l"):
        yield sitting.press(name)
    for picture in (*table.table_widget.children, table.log_view):
        x, y, width, height = picture.region
        for eighth in (1, 3, 4, 7) if width else ():
            yield sitting.hover((x + width * eighth // 8, y + height * eighth // 8))
    yield sitting.wheel((columns - 5, rows // 2), -2)
    yield sitting.hover((0, 0))


def looked_at(sitting):
    """A digest of each row with its colours, which `frames` lacks."""
    return [[hash(tuple(row)) for row in sitting.cells] for _look in looks(sitting)]


def finish_the_turn(sitting):
    match = sitting.match
    seat = match.to_move
    for _ in range(8):
        if sitting.press("enter").match.to_move != seat:
            return sitting
    raise AssertionError(f"Enter does not end the turn:\n{sitting.text}")


def held_by_widgets(sitting):
    widgets = [widget for screen in sitting.app.screen_stack for widget in screen.walk_children(with_self=True)]
    return reachable(*widgets, short_of=NOT_A_WIDGETS_OWN)


def assert_holds_only_what_is_seen_by(seat, sitting):
    match, held = sitting.match, held_by_widgets(sitting)
    view = match.view(seat)
    assert not held[Match] and not held[type(match.state)]
    # What everyone saw earlier, even of a move since taken back, is no secret.
    steps = [*match.steps, *(step for undone in match._undone for step in undone)]
    seen = [view, *(match.rules.view(step.state, None) for step in steps)]
    assert view in [each.view for each in held[Snapshot]]
    assert all(each in seen for each in held[type(view)])
    dealt = pieces_among(reachable(match.state.hands, getattr(match.state, "pile", ())))
    hidden = dealt - pieces_among(reachable(seen))
    assert hidden and not hidden & pieces_among(held)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
@pytest.mark.parametrize("game", GAME_NAMES)
def test_nothing_of_the_other_hand_reaches_any_frame(game, size, at_twins):
    def seen(match):
        sitting = Sitting(match, size).press("enter")
        cells = looked_at(sitting)
        sitting.resize(40, 10).resize(*size).press("space")
        cells += looked_at(sitting)
        assert sitting.press("h").shows("Hint: ")
        finish_the_turn(sitting).wait(3).press("enter", "enter")
        cells += looked_at(sitting)
        assert sitting.shows("Bruno, your turn: press Space")
        return list(sitting.frames), cells, sitting.press("space").text

    (first, first_cells, first_hand), (second, second_cells, second_hand) = at_twins(seen, game)
    assert first == second
    assert first_cells == second_cells
    assert first_hand != second_hand


@pytest.mark.slow
@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_computers_hand_is_never_shown_nor_held(game, at_twins):
    def seen(match):
        sitting = Sitting(match)
        sitting.do(lambda: sitting.app.remember("pace", "slow"))
        assert not sitting.shows("press Space")
        assert finish_the_turn(sitting).shows("Bruno is thinking")
        cells = looked_at(sitting)
        assert sitting.shows("Bruno is thinking")
        assert_holds_only_what_is_seen_by(0, sitting)
        return sitting.frames, cells

    first, second = at_twins(seen, game, computers={1: Level.EASY, 2: Level.EASY})
    assert first == second


@pytest.mark.slow
@pytest.mark.parametrize("game", GAME_NAMES)
def test_no_widget_holds_a_hidden_hand_whatever_is_open(game):
    sitting = Sitting(twins(game)[0], (160, 48))
    assert_holds_only_what_is_seen_by(None, sitting)
    for _look in looks(sitting.press("space")):
        if sitting.screen.is_modal or sitting.screen.pane:
            assert_holds_only_what_is_seen_by(0, sitting)
    assert_holds_only_what_is_seen_by(0, sitting.press("h"))

    # The pane and the log stay open while the curtain falls and lifts.
    assert_holds_only_what_is_seen_by(None, finish_the_turn(sitting.press("?")))
    assert sitting.screen.pane
    assert_holds_only_what_is_seen_by(1, sitting.press("space"))
    for _look in looks(finish_the_turn(sitting).press("?")):
        if sitting.screen.is_modal or sitting.screen.pane:
            assert_holds_only_what_is_seen_by(None, sitting)
    assert_holds_only_what_is_seen_by(None, sitting)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
@pytest.mark.parametrize("game", GAME_NAMES)
def test_no_picture_or_text_of_a_hand_stays_behind_the_curtain(game, size, at_twins):
    """Bruno looks at his hand, which differs between the twins, and then takes back Alice's move."""

    def kept(match):
        sitting = Sitting(play(match, until=lambda match: match.to_move == 1), size)
        sitting.press("space", "?", "escape", "l", "escape").hover((size[0] - 5, 10)).hover((0, 0)).press("u")
        if isinstance(sitting.screen, ConfirmDialog):
            sitting.press("enter")
        assert sitting.shows("Alice, your turn: press Space")
        assert_holds_only_what_is_seen_by(None, sitting)
        pictures = sorted(each.lines() for each in held_by_widgets(sitting)[Canvas])
        return pictures, sitting.screen.log_view.lines

    first, second = at_twins(kept, game)
    assert first[0] and first == second


@pytest.mark.parametrize("game", GAME_NAMES)
def test_undo_and_redo_into_another_turn_land_on_the_curtain(game):
    match = play(begin(game), until=lambda match: match.to_move == 0 and getattr(match.steps[-1], "seat", 0) != 0)
    sitting = Sitting(match).press("space", "u")
    if isinstance(sitting.screen, ConfirmDialog):
        sitting.press("enter")
    assert_holds_only_what_is_seen_by(None, sitting)
    assert sitting.shows("press Space") and sitting.shows("Alice takes back")
    assert sitting.press("space", "r").shows("Alice, your turn: press Space")
    assert_holds_only_what_is_seen_by(None, sitting)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_list_of_saves_shows_and_holds_no_hand(game, at_twins):
    def listing(match):
        sitting = Sitting(match).press("space", "q").open(SavesScreen)
        assert sitting.press("v").shows("Only a finished match can be reviewed")
        held = held_by_widgets(sitting)
        assert [each.view for each in held[Snapshot]] == [match.view(None)]
        assert not held[Match] and not held[type(match.state)]
        # The list, on the left, has the time of day.
        left = sitting.screen.query_one("#preview").region.x
        return [line[left:] for frame in sitting.frames[-2:] for line in frame.splitlines()]

    first, second = at_twins(listing, game)
    assert first == second


def test_only_space_or_its_bar_lifts_the_curtain():
    sitting = Sitting(begin("sword")).press("enter", "enter", "left", "h", "tab").click((40, 17))
    hot_seat = sitting.screen.hot_seat
    assert sitting.click("Show my hand").shows("To lift the curtain, press Space or click the bar just above.")
    sitting.press("m").click("Show my hand").press("space", "escape")
    sitting.press("ctrl+p").paste("show my hand").press("enter")
    assert hot_seat.curtained and not any("give a card" in frame for frame in sitting.frames)
    sitting = Sitting(begin("sword")).click("press Space")
    assert not sitting.screen.hot_seat.curtained and sitting.shows("give a card")


def test_a_window_too_small_takes_no_key():
    sitting = Sitting(begin("sword"))
    before = sitting.text
    assert sitting.resize(79, 24).shows("Make the window larger")
    assert sitting.press("space", "enter").resize(1, 1).resize(80, 24).text == before


@pytest.mark.parametrize(
    ("game", "options"),
    [("triple-triad", {"rules": ["open"]}), ("triominos", {"open_hands": True}), ("sword", {"open_hands": True})],
)
def test_open_hands_need_no_curtain(game, options):
    sitting = Sitting(begin(game, **options)).press(*["enter"] * 8)
    assert len(sitting.match.steps) > 4
    assert not any("press Space" in frame for frame in sitting.frames)
