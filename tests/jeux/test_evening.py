"""A games night, with no screen and no disk."""

import json
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from jeux.evening.model import PEOPLE, Result
from jeux.evening.notation import read_evening, write_evening
from jeux.evening.points import champions, leg_points, standings
from jeux.players import Level
from jeux.profiles.seats import link_of
from jeux.registry import GAME_NAMES
from regles.refusal import Refusal
from tests.support.evenings import after, next_match, night_of, played_through
from tests.support.fuzzing import mutations
from tests.support.matches import play

SAMPLE = (Path(__file__).parents[1] / "samples" / "evening-1.json").read_bytes()


@pytest.mark.slow
@pytest.mark.parametrize("people", PEOPLE)
@settings(max_examples=40)
@given(seed=st.integers(0, 10**6), games=st.permutations(list(GAME_NAMES)), chance=st.randoms(use_true_random=False))
def test_everyone_plays_each_leg_equally_often_and_its_points_add_up(people, seed, games, chance):
    evening = night_of(people, seed, games)
    while not evening.over:
        results = (Result(one, chance.choice((0, 50, 100)), chance.randrange(3)) for one in evening.table)
        evening = evening.with_results(tuple(results))
    for leg in evening.legs:
        played = Counter(person for table in leg.tables for person in table)
        assert played.keys() == evening.names.keys()
        assert len(set(played.values())) == 1
        assert all(len(set(table)) == len(table) > 1 for table in leg.tables)
        assert sum(leg_points(leg).values()) == people * (people - 1) / 2
    table = standings(evening)
    assert sum(each.points for each in table) == len(games) * people * (people - 1) / 2
    assert champions(evening) == [each.person for each in table if each.points == table[0].points]
    assert read_evening(write_evening(evening)).names == evening.names


@pytest.mark.parametrize(("people", "pairings"), [(2, 2), (3, 3), (4, 6), (5, 5), (6, 6)])
def test_triple_triad_has_new_pairings_whose_openers_take_turns(people, pairings):
    _evening, matches = played_through(night_of(people, games=["triple-triad"]))
    pairs = {frozenset(map(link_of, match.players)) for match in matches}
    openers = Counter(link_of(match.players[match.steps[0].state.to_move]) for match in matches)
    assert (len(matches), len(pairs)) == (pairings, pairings if people > 2 else 1)
    assert len(openers) == people
    assert max(openers.values()) - min(openers.values()) <= (people == 4)


@pytest.mark.parametrize(("people", "computers"), [(2, [1]), (3, [0]), (4, [1, 1]), (5, [0, 1]), (6, [0, 0])])
def test_the_computer_takes_the_empty_seats_at_sword(people, computers):
    _evening, matches = played_through(night_of(people, games=["sword"]))
    assert [3 - len(match.humans) for match in matches] == computers


def test_a_leg_gives_a_point_for_each_person_below_and_half_for_a_tie():
    evening = night_of(4, games=["triominos"])
    scores = {"Alice": (100, 90), "Bruno": (50, 40), "Chloé": (50, 40), "David": (0, -5)}
    evening = evening.with_results(tuple(Result(name, *result) for name, result in scores.items()))
    assert [(each.person, each.points, each.place) for each in standings(evening)] == [
        *(("Alice", 3, 1), ("Bruno", 1.5, 2), ("Chloé", 1.5, 2), ("David", 0, 4))
    ]


def test_resigning_loses_the_match_whatever_the_score():
    evening = night_of(2, games=["triple-triad"]).with_leg_begun()
    match = play(next_match(evening), 8)
    leader = match.state.scores.index(max(match.state.scores))
    match.resign(leader)
    results = {each.person: (each.beaten, each.score) for each in after(evening, match).legs[0].results[0]}
    assert results[link_of(match.players[leader])] == (0, 0)


def test_a_late_comer_joins_at_the_next_leg_and_the_computer_finishes_for_one_who_leaves():
    evening, _matches = played_through(night_of(3), matches=1)
    evening = evening.with_people({name: name for name in ("Alice", "Bruno", "Zoé")})
    evening, matches = played_through(evening)
    assert [set(leg.people) for leg in evening.legs] == [{"Alice", "Bruno", "Chloé"}, *[{"Alice", "Bruno", "Zoé"}] * 2]
    stand_ins = [player.name for match in matches for player in match.players if player.computer]
    assert set(stand_ins) == {"Chloé"}


def test_whoever_gives_their_seat_to_the_computer_has_left():
    evening = night_of(3, games=["triominos", "sword"]).with_leg_begun()
    match = next_match(evening)
    match.change_seats([None, Level.EASY, None])
    assert after(evening, play(match)).away == (link_of(match.players[1]),)


def test_a_night_that_is_ended_counts_its_finished_legs_alone():
    begun, _matches = played_through(night_of(3), matches=2)
    assert champions(replace(begun, ended=True)) == []
    later, _matches = played_through(begun, matches=1)
    assert sum(each.points for each in standings(replace(later, ended=True))) == 3
    assert champions(later) == []
    assert champions(replace(later, ended=True))


def test_the_frozen_sample_of_version_1_opens_whole():
    evening = read_evening(SAMPLE)
    assert (evening.leg_number, len(evening.names), len(evening.away)) == (1, 4, 1)
    assert json.loads(write_evening(evening)) == json.loads(SAMPLE)


@pytest.mark.slow
@settings(max_examples=200)
@given(mutations(json.loads(SAMPLE)))
def test_a_fuzzed_night_is_refused_or_can_be_played_on(content):
    with suppress(Refusal):
        evening = read_evening(content)
        assert len(standings(evening)) == len(evening.names)
        assert evening.over or not evening.table or next_match(evening).to_move is not None
