"""Verdicts in hints and reviews."""

import json

import pytest

from ecrans.cli import main
from ecrans.triple_triad.verdicts import chances, verdict_told
from ecrans.triple_triad.words import WORDS
from jeux.record import write_record
from jeux.thinking import Regret
from jeux.triple_triad.computer.verdicts import Verdict
from jeux.triple_triad.solver import solve
from tests.support.matches import begin, play
from tests.support.sitting import Sitting


def verdict(finals):
    return Verdict.certain(finals) if isinstance(finals, int) else Verdict.of(finals, proved=False)


@pytest.mark.parametrize(
    ("finals", "told"),
    [
        (6, "wins 6–4"),
        (5, "holds a draw"),
        (4, "loses 4–6 at best"),
        ({6: 68, 5: 32}, "wins about 7 times in 10"),
        ({6: 2, 5: 6, 4: 2}, "draws about 6 times in 10"),
        ({5: 2, 3: 8}, "loses about 8 times in 10"),
        ({6: 1}, "almost always wins"),
        ({5: 96, 6: 4}, "almost always draws"),
        ({4: 95, 6: 5}, "almost always loses"),
    ],
)
def test_a_verdict_in_words(finals, told):
    assert verdict_told(verdict(finals)) == told


@pytest.mark.parametrize(
    ("played", "best", "told"),
    [
        (5, 6, "This move turned a win into a draw."),
        (4, 7, "This move turned a win into a loss."),
        (3, 5, "This move turned a draw into a loss."),
        (6, 7, "This move wins 6–4 instead of 7–3."),
        (2, 4, "This move loses 2–8 instead of 4–6."),
        ({6: 1, 5: 2}, 6, "The chance of a win fell from 100% to 33%."),
        ({5: 1, 4: 1}, {5: 3, 4: 1}, "The risk of a loss rose from 25% to 50%."),
        ({6: 1, 7: 1}, {7: 1, 8: 1}, "This move cost 1 card on average."),
    ],
)
def test_a_review_says_what_became_of_the_result(played, best, told):
    assert WORDS.regret(Regret(1, None, verdict(played), verdict(best))) == told


def test_chances_add_up_as_printed():
    assert chances(verdict({6: 1, 5: 1, 4: 1})) == {"win": 0.33, "draw": 0.34, "loss": 0.33}


def hint(match, tmp_path, capsys, *flags):
    file = tmp_path / "match.json"
    file.write_bytes(write_record(match))
    main(["hint", str(file), *flags])
    return capsys.readouterr().out


@pytest.mark.parametrize("level", ["easy", "expert"])
def test_the_hint_command_gives_the_verdict_of_the_move_that_it_names(level, tmp_path, capsys):
    match = play(begin("triple-triad", rules=["open"]), 4)
    answer = json.loads(hint(match, tmp_path, capsys, "--level", level, "--json"))
    text, seat = hint(match, tmp_path, capsys, "--level", level), match.to_move
    match.play(match.rules.read_move(answer["move"]))
    final = solve(match.view(match.to_move, face_up=True)).scores[seat]
    assert answer["chances"] == {"win": final > 5, "draw": final == 5, "loss": final < 5}
    assert verdict_told(verdict(final)) in text.lower()


def test_other_games_give_no_chances(tmp_path, capsys):
    assert set(json.loads(hint(begin("sword"), tmp_path, capsys, "--level", "easy", "--json"))) == {"file", "move"}


def test_a_hint_at_the_table_gives_the_verdict():
    match = play(begin("triple-triad", rules=["open"]), 5)
    final = solve(match.view(match.to_move, face_up=True)).scores[match.to_move]
    assert verdict_told(verdict(final)) in Sitting(match).press("h").text.lower()
