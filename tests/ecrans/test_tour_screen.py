"""The tour, resigning, and the warnings before help or a forfeit, at the keyboard."""

import pytest

from ecrans.drawing.text import wrap_all
from ecrans.i18n import LANGUAGES, Translator
from ecrans.screens.match.screen import GameScreen
from ecrans.screens.profiles import ProfilesScreen
from ecrans.screens.saves import SavesScreen
from ecrans.triple_triad.collection.reveal import RevealScreen
from ecrans.triple_triad.tour.screen import TourScreen
from ecrans.triple_triad.tour.sheet import paragraphs
from jeux.players import Aid
from jeux.profiles.model import Profile, Rivalry, Tally
from jeux.triple_triad.cards.catalogue import SETS
from jeux.triple_triad.collection.decks import add_deck
from jeux.triple_triad.collection.owning import STARTING_CARDS
from jeux.triple_triad.tour.rivals import tour
from sauvegardes import saves
from sauvegardes.profiles import change_profile, read_roster
from sauvegardes.settings import Settings
from tests.support.matches import play
from tests.support.profiles import COMPUTER, between, profile, stored, won_by
from tests.support.rivals import arrived_at, challenged, ended
from tests.support.sitting import Sitting

FIRST, SECOND = tour(SETS[0])[:2]
GREEDY = next(rival for rival in tour(SETS[0]) if rival.for_cards)


def test_enter_and_a_name_lead_from_the_home_screen_into_the_first_match():
    sitting = (
        Sitting()
        .click("On your own")
        .click("▶ Triple Triad tour")
        .press("enter")
        .type("Zoé[/]")
        .press("enter", "enter")
    )
    assert sitting.shows("Zoé[/] · FFVIII tour") and sitting.shows("Open (new)")
    assert sitting.press("enter").shows("Both hands are face up for the whole match.")
    assert sitting.press("enter").shows("picks a deck")
    sitting.press("enter")
    assert [player.name for player in sitting.match.players] == ["Zoé[/]", FIRST.name]
    assert sitting.shows("For a prize") and not sitting.shows("Hint")
    assert sitting.press("q").shows("This match is under way.")
    assert isinstance(sitting.press("enter").screen, GameScreen) and len(saves.entries()) == 1


def test_a_win_leads_to_the_pick_and_then_to_the_next_opponent():
    sitting = Sitting(ended(ana := profile("Ana"), FIRST, (0,))).press("enter", "enter")
    assert isinstance(sitting.screen, RevealScreen) and FIRST.prize in stored(ana).cards
    sitting.wait(3).press("enter")
    assert sitting.screen.rival == SECOND and sitting.shows(f"Challenge {SECOND.name}") and sitting.shows("beaten 1/")


def test_a_rematch_is_in_the_tour_too_and_a_closed_way_cannot_be_taken():
    ana = change_profile(profile("Ana").id, lambda old: add_deck(old, "Mine", STARTING_CARDS[:5]))
    sitting = Sitting(ended(ana, FIRST, (1,))).press("right", "enter")
    assert sitting.shows("Build one for me") and sitting.press("escape").screen.rival == FIRST
    assert sitting.press("right").shows(f"Next to beat: {FIRST.name}.")
    assert sitting.press("enter").screen.rival == FIRST and len(saves.entries()) == 1


def test_another_opponent_waits_until_the_match_under_way_is_finished_or_given_up():
    ana = arrived_at(profile("Ana"), GREEDY)
    sitting = Sitting(challenged(ana, GREEDY)).press("q", "home", "enter")
    assert sitting.shows("Ana has a match to finish")
    assert sitting.press("down", "enter").shows(f"{GREEDY.name} takes one of the cards")
    assert sitting.press("enter") and stored(ana) == ana
    sitting.press("enter", "down", "enter", "left", "enter")
    assert len(stored(ana).tour[GREEDY.key].holds) == 1 and sitting.shows(f"Beat {GREEDY.name} to win it back.")
    assert sitting.press("enter", "enter").match.players[1].name == FIRST.name


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_opponents_sheet_fits_the_smallest_window(language):
    Translator(language).install()
    for rival in (rival for edition in SETS for rival in tour(edition)):
        lost_before = Profile("a", "A", tour={rival.key: Rivalry(Tally(12, 10, 14), ("ff14-354", "ff14-44", "ff8-1"))})
        assert len(wrap_all(paragraphs(lost_before, rival, brief=True), 54)) <= 14, rival.key


@pytest.mark.slow
@pytest.mark.usefixtures("unjudged")
def test_resigning_asks_first_and_then_shows_the_result():
    match = play(
        between(alice := profile("Alice"), profile("Bruno"), stake="diff"),
        until=lambda match: len(match.steps) > 2 and match.to_move == 0,
    )
    sitting = Sitting(match).press("x")
    assert sitting.shows("Does Alice give this match up?") and sitting.shows("Bruno takes all five")
    assert not sitting.press("enter").match.over
    assert sitting.press("x", "left", "enter").shows("Bruno · Cards won")
    assert sitting.press("escape").shows("Alice · Cards lost")
    assert sitting.press("escape").shows("Alice resigns: Bruno wins the match.")
    assert len(stored(alice).cards) < len(alice.cards)
    assert sitting.click("Review").press("end", "left", "p").match.resigned is None


def test_deleting_a_staked_match_is_a_forfeit():
    alice, bruno = profile("Alice"), profile("Bruno")
    sitting = Sitting(between(alice, bruno, stake="one")).press("q").open(SavesScreen).press("d")
    assert sitting.shows("Who gives the match up?")
    assert sitting.press("down", "enter", "left", "enter").shows("The save is deleted") and not saves.entries()
    assert stored(bruno).results["triple-triad"].lost == len(stored(alice).claims) == 1
    assert sitting.press("u") and saves.entries()[0].summary.over


def test_deleting_a_profile_forfeits_its_staked_match_and_the_pick_survives():
    alice, bruno = profile("Alice"), profile("Bruno")
    sitting = Sitting(between(alice, bruno, stake="one")).press("q").open(ProfilesScreen)
    assert sitting.press("down", "enter").choose("Delete").press("enter").shows("Bruno would give up")
    sitting.press("left", "enter", "home", "enter", "enter", "enter")
    assert list(read_roster().profiles) == ["alice"] and sum(stored(alice).cards.values()) == len(alice.cards) + 1


@pytest.mark.parametrize(("key", "aid"), [("h", Aid.HINT), ("u", Aid.UNDO)])
def test_the_first_help_warns_that_the_win_will_pay_no_card(key, aid):
    match = play(
        between(profile("Alice"), COMPUTER, rules=["open"]),
        until=lambda match: len(match.steps) > 5 and match.to_move == 0,
    )
    sitting = Sitting(match).press(key)
    assert sitting.shows("pays Alice no card") and sitting.press("escape") and match.aid(0) is None
    assert sitting.press(key, "enter").wait(0.2).shows("Hint:" if key == "h" else "takes back") and match.aid(0) is aid
    assert not sitting.press(key).shows("pays Alice no card")


def test_the_card_that_a_win_pays_is_shown_after_the_celebration():
    match = won_by(0, profile("Alice"), profile("Bruno"), rules=["open"])
    last = match.steps.pop()
    sitting = Sitting(match).point_at(last.move).press("enter").wait(4.1)
    assert isinstance(sitting.screen, RevealScreen)


def test_the_computer_never_sits_under_a_profiles_name():
    profile("Alice"), profile("Bruno")
    Settings().change("setup-triple-triad", {"players": [{"name": "Alice"}, {"name": "Bruno"}]})
    sitting = Sitting().set_up("triple-triad").choose("Bruno").press("right")
    assert not sitting.shows("Bruno") and sitting.screen.choices.players()[1].name == "Computer"
    assert sitting.press("left").shows("Bruno")


def test_the_combo_is_explained_with_the_first_rule_that_starts_one():
    rival = next(rival for rival in tour(SETS[0]) if "same" in rival.options.rules)
    arrived_at(profile("Ana"), rival)
    sitting = Sitting().open(TourScreen)
    assert sitting.press("enter").shows("A new rule: Same") and sitting.press("enter").shows("A new rule: Combo")
