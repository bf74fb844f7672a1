"""A games night on disk: nothing is lost or counted twice."""

import json

import pytest

from ecrans.cli import main
from ecrans.screens.evening.planning import plan
from jeux.denials import Denial
from jeux.evening.points import champions, standings
from regles.refusal import Refusal
from sauvegardes import people, saves
from sauvegardes.counting import current_roster
from sauvegardes.evening_files import evening_files
from sauvegardes.evenings import EveningSave, beyond_repair, check_merge, latest_night, unfinished_night
from sauvegardes.files import previous_copy
from sauvegardes.settings import Settings
from tests.support.evenings import play_on, saved_night
from tests.support.kills import at_each_write
from tests.support.profiles import profile

TRIAD = ["triple-triad"]


def household():
    return {each.name: (len(each.cups), each.results) for each in current_roster().profiles.values()}


def finish():
    if night := unfinished_night():
        play_on(night).close()
    return latest_night().evening


@pytest.mark.slow
def test_a_kill_at_any_write_of_a_night_loses_nothing_and_counts_nothing_twice(home):
    party, outcomes = people.people_called(["Ana", "Bo"]), []
    evening = plan(Settings(), party, [*TRIAD, "triominos"], 1)

    def whole_night():
        night = EveningSave(evening)
        try:
            play_on(night)
        finally:
            night.close()

    for _write in at_each_write(home, whole_night):
        if not latest_night():
            whole_night()
        outcomes.append((standings(finish()), household(), len(saves.entries()), evening_files()))
    assert len(outcomes) > 40
    assert all(outcome == outcomes[-1] for outcome in outcomes)
    assert sum(cups for cups, _results in outcomes[-1][1].values()) == len(champions(finish())) > 0


def test_its_matches_are_ordinary_saves_and_win_no_card():
    ana = profile("Ana")
    saved_night(["Ana", "Bo"], TRIAD)
    roster = current_roster()
    assert [entry.summary.over for entry in saves.entries()] == [True, True]
    assert (roster.named("Ana").cards, roster.named("Bo").cards) == (ana.cards, {})
    assert sum(roster.named("Bo").results["triple-triad"]) == 2


def test_a_damaged_night_goes_on_from_its_previous_copy_and_is_never_written():
    saved_night(games=TRIAD, matches=2)
    (path,) = evening_files()
    path.write_text("{")
    night = unfinished_night()
    assert night.damage.path == path
    assert len(night.evening.leg.results) == 2
    play_on(night).close()
    assert path.read_text() == "{"
    assert unfinished_night() is None
    assert sum(cups for cups, _results in household().values()) >= 1


def test_a_night_beyond_repair_is_told_until_another_starts(capsys):
    saved_night(games=TRIAD, matches=1)
    (path,) = evening_files()
    for file in (path, previous_copy(path)):
        file.write_text("{")
    assert main(["evening", "--plain"]) == 1
    assert "It cannot go on, but its matches are still among the saves." in capsys.readouterr().err
    saved_night(games=TRIAD, matches=1)
    assert beyond_repair() is None


def test_a_deleted_match_is_dealt_again_and_a_finished_one_keeps_its_result():
    saved_night(games=TRIAD, matches=1, moves=3)
    hands = []
    for entry in saves.entries():
        hands.append(json.loads(entry.path.read_bytes())["rounds"][0]["deal"]["hands"])
        saves.delete(entry)
    night = unfinished_night()
    assert (night.match_lost, night.results_only, len(night.evening.leg.results)) == (True, 1, 1)
    play_on(night).close()
    assert all(
        json.loads(entry.path.read_bytes())["rounds"][0]["deal"]["hands"] not in hands for entry in saves.entries()
    )
    assert len(saves.entries()) == 2


def test_a_sync_tools_copy_of_a_night_gives_no_second_cup():
    saved_night(games=TRIAD, matches=2)
    (path,) = evening_files()
    path.with_stem(f"{path.stem} (conflicted copy)").write_bytes(path.read_bytes())
    winners = champions(finish())
    assert unfinished_night() is None
    assert sum(cups for cups, _results in household().values()) == len(winners)


def test_a_night_is_open_in_one_window():
    saved_night(matches=1)
    night = unfinished_night()
    with pytest.raises(Refusal) as caught:
        unfinished_night()
    night.close()
    assert caught.value.reason is Denial.NIGHT_IN_USE


def test_a_night_follows_a_merge_but_two_of_its_people_cannot_be_merged():
    saved_night(["Ana", "Bo"], TRIAD, matches=0, moves=2)
    anna, roster = profile("Anna"), current_roster()
    with pytest.raises(Refusal):
        check_merge(roster.named("Ana"), roster.named("Bo"))
    people.merge(roster.named("Ana").id, anna.id)
    assert len(finish().legs[0].results[0]) == 2
    assert sum(household()["Anna"][1]["triple-triad"]) == 2
