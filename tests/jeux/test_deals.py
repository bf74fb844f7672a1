"""Hands that suit the rules, and the draft."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from jeux.players import Level
from jeux.profiles.model import NO_GUEST_DECKS
from jeux.profiles.people import new_profile
from jeux.triple_triad.cards.balanced_hands import can_fell, strength
from jeux.triple_triad.cards.building import best_deck
from jeux.triple_triad.cards.catalogue import cards_of
from jeux.triple_triad.cards.decks import Limit, filled, fresh_decks
from jeux.triple_triad.cards.draft import after_computers, computer_pick, open_draft
from jeux.triple_triad.collection.hands import opening_hands, ready_deck
from jeux.triple_triad.collection.packs import PACKS
from regles.refusal import Illegal
from regles.triple_triad.model import ACE, Card, CardType, Element
from regles.triple_triad.options import Edition, Options, Rule
from tests.support.matches import begin

ASCENSION = Options.of([Rule.ASCENSION])


def fresh(edition, *rules):
    """Some first positions, each checked for the limits and for its balance."""
    for seed in range(6):
        state = begin("triple-triad", seed=seed, edition=edition, rules=list(rules)).state
        one, other = state.hands
        assert all(len(filled((), hand)) == 5 for hand in state.hands) and not set(one) & set(other)
        assert sorted(card.stars for card in one) == sorted(card.stars for card in other)
        assert abs(strength(one, state.options) - strength(other, state.options)) <= 2
        yield state


def types(hand):
    return Counter(card.type for card in hand if card.type)


def of_one_type(kind):
    return best_deck([card for card in cards_of(Edition.FREE) if card.type is kind], ASCENSION)


@pytest.mark.parametrize(("edition", "rule"), [("free", "ascension"), ("ff14", "descension")])
def test_fresh_hands_have_the_same_types(edition, rule):
    for state in fresh(edition, rule):
        assert types(state.hands[0]) == types(state.hands[1]) and max(types(state.hands[0]).values()) >= 2


@pytest.mark.parametrize("edition", ["free", "ff8"])
def test_fresh_hands_have_elements_that_the_grid_has(edition):
    for state in fresh(edition, "elemental"):
        elements = [[card.element for card in hand if card.element] for hand in state.hands]
        at_home = [sum(element in state.elements for element in each) for each in elements]
        assert len(elements[0]) == len(elements[1]) >= 2 and at_home[0] == at_home[1]
        assert at_home[0] or set(state.elements) <= {None, Element.HOLY}  # the one Holy card cannot be in both hands


def test_fresh_hands_have_an_ace_for_the_wall():
    for state in fresh("free", "same", "same_wall"):
        assert all(any(ACE in card.ranks for card in hand) for hand in state.hands)


@pytest.mark.parametrize("rules", [["fallen_ace"], ["fallen_ace", "reverse", "ascension"]])
def test_each_fresh_hand_has_a_one_for_the_others_ace(rules):
    for state in fresh("ff14", *rules):
        assert can_fell(*state.hands) and can_fell(*reversed(state.hands))


def test_a_one_fells_only_an_ace_that_it_can_face():
    assert can_fell([Card((1, 5, 5, 5))], [Card((5, 5, ACE, 5))])
    assert not can_fell([Card((1, 5, 5, 5))], [Card((ACE, ACE, 5, ACE))])


def test_other_rules_leave_the_deal_alone():
    options = Options.of([Rule.SAME, Rule.PLUS, Rule.OPEN])
    assert opening_hands(options, {}, {}, Random(1), Random(2)) == fresh_decks(options, Random(1))


@pytest.mark.parametrize("kind", CardType)
def test_a_deck_of_one_type_meets_another(kind):
    deck = of_one_type(kind)
    _own, computers = opening_hands(ASCENSION, {0: NO_GUEST_DECKS}, {0: deck}, Random(1))
    assert list(types(computers).values()) == [5] and len(filled((), computers)) == 5
    assert abs(strength(deck, ASCENSION) - strength(computers, ASCENSION)) <= 10


def test_the_computers_hand_does_not_tell_a_guests_type_or_sides():
    options, deck = Options.of([Rule.ASCENSION, Rule.FALLEN_ACE]), of_one_type(CardType.PRIMAL)
    turned = [replace(card, type=CardType.SCION, ranks=card.ranks[1:] + card.ranks[:1]) for card in deck]
    one, other = (opening_hands(options, {0: NO_GUEST_DECKS}, {0: each}, Random(1))[1] for each in (deck, turned))
    assert one == other


def test_the_computers_hand_is_the_same_whatever_a_profile_picks():
    alice = new_profile("Alice", next(iter(PACKS.values())))
    decks = ready_deck(ASCENSION, alice), of_one_type(CardType.PRIMAL)
    one, other = (opening_hands(ASCENSION, {0: alice}, {0: deck}, Random(1))[1] for deck in decks)
    assert one == other and max(types(one).values()) >= 2


def test_under_random_the_computers_hand_suits_the_rules():
    options = Options.of([Rule.RANDOM, Rule.ELEMENTAL])
    _own, computers = opening_hands(options, {0: new_profile("Alice", next(iter(PACKS.values())))}, {}, Random(1))
    assert sum(bool(card.element) for card in computers) >= 2


@pytest.mark.parametrize("edition", Edition)
def test_whatever_one_player_drafts_the_other_can_complete_a_hand(edition):
    spread = open_draft(Options(edition), Random(1)).spread
    assert len(set(spread)) == 12 and set(spread) <= set(cards_of(edition))
    for hand in combinations(spread, 5):
        if len(filled((), hand)) == 5:
            assert len(filled((), (card for card in spread if card not in hand))) == 5


def test_the_seed_fixes_the_spread_and_the_order_snakes():
    drafts = [open_draft(ASCENSION, Random(seed)) for seed in range(6)]
    assert drafts[0] == open_draft(ASCENSION, Random(0)) and len({draft.spread for draft in drafts}) == 6
    assert all(max(types(draft.spread).values()) >= 4 for draft in drafts)
    assert {"".join(str(draft.seat_of(turn)) for turn in range(10)) for draft in drafts} == {"0110011001", "1001100110"}


def test_a_pick_keeps_to_the_limits():
    draft = open_draft(Options(), Random(1)).pick(11).pick(0)
    for refused, place, limit in ((draft, 1, Limit.FIVE_STARS), (draft.pick(2).pick(4).pick(5), 3, Limit.FOUR_STARS)):
        assert refused.limit(place) is limit and place not in refused.legal()
        with pytest.raises(Illegal):
            refused.pick(place)
    with pytest.raises(Illegal):
        draft.pick(11)


@pytest.mark.slow
def test_the_computer_drafts_by_its_level():
    def lead(levels):
        drafts = (after_computers(open_draft(ASCENSION, Random(seed)), levels) for seed in range(2))
        return sum(strength(draft.hand(0), ASCENSION) - strength(draft.hand(1), ASCENSION) for draft in drafts)

    assert lead([Level.EXPERT, Level.NORMAL]) > lead([Level.NORMAL, Level.NORMAL]) > lead([Level.EASY, Level.NORMAL])
    draft = open_draft(ASCENSION, Random(1))
    assert len({computer_pick(draft, Level.EASY) for _again in range(5)}) == 1
