"""What is shown before and after a match for cards, and the summit."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from ecrans.drawing.canvas import Canvas
from ecrans.screens.standings import StandingsScreen
from ecrans.triple_triad.album.sources import sources
from ecrans.triple_triad.collection.claim import ClaimScreen
from ecrans.triple_triad.collection.picker import PickerScreen
from ecrans.triple_triad.portraits import paint_portrait
from ecrans.triple_triad.tour.screen import TourScreen
from jeux.collecting import count_match
from jeux.computer import choose
from jeux.players import Level
from jeux.profiles.model import Rivalry, Tally
from jeux.triple_triad.cards.catalogue import SETS, cards_named, cards_of, catalogue, ids_of
from jeux.triple_triad.collection.hands import drawn_hand
from jeux.triple_triad.collection.owning import STARTING_CARDS
from jeux.triple_triad.collection.stakes import Stake
from jeux.triple_triad.game import GAME
from jeux.triple_triad.tour.challenge import challenge, rival_hand, tour_hands
from jeux.triple_triad.tour.rivals import rival_named, summit, tour
from regles.triple_triad.options import Edition, Options, Rule
from sauvegardes import saves
from sauvegardes.counting import settle, take_cards
from sauvegardes.profiles import change_profile, read_roster
from sauvegardes.settings import Settings
from tests.support.matches import begin, play
from tests.support.profiles import profile, won_by
from tests.support.rivals import arrived_at
from tests.support.sitting import Sitting

INES = rival_named("ff8-ines")
JUNK, BEST = STARTING_CARDS[:5], ("ff8-110", "ff8-90", "ff8-77", "ff8-76", "ff8-75")


def alice(rival=INES):
    arrived_at(profile("Alice", "a"), rival)
    cards = dict(Counter((*STARTING_CARDS, *STARTING_CARDS, *BEST)))
    return change_profile("a", lambda old: replace(old, cards=cards))


def resigned(person, rival, deck, seat=0):
    match = challenge(person, rival, 1)
    match.next_round(tour_hands(rival, person, cards_named(deck), Random(1)))
    match.resign(seat)
    return match


def test_the_hand_its_risk_and_the_opponents_cards_are_shown_before_anything_is_staked():
    alice()
    sitting = Sitting().open(TourScreen).press("enter")
    while not sitting.shows("picks a deck"):
        sitting.press("enter")  # a new rule
    assert sitting.shows(f"If you lose, {INES.name} takes Squall.") and sitting.text.count("At stake") == 1
    assert sitting.shows(catalogue()[INES.prize].card.name)
    assert sitting.press("escape").shows("Challenge") and not saves.entries()


def test_weak_cards_neither_weaken_an_opponent_nor_make_it_a_friendly_match():
    person = alice()
    hand = rival_hand(INES, person, Random(1))
    for deck in (JUNK, JUNK, JUNK, BEST):
        match = resigned(person, INES, deck)
        assert match.stake == Stake.ONE
        (person,) = count_match(match, {"a": person})
        assert rival_hand(INES, person, Random(1)) == hand
    assert "ff8-110" not in person.cards and len(person.tour[INES.key].holds) == 2
    assert sum(person.cards.values()) == 2 * len(STARTING_CARDS) + len(BEST) - 2


def test_a_lost_card_is_shown_going_and_then_coming_home():
    Settings().change("animations", False)
    match = resigned(person := alice(), INES, BEST)
    match.resigned = None
    sitting = Sitting(match).press("x", "left", "enter")
    assert sitting.shows("Card lost") and sitting.shows("Squall") and sitting.shows("It was your only one")
    sitting.close()
    won = resigned(person := read_roster().profiles["a"], INES, JUNK, 1)
    settle(won)
    assert "ff8-110" not in person.cards and "ff8-110" in read_roster().profiles["a"].cards
    sitting = Sitting(won)
    assert sitting.do(sitting.screen.results.show_winnings).shows("Home again!") and not sitting.shows("New card")


def test_every_opponent_has_a_face_of_their_own():
    def face(rival):
        paint_portrait(canvas := Canvas(13, 6), rival)
        return str(canvas.rows)

    rivals = [rival for edition in SETS for rival in tour(edition)]
    assert len(set(map(face, rivals))) == len(rivals) == 67
    assert all(face(rival) == face(rival_named(rival.again)) for rival in summit(Edition.FF8))


@pytest.mark.parametrize("edition", SETS)
def test_after_the_final_the_champions_come_back_as_experts_for_a_crown(edition):
    def beat(rivals):
        change_profile("a", lambda old: replace(old, tour=old.tour | {x.key: Rivalry(Tally(1)) for x in rivals}))

    alice()
    beat(tour(edition))
    Settings().change("tour", {"profile": "a", "edition": edition})
    sitting = Sitting().open(TourScreen)
    assert sitting.shows("The summit") and sitting.shows("Level: expert") and sitting.screen.rival == summit(edition)[0]
    assert sitting.press("left").screen.rival == tour(edition)[-1]
    assert list(dict.fromkeys(each.stake for each in summit(edition))) == [Stake.DIFF, Stake.DIRECT, Stake.ALL]
    assert not sitting.open(StandingsScreen).shows("crown")
    beat(summit(edition))
    assert sitting.press("escape").open(StandingsScreen).shows("the crown of the")


def test_under_random_a_weaker_card_never_weakens_a_hand():
    def stars(cards):
        return sorted(card.stars for card in drawn_hand(options, replace(person, cards=dict.fromkeys(cards, 1))))

    person, options = alice(), Options.of([Rule.RANDOM], Edition.FF8)
    weak = [card.id for card in cards_of(Edition.FF8) if card.stars < 3]
    assert stars((*BEST, *weak)) == stars(BEST) == [3, 3, 3, 4, 5]


@pytest.mark.parametrize("seed", range(30))
def test_two_normal_computers_finish_a_sudden_death(seed):
    match = begin("triple-triad", seed=seed, rules=["sudden_death", "open"])
    while not match.over:
        assert match.state.round < 20
        if match.to_move is None:
            play(match, 1)
        else:
            match.play(choose(match.game, match.view(match.to_move), Level.NORMAL))


@pytest.mark.parametrize("edition", SETS)
def test_the_album_opens_on_the_set_of_the_tour(edition):
    alice()
    Settings().change("tour", {"profile": "a", "edition": edition})
    assert Sitting().open(TourScreen).press("a").screen.pages.item.set == edition


def test_giving_up_a_friendly_match_draws_no_other_hand_against_another_opponent():
    friendly, greedy = rival_named("ff8-wanda"), rival_named("ff8-cosima")
    person = alice(greedy)
    (after,) = count_match(resigned(person, friendly, BEST), {"a": person})
    assert tour_hands(greedy, after, (), Random(1)) == tour_hands(greedy, person, (), Random(1))


def test_a_prize_that_was_lost_is_not_on_offer_again_and_the_album_says_who_holds_it():
    holder = summit(Edition.FF8)[0]
    person = replace(alice(), tour={holder.key: Rivalry(holds=(INES.prize,))})
    assert not all(INES.prize in ids_of(rival_hand(INES, person, Random(seed))) for seed in range(20))
    assert sources(person, INES.prize)[0] == holder


def test_a_card_that_an_opponent_would_not_keep_is_not_marked_as_at_stake():
    person = replace(alice(), cards=dict.fromkeys((*STARTING_CARDS, "ff8-20"), 2))
    person = replace(person, tour=person.tour | {INES.key: Rivalry(holds=BEST[:2])})
    sitting = Sitting().open(PickerScreen, INES.options, "one", ["Alice", "Ines"], {0: person}, INES)
    assert sitting.shows("You cannot lose a card.") and not sitting.shows("At stake")


def test_a_pick_that_another_window_has_made_can_be_left():
    settle(won_by(0, profile("Ana"), profile("Bo"), stake="one"))
    (claim,) = (ana := read_roster().profiles["ana"]).claims
    sitting = Sitting().open(ClaimScreen, ana, claim)
    take_cards(GAME, "ana", claim.match, claim.cards[:1])
    assert sitting.press("enter").shows("This pick has already been made.")
    assert not isinstance(sitting.press("enter").screen, ClaimScreen)
