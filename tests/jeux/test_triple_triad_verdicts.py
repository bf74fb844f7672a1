"""What a Triple Triad move leads to."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from jeux.thinking import Abandoned, never_abandon
from jeux.triple_triad.computer import verdicts as engine
from jeux.triple_triad.computer.verdicts import Verdict, line_after, verdict_of, verdicts
from regles.triple_triad.model import Move
from regles.triple_triad.rules import RULES
from tests.jeux.test_triple_triad_computer import averages, face_up, match_with, own_view, results


@pytest.fixture(autouse=True)
def few_rounds(monkeypatch):
    monkeypatch.setattr(engine, "_BOARD", (12, 10**9))
    monkeypatch.setattr(engine, "_HINT", (12, 10**9))


def last(view, moves=None):
    return list(verdicts(view, moves or RULES.legal(view), never_abandon))[-1]


@pytest.mark.parametrize("rules", ["open same plus", "open order ascension"])
@pytest.mark.parametrize("empty", [1, 2, 5, 6])
def test_with_known_hands_a_verdict_is_the_exact_score_and_its_line_gets_there(rules, empty):
    match = match_with(rules, empty, empty)
    view, exact = own_view(match), results(match.state)
    assert last(view) == {move: Verdict.certain(final) for move, final in exact.items()}
    move = match.legal()[-1]
    assert verdict_of(view, move, never_abandon) == Verdict.certain(exact[move])
    match.play(move)
    for seat, card, cell in line_after(view, move, never_abandon):
        assert seat == match.to_move
        match.play(Move(match.state.hands[seat].index(card), cell))
    assert match.over and match.state.scores[view.seat] == exact[move]


def test_a_hidden_card_that_will_never_be_laid_does_not_stop_a_proof():
    state = match_with("order same plus", 5, 1).state
    view = RULES.view(replace(state, exposed=((0, 1, 2, 3),) * 2), state.to_move)
    assert last(view) == {move: Verdict.certain(final) for move, final in results(state).items()}


def test_proofs_replace_estimates_in_the_order_asked():
    view = own_view(match_with("open", 6, 0))
    moves = RULES.legal(view)[:-4:-1]
    proved = [[found[move].exact for move in moves] for found in verdicts(view, moves, never_abandon)]
    assert proved == [[False] * 3, [True, False, False], [True, True, False], [True] * 3]


def test_late_under_chaos_each_move_has_its_exact_average_as_if_its_card_were_drawn():
    for seed in range(4):
        state = match_with("open chaos plus", 4, seed).state
        view = replace(face_up(state), forced=None)
        found = last(view)
        for slot in view.held[view.seat]:
            drawn = replace(state, sequence=((slot, *range(5)),) * 2)
            exact = averages(drawn, lambda final: (final > 5) - (final < 5) + Fraction(final - 5, 20))
            assert {move: found[move].rank for move in exact} == pytest.approx(exact)


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["", "three_open same", "chaos"])
def test_chances_add_up_and_every_move_meets_the_same_rounds(rules):
    view = replace(own_view(match_with(rules, 8, 2)), forced=None)
    found = last(view)
    assert len(set(found.values())) > 1
    for move in RULES.legal(view)[::7]:
        verdict = found[move]
        assert not verdict.exact and verdict.win + verdict.draw + verdict.loss == pytest.approx(1)
        assert verdict == last(view, [move])[move] == verdict_of(view, move, never_abandon)


@pytest.mark.parametrize("rules", ["", "chaos"])
def test_a_typical_line_fills_the_grid_and_names_no_hidden_card(rules):
    view = own_view(match_with(rules, 9, 0))
    move = RULES.legal(view)[0]
    line = line_after(view, move, never_abandon)
    assert sorted([move.cell, *(cell for _seat, _card, cell in line)]) == list(range(9))
    assert [(seat, card) for seat, card, _cell in line[::2]] == [(1 - view.seat, None)] * 4
    assert {card for _seat, card, _cell in line[1::2]} == set(view.hands[view.seat]) - {
        view.hands[view.seat][move.slot]
    }


@pytest.mark.parametrize(("rules", "empty"), [("", 9), ("open", 9), ("open chaos", 6)])
def test_the_work_can_be_abandoned(rules, empty):
    def leave():
        raise Abandoned

    view = own_view(match_with(rules, empty, 0))
    for work in (verdict_of, line_after):
        with pytest.raises(Abandoned):
            work(view, RULES.legal(view)[0], leave)
