"""The analysis of a match from elsewhere is always a legal record, whatever is entered or corrected."""

import pytest
from msgspec.structs import replace

from jeux.match import Played
from jeux.players import Player
from jeux.record import read_record, write_record
from jeux.triple_triad.analysis import Analysis
from jeux.triple_triad.cards.catalogue import cards_named
from jeux.triple_triad.origins import whereabouts
from regles.triple_triad.model import UNSEEN, Card, Move
from regles.triple_triad.options import Options, Rule
from tests.support.matches import begin, play

PLAYERS = [Player("Blue"), Player("Orange")]
MINE = tuple(cards_named(f"ff8-{number}" for number in range(1, 6)))


def boards(match):
    return [step.state.board for step in match.steps if isinstance(step, Played)]


@pytest.mark.parametrize(
    "rules",
    [
        [],
        ["swap", "three_open", "order"],
        ["chaos", "plus", "swap"],
        ["elemental", "sudden_death", "chaos", "three_open"],
    ],
    ids=" ".join,
)
def test_a_match_entered_as_it_is_seen_ends_as_it_did(rules):
    ended = (play(begin("triple-triad", seed=seed, rules=rules), seed=seed) for seed in range(99))
    real = next(match for match in ended if match.state.round > ("sudden_death" in rules))
    opening = real.steps[0].state
    analysis = Analysis(real.options, opening.first, (real.steps[0].deal.hands[0], (UNSEEN,) * 5))
    if opening.swap:
        analysis = analysis.with_swap(opening.swap).with_card((0, opening.swap[0]), opening.hands[0][opening.swap[0]])
    for step in real.steps:
        if isinstance(step, Played):
            origin = whereabouts(analysis.match(PLAYERS).steps).hands[step.seat][step.move.slot]
            analysis = analysis.with_card(origin, step.events[0].card).with_move(step.move)
        else:
            analysis = analysis.with_elements(step.state.round, step.state.elements)
        saved = read_record(write_record(analysis.match(PLAYERS)))
        assert saved.analysed and boards(Analysis.of(saved).match(PLAYERS)) == boards(saved)
    assert boards(saved) == boards(real) and saved.state.winners == real.state.winners


def test_a_corrected_card_changes_what_the_later_moves_took():
    weak, strong = Card((1, 1, 1, 1)), Card((10, 10, 10, 10))
    analysis = Analysis(Options(), hands=(MINE, (weak, *[UNSEEN] * 4))).with_move(Move(0, 4)).with_move(Move(0, 1))
    assert analysis.match(PLAYERS).state.scores == (5, 5)
    assert analysis.with_card((1, 0), strong).match(PLAYERS).state.scores == (4, 6)


def test_a_corrected_move_keeps_the_later_ones_for_as_long_as_they_fit():
    analysis = Analysis(Options(), hands=(MINE, MINE), moves=(Move(0, 0), Move(0, 1), Move(1, 2)))
    assert len(replace(analysis.with_move(Move(0, 8)), position=3).match(PLAYERS).steps) == 4
    assert len(replace(analysis.with_move(Move(0, 2)), position=3).match(PLAYERS).steps) == 3


def test_a_swap_can_be_entered_again_and_a_rematch_has_the_hand_from_before_it():
    analysis = Analysis(Options.of([Rule.SWAP]), hands=(MINE, (UNSEEN,) * 5))
    assert analysis.with_swap((1, 0)).with_swap((3, 0)) == analysis.with_swap((3, 0))
    assert analysis.with_swap((1, 0)).with_card((0, 1), Card((9, 9, 9, 9))).rematch() == analysis


def test_ticking_order_late_keeps_the_moves_by_putting_the_cards_played_first():
    real = play(begin("triple-triad", rules=["swap"]), 6)
    ordered = Analysis.of(real).with_options(Options.of([Rule.SWAP, Rule.ORDER]))
    assert boards(read_record(write_record(ordered.match(PLAYERS)))) == boards(real)
    assert [move.slot for move in ordered.moves] == [0, 0, 1, 1, 2, 2]
