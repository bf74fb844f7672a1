"""Whose mistakes a review counts, what it shows of them, and trying them again."""

from functools import cache

import pytest

from jeux.computer import choose
from jeux.exercise import Retry
from jeux.players import Level
from jeux.puzzles import practice
from jeux.registry import game_named
from jeux.review import Review
from jeux.thinking import never_abandon
from jeux.triominos.computer.flaws import Kind
from jeux.triominos.computer.search import points_lost
from jeux.triple_triad.solver import solve_all
from regles.triominos.model import Bridge, Hexagons
from tests.support.matches import begin, play


def mistakes_of(match, first=1):
    review = Review(match)
    return list(filter(None, (review.mistake(at, never_abandon) for at in range(first, review.length))))


@cache
def open_cards(seed):
    match = play(begin("triple-triad", seed=seed, rules=["open", "plus"]), seed=seed)
    return match, mistakes_of(match, 4)


@pytest.mark.parametrize("seed", range(4))
def test_both_lines_end_on_the_scores_that_the_verdict_names(seed):
    _match, mistakes = open_cards(seed)
    assert mistakes
    for each in mistakes:
        assert each.counts and each.blunder == (each.regret.fall > 0)
        assert each.punished.state.scores[each.seat] == each.regret.verdict.score
        assert each.better.state.scores[each.seat] == each.regret.better_verdict.score


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_second_try_takes_any_move_that_keeps_the_result_and_refutes_the_others(seed):
    match, mistakes = open_cards(seed)
    for mistake in (each for each in mistakes if each.blunder):
        retry = Retry(match, mistake)
        finals = {each.move: each.scores[mistake.seat] for each in solve_all(retry.snapshot().view)}
        results = {move: (final > 5) + (final >= 5) for move, final in finals.items()}
        for move, result in results.items():
            answer = retry.answer(move, never_abandon)
            assert answer.solved == (result == max(results.values()))
            assert answer.solved or answer.line.state.scores[mistake.seat] == finals[move]


@pytest.mark.slow
def test_with_hidden_cards_some_verdicts_are_hindsight_and_a_second_try_hides_them_again():
    matches = [play(begin("triple-triad", seed=seed), seed=seed) for seed in range(4)]
    found = [(match, each) for match in matches for each in mistakes_of(match, 4)]
    assert {each.counts for _match, each in found} == {True, False}
    for match, each in found:
        retry = Retry(match, each)
        assert not any(retry.snapshot().view.hands[1 - each.seat])
        assert not each.counts or retry.answer(retry.solution(), never_abandon).solved


@pytest.mark.slow
@pytest.mark.parametrize("open_hands", [False, True])
def test_opening_a_figure_is_a_mistake_only_if_the_tile_was_in_sight(open_hands):
    def earns(step):
        return any(isinstance(event, Bridge | Hexagons) for event in step.events)

    def last_move_before_a_puzzle(seed):
        position = len((match := practice(game_named("triominos"), "hexagon", 1, seed).match).steps) - 1
        if open_hands:
            match.switch_open_hands()
        return Review(play(match)).mistake(position, never_abandon)

    found = filter(None, map(last_move_before_a_puzzle, range(30)))
    opened = [each for each in found if not (each.regret.flaw or earns(each.better.steps[each.position]))]
    assert opened
    assert all(each.counts == open_hands and earns(each.punished.steps[-1]) for each in opened)


@pytest.mark.slow
def test_a_poor_lay_is_blamed_only_for_what_its_player_could_see_and_the_hint_never():
    def fitting(state, seat):
        return sum(any(state.board.places_for(tile)) for tile in state.hands[seat])

    def bonus_tiles(state, seat):
        gaps = [pattern for pattern in state.board.places.values() if None not in pattern]
        return {tile for tile in state.hands[seat] if any(map(tile.turns_to, gaps))}

    kinds = set()
    for seed in (*range(8), 24):
        match = play(begin("triominos", seed=seed, rounds=1, draw="when_stuck"), seed=seed)
        for each in (Review(match).mistake(position, never_abandon) for position in range(1, len(match.steps))):
            if not (each and (flaw := each.regret.flaw)):
                continue
            seat, own = each.seat, match.view(each.seat, each.position)
            played, better = (line.steps[each.position] for line in (each.punished, each.better))
            assert each.counts and each.regret.cost >= 6 and better.move == choose(match.game, own, Level.EXPERT)
            assert Retry(match, each).answer(better.move, never_abandon).solved
            assert Retry(match, each).answer(played.move, never_abandon).regret == each.regret
            kinds.add(flaw.kind)
            match flaw.kind:
                case Kind.UNPREPARED:
                    assert flaw.tile in bonus_tiles(better.state, seat) - bonus_tiles(played.state, seat)
                case Kind.EXPOSED:
                    assert any(map(flaw.tile.turns_to, played.state.board.places.values()))
                    assert flaw.tile in (*played.state.pile, *played.state.hands[1 - seat])
                case Kind.TRIPLE:
                    assert flaw.tile == better.move.tile and flaw.tile.triple and flaw.tile in played.state.hands[seat]
                case Kind.CRAMPED:
                    assert flaw.played == fitting(played.state, seat) < flaw.better == fitting(better.state, seat)
                case Kind.CHEAP:
                    assert flaw.played == played.move.tile.value < flaw.better == better.move.tile.value
    assert kinds == set(Kind)


@pytest.mark.slow
@pytest.mark.parametrize("draw", ["when_stuck", "freely"])
def test_a_second_try_that_is_still_clearly_worse_is_refused_even_with_no_cause_to_name(draw):
    unnamed = 0
    for seed in range(40):
        match = play(begin("triominos", seed=seed, rounds=1, draw=draw), seed=seed)
        found = (Review(match).mistake(position, never_abandon) for position in range(1, len(match.steps)))
        for each in (each for each in found if each and each.regret.flaw):
            own = match.view(each.seat, each.position)
            for move in match.rules.legal(own):
                if points_lost(own, move, [each.regret.better], 48, never_abandon) >= min(each.regret.cost, 12):
                    answer = Retry(match, each).answer(move, never_abandon)
                    assert not answer.solved
                    unnamed += not answer.regret.flaw
        if unnamed > 1:
            return
    pytest.fail("no such try was met")
