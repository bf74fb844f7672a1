"""A new profile's pack, a winner's pick, and the showing of cards just won."""

from msgspec.structs import replace

from ecrans.screens.profiles import ProfilesScreen
from ecrans.triple_triad.collection.claim import ClaimScreen
from ecrans.triple_triad.collection.reveal import RevealScreen
from ecrans.triple_triad.tour.screen import TourScreen
from jeux.profiles.model import Claim, Rivalry
from jeux.triple_triad.collection.owning import STARTING_CARDS
from jeux.triple_triad.collection.packs import PACKS
from jeux.triple_triad.tour.rivals import tour
from regles.triple_triad.options import Edition
from sauvegardes.profiles import change_profile, read_roster
from sauvegardes.settings import Settings
from tests.support.profiles import profile, stored
from tests.support.sitting import Sitting

FIRST, SECOND, THIRD = PACKS.values()


def test_enter_alone_gives_the_pack_that_the_fewest_hold_and_a_held_one_chooses_nothing():
    profile("Alice", cards=FIRST), profile("Bruno", cards=THIRD)
    sitting = Sitting().open(ProfilesScreen).press("end", "enter").paste("alice").press("enter")
    assert sitting.shows("already someone called Alice")
    sitting.press("ctrl+u").paste("Zoé").press("enter", "enter")
    assert sitting.tap("enter", "enter").shows("Zoé · starting pack")
    assert sitting.press("escape").shows("▶ ✿ Zoé") and not read_roster().named("Zoé").cards
    sitting.press("enter", "enter", "enter")
    assert tuple(read_roster().named("Zoé").cards) == SECOND


def test_a_person_who_needs_cards_takes_the_pack_clicked():
    sitting = Sitting().open(TourScreen).press("enter").paste("Zoé").press("enter")
    assert sitting.click("Sabotender pack", 2).shows("starting pack")
    sitting.click("Sabotender pack")
    assert tuple(read_roster().named("Zoé").cards) == THIRD and sitting.shows("Zoé · FFVIII tour")


def test_cards_turn_over_a_few_at_a_time_and_say_whether_they_are_new():
    cards = ["ff8-110", "ff8-1", "ff8-109", "ff8-110"]
    sitting = Sitting().open(RevealScreen, profile("Alice", cards=[*STARTING_CARDS, *cards]), cards)
    assert not sitting.shows("Squall") and sitting.shows("Album: 16/585")
    assert sitting.wait(1).text.count("New card!") == 2 and sitting.shows("Duplicate: ×2")
    sitting.tap("enter", "enter").wait(1)
    assert sitting.shows("Squall") and sitting.shows("Duplicate: ×2") and not sitting.shows("New card!")
    assert not isinstance(sitting.click((40, 10)).screen, RevealScreen)


def test_with_no_animation_the_card_shows_at_once():
    Settings().change("animations", False)
    assert Sitting().open(RevealScreen, profile("Alice"), ["ff8-1"]).shows("New card!")


def test_a_pick_starts_on_the_card_that_the_opponent_took_and_then_on_its_prize():
    rival = tour(Edition.FF8)[-1]
    claim = Claim("m", None, rival.name, ("ff8-1", "ff8-40", rival.prize, "ff8-3"), 2, rival.key)
    held = {rival.key: Rivalry(holds=("ff8-3",))}
    alice = change_profile(profile("Alice").id, lambda old: replace(old, claims=(claim,), tour=held))
    sitting = Sitting().open(ClaimScreen, alice, claim)
    assert all(map(sitting.shows, ("Yours", "Prize", "Owned", "New")))
    assert sitting.press("enter", "enter", "enter").shows("Alice · Cards won")
    assert stored(alice).receipts[-1].won == ("ff8-3", rival.prize)
    assert sitting.press("enter").screen is sitting.app.screen_stack[0]
