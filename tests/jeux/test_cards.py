"""The catalogue, searching it, and making decks from it."""

from collections import Counter
from random import Random

import pytest

from jeux.players import Level
from jeux.profiles.model import NO_GUEST_DECKS
from jeux.profiles.people import new_profile
from jeux.triple_triad.cards.browsing import Query, Sort, find
from jeux.triple_triad.cards.building import best_deck
from jeux.triple_triad.cards.catalogue import cards_named, cards_of, catalogue
from jeux.triple_triad.cards.decks import Limit, broken_limit, fresh_decks, random_hand
from jeux.triple_triad.collection.hands import opening_hands
from jeux.triple_triad.collection.owning import STARTING_CARDS, collection_of, reward
from jeux.triple_triad.collection.packs import PACKS
from jeux.triple_triad.presets import REGIONS, surprise
from regles.triple_triad.model import CardType, Element
from regles.triple_triad.options import Edition, Options, Rule

SQUALL, SEIFER, IFRIT, SHIVA, GEEZARD = cards_named(f"ff8-{number}" for number in (110, 109, 85, 84, 1))
EVERY_CARD = cards_of(Edition.FREE)


def strength(hand):
    return sum(sum(card.ranks) for card in hand)


def within_the_limits(hand):
    stars = [card.stars for card in hand]
    return len(set(hand)) == len(hand) == 5 and stars.count(5) <= 1 and stars.count(4) + stars.count(5) <= 2


def test_every_card_is_there_in_both_languages():
    assert Counter(entry.set for entry in catalogue().values()) == {"ff8": 110, "ff14": 475}
    assert all(entry.names["en"] and entry.names["fr"] for entry in catalogue().values())
    assert [card.stars for card in cards_of(Edition.FF8)[::11]] == [1, 1, 2, 2, 2, 3, 3, 4, 4, 5]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        (Query("ECORCHE"), "Gerogero"),
        (Query("king tonb", set=Edition.FF8), "Tonberry King"),
        (Query(stars=4, element=Element.HOLY), "Alexander"),
        (Query(type=CardType.PRIMAL), "Ifrit"),
        (Query(side=1, lowest=10), "PuPu"),
        (Query(set=Edition.FF8, sort=Sort.NAME), "Abadon"),
        (Query(set=Edition.FF8, sort=Sort.STARS), "Ward"),
        (Query(set=Edition.FF8, sort=Sort.LEFT), "Cerberus"),
        (Query(set=Edition.FF8, backwards=True), "Squall"),
    ],
)
def test_search_filters_and_order(query, first):
    assert find(catalogue().values(), query, "en")[0].name("en") == first


@pytest.mark.parametrize(
    ("deck", "card", "limit"),
    [
        ([GEEZARD], GEEZARD, Limit.DIFFERENT),
        ([SQUALL], SEIFER, Limit.FIVE_STARS),
        ([SQUALL, IFRIT], SHIVA, Limit.FOUR_STARS),
        ([SHIVA, IFRIT], SQUALL, Limit.FOUR_STARS),
        (EVERY_CARD[1:6], GEEZARD, Limit.FULL),
        ([IFRIT], SQUALL, None),
    ],
)
def test_the_limit_that_a_card_would_break(deck, card, limit):
    assert broken_limit(deck, card) is limit


@pytest.mark.parametrize(
    ("rare", "drawn"), [([], 0), ([SQUALL, SEIFER], 1), ([SQUALL, SEIFER, IFRIT], 2), ([IFRIT, SHIVA], 2)]
)
def test_random_draws_two_rare_cards_when_the_collection_allows(rare, drawn):
    collection = cards_named(STARTING_CARDS) + rare
    for seed in range(30):
        hand = random_hand(collection, Random(seed))
        assert within_the_limits(hand) and set(hand) <= set(collection)
        assert sum(card.stars >= 4 for card in hand) == drawn


@pytest.mark.parametrize("edition", Edition)
def test_fresh_hands_are_of_matched_strength(edition):
    for seed in range(50):
        first, second = fresh_decks(Options(edition), Random(seed))
        assert within_the_limits(first) and within_the_limits(second) and {*first, *second} <= set(cards_of(edition))
        assert abs(strength(first) - strength(second)) <= 2


def test_a_built_deck_suits_the_rules():
    plain, reverse, ascension, descension = decks = [
        best_deck(EVERY_CARD, Options.of(rules)) for rules in ([], [Rule.REVERSE], [Rule.ASCENSION], [Rule.DESCENSION])
    ]
    assert all(map(within_the_limits, decks))
    assert strength(reverse) < 60 and strength(plain) > 120
    assert len({card.type for card in ascension}) == 1 and ascension[0].type
    assert not any(card.type for card in descension)


@pytest.mark.parametrize("rules", [[], [Rule.RANDOM]])
def test_the_computers_hand_keeps_pace_with_the_collection(rules):
    for person, stars in ((new_profile("Alice", next(iter(PACKS.values()))), 5), (NO_GUEST_DECKS, 11)):
        options = Options.of(rules)
        chosen = {0: best_deck(collection_of(person), options)}
        own, computers = opening_hands(options, {0: person}, chosen, Random(1))
        assert within_the_limits(computers) and abs(strength(own) - strength(computers)) <= 5
        assert sum(card.stars for card in computers) == sum(card.stars for card in own) >= stars


@pytest.mark.parametrize(("beaten", "most"), [(Level.EASY, 2), (None, 3), (Level.NORMAL, 3), (Level.EXPERT, 4)])
def test_rewards_fill_the_gaps_up_to_the_stars_that_the_opponent_pays(beaten, most):
    collection, rng = Counter(STARTING_CARDS), Random(0)
    within_reach = {card.id for card in cards_of(Edition.FF8) if card.stars <= most}
    for _win in range(len(within_reach - set(collection))):
        collection[reward(collection, Edition.FF8, beaten, rng)] += 1
    assert collection == Counter({*within_reach, *STARTING_CARDS})
    assert reward(collection, Edition.FF8, beaten, rng) in within_reach


def test_the_regions():
    assert {region: " ".join(options.rules) for region, options in REGIONS.items()} == {
        "balamb": "open",
        "galbadia": "same",
        "dollet": "elemental random",
        "fishermans_horizon": "elemental sudden_death",
        "trabia": "plus random",
        "centra": "same plus random",
        "esthar": "same same_wall elemental",
        "lunar_gate": "same same_wall plus elemental random open sudden_death",
    }


@pytest.mark.parametrize("edition", Edition)
def test_a_surprise_goes_together_and_is_never_the_same_twice(edition):
    options, rng = Options(edition), Random(0)
    for _ in range(100):
        before, options = options, surprise(options, rng)
        assert before != options == Options.of(options.rules, edition) and len(options.rules) >= 2
        assert Rule.SAME in options or Rule.SAME_WALL not in options
