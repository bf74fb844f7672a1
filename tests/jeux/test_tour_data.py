"""The tours' data files and their words, and that every card can be won."""

import tomllib
from itertools import groupby
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.tour import climb
from jeux.profiles.model import Profile
from jeux.triple_triad.cards.catalogue import SETS, cards_named, cards_of, catalogue, ids_of
from jeux.triple_triad.cards.decks import MOST_RARE, RARE, filled
from jeux.triple_triad.collection.packs import PACKS
from jeux.triple_triad.presets import REGIONS
from jeux.triple_triad.tour.challenge import rival_hand
from jeux.triple_triad.tour.progress import next_rival
from jeux.triple_triad.tour.rivals import tour
from regles.triple_triad.model import ACE, HAND
from regles.triple_triad.options import Edition, Rule
from tests.support.messages import SOURCE

RIVALS = [rival for edition in SETS for rival in tour(edition)]
STAGE_LIMITS = {"name": 22, "about": 110}
RIVAL_LIMITS = {"title": 30, "line": 110, "beaten": 80, "gloat": 80}
each_tour = pytest.mark.parametrize("edition", SETS)


def stages(edition):
    return [list(rivals) for _stage, rivals in groupby(tour(edition), lambda rival: rival.stage)]


def test_the_tours_have_their_opponents_and_stages():
    assert [(len(tour(edition)), len(stages(edition))) for edition in SETS] == [(32, 8), (35, 7)]
    assert len({rival.stage for rival in RIVALS}) == 8 + 7


def test_names_are_short_and_no_name_or_prize_comes_twice():
    assert max(len(rival.name) for rival in RIVALS) <= 12
    assert len({rival.name for rival in RIVALS}) == len({rival.prize for rival in RIVALS}) == len(RIVALS)


def test_each_region_is_visited_and_plays_its_own_rules():
    visited = [stage[0].stage for stage in stages(Edition.FF8)]
    assert (visited[0], visited[-1], set(visited)) == ("balamb", "lunar_gate", set(REGIONS))
    for rival in tour(Edition.FF8):
        regional, played = set(REGIONS[rival.stage].rules), set(rival.options.rules)
        assert regional <= played, rival.key
        assert len(played - regional) <= 1, rival.key


def test_every_rule_is_played_somewhere():
    assert {rule for rival in RIVALS for rule in rival.options.rules} == set(Rule)


@each_tour
def test_rules_come_in_two_at_a_time_at_most(edition):
    met = set()
    for rival in tour(edition):
        assert len(set(rival.options.rules) - met) <= 2, rival.key
        met.update(rival.options.rules)


@each_tour
def test_each_stage_ends_in_a_champion_and_the_tour_in_a_final(edition):
    assert [rival for rival in tour(edition) if rival.champion] == [stage[-1] for stage in stages(edition)]
    assert [rival for rival in tour(edition) if rival.final] == [tour(edition)[-1]]


@each_tour
def test_the_first_stages_take_no_card_and_the_last_plays_for_cards(edition):
    first, second, *_others, last = stages(edition)
    assert not any(rival.for_cards for rival in first + second)
    assert all(rival.for_cards for rival in last[1:])


@each_tour
def test_each_stage_opens_with_an_opponent_who_takes_no_card(edition):
    assert not any(stage[0].for_cards for stage in stages(edition))


def test_a_pool_holds_real_cards_once_each_and_enough_that_are_not_rare():
    for rival in RIVALS:
        cards = cards_named(rival.pool)
        assert len(set(cards)) == len(rival.pool), rival.key
        assert sum(card.stars < RARE for card in cards) >= HAND - MOST_RARE, rival.key


@pytest.mark.parametrize(
    ("rule", "suits"),
    [
        (Rule.ASCENSION, lambda card: card.type),
        (Rule.DESCENSION, lambda card: card.type),
        (Rule.ELEMENTAL, lambda card: card.element),
        (Rule.SAME_WALL, lambda card: ACE in card.ranks),
        (Rule.FALLEN_ACE, lambda card: 1 in card.ranks),
        (Rule.FALLEN_ACE, lambda card: ACE in card.ranks),
        (Rule.REVERSE, lambda card: card.stars == 1),
    ],
)
def test_a_pool_gives_its_rules_something_to_act_on(rule, suits):
    for rival in RIVALS:
        if rule in rival.options:
            assert sum(bool(suits(card)) for card in cards_named(rival.pool)) >= 2, rival.key


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_stage_and_opponent_has_its_words_within_their_limits(language):
    words = tomllib.loads((SOURCE / f"triple_triad/tour/words-{language}.toml").read_text("utf-8"))
    wanted = {f"stage-{rival.stage}": STAGE_LIMITS for rival in RIVALS} | {rival.key: RIVAL_LIMITS for rival in RIVALS}
    wanted |= {"stage-summit": STAGE_LIMITS, "summit": {"line": RIVAL_LIMITS["line"]}}
    assert words.keys() == wanted.keys()
    for key, limits in wanted.items():
        assert words[key].keys() == limits.keys(), key
        for field, text in words[key].items():
            assert 0 < len(text) <= limits[field], (key, field)
            assert not set(text) & set('"«»“”'), (key, field)


def test_every_card_can_be_won_and_each_win_brings_a_new_one():
    won, rng = set(), Random(0)
    for rival in RIVALS:
        profile = Profile("alice", "Alice")
        for _win in rival.pool:
            hand = rival_hand(rival, profile, rng)
            assert len(hand) == HAND, rival.key
            assert filled((), hand) == hand, rival.key
            assert set(hand) <= set(cards_of(rival.edition)), rival.key
            missing = [card for card in ids_of(hand) if card not in profile.cards]
            profile = replace(profile, cards=profile.cards | {rng.choice(missing): 1})
        assert set(profile.cards) == set(rival.pool), rival.key
        won.update(profile.cards)
    assert won == set(catalogue())
    assert len(won) == 585


@pytest.mark.slow
@each_tour
def test_a_new_profile_can_play_a_tour_to_its_end(edition):
    run = climb(PACKS["ff14-13"], edition, Random(0))
    assert next_rival(run.profile, edition) is None
