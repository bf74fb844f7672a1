"""The commands that print."""

import json

import pytest

from ecrans.cli import main
from jeux.record import write_record
from jeux.registry import GAME_NAMES
from sauvegardes.save import Save
from tests.support.matches import begin, play


@pytest.fixture
def file(tmp_path):
    def write(match):
        path = tmp_path / f"partie é {match.id}.json"
        path.write_bytes(write_record(match))
        return str(path)

    return write


@pytest.fixture
def run(capsys):
    def run_json(*arguments):
        status = main([*arguments, "--json"])
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run_json


def test_replay_has_the_fields_of_the_contract(run, file):
    match = begin("triple-triad", rules=["order"])
    match.play(match.rules.read_move("1 b2"))
    path, seat = file(match), match.steps[1].seat
    step = {"seat": seat, "move": "1 b2", "scores": [5, 5], "board": f"....{seat}...."}
    legal = ["1 a1", "1 a2", "1 a3", "1 b1", "1 b3", "1 c1", "1 c2", "1 c3"]
    answer = {"file": path, "over": False, "winners": [], "scores": [5, 5], "to_move": 1 - seat}
    assert run("replay", path) == (0, [answer | {"legal": legal, "steps": [step]}])


def test_a_file_that_fails_does_not_stop_the_others(run, file, tmp_path):
    status, answers = run("--lang", "fr", "replay", "nothing.json", str(tmp_path), file(begin("sword")))
    assert status == 1
    assert [answer.get("error") for answer in answers] == [
        "ce fichier ou ce dossier n'existe pas",
        "c'est un dossier ou un périphérique, pas un fichier",
        None,
    ]


@pytest.mark.parametrize(
    ("game", "reason"), [("triple-triad", "It takes"), ("triominos", "points"), ("sword", "finishes a sword")]
)
def test_replay_tells_each_move_with_its_reason(capsys, file, game, reason):
    match = play(begin(game))
    assert main(["replay", file(match)]) == 0
    told = capsys.readouterr().out
    assert reason in told and len(told.splitlines()) > len(match.steps)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_hint_is_legal_and_ignores_the_seed(run, file, game):
    match = play(begin(game), 6)
    first = run("hint", file(match), "--level", "Easy")[1][0]["move"]
    match.seed += 1
    assert run("hint", file(match), "--level", "easy")[1][0]["move"] == first
    assert first in map(str, match.legal())
    assert run("hint", file(play(match)))[1][0]["error"] == "the match is over"


def test_solve(run, file):
    finished = play(begin("triple-triad"))
    path = file(finished)
    assert run("solve", path) == (0, [{"file": path, "scores": list(finished.state.scores), "move": None}])
    assert "Chaos" in run("solve", file(begin("triple-triad", rules=["chaos"])))[1][0]["error"]
    assert "Triple Triad only" in run("solve", file(begin("sword")))[1][0]["error"]


def test_solve_all(run, file, tmp_path, capsys):
    assert run("solve", file(play(begin("triple-triad"))), "--all")[1][0]["moves"] == {}
    # Nothing is taken in seven moves. Then only the 9 can take, and only at b3 does it touch cards of the other side.
    hands = [[{"ranks": [rank] * 4} for rank in ranks] for ranks in ([5, 5, 5, 5, 5], [5, 5, 5, 5, 9])]
    moves = ["1 a1", "1 b1", "2 c1", "2 a2", "3 b2", "3 c2", "4 a3"]
    record = {"version": 1, "game": "triple-triad", "players": [{"name": "A"}, {"name": "B"}]}
    path = tmp_path / "ending.json"
    path.write_text(json.dumps(record | {"rounds": [{"deal": {"first": 0, "hands": hands}, "moves": moves}]}))
    values = {"5 b3": [3, 7], "4 b3": [5, 5], "4 c3": [5, 5], "5 c3": [5, 5]}
    answer = {"file": str(path), "scores": [3, 7], "move": "5 b3", "moves": values}
    assert run("solve", str(path), "--all") == (0, [answer])
    assert main(["solve", str(path), "--all"]) == 0
    assert capsys.readouterr().out.splitlines()[-3:] == [
        "  Every move for B, with best play after it:",
        "    Wins 7–3    5 b3",
        "    Draws 5–5   4 b3 · 4 c3 · 5 c3",
    ]


def test_saves_lists_a_damaged_one_and_still_exits_with_0(run):
    save = Save(begin("sword"))
    save.save()
    save.path.with_name("bad.json").write_text("{")
    status, answers = run("saves")
    by_file = {answer["file"]: answer for answer in answers}
    assert (status, by_file[str(save.path)]["game"], by_file[str(save.path)]["over"]) == (0, "sword", False)
    assert "not JSON" in by_file[str(save.path.with_name("bad.json"))]["error"]


def test_resume_with_nothing_to_resume(capsys):
    assert main(["resume"]) == 1
    assert "no unfinished match" in capsys.readouterr().err


@pytest.mark.parametrize("arguments", [["play"], ["play", "chess"], ["replay"], ["--lang", "de"], ["dance"]])
def test_a_wrong_call_exits_with_2(arguments):
    with pytest.raises(SystemExit) as caught:
        main(arguments)
    assert caught.value.code == 2


@pytest.mark.parametrize("command", ["play", "resume", "rules", "saves", "replay", "hint", "solve"])
def test_each_command_has_its_help_with_an_example(capsys, command):
    with pytest.raises(SystemExit):
        main([command, "--help", "--lang=fr"])
    assert f"Exemple : trilude {command}" in capsys.readouterr().out


def test_flags_may_stand_between_other_arguments(run, file, capsys):
    path = file(begin("sword"))
    assert [answer["file"] for answer in run("hint", path, "--level", "easy", path)[1]] == [path, path]
    for words in (["triple-triad", "--lang", "fr", "plus"], ["--lang", "fr", "triple-triad", "plus"]):
        assert main(["rules", *words]) == 0
        assert capsys.readouterr().out.startswith("── Plus")
