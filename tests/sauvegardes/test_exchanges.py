"""Swaps, gifts and trade-ins make no card, lose none, and leave everyone able to play."""

import contextlib
import errno
import os
from collections import Counter
from itertools import count

import pytest
from msgspec.structs import replace

from jeux.profiles.copies import adds_nothing
from jeux.profiles.model import Fault, Rivalry, Tally
from jeux.triple_triad.collection.exchanges import Snag, swap
from jeux.triple_triad.collection.owning import STARTING_CARDS
from jeux.triple_triad.tour.rivals import holders
from jeux.triple_triad.tour.trading_in import cheapest, trade_in
from regles.refusal import Refusal
from sauvegardes import profiles
from sauvegardes.counting import settle
from sauvegardes.exchanging import exchange
from sauvegardes.save import Save
from tests.support.profiles import COMPUTER, between, profile, stored, won_by

SQUALL, SEIFER, TWO_STARS = "ff8-110", "ff8-109", "ff8-30"


def pair():
    return profile("Alice", cards=[*STARTING_CARDS, SQUALL]), profile("Bruno", cards=[*STARTING_CARDS, SEIFER])


def swapped(*offers, ids=("alice", "bruno")):
    givers = [each for each, offer in zip(ids, offers, strict=True) if offer]
    return exchange(ids, givers, lambda now, key: swap(now, offers, key))


def reason(action, *arguments):
    with pytest.raises(Refusal) as refusal:
        action(*arguments)
    return refusal.value.reason


def test_a_swap_and_a_gift_move_the_cards_and_leave_receipts():
    alice, bruno = pair()
    assert swapped([SQUALL, "ff8-1"], [SEIFER]) == [stored(alice), stored(bruno)]
    swapped([], [SQUALL])
    assert Counter(stored(alice).cards) == Counter([*STARTING_CARDS[1:], SQUALL, SEIFER])
    assert Counter(stored(bruno).cards) == Counter([*STARTING_CARDS, "ff8-1"])
    assert [(each.won, each.lost) for each in stored(bruno).receipts] == [
        ((SQUALL, "ff8-1"), (SEIFER,)),
        ((), (SQUALL,)),
    ]
    assert len(set(stored(alice).counted)) == 2 and not stored(alice).results


@pytest.mark.parametrize(
    ("offers", "snag"),
    [
        (([], []), Snag.NOTHING_CHANGES),
        ((["ff8-1"], ["ff8-1"]), Snag.NOTHING_CHANGES),
        (([SEIFER], []), Snag.NOT_HELD),
        (([SQUALL, SQUALL], []), Snag.NOT_HELD),
        (([], STARTING_CARDS[-3:]), Snag.NO_DECK_LEFT),
        ((STARTING_CARDS[4:10], []), Snag.TOO_MANY),
    ],
)
def test_a_refused_swap_changes_nothing(offers, snag):
    before = pair()
    assert reason(swapped, *offers) is snag and tuple(map(stored, before)) == before


def test_nobody_gives_away_what_is_at_stake_but_anyone_may_receive():
    alice, bruno = pair()
    save = Save(between(alice, COMPUTER, stake="all"))
    save.save()
    assert reason(swapped, [SQUALL], []) is Fault.STAKE_UNFINISHED
    assert SEIFER in swapped([], [SEIFER])[0].cards
    settle(won_by(0, profile("Zoé"), stored(bruno), stake="one", seed=1))
    assert reason(swapped, [], ["ff8-1"]) is Fault.PICK_WAITING
    profiles.delete(alice)
    assert reason(swapped, [], ["ff8-1"]) is Fault.PROFILE_GONE


def test_a_copy_from_before_an_exchange_adds_nothing_and_one_that_made_its_own_does():
    before = pair()
    elsewhere = swap(before, (["ff8-1"], []), "another key")
    for old, other, live in zip(before, elsewhere, swapped([SQUALL], [SEIFER]), strict=True):
        assert adds_nothing(old, live) and not adds_nothing(live, old) and not adds_nothing(other, live)


class Killed(BaseException):
    pass


@pytest.mark.parametrize("error", [Killed(), OSError(errno.ENOSPC, "full")], ids=["kill", "full disk"])
def test_a_swap_stopped_at_any_write_is_made_whole_or_not_at_all(tmp_path, monkeypatch, error):
    outcomes = set()
    monkeypatch.setattr(os, "fsync", lambda _file: None)  # for speed: it is still a place to stop
    for calls in count():
        monkeypatch.setenv("TRILUDE_HOME", str(tmp_path / str(calls)))
        both, left = pair(), [calls]

        def failing(real, left=left):
            def call(*arguments, **named):
                left[0] -= 1
                if left[0] < 0:
                    raise error
                return real(*arguments, **named)

            return call

        with monkeypatch.context() as patch:
            for name in ("fsync", "replace", "rename", "unlink", "rmdir"):
                patch.setattr(os, name, failing(getattr(os, name)))
            with contextlib.suppress(Killed, Refusal):
                swapped([SQUALL], [SEIFER])
        outcomes.add(tuple(card for each in both for card in stored(each).cards if card not in STARTING_CARDS))
        if left[0] >= 0:
            break
    assert outcomes == {(SQUALL, SEIFER), (SEIFER, SQUALL)} and calls > 15


def test_duplicates_pay_star_for_star_and_strong_cards_wait_for_the_tour():
    alice = profile("Alice", cards=[*STARTING_CARDS, "ff8-1", "ff8-1", *[TWO_STARS] * 6])
    assert cheapest(alice, "ff8-3") == ("ff8-1",)
    assert cheapest(alice, "ff8-31") == ("ff8-1", "ff8-1")
    given = cheapest(alice, SQUALL)
    assert given == ("ff8-1", TWO_STARS, TWO_STARS)
    assert reason(trade_in, alice, given, SQUALL) is Snag.HOLDER_UNBEATEN
    assert reason(trade_in, alice, ["ff8-1"], "ff8-31") is Snag.TOO_FEW_STARS
    assert reason(trade_in, alice, ["ff8-1"] * 3, "ff8-3") is Snag.NOT_A_DUPLICATE
    assert reason(trade_in, alice, given, "ff8-2") is Snag.NOT_MISSING
    won = {holders(SQUALL)[0].key: Rivalry(Tally(1))}
    alice = profiles.change_profile(alice.id, lambda old: replace(old, tour=won))
    exchange([alice.id], [alice.id], lambda now, key: [trade_in(now[0], given, SQUALL, key)])
    assert Counter(stored(alice).cards) == Counter([*STARTING_CARDS, "ff8-1", *[TWO_STARS] * 4, SQUALL])
    assert adds_nothing(alice, stored(alice)) and cheapest(stored(alice), "ff8-31") == (TWO_STARS,)
