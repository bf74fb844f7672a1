"""What a tour's matches do to a profile."""

from random import Random

import pytest
from msgspec.structs import replace

from jeux.profiles.model import Rivalry, Tally
from jeux.profiles.seats import match_key
from jeux.record import read_record, write_record
from jeux.referee import Referee
from jeux.triple_triad.cards.catalogue import SETS, ids_of
from jeux.triple_triad.collection.owning import STARTING_CARDS
from jeux.triple_triad.game import GAME
from jeux.triple_triad.tour.challenge import rival_hand
from jeux.triple_triad.tour.progress import is_open, new_rules, next_rival
from jeux.triple_triad.tour.rivals import tour
from regles.refusal import Refusal
from sauvegardes.counting import current_roster, settle, take_cards
from sauvegardes.save import Save
from tests.support.matches import play
from tests.support.profiles import profile, stored
from tests.support.rivals import challenged, ended

FIRST, SECOND, THIRD = tour(SETS[0])[:3]
GREEDY = next(rival for rival in tour(SETS[0]) if rival.for_cards)


@pytest.fixture
def ana():
    return profile("Ana")


def test_a_win_opens_the_way_and_gives_one_of_the_cards_played(ana):
    assert [is_open(ana, rival) for rival in (FIRST, SECOND)] == [True, False] and new_rules(ana, FIRST)
    settle(match := ended(ana, FIRST, (0,)))
    (claim,) = stored(ana).claims
    assert set(claim.cards) == set(ids_of(match.steps[0].deal.hands[1])) >= {FIRST.prize} and claim.count == 1
    take_cards(GAME, ana.id, match_key(match), [FIRST.prize])
    assert stored(ana).cards == ana.cards | {FIRST.prize: 1}
    assert next_rival(stored(ana), SETS[0]) == SECOND and not is_open(stored(ana), THIRD)
    assert is_open(stored(ana), FIRST) and not new_rules(stored(ana), FIRST)


@pytest.mark.parametrize(("winners", "tally"), [((1,), Tally(0, 0, 1)), ((0, 1), Tally(0, 1, 0))])
def test_an_early_opponent_takes_nothing_and_only_a_win_goes_on(ana, winners, tally):
    settle(ended(ana, FIRST, winners))
    assert (stored(ana).cards, stored(ana).tour) == (ana.cards, {FIRST.key: Rivalry(tally)})
    assert next_rival(stored(ana), SETS[0]) == FIRST


def test_a_card_that_was_lost_is_never_played_by_its_taker_and_comes_home_with_a_win():
    ana = profile("Ana", cards=[*STARTING_CARDS, *(f"ff8-{number}" for number in range(100, 111))])
    settle(ended(ana, GREEDY, (1,)))
    (lost,) = stored(ana).tour[GREEDY.key].holds
    assert lost not in GREEDY.pool and set(ana.cards) - set(stored(ana).cards) == {lost}
    assert not any(lost in ids_of(rival_hand(GREEDY, stored(ana), Random(seed))) for seed in range(20))
    settle(match := ended(stored(ana), GREEDY, (0,), seed=1))
    assert stored(ana).claim(match_key(match)).count == 1
    assert (stored(ana).cards, stored(ana).tour[GREEDY.key]) == (ana.cards, Rivalry(Tally(1, 0, 1)))


def test_a_match_counts_once_whenever_the_program_stops(ana):
    save = Save(ended(ana, FIRST, (0,)))
    save.save()
    save.close()
    assert stored(ana) == ana and current_roster() == current_roster()
    assert not settle(read_record(write_record(save.match)))
    assert (stored(ana).tour[FIRST.key].tally, len(stored(ana).claims)) == (Tally(1, 0, 0), 1)


@pytest.mark.parametrize("rival", [FIRST, GREEDY], ids=["friendly", "for cards"])
def test_there_is_no_hint_and_no_undo(ana, rival):
    match = read_record(write_record(play(challenged(ana, rival), 4)))
    referee = Referee(match, Save(match))
    assert not referee.snapshot(0).can_undo
    for refused in (referee.undo, lambda: referee.hint(0).send(None)):
        with pytest.raises(Refusal, match="AT_STAKE"):
            refused()
    referee.close()


def test_an_opponents_hand_does_not_follow_the_players_strength(ana):
    rich = replace(ana, cards=ana.cards | {f"ff8-{number}": 1 for number in range(100, 111)})
    for seed in range(5):
        assert rival_hand(FIRST, ana, Random(seed)) == rival_hand(FIRST, rich, Random(seed))


def test_an_opponent_never_holds_more_than_two_cards():
    ana = profile("Ana", cards=[*STARTING_CARDS, *(f"ff8-{number}" for number in range(30, 50))])
    for seed in range(4):
        settle(ended(stored(ana), GREEDY, (1,), seed))
    assert len(stored(ana).tour[GREEDY.key].holds) == len(ana.cards) - len(stored(ana).cards) == 2
