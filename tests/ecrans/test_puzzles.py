"""Puzzles in the app, in lines, and printed."""

import io
import json
import re
import subprocess
import sys
from collections import Counter
from contextvars import copy_context
from datetime import date, timedelta
from functools import partial

import pytest

from ecrans.cli import main
from ecrans.i18n import Translator
from ecrans.i18n.names import names_of
from ecrans.plain.commands import move_typed
from ecrans.registry import GAMES
from ecrans.screens.book import BookScreen
from ecrans.screens.puzzles.choosing import PuzzlesScreen
from ecrans.screens.puzzles.solving import PuzzleScreen
from ecrans.triominos.puzzle_words import gaps_told
from ecrans.triple_triad.hand import held_face
from ecrans.wording.coaching import refutation
from jeux.puzzles import daily
from jeux.record import read_record
from jeux.registry import game_named
from jeux.triominos.puzzles.ideas import PLANS
from regles.triominos.board import Tile, mirror_fits
from regles.triominos.turn import gaps_of, points_of
from regles.triple_triad.model import Captured
from sauvegardes import saves
from sauvegardes.profiles import read_roster
from sauvegardes.puzzles import today
from tests.support.profiles import profile, stored
from tests.support.puzzles import tiles_puzzle
from tests.support.sitting import Sitting


def solve(sitting):
    while not (sitting.screen.answer and sitting.screen.answer.solved):
        if sitting.screen.answer:
            sitting.press("enter")
        sitting.point_at(sitting.screen.exercise.solution()).press("enter")
    return sitting if sitting.shows("Solved!") else sitting.press("enter")


@pytest.mark.parametrize(("game", "keys"), [("triple-triad", []), ("triominos", ["down"])])
def test_the_days_puzzle_adds_to_a_streak_and_to_nothing_else(game, keys):
    alice = profile("Alice")
    sitting = solve(Sitting().click("Puzzles").press(*keys, "enter"))
    assert sitting.shows("The idea: ") and sitting.shows("1 day in a row")
    after = stored(alice)
    assert after.puzzles == {game: (today(),)} and (after.cards, after.results) == (alice.cards, alice.results)
    assert sitting.press("enter").shows("✓ Solved!") and not saves.entries()


def test_neither_another_day_nor_a_solution_that_was_shown_counts():
    alice = profile("Alice")
    solve(Sitting().open(PuzzlesScreen, today() - timedelta(1)).press("enter")).close()
    assert Sitting().open(PuzzlesScreen).press("down", "enter", "h", "enter").shows("Solved!")
    assert stored(alice) == alice


def test_a_wrong_move_is_refuted_to_the_end_and_the_position_comes_back():
    sitting = Sitting().open(PuzzlesScreen, date(2027, 1, 4)).press("enter")
    puzzle, before = sitting.screen.exercise, sitting.screen.snapshot
    wrong = next(move for move in before.legal if move not in puzzle.solutions())
    assert sitting.point_at(wrong).press("enter").shows("Not this one.")
    assert sitting.press("enter", "enter").screen.snapshot.view.over
    assert sitting.press("enter").screen.snapshot == before


def test_a_held_enter_stops_at_a_wrong_moves_verdict_and_again_when_the_position_comes_back():
    sitting = Sitting().open(PuzzlesScreen, date(2027, 1, 4)).press("enter")
    puzzle, before = sitting.screen.exercise, sitting.screen.snapshot
    wrong = next(move for move in before.legal if move not in puzzle.solutions())
    first = len(sitting.point_at(wrong).wait(1).frames)
    assert sitting.tap(*["enter"] * 12).shows("Not this one.")
    assert not any("What it leads to" in frame for frame in sitting.frames[first:])
    assert sitting.wait(1).tap(*["enter"] * 12).screen.snapshot == before and not sitting.screen.table.cursor.placing


def test_a_name_that_is_typed_gets_the_streak():
    sitting = Sitting().open(PuzzlesScreen).press("up", "enter").type("Zoé[/]").press("enter")
    assert solve(sitting.press("enter")).shows("1 day in a row") and read_roster().named("Zoé[/]").puzzles


@pytest.mark.parametrize(("game", "theme"), [("triple-triad", "plus"), ("triominos", "bridge")])
def test_a_rules_page_offers_one_puzzle_after_another(game, theme):
    sitting = Sitting().open(BookScreen, GAMES[game], theme).click("★ Try one")
    first = sitting.screen.exercise
    second = solve(sitting).press("enter").screen.exercise
    assert first is not second and first.theme == second.theme == theme


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*arguments, lines=(), status=0):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        try:
            assert main(["puzzle", *arguments]) == status
        except SystemExit as stopped:
            assert stopped.code == status
        return "".join(capsys.readouterr())

    return run


def test_a_date_prints_the_same_puzzles_in_another_process_and_without_textual(run):
    program = "import sys; from ecrans.cli import main; main(sys.argv[1:]); assert 'textual' not in sys.modules"
    arguments = "--date", "2027-02-28", "--json"
    other = subprocess.run([sys.executable, "-c", program, "puzzle", *arguments], capture_output=True, check=True)
    printed = run(*arguments, "--lang", "fr")
    assert printed.splitlines() == other.stdout.decode().splitlines()
    for fields, game in zip(map(json.loads, printed.splitlines()), ("triple-triad", "triominos"), strict=True):
        match = read_record(json.dumps(fields["record"]).encode())
        assert match.game.name == game and set() < set(fields["solutions"]) < set(map(str, match.legal()))


def test_a_puzzle_in_lines_gives_no_points_away_and_counts(run):
    (solution,) = json.loads(run("triominos", "--json"))["solutions"]
    assert "=" not in run("triominos", "--plain", lines=["moves", "board"])
    told = run("--plain", "--player", "Ana", "triominos", lines=["nonsense", "draw", solution])
    assert "neither a move" in told and "Not this one." in told and "Ana: 1 day in a row." in told
    assert not saves.entries()


def test_cards_in_lines_are_played_to_the_win(run):
    arguments = "triple-triad", "--date", "2027-01-04"
    solution = json.loads(run(*arguments, "--json"))["solutions"][0]
    told = run(*arguments, "--plain", lines=[solution, "hint", "1"])
    assert "now win it." in told and "To play it, type 1." in told and "Solved! The idea: " in told


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["sword"], "triominos"),
        (["--date", "2027-02-30"], "is not a date"),
        (["triominos", "--theme", "plus"], "hexagon"),
        (["--date", "2027-01-01", "--level", "2"], "does not go with"),
    ],
)
def test_a_wrong_call_says_what_is_possible(run, arguments, told):
    assert told in run(*arguments, "--json", status=2)


def test_a_cell_that_a_move_takes_is_not_read_as_the_cell_to_play():
    choices = [("right", "Ifrit at b3. It takes b2 (9 > 1)."), ("other", "Ifrit at a1.")]
    assert move_typed(GAMES["triple-triad"], choices, "Ifrit b3") == ("right", [])
    assert move_typed(GAMES["triple-triad"], choices, "Ifrit b2")[0] is None


@pytest.mark.parametrize("day", range(4, 11))
def test_every_tile_of_a_triominos_puzzle_is_in_sight_and_no_draw_is_offered(day):
    sitting = Sitting().open(PuzzlesScreen, date(2027, 1, day)).press("down", "enter")
    board, shown = sitting.screen.snapshot.view.board, "".join(sitting.screen.query_one("#board").canvas.lines())
    assert sorted(filter(str.isdigit, shown)) == sorted(map(str, board.digits.values()))
    assert "raw" not in "".join(sitting.lines[-4:]) and not sitting.press("d").screen.answer


def test_in_lines_a_tile_alone_is_an_answer_and_a_mirror_image_is_explained(run):
    told = run("triominos", "--plain", "--date", "2027-06-12", lines=["555", "015", "124", "001", "5-2-5"])
    gaps, tries = told.split("find the bridge")
    assert "round a 0 lie 0-1-1, 0-1-3, 0-3-3, 0-3-5 and 0-5-0." in gaps and "moves:" not in gaps
    assert "5-5-5 is not in the player's hand" in tries and "mirror" in tries
    assert tries.index("Not this one.") < tries.index("Good, but there is a better one.") < tries.index("Solved!")
    assert "a high tile on a bridge can beat a hexagon. The 0-0-1 closes one, for only 51." in tries


def read_riddles(told):
    """By the rules that they state: each gap's bonus, and its numbers clockwise."""
    for points, *side, tip in re.findall(r"bridge, for (\d+): against the (\d)-(\d) side.* a (\d)\.", told):
        yield int(points), tuple(map(int, (*side[::-1], tip)))
    for points, centre, ring in re.findall(r"hexagons?, for (\d+): round a (\d) lie (.*)", told):
        starts, ends = zip(*re.findall(rf"{centre}-(\d)-(\d)", ring), strict=True)
        loose = [*(Counter(ends) - Counter(starts)), *(Counter(starts) - Counter(ends))]
        yield int(points), tuple(map(int, (centre, *((ends[-1], starts[0]) if "in order" in ring else loose))))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("idea", PLANS)
def test_the_riddles_of_a_triominos_puzzle_lead_to_its_answer_alone(idea, seed):
    puzzle = tiles_puzzle(idea, seed)
    view = puzzle.snapshot().view
    gaps = list(read_riddles("\n".join(gaps_told(view))))
    scores = [(bonus + tile.value, tile) for bonus, gap in gaps for tile in view.hands[view.seat] if tile.turns_to(gap)]
    assert len(gaps) > 1 and max(scores) == (points_of(view, puzzle.solution()), puzzle.solution().tile)


def test_a_bonus_that_scores_less_is_praised_and_then_named_as_the_trap():
    puzzle = tiles_puzzle("high bridge")
    view = puzzle.snapshot().view
    second = sorted(puzzle.match.legal(), key=partial(points_of, view))[-2]
    sitting = Sitting().open(PuzzleScreen, GAMES["triominos"], puzzle).point_at(second).press("enter")
    assert sitting.shows("Good, but there is a better one.") and not sitting.shows("points more")
    assert solve(sitting).shows(f"The {second.tile} closes one, for only {points_of(view, second)}.")


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("idea", PLANS)
def test_every_idea_of_triominos_is_told_whole_in_a_small_window(idea, language):
    puzzle = tiles_puzzle(idea)
    sitting = Sitting(language=language).open(PuzzleScreen, GAMES["triominos"], puzzle)
    line = sitting.point_at(puzzle.solution()).press("enter").screen.answer.line
    (context := copy_context()).run(Translator(language).install)
    assert sitting.shows(context.run(GAMES["triominos"].words.puzzle_idea, puzzle.idea(line)))


def test_in_lines_the_solvers_cards_are_told_apart_from_the_computers(run):
    told = run("triple-triad", "--plain", "--date", "2027-03-01", lines=[])
    theirs, own = told.split("What Computer holds:")[1].split("moves:")[0].split("Your cards:")
    assert (theirs.count("Card "), own.count("Card ")) == (2, 2)


@pytest.mark.parametrize(
    ("day", "told"),
    [
        (5, "The idea: a Fallen Ace at a3. The trap was to start with Firion at b2."),
        (8, "The idea: first put Archaeornis out of harm's way at a1. Then a Same at b2."),
        (11, "The idea: first take c1 from c2. Then a Plus at b1. Julyan Manderville had to be kept for that."),
        (2, "at a1. Then give up b2, and win it back in the move that makes a Same at a3."),
        (4, "The idea: the card at b1 sets up a Plus at a1."),
        (10, "The idea: first block a2, from where a1 would fall. Then a Same with the wall at b1."),
        (3, "The idea: give up b3, and win it back in the move that makes a Plus at b1."),
        (6, "The idea: give up b2, and win it back with a Combo from b1."),
    ],
)
def test_the_idea_tells_a_trap_a_wait_a_preparation_a_block_or_a_sacrifice(day, told):
    assert solve(Sitting().open(PuzzlesScreen, date(2027, 1, day)).press("enter")).shows(told)


def test_in_lines_a_card_is_told_with_the_ranks_that_count(run):
    told = run("triple-triad", "--plain", "--date", "2027-01-13", lines=[])
    assert "top 7, right 6, bottom 7, left 1, Primal, -3 on each side, which makes 4, 3, 4, 1." in told


@pytest.mark.parametrize("size", [(80, 24), (100, 36), (160, 48)])
def test_a_card_in_hand_shows_the_ranks_that_it_would_have_on_the_grid_and_why(size):
    sitting = Sitting(size=size).open(PuzzlesScreen, date(2027, 1, 13)).press("enter")
    face = held_face(sitting.screen.snapshot.view, 0, 3)
    assert (face.printed, face.ranks) == ((7, 3, 2, 8), (4, 1, 1, 5))
    assert sitting.text.count("−3") == 6  # two cards in hand, three on the grid, and the count above it


def test_the_idea_is_whole_when_the_last_move_takes_long_to_tell():
    sitting = solve(Sitting().open(PuzzlesScreen, date(2027, 4, 26)).press("enter"))
    assert sitting.shows("Solved! The idea: first block a3") and sitting.shows("under Reverse from b1. Player 1 plays")
    assert "…" not in "".join(sitting.lines[-4:])


@pytest.mark.parametrize("idea", ["mirror", "mirrored hole"])
def test_the_idea_names_a_tile_that_is_the_wrong_way_round(idea):
    puzzle = tiles_puzzle(idea)
    told = GAMES["triominos"].words.puzzle_idea(puzzle.idea(puzzle.answer(puzzle.solution()).line))
    tile = Tile.of(tuple(map(int, re.search(r"[Tt]he (\d)-(\d)-(\d) is the wrong way round", told).groups())))
    view = puzzle.snapshot().view
    assert tile in view.hands[0] and any(mirror_fits(view.board.places[cell], tile) for cell in gaps_of(view))


def test_no_block_is_claimed_for_a_card_that_falls_anyway():
    sitting = solve(Sitting().open(PuzzlesScreen, date(2027, 10, 7)).press("enter"))
    assert sitting.shows("It takes b3") and sitting.shows("The idea: ") and not sitting.shows("b3 would fall")


@pytest.mark.parametrize("day", range(1, 8))
def test_a_reply_that_follows_the_right_move_too_is_never_the_whole_reason(day):
    puzzle, words = daily(game_named("triple-triad"), date(2027, 1, day)), GAMES["triple-triad"].words
    start, names = len(puzzle.match.steps), names_of(puzzle.match.players)

    def replies(line):
        moves = (move for move in line.moves_from(start) if move.seat and taken(move))
        return {(words.punishment(move.events, names), taken(move)) for move in moves}

    def taken(move):
        return sum(isinstance(event, Captured) for event in move.events)

    def gained(line):
        return sum(taken(move) for move in line.moves_from(start) if not move.seat)

    for answer in (puzzle.answer(move) for move in puzzle.match.legal() if move not in puzzle.solutions()):
        reason = refutation(words, answer, start)[1]
        cited = {reply for reply in replies(answer.line) if reply[0] in reason}
        assert answer.better.state.winners == (0,) and (cited or "takes too few cards" in reason)
        if not cited or cited & replies(answer.better):
            assert re.search("too few cards|Too little", reason) and gained(answer.line) < gained(answer.better)


def test_a_click_on_the_table_does_not_leave_a_solved_puzzle_and_one_on_the_footer_does():
    sitting = solve(Sitting().open(PuzzlesScreen, date(2027, 1, 4)).press("down", "enter"))
    assert sitting.wait(2).click((30, 8)).shows("Solved! ") and sitting.shows("The idea: ")
    assert isinstance(sitting.click("Done").screen, PuzzlesScreen)


def test_a_card_that_could_be_taken_is_not_said_to_be_out_of_harms_way():
    sitting = solve(Sitting().open(PuzzlesScreen, date(2027, 3, 18)).press("enter"))
    assert sitting.shows("The idea: first Eden's Promise at b1. Then a Same with the wall")


def test_the_reply_to_a_right_move_is_told_until_a_key_is_pressed():
    sitting = Sitting().open(PuzzlesScreen, date(2027, 6, 7)).press("enter")
    sitting.point_at(sitting.screen.exercise.solution()).press("enter", "enter").wait(5)
    assert sitting.shows("now win it.") and sitting.shows("Computer plays ") and sitting.shows("It takes ")
