"""A games night and the table's agreements in the line mode, and `trilude standings`."""

import io
import json

import pytest

from ecrans.cli import main
from jeux.record import read_record
from sauvegardes import saves
from sauvegardes.evenings import latest_night
from sauvegardes.folders import data_folder
from sauvegardes.profiles import read_roster

FOR_EVER = ["1"] * 3000


@pytest.fixture
def run(monkeypatch, capsys):
    def run(command, *lines, status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        assert main(command.split()) == status
        printed = capsys.readouterr()
        return printed.out + printed.err

    return run


def rows(printed):
    return [json.loads(line) for line in printed.splitlines()]


def latest():
    return read_record(saves.entries()[0].path.read_bytes())


@pytest.mark.slow
@pytest.mark.parametrize(("language", "words"), [("en", "the cup!"), ("fr", "la coupe !")])
def test_a_night_is_played_by_number_and_ends_the_same_after_a_quit(run, language, words, monkeypatch, tmp_path):
    start = f"evening --plain --players Ana,Bo,Cy --seed 4 --lang {language}"
    assert words in run(start, *FOR_EVER)
    whole = rows(run("standings --evening --json"))
    monkeypatch.setenv("TRILUDE_HOME", str(tmp_path / "other"))
    run(start, *FOR_EVER[:70])
    assert {row["over"] for row in rows(run("standings --evening --json"))} == {False}
    run("evening --plain", *FOR_EVER)
    assert rows(run("standings --evening --json")) == whole
    assert sum(row["points"] for row in whole) == 9
    assert {row["name"] for row in rows(run("standings --json")) if row["cups"]} == {
        row["name"] for row in whole if row["place"] == 1
    }
    assert "no unfinished games night" in run("evening --plain", status=1)


@pytest.mark.parametrize(
    ("players", "words"),
    [("Ana", "2 to 6 people"), ("Ana,ana", "already called"), ("Ana,", "blank"), ("Ana,easy", "for people")],
)
def test_wrong_players_are_refused_and_make_nobody(run, players, words):
    assert words in run(f"evening --plain --players {players}", status=2)
    assert read_roster().profiles == {}


def test_people_come_and_go_and_bedtime_ends_the_night(run):
    printed = run(
        "evening --plain --players Ana,Bo,Cy --games triominos,sword", "", "join Di", "leave Cy", *FOR_EVER[:2]
    )
    assert "Di plays from the next game." in printed
    assert [player.name for player in latest().players if player.computer] == ["Cy"]
    printed = run("evening --plain", "", "night", "bedtime", "bedtime")
    assert "so nobody gets the cup" in printed
    assert latest_night().evening.over


def test_the_tables_agreements_are_commands(run):
    lines = ("", "finish", "finish", "", "open", "open", "computer easy", "back Ana", "back Bo", "back Cy")
    printed = run("play triominos --plain --players Ana,Bo,Cy", *lines)
    for words in ("this round is the last", "The hands are now open", "The computer now plays for", "is back"):
        assert printed.count(words) == 1
    assert (latest().options.rounds, latest().hands_open, len(latest().humans)) == (1, True, 3)


def test_names_after_players_are_people_who_sit_down_again_and_can_be_renamed(run):
    run("play triple-triad --plain --players Ana,easy", "name Anna")
    assert "Players: Anna, Computer 2 and Computer 3." in run("play sword --plain")
    assert [each.name for each in read_roster().profiles.values()] == ["Anna"]


def test_the_standings_name_a_damaged_profile(run):
    (folder := data_folder("profiles")).mkdir(parents=True)
    (folder / "zoe.json").write_text("{")
    assert "zoe.json is damaged" in run("standings")
