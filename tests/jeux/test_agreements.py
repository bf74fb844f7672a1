"""What people agree on in mid-match: the last round, open hands, and who plays a seat."""

import pytest

from jeux.match import Change, ChangeKind
from jeux.players import Level
from jeux.record import read_record, write_record
from jeux.snapshot import public_snapshot
from regles.refusal import Refusal
from tests.support.matches import begin, play, round_over

LONG = {"triominos": {"target": 2000}, "sword": {"rounds": 9}}


@pytest.mark.parametrize("game", LONG)
def test_the_match_ends_with_the_round_that_is_made_the_last(game):
    match = play(play(begin(game, **LONG[game]), until=lambda match: match.state.round == 2), 5)
    match.make_last_round()
    assert not match.over
    assert not match.can_shorten
    play(match, until=round_over)
    again = read_record(write_record(match))
    assert (again.over, again.state.round, again.state.winners) == (True, 2, match.state.winners)
    assert again.changes == match.changes


@pytest.mark.parametrize("game", LONG)
def test_between_rounds_it_ends_at_once(game):
    match = play(begin(game, **LONG[game]), until=round_over)
    scores = match.state.scores
    match.make_last_round()
    assert (match.over, match.state.scores) == (True, scores)


@pytest.mark.parametrize("game", LONG)
def test_hands_are_opened_and_hidden_again_and_the_log_keeps_both(game):
    match = play(begin(game), 4)
    match.switch_open_hands()
    assert None not in match.view(None).hands
    play(match, 2).switch_open_hands()
    again = read_record(write_record(match))
    assert set(again.view(None).hands) == {None}
    told = [entry.kind for entry in public_snapshot(again).log if isinstance(entry, Change)]
    assert told == [ChangeKind.HANDS_OPENED, ChangeKind.HANDS_HIDDEN]


def test_an_undo_leaves_a_change_in_force_and_in_the_log():
    match = play(begin("sword"), 4)
    match.switch_open_hands()
    match.undo()
    again = read_record(write_record(match))
    assert again.hands_open
    assert [change.position for change in again.changes] == [len(match.steps)]


def test_triple_triad_has_no_rounds_to_shorten_and_keeps_its_seats_under_a_stake():
    match = begin("triple-triad")
    match.notes = {"stake": "one"}
    for change in (match.make_last_round, match.switch_open_hands, lambda: match.change_seats([Level.EASY, None])):
        with pytest.raises(Refusal):
            change()
