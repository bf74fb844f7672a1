"""The solver against plain exhaustive search over the rules."""

from itertools import product
from random import Random

import pytest

from jeux.thinking import Abandoned
from jeux.triple_triad.solver import Solution, Unsolvable, every_value, solve
from jeux.triple_triad.solver.grid import MEMBERS
from jeux.triple_triad.solver.world import World
from regles.refusal import Illegal
from regles.triple_triad.model import Card, CardType, Element, State
from regles.triple_triad.options import Options, Rule
from regles.triple_triad.rules import RULES

MIXES = [
    sum(parts, ())
    for parts in product(
        [(), (Rule.SAME,), (Rule.SAME, Rule.SAME_WALL), (Rule.SAME_WALL,)],
        [(), (Rule.PLUS,)],
        [(), (Rule.REVERSE,)],
        [(), (Rule.FALLEN_ACE,)],
        [(), (Rule.ELEMENTAL,), (Rule.ASCENSION,), (Rule.DESCENSION,)],
        [(), (Rule.ORDER,)],
    )
]


def position(rules, empty, rng):
    """Few different ranks, with 1 and A among them, so that every rule fires often."""
    ranks = rng.choice([(1, 2, 9, 10), (1, 5, 10), (3, 4, 5, 6), range(1, 11)])
    types = [None, CardType.PRIMAL, CardType.SCION]
    cards = [Card(tuple(rng.choices(ranks, k=4)), rng.choice([None, *Element]), rng.choice(types)) for _ in range(10)]
    state = RULES.new(2, Options.of(rules))
    state = RULES.start(state, RULES.deal(state, rng, [cards[:5], cards[5:]]))
    for _ in range(9 - empty):
        state, _ = RULES.play(state, rng.choice(legal(state)))
    return state


def legal(state):
    return RULES.legal(RULES.view(state, state.to_move))


def solved(state, *checkpoint):
    return solve(RULES.view(state, state.to_move, face_up=True), *checkpoint)


def exhaustive(state: State):
    if state.to_move is None:
        return state.scores
    return max((exhaustive(RULES.play(state, move)[0]) for move in legal(state)), key=lambda end: end[state.to_move])


def check(state):
    solution = solved(state)
    results = {move: exhaustive(RULES.play(state, move)[0]) for move in legal(state)}
    assert solution.scores == max(results.values(), key=lambda end: end[state.to_move]), state
    assert results[solution.move] == solution.scores, state
    values = every_value(RULES.view(state, state.to_move, face_up=True))
    assert sorted(values) == sorted((move, end[state.to_move]) for move, end in results.items()), state


@pytest.mark.parametrize("empty", [1, 2, 3])
def test_every_mix_of_rules_agrees_with_exhaustive_search(empty):
    rng = Random(empty)
    for rules in MIXES:
        check(position(rules, empty, rng))


@pytest.mark.parametrize(
    ("empty", "order", "count"), [(4, False, 48), (4, True, 48), (5, False, 3), (5, True, 24), (6, True, 6)]
)
def test_deeper_positions_agree_with_exhaustive_search(empty, order, count):
    rng = Random(empty)
    for rules in rng.sample([rules for rules in MIXES if (Rule.ORDER in rules) == order], count):
        check(position(rules, empty, rng))


@pytest.mark.parametrize("rules", [(Rule.SAME, Rule.PLUS, Rule.ELEMENTAL), (Rule.ORDER, Rule.PLUS, Rule.ASCENSION)])
def test_best_play_from_the_opening_ends_on_the_announced_scores(rules):
    state = position(rules, 9, Random(0))
    announced = set()
    while state.to_move is not None:
        solution = solved(state)
        announced.add(solution.scores)
        state, _ = RULES.play(state, solution.move)
    assert announced == {state.scores}


def test_the_tables_take_the_same_cards_as_the_rules_through_whole_rounds():
    rng = Random(0)
    for rules in MIXES:
        state = position(rules, 9, rng)
        world = World(RULES.view(state, state.to_move, face_up=True))
        node = world.root
        for turn in range(9):
            seat, move = state.to_move, rng.choice(legal(state))
            node = world.grid.after(node, 5 * (turn % 2) + move.slot, move.cell)
            state, _ = RULES.play(state, move)
            owned = [cell for cell, card in enumerate(state.board) if card and card.owner == seat]
            assert list(MEMBERS[node[4]]) == owned, state


def test_a_full_board_has_its_scores_and_no_move():
    state = position((), 0, Random(0))
    assert solved(state) == Solution(state.scores, None)


@pytest.mark.parametrize("empty", [0, 5])
def test_chaos_is_refused(empty):
    with pytest.raises(Illegal) as refusal:
        solved(position((Rule.CHAOS,), empty, Random(0)))
    assert refusal.value.reason is Unsolvable.CHAOS


@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_hidden_hand_is_never_guessed(seat):
    state = position((), 5, Random(0))
    with pytest.raises(ValueError, match="face up"):
        solve(RULES.view(state, seat))


def test_the_search_stops_at_a_checkpoint():
    def leave():
        raise Abandoned

    with pytest.raises(Abandoned):
        solved(position((), 9, Random(0)), leave)
