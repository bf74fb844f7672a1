"""Profiles on disk."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings

from ecrans.game_api.entry import all_words
from ecrans.registry import GAMES
from ecrans.wording.refusals import explain
from jeux.collecting import read_profile
from jeux.profiles.model import Deck, Fault, Tally
from jeux.profiles.notation import VERSION, write_profile
from jeux.triple_triad.collection.decks import add_deck
from regles.refusal import Refusal
from sauvegardes import people, profiles
from tests.support.fuzzing import mutations
from tests.support.profiles import profile, stored

SAMPLE = (Path(__file__).parents[1] / "samples" / "profile-1.json").read_bytes()


def test_the_frozen_sample_of_version_1_opens_whole():
    zoe = read_profile("zoe", SAMPLE)
    assert (zoe.name, len(zoe.cards), zoe.results) == ("Zoé", 15, {"triple-triad": Tally(2, 0, 0)})
    assert zoe.decks == (Deck("Monstres 1", ("ff8-1", "ff8-2", "ff8-4", "ff8-6", "ff8-7")),)
    assert [(claim.name, claim.count) for claim in zoe.claims] == [("Bruno", 2)]
    written, sample = json.loads(write_profile(zoe)), json.loads(SAMPLE)
    assert written == written | sample | {"version": written["version"]}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_profile_saved_by_another_editor_keeps_its_unknown_fields(encoding):
    text = json.dumps(json.loads(SAMPLE) | {"note": "à moi"}, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    zoe = read_profile("zoe", text.encode(encoding))
    assert (zoe.name, json.loads(write_profile(zoe))["note"]) == ("Zoé", "à moi")


@pytest.mark.slow
@settings(max_examples=400)
@given(mutations(json.loads(SAMPLE)))
def test_a_fuzzed_profile_is_read_or_refused(content):
    try:
        read = read_profile("zoe", content)
    except Refusal as refusal:
        assert explain(refusal, all_words(GAMES)).isprintable()
    else:
        assert read_profile("zoe", write_profile(read)) == read


def test_a_profile_that_cannot_field_a_deck_is_refused():
    with pytest.raises(Refusal) as caught:
        read_profile("zoe", json.dumps(json.loads(SAMPLE) | {"cards": {"ff8-1": 5}}).encode())
    assert caught.value.reason is Fault.TOO_FEW_CARDS


def test_two_profiles_never_share_a_name():
    people.create_profile(" Zoé ")
    with pytest.raises(Refusal) as caught:
        people.rename_profile(people.create_profile("Bruno").id, "ZOÉ")
    assert caught.value.reason is Fault.NAME_TAKEN


@pytest.mark.parametrize("content", [b"", b"{", b'{"version": 2, "name": "Alice"}'])
def test_a_damaged_profile_hides_no_other_is_never_written_and_comes_back(home, content):
    alice, bruno = profile("Alice"), profile("Bruno")
    (path := home / "profiles" / "alice.json").write_bytes(content)
    roster = profiles.read_roster()
    assert (roster.profiles, [file.path for file in roster.damaged]) == ({"bruno": bruno}, [path])
    with pytest.raises(Refusal):
        people.rename_profile(alice.id, "Alicia")
    profiles.recover(roster.damaged[0])
    assert stored(alice) == alice
    people.rename_profile(alice.id, "Alicia")
    assert (stored(alice).name, path.read_bytes()) == ("Alicia", content)


def test_a_deleted_profile_comes_back_whole():
    alice = profiles.change_profile(profile("Alice").id, lambda old: add_deck(old, "Mine"))
    moves = profiles.delete(alice)
    assert profiles.read_roster().profiles == {}
    profiles.restore(moves)
    assert stored(alice) == alice


def test_two_processes_lose_no_update():
    alice = profile("Alice")
    script = """
import sys
from jeux.triple_triad.collection.decks import add_deck
from sauvegardes.profiles import change_profile
for _ in range(20):
    change_profile("alice", lambda profile: add_deck(profile, sys.argv[1]))
"""
    writers = [subprocess.Popen([sys.executable, "-c", script, name]) for name in "ab"]
    assert [writer.wait() for writer in writers] == [0, 0]
    assert {deck.name for deck in stored(alice).decks} == {f"{name} {n}" for name in "ab" for n in range(1, 21)}


def test_a_name_is_not_doubled_by_a_recovery_or_a_restoration(home):
    moves = profiles.delete(profile("Alice"))
    people.create_profile("alice")
    profile("Bruno")
    (home / "profiles" / "bruno.json").write_text("{")
    for action in (lambda: profiles.restore(moves), lambda: people.create_profile("Bruno")):
        with pytest.raises(Refusal) as caught:
            action()
        assert caught.value.reason is Fault.NAME_TAKEN


def test_version_1_goes_to_the_current_version_with_another_programs_tour_field_kept():
    zoe = read_profile("zoe", json.dumps(json.loads(SAMPLE) | {"Tour": "de France"}).encode())
    written = json.loads(write_profile(zoe))
    assert (written["version"], written["tour"], written["Tour (version 1)"]) == (3, {}, "de France")
    assert read_profile("zoe", write_profile(zoe)) == zoe


NEW_IN_3 = {"colour": None, "emblem": None, "by_eye": False, "large_print": False, "cups": [], "merged": []}


def test_the_frozen_sample_of_version_2_opens_whole():
    sample = (Path(__file__).parents[1] / "samples" / "profile-2.json").read_bytes()
    ana = read_profile("ana", sample)
    assert [rivalry.holds for rivalry in ana.tour.values() if rivalry.holds] and ana.claims[0].rival in ana.tour
    assert json.loads(write_profile(ana)) == json.loads(sample) | {"version": VERSION} | NEW_IN_3


def test_another_programs_colour_in_version_2_is_kept_under_another_name():
    sample = json.loads((Path(__file__).parents[1] / "samples" / "profile-2.json").read_bytes())
    ana = read_profile("ana", json.dumps(sample | {"colour": "#f00"}).encode())
    assert (ana.colour, ana.extra) == (None, {"colour (version 2)": "#f00"})


def test_the_frozen_sample_of_version_3_opens_whole():
    sample = (Path(__file__).parents[1] / "samples" / "profile-3.json").read_bytes()
    leo = read_profile("leo", sample)
    assert (leo.colour, leo.emblem, leo.by_eye, len(leo.cups), leo.cards) == ("teal", "moon", True, 1, {})
    assert json.loads(write_profile(leo)) == json.loads(sample)


def test_the_frozen_sample_with_puzzles_and_a_crown_opens_whole():
    sample = (Path(__file__).parents[1] / "samples" / "profile-3-puzzles.json").read_bytes()
    zoe = read_profile("zoe", sample)
    assert (zoe.trophies, zoe.receipts[0].back, len(zoe.puzzles["triominos"])) == (["ff8"], ("ff8-110",), 2)
    assert json.loads(write_profile(zoe)) == json.loads(sample)
