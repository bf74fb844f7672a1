"""People: made by a name, renamed, merged, and credited with the saves that were already there."""

import json
import shutil
from pathlib import Path

import pytest

from ecrans.cli import main
from ecrans.i18n.names import is_name
from jeux.profiles.model import Fault, Tally
from jeux.profiles.seats import player_of
from jeux.profiles.standings import head_to_head, total
from jeux.record import write_record
from regles.refusal import Refusal
from sauvegardes import old_saves, people, profiles, saves
from sauvegardes.counting import settle
from sauvegardes.named_saves import named_entries
from sauvegardes.profiles import read_roster
from sauvegardes.save import Save
from sauvegardes.settings import Settings
from tests.support.kills import at_each_write
from tests.support.matches import begin, play, saved_file
from tests.support.profiles import profile, won_by

SAMPLES = Path(__file__).parents[1] / "samples"


def count():
    return list(old_saves.count_old_saves(is_name))


def played():
    return {each.name: sum(total(each.results)) for each in read_roster().profiles.values()}


def between(*party, seed=1, moves=None):
    match = begin("triominos", len(party), seed, rounds=1)
    match.players = list(map(player_of, party))
    return play(match, moves)


def test_new_people_get_different_colours_and_emblems_and_no_cards():
    party = people.people_called([f"Person {letter}" for letter in "ABCDEFGH"])
    assert len({each.colour for each in party}) == len({each.emblem for each in party}) == 8
    assert [each.cards for each in party] == [{}] * 8


def test_profiles_of_earlier_versions_keep_the_colour_that_they_were_first_shown_in(home):
    (home / "profiles").mkdir(parents=True)
    for version in (1, 2):
        shutil.copy(SAMPLES / f"profile-{version}.json", home / "profiles" / f"z{version}.json")
    before = {each.id: (each.colour, each.emblem) for each in read_roster().profiles.values()}
    people.people_called(["Abel"])
    assert {one: (read_roster().profiles[one].colour, read_roster().profiles[one].emblem) for one in before} == before
    assert len(set(before.values())) == 2


@pytest.mark.parametrize("text", ["Player 1", "joueur 12", "Computer", "Ordinateur 2"])
def test_what_a_seat_is_called_by_default_is_nobodys_name(text):
    assert not is_name(text)
    assert is_name(f"{text}b")


def test_the_by_eye_list_of_the_settings_moves_into_the_profiles():
    Settings().change("by_eye", ["player 1", "zoé"])
    (zoe,) = people.people_called(["Zoé"])
    people.roster_with_ways(settings := Settings())
    assert people.rename_profile(zoe.id, "Zaza").by_eye
    assert settings.by_eye == Settings().by_eye == {"player 1"}


def test_a_new_name_shows_in_unfinished_matches_and_in_the_list():
    ana, bo = people.people_called(["Ana", "Bo"])
    path = saved_file(between(ana, bo, moves=3))
    people.rename_profile(ana.id, "Anna")
    save = Save.open(path)
    save.seat(read_roster())
    save.close()
    assert [player.name for player in save.match.players] == ["Anna", "Bo"]
    assert named_entries()[0].summary.players == ("Anna", "Bo")


def test_opening_a_finished_match_under_a_new_name_does_not_write_it():
    ana, bo = people.people_called(["Ana", "Bo"])
    content = (path := saved_file(between(ana, bo))).read_bytes()
    people.rename_profile(ana.id, "Anna")
    save = Save.open(path)
    save.seat(read_roster())
    save.save()
    save.close()
    assert path.read_bytes() == content


def test_someone_without_cards_wins_none_and_stays_sound():
    (ana,), bo = people.people_called(["Ana"]), profile("Bo")
    match = won_by(0, profile("Lender"), bo)
    match.players[0] = player_of(ana)
    settle(match)
    assert read_roster().named("Ana").cards == {}
    assert read_roster().named("Ana").results == {"triple-triad": Tally(won=1)}


# Merging


def test_a_kill_at_any_write_of_a_merge_leaves_two_people_or_one_with_every_result(home):
    (ana, cy), anna = people.people_called(["Ana", "Cy"]), profile("Anna")
    for seed, party in enumerate([(ana, cy), (ana, cy), (anna, cy)]):
        settle(between(*party, seed=seed))
    outcomes = [played() for _write in at_each_write(home, lambda: people.merge(anna.id, ana.id))]
    assert set(map(str, outcomes)) == {str({"Ana": 2, "Anna": 1, "Cy": 3}), str({"Ana": 3, "Cy": 3})}
    merged = read_roster().named("Ana")
    assert (merged.id, merged.cards, merged.colour) == (anna.id, anna.cards, ana.colour)
    assert sum(head_to_head(read_roster().named("Cy"), f"profile:{merged.id}")) == 3


def test_a_match_begun_before_a_merge_counts_for_the_one_who_remains():
    ana, anna, cy = people.people_called(["Ana", "Anna", "Cy"])
    match = between(ana, cy)
    people.merge(ana.id, anna.id)
    settle(match)
    assert played() == {"Anna": 1, "Cy": 1}


def test_two_collections_are_not_merged():
    with pytest.raises(Refusal) as caught:
        people.merge(profile("Ana").id, profile("Anna").id)
    assert caught.value.reason is Fault.BOTH_HAVE_CARDS


# Saves that were already there


def test_a_kill_at_any_write_of_the_first_counting_counts_each_save_once(home, monkeypatch):
    monkeypatch.setattr(old_saves, "_BATCH", 2)
    for seed in range(3):
        saved_file(play(begin("triple-triad", seed=seed)))
    writes = 0
    for _write in at_each_write(home, count):
        count()
        writes += 1
        assert played() == {"Alice": 3, "Bruno": 3}
    assert writes > 10


def test_only_finished_matches_and_real_names_count_and_a_copy_counts_once(home):
    path = saved_file(finished := play(begin("sword", names=("Ana", "Joueur 2", "Cy"))))
    shutil.copy(path, path.with_stem("copy"))
    saved_file(play(begin("sword", names=("Bo", "Di", "Ed")), 5))
    saved_file(play(finished.fork(5)))
    count()
    assert played() == {"Ana": 1, "Cy": 1}


def test_a_record_that_another_program_wrote_counts_once_and_is_replayed_once(home, monkeypatch):
    record = json.loads(write_record(play(begin("triple-triad"))))
    del record["trilude"]
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "theirs.json").write_text(json.dumps(record))
    assert count() == [(0, 1)]
    assert count() == []
    shutil.rmtree(home / "cache")
    count()
    assert played() == {"Alice": 1, "Bruno": 1}


def test_someone_who_was_renamed_or_deleted_does_not_come_back(home):
    saved_file(play(begin("triple-triad")))
    count()
    people.rename_profile(read_roster().named("Alice").id, "Ali")
    profiles.delete(read_roster().named("Bruno"))
    shutil.rmtree(home / "cache")
    count()
    assert played() == {"Ali": 1}


def test_a_guest_that_a_profile_has_met_becomes_that_person_and_nobody_counts_twice():
    match = play(begin("triple-triad"))
    match.players[0] = player_of(alice := profile("Alice"))
    saved_file(match)
    settle(match)
    count()
    roster = read_roster()
    assert played() == {"Alice": 1, "Bruno": 1}
    assert sum(head_to_head(roster.named("Alice"), f"profile:{roster.named('Bruno').id}")) == 1
    assert sum(head_to_head(roster.named("Bruno"), f"profile:{alice.id}")) == 1


def test_standings_counts_them_and_deleting_a_save_changes_nothing(capsys):
    match = play(begin("triple-triad"), 6)
    match.resign(0)
    saved_file(match)
    printed = []
    for _time in range(2):
        assert main(["standings", "--json"]) == 0
        printed.append([json.loads(line) for line in capsys.readouterr().out.splitlines()])
        for entry in saves.entries():
            saves.delete(entry)
    won, lost = ({"triple-triad": {"won": wins, "drawn": 0, "lost": 1 - wins}} for wins in (1, 0))
    assert printed == 2 * [
        [{"name": "Bruno", "cups": 0, "results": won}, {"name": "Alice", "cups": 0, "results": lost}]
    ]
