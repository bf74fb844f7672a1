"""Sword's computer players, and the expert's own model of the game held against the rules."""

from collections.abc import Iterator
from random import Random

import pytest
from msgspec.structs import replace

from jeux.sword.computer.gifts import plain_gift, shrewd_gift
from jeux.sword.computer.hands import likely_hands
from jeux.sword.computer.player import COMPUTER_PLAYER
from jeux.sword.computer.search import play_out
from jeux.sword.computer.tally import ONE, count, holds, tally
from jeux.thinking import Regret, never_abandon
from regles.sword.model import DECK, Card, Cards, Deal, Move, Options, Stalled, State, Suit, Verb, View
from regles.sword.rules import RULES
from regles.sword.turn import next_player

FULL_SWORD = "DDCCHHSSS"


def position(swords: tuple[int, int, int], hands: tuple[str, str, str], rounds: int = 3) -> View:
    """Seat 0 is to give, and sees every hand. A hand is written as its suits."""
    deck = {suit: [card for card in DECK if card.suit is suit] for suit in Suit}

    def cards(suits: str) -> Cards:
        return tuple(deck[Suit(suit)].pop() for suit in suits)

    state = State(
        scores=(0, 0, 0),
        round=1,
        to_move=0,
        options=Options(rounds, open_hands=True),
        swords=tuple(cards(FULL_SWORD[:laid]) for laid in swords),
        hands=tuple(map(cards, hands)),
        pile=tuple(card for left in deck.values() for card in left),
    )
    return RULES.view(state, 0)


def give(view: View, suit: str) -> Move:
    return next(move for move in RULES.legal(view) if move.card and move.card.suit == suit)


def mover_view(state: State) -> View:
    return RULES.view(state, state.to_move)


def random_round(seed: int) -> Iterator[State]:
    rng, state = Random(seed), RULES.new(3, Options())
    state = RULES.start(state, RULES.deal(state, rng))
    while state.to_move is not None:
        yield state
        state, _ = RULES.play(state, rng.choice(RULES.legal(mover_view(state))))


def test_a_tally_holds_another_only_if_it_does_in_every_suit() -> None:
    rng = Random(0)
    for _ in range(300):
        hand, cards = tally(rng.sample(DECK, 20)), tally(rng.sample(DECK, 12))
        assert holds(hand, cards) == all(count(hand, card) >= count(cards, card) for card in ONE.values())


def test_a_round_played_out_wins_the_gold_that_the_rules_give() -> None:
    def habitual(state: State, expert: int) -> Move:
        seat, moves = state.mover(), RULES.legal(mover_view(state))
        if moves[0].verb is not Verb.GIVE:
            return moves[0]
        habit, theirs = shrewd_gift if seat == expert else plain_gift, state.swords[next_player(state.swords, seat)]
        gift = habit(tally(state.hands[seat]), len(state.swords[seat]), len(theirs))
        return next(move for move in moves if move.card and ONE[move.card.suit] == gift)

    stalls = second_swords = 0
    for seed in range(150):
        starts = [state for state in random_round(seed) if RULES.legal(mover_view(state))[0].verb is Verb.GIVE]
        for start in (Random(seed).choice(starts), starts[-1]):
            view, pile = mover_view(start), [ONE[card.suit] for card in reversed(start.pile)]
            move = RULES.legal(view)[-1]
            assert move.card
            gold = play_out(view, ONE[move.card.suit], list(map(tally, start.hands)), pile)
            state, events = RULES.play(start, move)
            while state.to_move is not None:
                state, events = RULES.play(state, habitual(state, start.mover()))
            assert gold == [after - before for after, before in zip(state.scores, start.scores, strict=True)]
            stalls += isinstance(events[-1], Stalled)
            second_swords += any(start.scores)
    assert stalls
    assert second_swords


@pytest.mark.parametrize("seed", range(6))
def test_the_true_hands_are_never_ruled_out_and_every_guess_has_the_right_sizes(seed: int) -> None:
    for state in list(random_round(seed))[seed::5]:
        ways = likely_hands(mover_view(state), never_abandon)
        truth = tuple(map(tally, state.hands)), tally(state.pile)
        assert truth in [(hands, pile) for hands, pile, odds in ways if odds > 0]
        for hands, pile, _ in ways[::20]:
            sizes = [sum(count(cards, card) for card in ONE.values()) for cards in (*hands, pile)]
            assert sizes == [*map(len, state.hands), len(state.pile)]


def test_a_missed_lay_and_a_gift_are_remembered() -> None:
    diamonds, clubs, hearts, spades = (DECK[start : start + 13] for start in range(0, 52, 13))
    hands = (spades[:6], clubs[:5], hearts[:5])
    pile = (*spades[6:], *diamonds, *clubs[5:], *hearts[5:])
    state = RULES.start(RULES.new(3, Options()), Deal(0, hands, pile))
    for card in (spades[0], clubs[0], hearts[0], spades[1]):
        state, _ = RULES.play(state, Move(Verb.GIVE, card))
    guesses = [hands[1] for hands, _, _ in likely_hands(RULES.view(state, 0), never_abandon)]
    # Seat 1 had no diamond and has drawn one card since; it cannot have passed on the last spade yet.
    assert max(count(hand, ONE[Suit.DIAMONDS]) for hand in guesses) == 1
    assert min(count(hand, ONE[Suit.SPADES]) for hand in guesses) == 1


def suit_of(move: Move) -> str:
    assert isinstance(move.card, Card)
    return move.card.suit


def test_easy_keeps_the_suit_that_it_needs_next_and_gives_any_other() -> None:
    view = position((1, 0, 0), ("DDCHS", "", ""))
    assert {suit_of(COMPUTER_PLAYER.easy(view, Random(seed))) for seed in range(30)} == set("CHS")


@pytest.mark.parametrize(
    ("swords", "hand", "gift"),
    [
        ((0, 0, 0), "DDDHHH", "H"),  # both are spare, and the next player needs a diamond
        ((0, 2, 0), "DDDHHH", "D"),  # the next player is done with diamonds
        ((4, 4, 0), "HHHSSS", "H"),  # its own sword comes first
        ((6, 8, 0), "HSSSS", "H"),
    ],
)
def test_normal_gives_a_spare_card_of_least_use_to_the_next_player(
    swords: tuple[int, int, int], hand: str, gift: str
) -> None:
    assert suit_of(COMPUTER_PLAYER.normal(position(swords, (hand, "", "")), Random(0))) == gift


def test_the_expert_reads_open_hands() -> None:
    # It can spare a spade but not a heart. The next player lacks only their last spade.
    def gift(theirs: str) -> str:
        view = position((5, 8, 2), ("HSSSS", theirs, "DDDDD"), rounds=1)
        return suit_of(COMPUTER_PLAYER.expert(replace(view, scores=(6, 0, 0)), Random(0), never_abandon))

    assert gift("SCCCC") == "S"
    assert gift("CCCCC") == "H"


def test_regret_marks_handing_over_the_very_suit_that_was_missing() -> None:
    view = position((6, 6, 0), ("HSSSS", "CCH", ""))
    assert COMPUTER_PLAYER.regret(view, give(view, "S"), never_abandon) == Regret(1, give(view, "H"))
    assert COMPUTER_PLAYER.regret(view, give(view, "H"), never_abandon) is None


@pytest.mark.parametrize(
    ("laid", "hands"),
    [
        (6, ("HSSSS", "CCS", "")),  # they had one anyway
        (6, ("DCSSS", "CCH", "")),  # nothing else was allowed
        (5, ("HSSSS", "CCH", "")),  # the only other card was needed
    ],
)
def test_regret_forgives_a_gift_that_changed_nothing_or_was_forced(laid: int, hands: tuple[str, str, str]) -> None:
    view = position((laid, 6, 0), hands)
    assert COMPUTER_PLAYER.regret(view, give(view, "S"), never_abandon) is None


@pytest.mark.parametrize(("laid", "hand", "regretted"), [(2, "HHSSSS", True), (2, "HHS", True), (2, "HHHSSSS", False)])
def test_giving_a_card_that_ones_own_sword_needs_is_a_mistake(laid, hand, regretted):
    view = position((laid, 0, 0), (hand, "CC", ""))
    regret = Regret(1, give(view, "S"), given_up=Suit.HEARTS)
    assert COMPUTER_PLAYER.regret(view, give(view, "H"), never_abandon) == (regret if regretted else None)


def test_a_card_given_up_counts_only_by_the_turns_then_lost_waiting_for_one():
    waiting, laying, elsewhere = (
        replace(position((laid, 0, 0), (hand, "CC", "")), may_lay=True)
        for laid, hand in ((4, "SS"), (4, "HS"), (2, "SS"))
    )
    regret = Regret(1, None, given_up=Suit.HEARTS)
    gift = Move(Verb.GIVE, Card("K", Suit.HEARTS))
    back = replace(elsewhere, hands=((gift.card,), *elsewhere.hands[1:]))
    assert COMPUTER_PLAYER.borne_out(regret, gift, [laying, elsewhere]) is None
    assert COMPUTER_PLAYER.borne_out(regret, gift, [waiting, back, waiting]).waits == 1
    assert COMPUTER_PLAYER.borne_out(regret, gift, [waiting, elsewhere, waiting, laying]).waits == 2


@pytest.mark.parametrize("hand", ["DCHS", "DDCCS", "CHHS", "DHS"])
@pytest.mark.parametrize("theirs", range(0, 9, 2))
def test_the_gift_that_the_table_proposes_is_never_a_card_given_up(hand, theirs):
    view = position((0, theirs, 0), (hand, "CC", ""))
    found = COMPUTER_PLAYER.regret(view, COMPUTER_PLAYER.normal(view, Random(0)), never_abandon)
    assert not (found and found.given_up)
