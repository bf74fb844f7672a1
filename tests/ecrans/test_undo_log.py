"""The log says who was at the keyboard when a move was taken back, and the record keeps it."""

import json

import pytest

from ecrans.widgets.dialogs import ConfirmDialog
from jeux.match import Undo
from jeux.record import read_record, write_record
from tests.support.matches import begin, play, round_over
from tests.support.sitting import Sitting


def undone(match, *keys, language="en"):
    sitting = Sitting(match, language=language).press(*keys, "u")
    return sitting.press("enter") if isinstance(sitting.screen, ConfirmDialog) else sitting


def after_a_gift():
    """Bruno has opened, and it is Chloé's turn."""
    return play(begin("sword"), 1)


def test_the_person_whose_hand_is_up_takes_the_move_back():
    sitting = undone(after_a_gift(), "space")
    assert sitting.shows("Chloé takes back Bruno's move.")
    assert sitting.press("l").shows("Chloé takes back Bruno's move.")


def test_a_player_may_take_back_their_own():
    match = play(begin("triominos"), until=lambda match: match.state.draws)
    assert undone(match, "space").shows("takes back their own move.")


@pytest.mark.slow
def test_nobody_is_named_behind_the_curtain_or_after_a_round():
    assert undone(after_a_gift()).shows("A move by Bruno was taken back.")
    assert undone(after_a_gift(), language="fr").shows("Un coup joué par Bruno a été annulé.")
    assert undone(play(begin("sword"), until=round_over)).shows("was taken back.")


def with_two_undos():
    match = after_a_gift()
    match.undo(2)
    play(match, 1).undo()
    return match


def test_the_record_keeps_its_pairs_and_adds_who_undid():
    content = write_record(with_two_undos())
    ours = json.loads(content)["trilude"]
    assert (ours["undos"], ours["undone_by"]) == ([[1, 1], [1, 1]], [2, None])
    assert read_record(content).undos == [Undo(1, 1, 2), Undo(1, 1)]


@pytest.mark.parametrize("undone_by", [None, [2], [2, 3], ["Bruno", 0], 7])
def test_an_older_or_odd_record_names_nobody(undone_by):
    record = json.loads(write_record(with_two_undos()))
    record["trilude"]["undone_by"] = undone_by
    assert read_record(json.dumps(record).encode()).undos == [Undo(1, 1)] * 2
