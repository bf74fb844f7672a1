"""The celebration at the end of a match, and the remark on a winner under the target."""

import pytest

from ecrans.cli import main
from ecrans.drawing.canvas import Canvas
from ecrans.drawing.emblems import paint_winners
from ecrans.drawing.lettering import put_large
from ecrans.drawing.look import Look, style
from ecrans.i18n.names import names_of
from ecrans.screens.celebration import SECONDS, CelebrationScreen
from ecrans.screens.home import HomeScreen
from ecrans.screens.match.screen import GameScreen
from ecrans.terminal.presses import BOUNDARY
from jeux.players import Player
from jeux.record import write_record
from jeux.registry import GAME_NAMES
from regles.triominos.model import Action
from sauvegardes.settings import Settings
from tests.support.matches import NAMES, begin, play
from tests.support.sitting import Sitting

SHORT = {"triple-triad": {}, "triominos": {"target": 50}, "sword": {"rounds": 1}}


def finished(game, wanted, **table):
    matches = (play(begin(game, seed=seed, **SHORT[game] | table), seed=seed) for seed in range(300))
    return next(match for match in matches if wanted(match.state))


def ending(game="sword", winners=1, table=None, **sitting):
    """The last move has just been played, with Enter."""
    match = finished(game, lambda state: len(state.winners) == winners, **table or {})
    last = match.steps.pop()
    ended = Sitting(match, **sitting).press("space").point_at(last.move).tap("enter")
    assert match.over and isinstance(ended.screen, CelebrationScreen)
    return ended


def fallen_back(seed):
    """Once the target is reached, the leader draws whenever that is allowed."""
    match = play(begin("triominos", seed=seed, target=200), until=lambda match: match.state.last_round)
    leader = match.state.scores.index(max(match.state.scores))
    while not match.over:
        match.play(max(match.legal(), key=lambda move: (move is Action.DRAW) == (match.to_move == leader)))
    return match


def large(text, columns=76, rows=9):
    canvas = Canvas(columns, rows)
    return put_large(canvas, text, "gold", "tray") and canvas.rows


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_winner_comes_first_and_the_ledger_after(game, size):
    sitting = ending(game, size=size)
    assert sitting.shows(f"{NAMES[sitting.match.state.winners[0]]} wins the match!")
    assert not any("Rematch" in frame for frame in sitting.frames)
    gold = style("text", "gold", Look()).bgcolor
    assert sum(pen.bgcolor == gold for row in sitting.cells[: size[1] // 2] for _letter, pen in row) > size[0]
    assert sitting.text != sitting.wait(0.5).text
    assert sitting.wait(SECONDS).shows("Rematch") and sitting.shows("★")


def test_nothing_runs_or_is_replayed_once_it_is_over():
    sitting = ending()
    celebration = sitting.screen
    frames = len(sitting.wait(SECONDS + 1).frames)
    assert len(sitting.wait(10).frames) == frames and not celebration.is_running
    assert isinstance(sitting.resize(160, 48).press("ctrl+l", "l", "escape").screen, GameScreen)
    assert isinstance(Sitting(finished("triominos", lambda state: True)).screen, GameScreen)


def test_a_resize_or_another_language_does_not_start_it_again():
    sitting = ending().wait(SECONDS - 1).resize(160, 48).press("ctrl+l")
    assert sitting.shows("gagne la partie") and sitting.wait(1).shows("Revanche")


def test_it_ends_even_if_its_time_runs_out_in_a_window_too_small():
    assert ending().resize(40, 10).wait(SECONDS + 1).resize(80, 24).shows("Rematch")


@pytest.mark.parametrize("key", ["enter", "space", "escape"])
def test_a_key_skips_it_and_twice_does_no_more(key):
    sitting = ending().wait(BOUNDARY)
    match = sitting.match
    assert sitting.tap(key, key).shows("Rematch") and sitting.match is match
    assert isinstance(sitting.screen, GameScreen)


@pytest.mark.parametrize("spot", [(40, 5), (30, 22), (3, 23), (20, 23), (40, 0)])
def test_a_click_skips_it_and_a_double_click_does_no_more(spot):
    sitting = ending()
    match = sitting.match
    assert sitting.click(spot, times=2).shows("Rematch") and sitting.match is match and match.over
    assert isinstance(sitting.screen, GameScreen)


def test_a_key_with_a_meaning_of_its_own_skips_it_and_acts():
    assert ending().tap("right").shows("▶ Review")
    assert isinstance(ending("triple-triad").tap("q").screen, HomeScreen)


def test_a_held_enter_neither_skips_it_nor_starts_a_rematch():
    sitting = ending()
    match = sitting.match
    assert isinstance(sitting.tap(*["enter"] * 10, gap=0.3).screen, CelebrationScreen)
    assert sitting.tap(*["enter"] * 10, gap=0.3).shows("Rematch") and sitting.match is match


def test_without_animations_it_is_still_and_festive():
    Settings().change("animations", False)
    sitting = ending()
    frames = len(sitting.frames)
    assert len(sitting.wait(SECONDS - 1).frames) == frames
    assert sitting.shows("wins the match!") and "●" in sitting.text


def test_a_draw_is_sober():
    sitting = ending("triple-triad", winners=2)
    assert sitting.shows("It is a draw!") and sitting.text == sitting.wait(1).text and "•" not in sitting.text


def test_a_shared_win_names_both():
    assert ending(winners=2, table={"rounds": 2}).shows("share the win!")


@pytest.mark.parametrize("game", GAME_NAMES)
def test_it_can_be_drawn_in_ascii_with_no_colour_and_any_name(game):
    Settings().change("ascii", True)
    sitting = ending(game, table={"names": ("山田", "山田太郎", "太郎")}, colours=0).wait(2.5)
    assert {character for character in sitting.text if not character.isascii()} <= set("山田太郎")
    assert sitting.shows("wins the match!")


def test_large_letters_keep_their_accents_and_refuse_what_they_cannot_draw():
    assert large("Zoé") != large("Zoe") and large("François") != large("Francois")
    assert large("Grand-mère Françoise") and large("W" * 20, columns=120) and not large("W" * 20)
    assert not large("山田") and not large("\u0301") and not large("Alice", columns=8)


def test_a_winner_under_the_target_is_explained(tmp_path, capsys):
    match = next(match for match in map(fallen_back, range(50)) if max(match.state.scores) < 200)
    (path := tmp_path / "match.json").write_bytes(write_record(match))
    assert main(["--lang", "en", "replay", str(path)]) == 0
    assert "then fell back" in capsys.readouterr().out.splitlines()[-1]
    assert Sitting(match).shows("reached 200 points")


@pytest.mark.parametrize("table", [{}, {"rounds": 1, "target": 2000}])
def test_no_remark_on_a_target_that_was_kept_or_did_not_count(table):
    match = finished("triominos", lambda state: max(state.scores) >= 50, **table)
    assert not Sitting(match, (160, 48)).shows("reached")


@pytest.mark.parametrize("name", ["Zoé", "Quark", "Augustin", "Mamie Jo", "Grand-père"])
def test_the_winners_name_is_large_at_80_columns_in_blocks_that_every_font_draws(name):
    sitting = Sitting(play(begin("triple-triad", names=(name, "Bo"), rules=["plus"])))
    canvas = sitting.screen.query_one("#winner").canvas
    assert sitting.shows(f"★ {name} ★") and set("".join(canvas.lines()[:-1])) == set(" ▄█")
    unnamed = Canvas(canvas.width, canvas.height)
    paint_winners(unnamed, names_of([Player("山")]), drawn=False)
    assert canvas.rows[:-1] != unnamed.rows[:-1]


@pytest.mark.parametrize("names", [("Grand-père", "Grand-mère"), ("Marie", "Marie-Christine")])
def test_a_large_name_is_never_cut(names):
    matches = (play(begin("triple-triad", names=(name, "Bo"), rules=["plus"])) for name in names)
    one, other = (Sitting(match).screen.query_one("#winner").canvas.rows[:-1] for match in matches)
    assert one != other
