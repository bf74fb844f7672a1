"""The solver against plain exhaustive search over the rules."""

from itertools import product
from random import Random

import pytest

from jeux.thinking import Abandoned
from jeux.triple_triad.solver import Solution, every_value, solve, solve_all
from jeux.triple_triad.solver.ending import Ending
from jeux.triple_triad.solver.grid import MEMBERS
from jeux.triple_triad.solver.plain_ending import PlainEnding
from jeux.triple_triad.solver.world import World
from jeux.triple_triad.unsolvable import Unsolvable
from regles.refusal import Illegal
from regles.triple_triad.model import Card, CardType, Element, Foul, Move, State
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
PLAIN = {Rule.SAME_WALL, Rule.REVERSE, Rule.FALLEN_ACE, Rule.ELEMENTAL}


def position(rules, empty, rng, kinds=None):
    """Few different ranks, with 1 and A among them, so that every rule fires often."""
    ranks = rng.choice([(1, 2, 9, 10), (1, 5, 10), (3, 4, 5, 6), range(1, 11)])
    types = [None, CardType.PRIMAL, CardType.SCION]
    cards = [Card(tuple(rng.choices(ranks, k=4)), rng.choice([None, *Element]), rng.choice(types)) for _ in range(10)]
    if kinds:
        cards = [Card(rng.choice(cards[:kinds]).ranks, card.element, card.type) for card in cards]
    state = RULES.new(2, Options.of(rules))
    state = RULES.start(state, RULES.deal(state, rng, [cards[:5], cards[5:]]))
    for _ in range(9 - empty):
        state, _ = RULES.play(state, rng.choice(legal(state)))
    return state


def legal(state):
    return RULES.legal(RULES.view(state, state.to_move))


def face_up(state):
    return RULES.view(state, state.to_move, face_up=True)


def solved(state):
    return solve(face_up(state))


def exhaustive(state: State):
    if state.to_move is None:
        return state.scores
    return max((exhaustive(RULES.play(state, move)[0]) for move in legal(state)), key=lambda end: end[state.to_move])


def check(state):
    solution = solved(state)
    results = {move: exhaustive(RULES.play(state, move)[0]) for move in legal(state)}
    assert solution.scores == max(results.values(), key=lambda end: end[state.to_move]), state
    assert results[solution.move] == solution.scores, state
    values = every_value(face_up(state))
    assert sorted(values) == sorted((move, end[state.to_move]) for move, end in results.items()), state


@pytest.mark.slow
@pytest.mark.parametrize("empty", [1, 2, 3])
def test_every_mix_of_rules_agrees_with_exhaustive_search(empty):
    rng = Random(empty)
    for rules in MIXES:
        check(position(rules, empty, rng))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("empty", "order", "count"), [(4, False, 48), (4, True, 48), (5, False, 3), (5, True, 24), (6, True, 6)]
)
def test_deeper_positions_agree_with_exhaustive_search(empty, order, count):
    rng = Random(empty)
    for rules in rng.sample([rules for rules in MIXES if (Rule.ORDER in rules) == order], count):
        check(position(rules, empty, rng))


@pytest.mark.parametrize("rule", [Rule.PLUS, Rule.ELEMENTAL, Rule.ASCENSION, Rule.ORDER])
def test_cards_with_the_same_ranks_stand_for_each_other_only_when_the_rules_cannot_tell_them_apart(rule):
    rng = Random(0)
    for empty in [3] * 12 + [4] * 4:
        check(position((Rule.SAME, rule), empty, rng, kinds=2))


@pytest.mark.slow
@pytest.mark.parametrize("rules", [rules for rules in MIXES if {*rules} <= PLAIN])
def test_four_moves_scored_at_once_agree_with_the_rules_and_with_one_move_at_a_time(rules):
    rng = Random(0)
    for number in range(40):
        state = position(rules, 4, rng)
        world = World(face_up(state))
        endings = PlainEnding(world.grid.effects(0)), Ending(world.grid, MEMBERS)
        at_once, one_at_a_time = ([each.holds(*world.root, need) for need in range(1, 10)] for each in endings)
        assert at_once == one_at_a_time, state
        if number < 2:
            assert sum(at_once) + 1 == exhaustive(state)[state.to_move], state  # one card stays in hand


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules", [(), (Rule.ELEMENTAL, Rule.REVERSE), (Rule.ORDER,), (Rule.ASCENSION,), (Rule.SAME,), (Rule.PLUS,)]
)
def test_a_long_search_agrees_with_the_short_ones_after_each_move(rules):
    rng = Random(2)
    for _ in range(6):
        state = position(rules, 7, rng)
        after = [solved(RULES.play(state, move)[0]).scores for move in legal(state)]
        assert solved(state).scores == max(after, key=lambda end: end[state.to_move]), state


@pytest.mark.parametrize("rules", [(Rule.SAME, Rule.PLUS), (Rule.PLUS, Rule.DESCENSION)])
def test_moves_that_share_a_table_have_the_values_of_separate_searches(rules):
    state = position(rules, 7, Random(1), kinds=6)
    alone = [Solution(solved(RULES.play(state, move)[0]).scores, move) for move in legal(state)]
    assert solve_all(face_up(state)) == sorted(alone, key=lambda each: -each.scores[state.to_move])


def test_the_legal_moves_asked_for_first_come_first_and_once():
    state = position((), 4, Random(0))
    *others, second, first = legal(state)
    taken = Move(first.slot, next(cell for cell, owned in enumerate(state.board) if owned))
    found = list(every_value(face_up(state), first=[first, taken, second, first]))
    assert [move for move, _ in found] == [first, second, *others]
    assert dict(found) == dict(every_value(face_up(state)))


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
        world = World(face_up(state))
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
    assert solve_all(face_up(state)) == []


@pytest.mark.parametrize("search", [solve, solve_all])
@pytest.mark.parametrize("empty", [0, 5])
def test_chaos_is_refused(empty, search):
    with pytest.raises(Illegal) as refusal:
        search(face_up(position((Rule.CHAOS,), empty, Random(0))))
    assert refusal.value.reason is Unsolvable.CHAOS


@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_hidden_hand_is_never_guessed(seat):
    state = position((), 5, Random(0))
    with pytest.raises(Illegal) as refused:
        solve(RULES.view(state, seat))
    assert refused.value.reason is Foul.UNSEEN_IN_HAND


@pytest.mark.parametrize("search", [solve, solve_all])
def test_the_search_stops_at_a_checkpoint(search):
    def leave():
        raise Abandoned

    with pytest.raises(Abandoned):
        search(face_up(position((), 9, Random(0))), leave)
