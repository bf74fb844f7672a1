"""A match counts once, and a trade makes and loses no card, whatever happens."""

import contextlib
import errno
import json
import os
from collections import Counter
from itertools import combinations, count

import pytest

from jeux.players import Player
from jeux.profiles.model import Tally
from jeux.profiles.seats import match_key, player_of
from jeux.record import read_record, write_record
from jeux.triple_triad.cards.catalogue import ids_of
from jeux.triple_triad.collection.decks import Flaw, add_deck, flaw
from jeux.triple_triad.collection.owning import STARTING_CARDS, short_sets
from jeux.triple_triad.game import GAME
from regles.refusal import Refusal
from sauvegardes import profiles
from sauvegardes.counting import current_roster, settle, take_cards
from sauvegardes.save import Save
from tests.support.matches import begin, play
from tests.support.profiles import COMPUTER, between, profile, stored, won_by

# Enough cards that a trade never leaves either short, and none in common that could hide a mistake.
EXTRA = ([f"ff8-{number}" for number in range(12, 50)], [f"ff14-{number}" for number in range(12, 40)])


@pytest.fixture
def alice():
    return profile("Alice", cards=[*STARTING_CARDS, *EXTRA[0]])


@pytest.fixture
def bruno():
    return profile("Bruno", cards=[*STARTING_CARDS, *EXTRA[1]])


def gain(before):
    return Counter(stored(before).cards) - Counter(before.cards)


def loss(before):
    return Counter(before.cards) - Counter(stored(before).cards)


def brought(match, seat):
    return ids_of(match.steps[0].deal.hands[seat])


def test_a_win_counts_against_each_opponent_and_earns_a_new_card(alice, bruno):
    settle(won_by(0, alice, bruno))
    settle(won_by(0, alice, COMPUTER, seed=1))
    settle(won_by(1, alice, Player("Zoé"), seed=2))
    assert stored(alice).results == {"triple-triad": Tally(2, 0, 1)}
    assert {each.name: each.results["triple-triad"] for each in stored(alice).opponents.values()} == {
        "Bruno": Tally(1, 0, 0),
        "Computer": Tally(1, 0, 0),
        "Zoé": Tally(0, 0, 1),
    }
    assert (len(stored(alice).cards) - len(alice.cards), stored(bruno).cards) == (2, bruno.cards)


@pytest.mark.parametrize("game", ["triominos", "sword"])
def test_the_other_games_count_results_and_no_card(alice, game):
    match = play(begin(game))
    match.players[match.state.winners[0]] = player_of(alice)
    settle(match)
    assert (stored(alice).results, stored(alice).cards) == ({game: Tally(1, 0, 0)}, alice.cards)


@pytest.mark.parametrize("stake", [None, "one", "diff", "direct", "all"])
def test_resuming_importing_again_and_undoing_the_end_count_nothing_more(alice, bruno, stake):
    match = won_by(0, alice, bruno, stake=stake)
    assert settle(match)
    counted = stored(alice), stored(bruno)
    imported = read_record(write_record(match))
    for _ in range(6):
        match.undo()
    assert not any(map(settle, (imported, match, play(match, seed=99))))
    assert (stored(alice), stored(bruno)) == counted


def test_a_kill_between_the_save_and_the_profile_counts_at_the_next_launch(alice, bruno):
    save = Save(won_by(0, alice, bruno, stake="all"))
    save.save()
    assert stored(alice) == alice
    assert current_roster() == current_roster()
    assert stored(alice).results["triple-triad"] == Tally(1, 0, 0)
    assert gain(alice) == loss(bruno) == Counter(brought(save.match, 1))


class Killed(BaseException):
    pass


@pytest.mark.slow
@pytest.mark.parametrize("error", [Killed(), OSError(errno.ENOSPC, "full")], ids=["kill", "full disk"])
def test_a_trade_stopped_at_any_write_is_made_whole_or_not_at_all(tmp_path, monkeypatch, error):
    for calls in count():
        monkeypatch.setenv("TRILUDE_HOME", str(tmp_path / str(calls)))
        alice, bruno = (profile(name, cards=[*STARTING_CARDS, *more]) for name, more in zip("AB", EXTRA, strict=True))
        match, left = won_by(0, alice, bruno, stake="all"), [calls]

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
                settle(match)
        assert gain(alice) == loss(bruno) and gain(alice).total() in (0, 5)
        settle(match)
        assert gain(alice) == loss(bruno) == Counter(brought(match, 1))
        assert stored(bruno).results["triple-triad"] == Tally(0, 0, 1)
        if left[0] >= 0:
            break
    assert calls > 15


@pytest.mark.parametrize(("stake", "by", "picks"), [("one", 4, 1), ("diff", 2, 2), ("diff", 4, 4)])
def test_the_winner_picks_once(alice, bruno, stake, by, picks):
    match = won_by(0, alice, bruno, stake=stake, by=by)
    settle(match)
    cards = brought(match, 1)
    for wrong in (cards[: picks + 1], cards[: picks - 1], ["ff8-110", *cards[1:picks]]):
        with pytest.raises(Refusal):
            take_cards(GAME, alice.id, match_key(match), wrong)
    take_cards(GAME, alice.id, match_key(match), cards[:picks])
    with pytest.raises(Refusal):
        take_cards(GAME, alice.id, match_key(match), cards[:picks])
    assert gain(alice) == loss(bruno) == Counter(cards[:picks])


def test_diff_takes_five_at_most(alice, bruno):
    settle(match := won_by(0, alice, bruno, stake="diff", by=6))
    assert gain(alice) == loss(bruno) == Counter(brought(match, 1))


def test_under_direct_each_keeps_the_cards_of_their_colour(alice, bruno):
    settle(match := won_by(0, alice, bruno, stake="direct"))
    for seat, before in enumerate((alice, bruno)):
        kept = [owned.card for owned in match.state.board if owned.owner == seat]
        kept += filter(None, match.state.hands[seat])
        assert Counter(stored(before).cards) + Counter(brought(match, seat)) == Counter([*before.cards, *ids_of(kept)])


def test_swap_never_changes_who_owns_a_card(alice, bruno):
    settle(match := won_by(0, alice, bruno, stake="all", rules=["swap"]))
    assert (gain(alice), loss(alice)) == (Counter(brought(match, 1)), Counter())


def taken(winner, claim, cards):
    try:
        take_cards(GAME, winner.id, claim.match, cards)
    except Refusal:
        return False
    return True


@pytest.mark.slow
def test_a_long_rivalry_makes_no_card_and_leaves_both_able_to_play():
    pair = profile("Alice"), profile("Bruno")
    for seed in range(80):
        before = [stored(each) for each in pair]
        rules = [["swap"], ["sudden_death", "plus"], []][seed % 3]
        match = play(between(*before, stake=("one", "diff", "direct", "all")[seed % 4], seed=seed, rules=rules))
        settle(match)
        traded = False
        for seat, each in enumerate(map(stored, pair)):
            for claim in each.claims:
                ways = (cards for size in range(5, 0, -1) for cards in combinations(claim.cards, size))
                assert any(taken(each, claim, cards) for cards in ways)
            traded |= bool(stored(pair[1 - seat]).receipt(match_key(match)).lost)
        made = sum(map(gain, before), Counter()) - sum(map(loss, before), Counter())
        lost = sum(map(loss, before), Counter()) - sum(map(gain, before), Counter())
        # A winner who could take nothing gets the usual reward instead.
        assert not lost and made.total() <= (not traded)
        assert not any(short_sets(stored(each).cards) for each in pair)


def test_a_deck_that_lost_a_card_says_so(alice):
    match = won_by(1, alice, COMPUTER, stake="one")
    profiles.change_profile(alice.id, lambda old: add_deck(old, "Mine", brought(match, 0)))
    settle(match)
    assert loss(alice).total() == 1
    assert flaw(stored(alice), stored(alice).decks[0]) is Flaw.LOST_CARD


def test_a_record_replays_and_counts_nothing_once_its_profiles_are_gone(alice, bruno):
    content = write_record(match := won_by(0, alice, bruno, stake="all"))
    profiles.delete(alice)
    profiles.delete(bruno)
    assert read_record(content).steps == match.steps and not settle(read_record(content))


def test_a_record_cannot_stake_a_card_that_its_player_does_not_own(alice, bruno):
    record = json.loads(write_record(won_by(0, alice, bruno, stake="all")))
    for card in record["rounds"][0]["deal"]["hands"][1]:
        card["id"] = "ff8-110"
    settle(read_record(json.dumps(record).encode()))
    assert "ff8-110" not in stored(alice).cards and not loss(bruno)


def test_a_trade_waits_for_a_damaged_profile(alice, bruno, home):
    save = Save(won_by(0, alice, bruno, stake="all"))
    save.save()
    (home / "profiles" / "bruno.json").write_text("{")
    assert current_roster().profiles == {"alice": alice}
    profiles.recover(current_roster().damaged[0])
    current_roster()
    assert gain(alice) == loss(bruno) == Counter(brought(save.match, 1))


def test_a_record_with_no_id_counts_once_however_it_is_spelt(alice, bruno):
    record = json.loads(write_record(won_by(0, alice, bruno)))
    del record["trilude"]
    clean = read_record(json.dumps(record).encode())
    deal = record["rounds"][0]["deal"]
    deal |= {"swap": None, "note": "again"}
    deal["hands"][0][0]["id"] = deal["hands"][0][0]["id"].upper()
    respelt = read_record(json.dumps(record, sort_keys=True).encode())
    assert respelt.view(0, 1) == clean.view(0, 1)
    assert (settle(clean), settle(respelt)) == (True, False)
