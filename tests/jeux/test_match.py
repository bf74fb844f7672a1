"""Undo, redo, seeds and forks."""

import pytest

from jeux.players import Level
from jeux.record import read_record, write_record
from jeux.registry import GAME_NAMES
from regles.triominos.model import Action
from tests.support.matches import begin, play, round_over


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_seed_fixes_every_deal(game):
    assert play(begin(game, seed=7)).steps == play(begin(game, seed=7)).steps
    assert begin(game, seed=7).state != begin(game, seed=8).state


@pytest.mark.parametrize("game", GAME_NAMES)
def test_undo_goes_back_to_the_deal_and_redo_returns(game):
    match = play(begin(game), 8)
    steps = list(match.steps)
    while match.undo():
        pass
    assert match.steps == steps[:1]
    while match.redo():
        pass
    assert match.steps == steps


def test_undo_passes_over_the_computers_moves():
    match = play(begin("sword", computers={1: Level.EASY, 2: Level.EASY}), 12)
    play(match, until=lambda match: match.to_move == 2)
    match.undo()
    assert match.to_move == 0
    assert match.undos == [(len(match.steps), 0, None)]


def test_a_new_move_forgets_the_redo():
    match = play(begin("triple-triad"), 2)
    match.undo()
    match.play(match.legal()[0])
    assert not match.redo()


def test_undo_never_deals_again_even_for_a_record_from_elsewhere():
    match = play(begin("sword"), until=round_over)
    match.next_round()
    second_deal = match.steps[-1].deal
    match.seed += 1
    match = read_record(write_record(match))
    match.undo()
    play(match, until=round_over).next_round()
    assert match.steps[-1].deal == second_deal


def test_undo_knows_when_something_was_revealed():
    match = play(begin("triominos"), 1)
    assert not match.undo_reveals()
    match.play(Action.DRAW)
    assert match.undo_reveals()


@pytest.mark.parametrize(("rules", "reveals"), [([], True), (["open"], False), (["open", "chaos"], True)])
def test_the_computers_card_is_a_revelation_only_if_it_was_hidden(rules, reveals):
    match = begin("triple-triad", computers={1: Level.EASY}, rules=rules)
    play(play(match, until=lambda match: match.to_move == 0), 2)
    assert match.undo_reveals() == reveals


@pytest.mark.parametrize(
    ("game", "notes", "stake"),
    [
        ("triple-triad", {"stake": "diff"}, "diff"),
        ("triple-triad", {" Stake": "ALL "}, "all"),
        ("triple-triad", {"stake": "the house"}, None),
        ("triple-triad", {}, None),
        ("sword", {"stake": "all"}, None),
    ],
)
def test_the_stake_is_a_known_keyword_in_a_game_with_a_collection(game, notes, stake):
    match = begin(game)
    match.notes = notes
    assert match.stake == stake


def test_a_fork_is_a_new_match_from_an_earlier_position():
    match = play(begin("triple-triad"))
    fork = match.fork(4)
    assert (fork.state, fork.id != match.id, match.over) == (match.steps[3].state, True, True)
