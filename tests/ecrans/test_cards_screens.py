"""Cards, decks and profiles, at the keyboard."""

from collections import Counter
from itertools import groupby

import pytest
from msgspec.structs import replace

from ecrans.screens.match.screen import GameScreen
from ecrans.screens.profiles import ProfilesScreen
from ecrans.screens.saves import SavesScreen
from ecrans.triple_triad.album.screen import AlbumScreen
from ecrans.triple_triad.collection.builder import BuilderScreen
from ecrans.triple_triad.collection.owner import Owner
from jeux.profiles.seats import seated
from jeux.record import read_record, write_record
from jeux.registry import GAME_NAMES
from jeux.triple_triad.cards.catalogue import ids_of
from jeux.triple_triad.collection.decks import add_deck
from jeux.triple_triad.collection.owning import STARTING_CARDS
from jeux.triple_triad.collection.terms import terms_of
from jeux.triple_triad.presets import REGIONS
from regles.triple_triad.options import Options
from sauvegardes.counting import settle
from sauvegardes.profiles import change_profile, read_roster
from sauvegardes.settings import Settings
from tests.support.matches import begin, play
from tests.support.profiles import between, profile, stored, won_by
from tests.support.sitting import Sitting

SHORT = {"triple-triad": {}, "triominos": {"target": 50}, "sword": {"rounds": 1}}


def guest_decks():
    return {deck.name: deck.cards for deck in read_roster().guests.decks}


def builder():
    return Sitting().open(AlbumScreen).press("d", "enter")


def add(sitting, name):
    return sitting.press("s", "ctrl+u").paste(name).press("enter", "enter")


def setup(*players, **remembered):
    seats = [player if isinstance(player, dict) else {"name": player} for player in players]
    Settings().change("setup-triple-triad", {"players": seats} | remembered)
    return Sitting().set_up("triple-triad", 1)


def test_the_browser_searches_as_one_types_and_filters():
    sitting = Sitting().open(AlbumScreen)
    assert sitting.shows("585 cards")
    assert sitting.click("Search").type("écorché").shows("Gerogero · 1-8-8-3")
    assert sitting.type("q[/]").shows("No card matches")
    assert sitting.press("escape").click("Filter").press("right", "down", "left", "escape").shows("11 cards")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("names", "reason"),
    [
        (["squall", "seifer"], "A deck holds at most one card of five stars."),
        (["squall", "ifrit", "shiva"], "A deck holds at most two cards of four stars or more."),
        (["geezard", "funguar", "blobra", "gayla", "gesper", "grat"], "The deck already has five cards"),
    ],
)
def test_the_builder_says_which_limit_a_card_would_break(names, reason):
    sitting = builder()
    for name in names:
        add(sitting, name)
    assert sitting.shows(reason) and len(guest_decks()["Deck 1"]) == len(names) - 1


def test_cards_are_ordered_taken_out_and_brought_back():
    sitting = builder().press("enter", "down", "enter", "down", "enter", "o")
    assert guest_decks()["Deck 1"] == ("ff8-3", "ff8-1", "ff8-2")
    assert sitting.press("right", "x") and guest_decks()["Deck 1"] == ("ff8-3", "ff8-2")
    assert sitting.press("u", "u") and guest_decks()["Deck 1"] == ("ff8-1", "ff8-2", "ff8-3")


def test_build_one_for_me_follows_the_rules_chosen_in_setup():
    Settings().change("setup-triple-triad", {"options": {"edition": "ff14", "rules": ["reverse"]}})
    assert builder().press("b").shows("Built for these rules: FFXIV, Reverse.")
    assert [card[:4] for card in guest_decks()["Deck 1"]] == ["ff14"] * 5


def test_decks_are_renamed_copied_ordered_and_deleted():
    sitting = builder().press("b", "escape", "r").type("[b]Zoé").press("enter", "c", "o")
    assert list(guest_decks()) == ["[b]Zoé 2", "[b]Zoé"] and len(set(guest_decks().values())) == 1
    assert sitting.press("r").type("[b]Zoé").press("enter").shows("already a deck called [b]Zoé")
    sitting.press("escape", "d", "enter")
    assert list(guest_decks()) == ["[b]Zoé"]


def test_two_guests_start_with_one_key_and_the_seed_fixes_their_hands():
    table = Sitting().set_up("triple-triad", 1).press("enter")
    assert table.match.steps == begin("triple-triad").steps and read_roster().profiles == {}


def test_setup_remembers_names_computers_and_presets():
    sitting = Sitting().set_up("triple-triad").press("down", "enter").type("Zoé[/]").press("enter")
    sitting.press("down", "right").choose("Preset").press("left")
    again = Sitting().set_up("triple-triad")
    assert all(map(again.shows, ("Zoé[/]", "Computer, easy", "Lunar Gate")))
    assert again.screen.choices.options == REGIONS["lunar_gate"]
    assert again.shows("Not in the FFVIII format: Reverse") and not again.shows("] Reverse")
    assert again.choose("Three Open").shows("It takes the place of Open.")
    assert again.press("enter").shows("[x] Three Open") and again.shows("[ ] Open")
    before = again.screen.choices.options
    assert again.choose("Surprise me").press("enter").screen.choices.options != before


@pytest.mark.slow
@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_profile_is_made_seated_and_counted(game):
    Settings().change(f"setup-{game}", {"options": SHORT[game]})
    sitting = Sitting().open(ProfilesScreen).press("enter").type("Zoé").press("enter", "escape").set_up(game, 1)
    sitting.choose("Player 1").press("enter", "down", "enter", "s")
    for _turn in range(500):
        if sitting.press("space", "enter").shows("See the table"):
            break
    assert sitting.press("enter").shows("Matches won")
    (zoe,) = read_roster().profiles.values()
    assert seated(sitting.match.players) == {0: zoe.id} and sum(zoe.results[game]) == 1


def test_each_player_picks_a_deck_behind_the_curtain():
    def frames(cards):
        profile("Alice"), profile("Bruno")
        change_profile("alice", lambda old: add_deck(old, "Mine", cards))
        sitting = setup("Alice", "Bruno").press("enter", "enter")
        curtain = sitting.text
        sitting.press("space", "enter")
        first = len(sitting.frames) - 1
        sitting.press("enter", "space", "down", "up", "enter")
        assert ids_of(sitting.match.state.hands[0]) == tuple(cards) and sitting.screen.hot_seat.curtained
        sitting.close()
        return curtain, [frame for frame, _repeats in groupby(sitting.frames[first:])]

    assert frames(STARTING_CARDS[:5]) == frames(STARTING_CARDS[9:])


def test_a_deck_that_lost_a_card_cannot_be_picked_and_says_which():
    change_profile(profile("Alice").id, lambda old: add_deck(old, "Mine", ["ff8-110", *STARTING_CARDS[:4]]))
    sitting = setup("Alice", {"computer": "easy"}).press("enter").choose("Mine").press("enter")
    assert sitting.shows("a card was lost") and sitting.shows("No longer in the collection: Squall.")


def test_random_draws_from_the_collection_with_no_question():
    alice = profile("Alice")
    table = setup("Alice", "Guest", options={"rules": ["random"]}).press("enter")
    assert set(ids_of(table.match.state.hands[0])) <= set(alice.cards)
    assert sum(card.stars >= 4 for card in table.match.state.hands[1]) == 2


@pytest.mark.slow
@pytest.mark.parametrize(("other", "stake"), [("Bruno", "one"), ({"computer": "easy"}, "one"), ("Player 2", None)])
def test_cards_are_staked_only_against_a_collection_or_the_computer(other, stake):
    profile("Alice"), profile("Bruno")
    sitting = setup("Alice", other, terms={} if stake else {"stake": "all"})
    if stake:
        sitting.choose("Play for cards").press("right")
    else:
        assert not sitting.shows("Play for cards") and sitting.shows("To play for cards, give both players a name")
    sitting.press("s")
    for _person in range(2):
        if not isinstance(sitting.screen, GameScreen):
            sitting.press("space", "enter")
    assert terms_of(read_record(write_record(sitting.match))).stake == stake


def test_there_is_no_undo_and_no_hint_when_cards_are_at_stake():
    match = play(between(profile("Alice"), profile("Bruno"), stake="one"), 2)
    sitting = Sitting(match).press("space")
    assert not sitting.shows("Undo") and not sitting.shows("Hint")
    assert all(sitting.press(name).shows("Cards are at stake") for name in "uh") and len(match.steps) == 3


@pytest.mark.slow
def test_the_winner_picks_now_or_later_and_the_rematch_is_for_cards_too():
    alice, bruno = profile("Alice"), profile("Bruno")
    match = won_by(0, alice, bruno, stake="one")
    Sitting(match).press("enter", "escape", "q")
    sitting = Sitting().open(ProfilesScreen)
    assert sitting.shows("1 card is waiting to be picked")
    sitting.press("enter", "enter", "enter", "enter")
    (card,) = (Counter(bruno.cards) - Counter(stored(bruno).cards)).elements()
    assert stored(alice).cards[card] == 2 and sitting.shows("Just won")
    ending = Sitting(match)
    assert ending.shows("+1") and ending.shows("−1")
    ending.press("enter", "space", "enter", "space", "enter")
    assert ending.match.id != match.id and terms_of(ending.match).stake == "one"


def test_a_profile_is_deleted_and_brought_back_and_a_damaged_one_recovered(home):
    alice = profile("Alice")
    sitting = Sitting().open(ProfilesScreen).press("enter").choose("Delete").press("enter")
    assert read_roster().profiles == {}
    assert sitting.press("u").shows("Alice") and stored(alice) == alice
    (home / "profiles" / "alice.json").write_text("{")
    sitting = Sitting().open(ProfilesScreen)
    assert sitting.shows("the file is not JSON")
    assert sitting.press("enter", "enter").shows("Results") and stored(alice) == alice


def test_nobody_changes_seat_when_cards_are_at_stake():
    sitting = Sitting(between(profile("Alice"), profile("Bruno"), stake="all")).press("q").open(SavesScreen)
    assert sitting.press("a").shows("everyone keeps their seat") and isinstance(sitting.screen, SavesScreen)


@pytest.mark.parametrize("then", [["escape"], ["ctrl+q"]], ids=["staying", "quitting"])
def test_a_match_that_ends_while_the_disk_refuses_counts_when_it_works_again(home, then):
    alice = profile("Alice")
    for name in ("saves", "uncounted"):
        (home / name).touch()  # a file, where a folder is needed
    sitting = Sitting(won_by(0, alice, profile("Bruno")))
    assert sitting.press("enter").shows("Leave anyway?") and stored(alice) == alice
    for name in ("saves", "uncounted"):
        (home / name).unlink()
    sitting.press(*then).wait(4)
    assert stored(alice).results["triple-triad"].won == 1


def test_setup_says_when_a_seats_profile_is_damaged(home):
    profile("Alice")
    (home / "profiles" / "alice.json").write_text("{")
    assert setup("Alice", "Bruno").shows("Guest: the profile is damaged")


def test_a_rematch_for_cards_says_that_a_pick_is_still_waiting():
    sitting = Sitting(won_by(0, alice := profile("Alice"), bruno := profile("Bruno"), stake="direct"))
    settle(won_by(0, alice, bruno, stake="one", seed=1))
    assert sitting.click("Rematch").shows("Alice must first pick the cards won from Bruno")


def test_the_builder_has_one_cursor_and_enter_acts_on_it():
    sitting = builder().press("enter", "down", "enter", "down", "enter", "left", "left")
    assert sitting.screen.list.highlighted is None and not sitting.shows("No card matches")
    assert sitting.press("enter") and guest_decks()["Deck 1"] == ("ff8-1", "ff8-3")
    assert sitting.press("down").screen.list.highlighted == 2


def test_a_deck_with_a_lost_card_is_not_called_complete():
    alice = change_profile(profile("Alice").id, lambda old: add_deck(old, "Mine", STARTING_CARDS[:5]))
    alice = change_profile(alice.id, lambda old: replace(old, cards=dict.fromkeys(STARTING_CARDS[1:], 1)))
    sitting = Sitting().open(BuilderScreen, Owner(alice), "Mine 1", Options())
    assert not sitting.shows("complete") and sitting.shows("No longer in the collection")
