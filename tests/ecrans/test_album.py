"""The album, its search, and the screens of swaps and trade-ins."""

from collections import Counter

import pytest
from msgspec.structs import replace

from ecrans.screens.profiles import ProfilesScreen
from ecrans.triple_triad.album.screen import AlbumScreen
from ecrans.triple_triad.tour_words import stage_name
from jeux.profiles.model import Rivalry
from jeux.triple_triad.cards.browsing import Holding, Query, find
from jeux.triple_triad.cards.catalogue import catalogue
from jeux.triple_triad.collection.owning import STARTING_CARDS
from jeux.triple_triad.tour.rivals import holders
from regles.triple_triad.model import CardType, Element
from sauvegardes.profiles import change_profile
from tests.support.profiles import profile, stored
from tests.support.sitting import Sitting

SQUALL = "ff8-110"


def found(text="", collection=None, **filters):
    return [entry.id for entry in find(catalogue().values(), Query(text, **filters), "en", None, collection)]


def named(words):
    return [entry.id for entry in catalogue().values() if words in entry.names["en"]]


def test_search_finds_names_ranks_kinds_and_numbers():
    assert found("yshtola") == found("Y'shtola") == named("Y'shtola") != []
    assert found("edens promise") == named("Eden's Promise") != []
    ranked = [entry.id for entry in catalogue().values() if entry.card.ranks == (9, 6, 2, 8)]
    assert found("9-6-2-8") == found("9628") == found("9 6 2 8") == ranked != []
    assert SQUALL in found("a469") == found("10-4-6-9")
    assert set(found("primal")) >= set(found(type=CardType.PRIMAL)) > set(found("primal ifrit")) != set()
    assert set(found("fire")) >= set(found(element=Element.FIRE))
    assert found("ff8-12") == ["ff8-12"] and found("ff14-461") == found("ex1") == ["ff14-461"]
    assert [catalogue()[f"ff14-{number}"].extra for number in (460, 461, 475)] == [None, 1, 15]


@pytest.mark.parametrize(("holding", "cards"), [(Holding.MISSING, 9), (Holding.OWNED, 2), (Holding.DUPLICATES, 1)])
def test_filters_for_what_is_held_and_for_a_level(holding, cards):
    assert len(found(collection={"ff8-1": 2, "ff8-2": 1, SQUALL: 3}, holding=holding, level=1)) == cards


def test_a_gap_says_where_to_win_the_card_and_who_took_it():
    alice, rival = profile("Alice"), holders(SQUALL)[0]
    sitting = Sitting().open(AlbumScreen, alice, SQUALL)
    assert sitting.shows(f"{rival.name} · {stage_name(rival)}, FFVIII tour. Not reached yet.")
    change_profile(alice.id, lambda old: replace(old, tour={rival.key: Rivalry(holds=(SQUALL,))}))
    assert sitting.press("p").shows("Cards") and not sitting.shows("Missing")
    assert sitting.press("p").shows("Took it from you")
    assert sitting.press("home").click("No. 3").shows("The way is open.")
    assert sitting.press("f", "right", "escape").shows("571 cards")
    assert sitting.press("end").shows("FFXIV Ex. 15") and sitting.shows("extra series")


def test_pages_turn_and_the_search_speaks_french():
    sitting = Sitting(language="fr").open(AlbumScreen)
    pages = sitting.screen.pages
    assert sitting.press("down", "down", "down").shows("2/") and pages.item.id == "ff8-13"
    assert sitting.press("up") and pages.item.id == "ff8-9"
    assert sitting.wheel((10, 10), 2).shows("3/") and sitting.click("◀").shows("2/")
    assert sitting.press("s").paste("feu") and {entry.id for entry in pages.items} >= set(found(element=Element.FIRE))
    assert sitting.press("ctrl+u").paste("primordial") and len(pages.items) >= len(found(type=CardType.PRIMAL))


def test_each_agrees_to_a_swap_with_a_press_of_their_own():
    alice, bruno = profile("Alice", cards=[*STARTING_CARDS, SQUALL]), profile("Bruno", cards=[*STARTING_CARDS, "ff8-3"])
    sitting = Sitting().open(AlbumScreen, alice).press("x", "enter", "c", "enter", "c")
    assert sitting.tap("enter", "enter", "enter").shows("Bruno, press Enter")
    assert sitting.press("escape", "c").click("Alice agrees", 2).shows("Bruno, press Enter")
    assert (stored(alice), stored(bruno)) == (alice, bruno)
    assert sitting.click("Bruno agrees").shows("Alice · Card received")
    assert sitting.press("enter").shows("Bruno · Card received") and sitting.press("enter").shows("Just won")
    assert SQUALL in stored(bruno).cards and "ff8-3" in stored(alice).cards


def test_a_gift_asks_to_whom_and_is_checked_again_when_both_have_agreed():
    profile("Alice", cards=[*STARTING_CARDS, SQUALL]), profile("Bruno")
    zoe = profile("Zoé")
    sitting = Sitting().open(ProfilesScreen).press("enter").choose("Swap").press("enter", "escape")
    assert isinstance(sitting.screen, ProfilesScreen)
    sitting.press("enter").choose("Swap").press("enter", "down", "enter")
    assert sitting.press("enter", "c", "c").shows("Zoé gives nothing")
    profile("Alice")
    assert sitting.press("enter", "enter").shows("Alice no longer has all of these cards") and stored(zoe) == zoe


def test_duplicates_are_traded_in_from_a_gap():
    alice = profile("Alice", cards=[*STARTING_CARDS, "ff8-1", "ff8-2"])
    sitting = Sitting().open(AlbumScreen, alice, SQUALL).press("t")
    assert sitting.shows("costs its own stars") and sitting.shows("You must first beat an opponent")
    assert sitting.press("home", "enter", "x", "c").shows("costs 1★, and the duplicates come to 0★")
    assert sitting.press("enter", "c", "enter", "enter").shows("album 15/585")
    assert Counter(stored(alice).cards) == Counter([*STARTING_CARDS, "ff8-2", "ff8-3"])
