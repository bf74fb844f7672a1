"""Puzzles are proved here again, by the rules alone."""

from datetime import date, timedelta
from functools import cache

import pytest

from jeux.profiles.copies import adds_nothing
from jeux.profiles.model import Fault, Profile
from jeux.profiles.notation import parse_profile, write_profile
from jeux.profiles.people import merged
from jeux.profiles.streaks import best_streak, streak, with_solved
from jeux.puzzles import LEVELS, daily, practice
from jeux.record import read_record, write_record
from jeux.registry import game_named
from regles.refusal import Refusal
from regles.triominos.board import mirror_fits
from regles.triominos.model import Bridge, Hexagons
from regles.triominos.turn import gaps_of
from regles.triple_triad.model import Captured
from tests.support.puzzles import tiles_puzzle

CARDS, TILES = game_named("triple-triad"), game_named("triominos")
MONDAY = date(2027, 1, 4)


def final_score(state, seat):
    if state.over:
        return state.scores[seat]
    moves = CARDS.rules.legal(CARDS.rules.view(state, state.to_move))
    return (max if state.to_move == seat else min)(final_score(CARDS.rules.play(state, x)[0], seat) for x in moves)


@cache
def made(game, theme, level):
    return practice(game, theme, level, 1)


@pytest.mark.parametrize("level", LEVELS[:2])
@pytest.mark.parametrize("theme", CARDS.puzzles.themes)
def test_the_solutions_are_the_moves_that_win_and_a_third_of_all_at_most(theme, level):
    puzzle = made(CARDS, theme, level)
    match = read_record(write_record(puzzle.match))
    winning = [x for x in match.legal() if final_score(CARDS.rules.play(match.state, x)[0], puzzle.seat) > 5]
    assert puzzle.solutions() == winning and 0 < 3 * len(winning) <= len(match.legal())


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("theme", CARDS.puzzles.themes)
def test_every_way_of_winning_ends_in_a_win_and_shows_the_idea(theme, level):
    def follow(match):
        puzzle.match = match
        for answer in [puzzle.answer(move) for move in puzzle.solutions()]:
            if answer.solved:
                assert answer.line.state.winners == (puzzle.seat,) and puzzle.idea(answer.line).name == theme
            else:
                follow(answer.line)

    puzzle = practice(CARDS, theme, level, 1)
    assert puzzle.solutions()
    follow(puzzle.match)


@pytest.mark.parametrize("theme", CARDS.puzzles.themes)
def test_at_the_hardest_level_taking_most_never_wins_and_is_refuted(theme):
    puzzle = made(CARDS, theme, LEVELS[-1])
    view = puzzle.snapshot().view
    taken = {x: sum(isinstance(e, Captured) for e in CARDS.rules.preview(view, x)) for x in puzzle.match.legal()}
    for answer in (puzzle.answer(move) for move, count in taken.items() if count == max(taken.values())):
        assert answer.regret and answer.line.over and answer.line.state.scores[puzzle.seat] <= 5


# By idea: the answer's bonus, the bonuses of the other tiles that fit a gap, and of the gaps that one is mirrored for.
TILE_IDEAS = {
    "bridge": (40, [], []),
    "hexagon": (50, [], []),
    "hole": (100, [], []),
    "mirror": (40, [], [50]),
    "open ring": (40, [40], []),
    "low tile": (50, [40], []),
    "two hexagons": (50, [50], []),
    "high bridge": (40, [50], [50]),
    "three bridges": (40, [40, 40], []),
    "twins": (50, [40], [50]),
    "mirrored hole": (40, [40], [100]),
}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("idea", TILES.puzzles.ideas)
def test_a_triominos_puzzle_has_one_top_score_and_the_traps_of_its_idea(idea, seed):
    puzzle = tiles_puzzle(idea, seed)
    match = read_record(write_record(puzzle.match))
    after = {move: TILES.rules.play(match.state, move) for move in match.legal()}
    best, second, *_rest = sorted(after, key=lambda move: -after[move][0].scores[0])
    assert puzzle.solutions() == [best] and len(after) >= 4 and len(match.state.hands[0]) <= 10
    assert match.to_move == puzzle.seat == 0
    assert puzzle.answer(best).solved and puzzle.answer(second).regret.cost > 0
    bonus = {move: x for move, (_state, events) in after.items() for x in events if isinstance(x, Bridge | Hexagons)}
    board, hand, gaps = match.state.board, match.state.hands[0], gaps_of(match.view(0))
    mirrored = [gaps[cell].points for cell in gaps for tile in hand if mirror_fits(board.places[cell], tile)]
    assert isinstance(bonus[best], Bridge) == (puzzle.theme == "bridge")
    assert (bonus.pop(best).points, [each.points for each in bonus.values()], mirrored) == TILE_IDEAS[idea]
    assert len(gaps) > puzzle.level and best.tile != hand[0]
    assert idea != "open ring" or board.sides_touched(second.cell) == 2
    assert idea != "twins" or any(mirror_fits(board.places[cell], best.tile) for cell in gaps)
    assert puzzle.level > 1 or second.tile.value > best.tile.value


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("theme", ["bridge", "hexagon"])
def test_a_theme_is_practised_at_every_level(theme, level):
    assert (made(TILES, theme, level).theme, made(TILES, theme, level).level) == (theme, level)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("theme", CARDS.puzzles.themes)
def test_counting_the_captures_never_gives_the_answer(theme, level):
    puzzle = made(CARDS, theme, level)
    view = puzzle.snapshot().view
    taken = {x: sum(isinstance(e, Captured) for e in CARDS.rules.preview(view, x)) for x in puzzle.match.legal()}
    assert {move for move, count in taken.items() if count == max(taken.values())} - set(puzzle.solutions())


@pytest.mark.parametrize("theme", CARDS.puzzles.themes)
def test_a_gentle_puzzle_starts_by_taking_a_card(theme):
    puzzle = made(CARDS, theme, LEVELS[0])
    previews = [CARDS.rules.preview(puzzle.snapshot().view, move) for move in puzzle.solutions()]
    assert previews and all(any(isinstance(event, Captured) for event in events) for events in previews)


def test_a_week_gets_harder_and_no_two_days_are_alike():
    week = [daily(CARDS, MONDAY + timedelta(days)) for days in range(7)]
    assert [each.match.state.board.count(None) for each in week] == [3, 3, 4, 4, 4, 5, 5]
    assert {each.seat for each in week} == {0} and len({each.theme for each in week}) == 7
    assert len({each.match.state.board for each in week}) == 7
    assert daily(CARDS, MONDAY).match.state == week[0].match.state


def solved(*days, game="triominos", profile=None):
    return with_solved(profile or Profile("a", "Ana"), {game: [MONDAY + timedelta(day) for day in days]})


@pytest.mark.parametrize(("today", "days"), [(2, 3), (3, 3), (4, 0), (5, 1), (1, 2), (-400, 0)])
def test_a_missed_day_or_a_clock_set_back_costs_only_the_streak(today, days):
    person = solved(1, game="triple-triad", profile=solved(0, 2, 5))
    assert (streak(person, MONDAY + timedelta(today)), best_streak(person)) == (days, 3)


def test_solved_days_are_kept_in_the_file_and_through_a_merge():
    person = solved(0, 1)
    assert parse_profile("a", write_profile(person)) == person
    assert merged(person, solved(2, profile=Profile("b", "Bo"))).puzzles == solved(0, 1, 2).puzzles
    assert adds_nothing(solved(0), person) and not adds_nothing(person, solved(0))
    with pytest.raises(Refusal) as refused:
        parse_profile("a", write_profile(person).replace(b"2027-01-04", b"Monday"))
    assert refused.value.reason is Fault.NOT_A_DATE


@pytest.mark.parametrize("weeks", range(4))
def test_a_week_of_triominos_teaches_nothing_twice(weeks):
    week = [daily(TILES, MONDAY + timedelta(days, weeks=weeks)) for days in range(7)]
    ideas = [each.idea(each.answer(each.solution()).line).name for each in week]
    assert len(set(ideas)) == 7 and {each.theme for each in week[:2]} == {"bridge", "hexagon"}
    assert sum("mirror" in idea or idea == "twins" for idea in ideas) == 1
