"""Triple Triad's computer players, and the cost that the review puts on a move."""

import os
import subprocess
import sys
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from jeux.computer import choose
from jeux.players import Level, Player
from jeux.record import write_record
from jeux.registry import game_named
from jeux.thinking import Abandoned, never_abandon
from jeux.triple_triad.computer.guessing import guess
from jeux.triple_triad.computer.player import COMPUTER_PLAYER
from jeux.triple_triad.solver import solve
from jeux.triple_triad.solver.world import World
from regles.triple_triad.model import Captured, Card
from regles.triple_triad.options import Options, Rule
from regles.triple_triad.rules import RULES
from tests.support.matches import dealt

GAME = game_named("triple-triad")


def match_with(rules, empty, seed, decks=None):
    options = Options.of(map(Rule, rules.split()))
    match, rng = dealt(GAME, [Player("A"), Player("B")], options, seed, decks), Random(seed)
    for _ in range(9 - empty):
        match.play(rng.choice(match.legal()))
    return match


def own_view(match):
    return match.view(match.to_move)


def face_up(state):
    return RULES.view(state, state.to_move, face_up=True)


def results(state):
    """The mover's exact final score after each move."""
    moves = RULES.legal(face_up(state))
    return {move: solve(face_up(RULES.play(state, move)[0])).scores[state.to_move] for move in moves}


def averages(state, worth):
    """Under Chaos, from the rules alone: what each move is worth to the mover over all the draws to come."""

    def expected(after):
        if after.to_move is None:
            return Fraction(worth(after.scores[state.to_move]))
        held = face_up(after).held[after.to_move]
        draws = [replace(after, sequence=((slot, *range(5)),) * 2) for slot in held]
        return -sum(max(averages(drawn, worth).values()) for drawn in draws) / len(held)

    return {move: expected(RULES.play(state, move)[0]) for move in RULES.legal(face_up(state))}


def captures(view, move):
    return sum(isinstance(event, Captured) for event in RULES.preview(view, move))


def share(level, against, rules, seeds):
    points = []
    for seed in range(seeds):
        for seat in range(2):
            match = match_with(rules, 9, seed)
            while not match.over:
                match.play(choose(GAME, own_view(match), level if match.to_move == seat else against))
            points.append((seat in match.state.winners) / len(match.state.winners))
    return sum(points) / len(points)


@pytest.mark.parametrize("rules", ["", "same plus", "reverse elemental", "order ascension"])
def test_normal_takes_as_many_cards_as_it_can(rules):
    for seed in range(14):
        view = own_view(match_with(rules, 2 + seed % 7, seed))
        most = max(captures(view, move) for move in RULES.legal(view))
        assert captures(view, choose(GAME, view, Level.NORMAL)) == most


@pytest.mark.parametrize(("rules", "corner"), [("", 0), ("reverse", 8)])
def test_normal_hides_its_weak_sides_against_the_walls(rules, corner):
    deck = [Card((1, 10, 10, 1))] * 5
    assert choose(GAME, own_view(match_with(rules, 9, 0, [deck, deck])), Level.NORMAL).cell == corner


def test_easy_misses_captures_but_makes_more_than_chance_would():
    views = [own_view(match_with("", 3 + seed % 5, seed)) for seed in range(60)]
    offered = [[captures(view, move) for move in RULES.legal(view)] for view in views]
    made = sum(captures(view, choose(GAME, view, Level.EASY)) for view in views)
    assert 1.3 * sum(sum(counts) / len(counts) for counts in offered) < made < 0.9 * sum(map(max, offered))


def test_normal_clearly_beats_easy():
    assert share(Level.NORMAL, Level.EASY, "", 30) > 0.7


@pytest.mark.slow
def test_expert_beats_normal_with_hidden_hands():
    assert share(Level.EXPERT, Level.NORMAL, "", 2) >= 0.7


def test_under_chaos_expert_tries_the_card_drawn():
    for rules, empty in [("chaos", 4), ("chaos open", 7)]:
        match = match_with(rules, empty, 0)
        world = World(face_up(match.state))
        for seed in range(5):
            plays = world.shuffled_search(Random(seed), never_abandon).plays(world.root)
            assert list(map(world.move, plays)) == match.legal()
        assert choose(GAME, own_view(match), Level.EXPERT) in match.legal()


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["open", "open same plus", "open reverse descension", "open order plus"])
def test_expert_keeps_the_exact_value_under_open(rules):
    for seed in range(12):
        match = match_with(rules, 2 + seed % 6, seed)
        exact = results(match.state)
        assert exact[choose(GAME, own_view(match), Level.EXPERT)] == max(exact.values())


def test_expert_is_exact_when_the_only_hidden_card_will_never_be_laid():
    for seed in range(8):
        state = match_with("order same plus", 7, seed).state
        view = RULES.view(replace(state, exposed=((0, 1, 2, 3),) * 2), state.to_move)
        exact = results(state)
        assert exact[choose(GAME, view, Level.EXPERT)] == max(exact.values())


def test_among_best_moves_expert_prefers_one_that_can_be_answered_badly():
    choices = 0
    for seed in range(40):
        state = match_with("open", 4, seed).state
        exact = results(state)
        best = [move for move in exact if exact[move] == max(exact.values())]
        traps = [move for move in best if len(set(results(RULES.play(state, move)[0]).values())) > 1]
        if traps and traps != best:
            choices += 1
            assert choose(GAME, face_up(state), Level.EXPERT) in traps
    assert choices >= 5


def test_under_open_chaos_expert_plays_for_the_best_average():
    def worth(final):
        return (final > 5) - (final < 5) + Fraction(final - 5, 20)

    for seed in range(10):
        match = match_with("open chaos plus", 4, seed)
        exact = averages(match.state, worth)
        assert exact[choose(GAME, own_view(match), Level.EXPERT)] == max(exact.values())


@pytest.mark.parametrize("rank", [1, 10])
def test_expert_copes_with_cards_unlike_any_in_the_catalogue(rank):
    deck = [Card((rank,) * 4)] * 5
    match = match_with("three_open swap same", 5, 1, [deck, deck])
    assert choose(GAME, own_view(match), Level.EXPERT) in match.legal()


def test_hidden_cards_are_guessed_as_strong_as_the_seen_ones():
    def guessed(rank):
        deck = [Card((rank,) * 4)] * 5
        return [sum(card.ranks) for card in guess(own_view(match_with("", 9, 0, [deck, deck])), Random(0))]

    assert len(guessed(4)) == 5
    assert max(guessed(4)) < 22 < min(guessed(7))


@pytest.mark.parametrize("rules", ["", "open", "chaos", "open chaos"])
def test_expert_stops_in_mid_search(rules):
    calls = []

    def leave_soon():
        calls.append(None)
        if len(calls) == 20:
            raise Abandoned

    with pytest.raises(Abandoned):
        choose(GAME, own_view(match_with(rules, 9, 0)), Level.EXPERT, leave_soon)


@pytest.mark.slow
def test_the_move_is_the_same_in_every_process():
    matches = [match_with(rules, 5, 3) for rules in ("elemental plus", "open ascension", "chaos three_open")]
    program = (
        "import sys; from jeux.computer import choose; from jeux.players import Level;"
        "from jeux.record import read_record;"
        "matches = [read_record(record) for record in sys.stdin.buffer.read().split(b'\\0')];"
        "print([choose(m.game, m.view(m.to_move), level) for m in matches for level in Level])"
    )
    here = [choose(GAME, own_view(match), level) for match in matches for level in Level]
    for hash_seed in "12":
        elsewhere = subprocess.run(
            [sys.executable, "-c", program],
            input=b"\0".join(map(write_record, matches)),
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            cwd=Path(__file__).parents[2],
            capture_output=True,
            check=True,
        )
        assert elsewhere.stdout.decode().strip() == str(here)


@pytest.mark.parametrize("rules", ["", "same plus elemental", "order"])
def test_regret_is_the_cards_lost_beside_best_play(rules):
    costs = set()
    for seed in range(10):
        state = match_with(rules, 1 + seed % 5, seed).state
        exact = results(state)
        for move, final in exact.items():
            regret = COMPUTER_PLAYER.regret(face_up(state), move, never_abandon)
            costs.add(cost := max(exact.values()) - final)
            assert (regret and (regret.cost, exact[regret.better])) == ((cost, final + cost) if cost else None)
    assert {0, 1} <= costs


def test_under_chaos_regret_marks_a_clear_fall_in_the_chances_and_names_the_best_move():
    marks = set()
    for seed in range(10):
        state = match_with("chaos same plus", 4, seed).state
        exact = averages(state, lambda final: (final > 5) - (final < 5) + Fraction(final - 5, 20))
        best = max(exact.values())
        for move, worth in exact.items():
            regret = COMPUTER_PLAYER.regret(face_up(state), move, never_abandon)
            marks.add(bool(regret))
            if regret:
                assert worth < best == exact[regret.better]
                assert (regret.verdict.rank, regret.better_verdict.rank) == pytest.approx((worth, best))
                assert regret.fall >= 0.2 or regret.better_verdict.score - regret.verdict.score > 0.499
            else:
                assert best - worth < 0.2 + 0.5 / 20
    assert marks == {True, False}


def test_under_chaos_the_first_three_moves_are_not_judged():
    view = face_up(match_with("chaos", 7, 0).state)
    assert [COMPUTER_PLAYER.regret(view, move, never_abandon) for move in RULES.legal(view)] == [None] * 7


def test_a_card_is_never_paired_off_with_another_of_its_own_hand():
    mine = [Card((rank,) * 4) for rank in (3, 3, 3, 3, 7)]
    match = match_with("order", 9, 0, [mine[::-1]] * 2)
    match.play(match.legal()[0])
    rng = Random(0)
    strengths = [sum(card.ranks) for _ in range(50) for card in guess(own_view(match), rng)]
    assert sum(strength > 22 for strength in strengths) < 10
