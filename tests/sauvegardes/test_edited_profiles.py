"""Data folders that people copy, sync and edit: the profiles and the settings."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from ecrans.screens.profiles import ProfilesScreen
from ecrans.triple_triad.collection.claim import ClaimScreen
from jeux.collecting import read_profile
from jeux.profiles.model import GUESTS, Tally
from jeux.profiles.notation import write_profile
from jeux.triple_triad.collection.decks import add_deck
from sauvegardes import people, profiles
from sauvegardes.counting import settle
from sauvegardes.profiles import change_profile, read_roster
from sauvegardes.settings import Settings
from tests.support.copies import COPY_NAMES, copy_of
from tests.support.profiles import profile, stored, won_by
from tests.support.sitting import Sitting

SAMPLE = json.loads((Path(__file__).parents[1] / "samples" / "profile-1.json").read_bytes())
(CLAIM,) = SAMPLE["claims"]


def with_deck(identifier, name):
    return change_profile(identifier, lambda old: add_deck(old, name))


@pytest.fixture
def differing(home):
    """Alice's profile with one deck, and a copy of it with another."""
    alice = profile("Alice")
    copy = copy_of(home / "profiles" / "alice.json")
    copy.write_bytes(write_profile(add_deck(alice, "There")))
    return with_deck("alice", "Here"), read_roster().copies[0]


@pytest.mark.parametrize("name", COPY_NAMES)
def test_a_copy_is_never_a_second_profile_and_is_listed_only_when_it_adds_something(home, name):
    alice = profile("Alice")
    copy = copy_of(home / "profiles" / "alice.json", name)
    assert (read_roster().profiles, read_roster().copies) == ({"alice": alice}, ())
    here = with_deck("alice", "Here")
    assert (read_roster().profiles, read_roster().copies) == ({"alice": here}, ())
    copy.write_bytes(write_profile(add_deck(alice, "There")))
    assert (read_roster().profiles, [each.path for each in read_roster().copies]) == ({"alice": here}, [copy])


def test_a_copy_from_before_a_trade_adds_nothing_and_one_from_after_does(home):
    alice, bruno = profile("Alice", cards=SAMPLE["cards"]), profile("Bruno", cards=SAMPLE["cards"])
    paths = [home / "profiles" / f"{name}.json" for name in ("alice", "bruno")]
    copies = [copy_of(path) for path in paths]
    settle(won_by(0, alice, bruno, stake="all"))
    assert stored(bruno).cards != bruno.cards and read_roster().copies == ()
    for path, copy in zip(paths, copies, strict=True):
        earlier = copy.read_bytes()
        copy.write_bytes(path.read_bytes())
        path.write_bytes(earlier)
    assert [each.path for each in read_roster().copies] == copies


def test_a_profile_of_another_name_in_a_file_of_a_like_name_is_its_own():
    profile("Zoé", "zoe"), profile("Zoé B", "zoe-2")
    assert list(read_roster().profiles) == ["zoe", "zoe-2"]


def test_a_copy_stays_one_when_the_profile_is_renamed(home):
    alice = people.create_profile("Alice")
    copy = copy_of(home / "profiles" / f"{alice.id}.json", "{}-LAPTOP")
    people.rename_profile(alice.id, "Alicia")
    assert (list(read_roster().profiles), [each.path for each in read_roster().copies]) == ([alice.id], [copy])


def test_a_copy_of_the_guests_decks_is_no_profile(home):
    with_deck(GUESTS, "Here")
    copy_of(home / "profiles" / "guests.json", "{}-LAPTOP")
    assert read_roster() == profiles.Roster({}, read_roster().guests, [])


def test_using_a_copy_keeps_the_other_as_a_copy(differing):
    here, copy = differing
    sitting = Sitting().open(ProfilesScreen).press("down")
    assert sitting.shows("! Alice (copy)") and sitting.shows("This copy differs")
    sitting.press("enter").choose("Use this copy instead").press("enter")
    assert (stored(here), [each.profile for each in read_roster().copies]) == (copy.profile, [here])


def test_both_can_be_kept(differing):
    here, copy = differing
    second = profiles.keep_both(copy, "Alice B")
    assert (list(read_roster().profiles.values()), read_roster().copies) == ([here, second], ())
    assert second.decks == copy.profile.decks


def test_a_copy_or_a_profile_with_its_copies_is_deleted_and_comes_back(differing):
    before = read_roster()
    for target in differing:
        moves = profiles.delete(target)
        assert (read_roster().copies, len(read_roster().profiles)) == ((), int(target is differing[1]))
        profiles.restore(moves)
        assert read_roster() == before


def test_editing_a_deck_reads_no_other_profile(monkeypatch):
    profile("Alice"), profile("Bruno")
    read = set()
    monkeypatch.setattr(profiles, "read_profile", lambda name, content: read.add(name) or read_profile(name, content))
    with_deck("alice", "Mine")
    assert read == {"alice"}


def edited(home, **fields):
    profile("Bruno")
    (home / "profiles" / "zoe.json").write_text(json.dumps(SAMPLE | fields))
    return read_roster().profiles["zoe"]


@pytest.mark.parametrize("claim", [{"cards": []}, {"loser": "zoe"}, {"cards": ["ff9-1"]}], ids=json.dumps)
def test_a_pick_that_can_give_nothing_says_so_and_can_be_dropped(home, claim):
    zoe = edited(home, claims=[CLAIM | claim])
    sitting = Sitting().open(ClaimScreen, zoe, zoe.claims[0]).press("right", "left", "x")
    assert sitting.shows("There is no card to pick from Bruno.")
    sitting.wait(1).press("enter")
    assert (stored(zoe).claims, stored(zoe).cards) == ((), zoe.cards)


@pytest.mark.slow
@pytest.mark.parametrize(
    "fields",
    [
        {"claims": [CLAIM | {"cards": ["ff8-1"], "count": 5}, CLAIM]},
        {"claims": [CLAIM | {"loser": None, "cards": ["\x1b[2J", "", "ff8-1", "ff8-1"]}]},
        {
            "decks": [{"name": "Odd", "cards": ["ff8-1", "ff8-1", "\x1b[2J", ""]}],
            "receipts": [{"match": "", "outcome": "lost", "won": ["ff9-1", "ff8-1"]}],
            "cards": SAMPLE["cards"] | {"ff9-1": 1, "ff8-1": 10**9},
            "results": {"chess": {"won": 1}, "sword": {"lost": 10**9}},
            "opponents": {"": {"name": "X"}},
            "claims": [],
        },
    ],
    ids=["more than there is, twice", "no such cards", "decks and results"],
)
def test_other_impossible_values_stop_no_screen(home, fields):
    edited(home, **fields)
    sitting = Sitting().open(ProfilesScreen).press("down", "enter")
    if fields["claims"]:
        sitting.press("enter", "right", "enter", "enter", "enter")
    else:
        sitting.press("enter", "down", "escape", "enter", "down", "enter", "enter", "right", "enter")
    assert "\x1b" not in sitting.text and sitting.screen.app.crash is None and read_roster().damaged == []


def test_a_count_at_its_limit_never_makes_a_profile_unreadable():
    full = replace(profile("Alice"), results={"sword": Tally(10**9 + 1)})
    full = replace(full, cards=full.cards | {"ff8-1": 10**9 + 1})
    assert read_profile("alice", write_profile(full)).results == {"sword": Tally(10**9)}


@pytest.mark.parametrize("name", COPY_NAMES)
def test_a_copy_of_the_settings_is_offered_only_when_it_differs(home, name):
    Settings().change("theme", "light")
    copy = copy_of(home / "settings.json", name)
    Settings().change("pace", "slow")
    assert Settings().copies() == []
    Settings().change("theme", "dark")
    assert (Settings().copies(), Settings().theme) == ([copy], "dark")


@pytest.mark.parametrize(("answer", "theme"), [("Keep the settings", "dark"), ("Use this copy", "light")])
def test_the_player_chooses_between_two_settings_and_neither_is_lost(home, answer, theme):
    Settings().change("theme", "light")
    copy_of(home / "settings.json")
    Settings().change("theme", "dark")
    sitting = Sitting()
    assert sitting.shows("A copy of the settings differs")
    sitting.press("c", *["down"] * answer.startswith("Use")).press("enter")
    assert (Settings().theme, Settings().copies()) == (theme, [])
    kept = {json.loads(path.read_bytes())["theme"] for path in (home / "trash" / "settings").iterdir()}
    assert kept | {theme} == {"light", "dark"}
