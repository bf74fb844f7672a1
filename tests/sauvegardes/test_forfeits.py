"""Results that mean something: giving up is losing, a pick survives, and help pays no card."""

import asyncio
from collections import Counter

import pytest

from jeux.collecting import deal_decks
from jeux.match import Match
from jeux.players import Aid, Level, Player
from jeux.profiles.model import Fault, Tally
from jeux.profiles.seats import match_key, player_of
from jeux.record import read_record, write_record
from jeux.referee import Referee
from jeux.triple_triad.cards.catalogue import cards_named, ids_of
from jeux.triple_triad.collection.owning import STARTING_CARDS
from jeux.triple_triad.game import GAME
from regles.refusal import Refusal
from sauvegardes import profiles
from sauvegardes.counting import current_roster, settle, take_cards
from sauvegardes.importing import import_file
from sauvegardes.save import Save
from sauvegardes.stakes import check_unpledged, forfeit, lost_by_deleting, open_stakes
from tests.support.matches import begin, play
from tests.support.profiles import COMPUTER, between, profile, stored, won_by


@pytest.fixture
def alice():
    return profile("Alice", cards=[*STARTING_CARDS, *(f"ff8-{number}" for number in range(12, 30))])


@pytest.fixture
def bruno():
    return profile("Bruno", cards=[*STARTING_CARDS, *(f"ff14-{number}" for number in range(12, 30)), "ff8-30"])


def saved_file(match):
    save = Save(match)
    save.save()
    save.close()
    return save.path


def reread(match):
    return read_record(write_record(match))


def count(cards):
    return sum(cards.values())


@pytest.mark.parametrize(("stake", "cost"), [(None, 0), ("one", 1), ("diff", 5), ("direct", 5), ("all", 5)])
def test_resigning_costs_the_heaviest_loss_even_when_ahead(stake, cost):
    alice = profile("Alice", cards=[f"ff{each}-{number}" for each in (8, 14) for number in range(1, 20)])
    ahead = (play(between(alice, COMPUTER, stake=stake, seed=seed), 3, seed=seed) for seed in range(99))
    forfeit(saved_file(next(match for match in ahead if match.state.scores[0] > 5)), 0)
    assert stored(alice).results == stored(alice).opponents["computer:normal"].results == {GAME.name: Tally(0, 0, 1)}
    assert count(alice.cards) - count(stored(alice).cards) == cost


def test_a_resignation_is_in_the_record_and_is_final():
    match = play(begin("triple-triad"), 4)
    match.resign(1)
    again = reread(match)
    assert (again.over, again.state.winners, again.to_move, again.legal()) == (True, (0,), None, [])
    assert not again.undo()
    with pytest.raises(Refusal, match="MATCH_OVER"):
        again.resign(0)
    with pytest.raises(Refusal, match="NO_RESIGNING"):
        begin("sword").resign(0)


def test_a_file_from_before_the_resignation_does_not_reopen_the_match(alice, tmp_path):
    (file := tmp_path / "kept.json").write_bytes(write_record(match := play(between(alice, COMPUTER, stake="one"), 2)))
    forfeit(saved_file(match), 0)
    save = import_file(file)
    save.close()
    assert save.match.resigned == 0


@pytest.mark.parametrize(("moves", "paid"), [(0, 0), (4, 0), (5, 1)])
def test_a_resignation_pays_the_winner_once_the_grid_is_half_full(alice, bruno, moves, paid):
    forfeit(saved_file(play(between(alice, bruno), moves)), 1)
    assert (stored(alice).results[GAME.name].won, count(stored(alice).cards) - count(alice.cards)) == (1, paid)


def test_only_the_last_file_of_an_unfinished_staked_match_is_a_forfeit(alice, bruno):
    path = saved_file(match := play(between(alice, bruno, stake="one"), 2))
    assert lost_by_deleting(path, current_roster()).seats == (0, 1)
    twin = saved_file(reread(match))
    assert lost_by_deleting(twin, current_roster()) is None and len(open_stakes(alice)) == 1
    twin.unlink()
    assert lost_by_deleting(saved_file(play(between(alice, bruno, seed=1), 2)), current_roster()) is None
    forfeit(path, 1)
    assert lost_by_deleting(path, current_roster()) is None and open_stakes(stored(alice)) == []


def test_cards_stay_put_while_someone_may_take_them(alice, bruno):
    def reason(owner):
        try:
            check_unpledged(current_roster(), stored(owner))
        except Refusal as refusal:
            return refusal.reason
        return None

    path = saved_file(between(alice, bruno, stake="one"))
    assert reason(alice) is reason(bruno) is Fault.STAKE_UNFINISHED
    forfeit(path, 1)
    assert (reason(alice), reason(bruno)) == (None, Fault.PICK_WAITING)


def test_a_pick_survives_the_losers_deletion_and_is_paid_if_the_loser_comes_back(alice, bruno):
    settle(match := won_by(0, alice, bruno, stake="one"))
    card, trashed = stored(alice).claims[0].cards[0], profiles.delete(bruno)
    take_cards(GAME, alice.id, match_key(match), [card])
    assert Counter(stored(alice).cards) - Counter(alice.cards) == {card: 1}
    profiles.restore(trashed)
    assert current_roster() == current_roster()
    assert Counter(bruno.cards) - Counter(stored(bruno).cards) == {card: 1}


def finished_by(match, players):
    """The same match, with the seats changed and saved before its last two moves."""
    last = [step.move for step in match.steps[-2:]]
    del match.steps[-2:]
    match.players = players
    match = reread(match)
    for move in last:
        match.play(move)
    return reread(match)


@pytest.mark.parametrize(
    ("first", "last", "counted"),
    [
        (Level.EASY, Level.EXPERT, "computer:easy"),
        (Level.EXPERT, Level.NORMAL, "computer:normal"),
        (None, Level.EXPERT, "guest:Max"),
    ],
)
def test_the_lowest_level_that_played_counts(alice, first, last, counted):
    match = won_by(0, alice, Player("Max", first))
    settle(finished_by(match, [player_of(alice), Player("Max", last)]))
    assert list(stored(alice).opponents) == [counted]


def test_a_win_that_the_computer_mostly_played_pays_no_card(alice):
    match = won_by(0, Player("Alice", Level.EXPERT), COMPUTER)
    settle(match := finished_by(match, [player_of(alice), COMPUTER]))
    assert (match.aid(0), stored(alice).results[GAME.name].won, stored(alice).cards) == (Aid.STAND_IN, 1, alice.cards)


@pytest.mark.parametrize("aid", [None, Aid.HINT, Aid.UNDO, Aid.BORROWED])
def test_a_win_with_help_counts_and_pays_no_card(alice, aid):
    guest, model = Player("Zoé"), won_by(0, alice, Player("Zoé"))
    hands = model.steps[0].deal.hands
    match = Match(GAME, [player_of(alice), guest], model.options, model.seed)
    if aid is Aid.BORROWED:
        kept = Counter(alice.cards) - Counter(ids_of(hands[0][:1]))
        alice = profile("Alice", cards=list(kept))
    deal_decks(match, current_roster().people(match), [cards_named(ids_of(hand)) for hand in hands])
    referee = Referee(match, save := Save(match))
    for step in model.steps[1:]:
        if step.seat == 0 and len(match.steps) in (7, 8):
            assert referee.snapshot(0).playing_for_a_card == (() if aid is Aid.BORROWED else (0,))
            if aid is Aid.HINT:
                asyncio.run(referee.hint(0))
                assert read_record(save.path.read_bytes()).aid(0) is Aid.HINT
            elif aid is Aid.UNDO:
                referee.submit(0, referee.snapshot(0).step, step.move)
                referee.undo(0)
        referee.submit(step.seat, referee.snapshot(None).step, step.move)
    referee.close()
    assert reread(match).aid(0) is aid and stored(alice).results[GAME.name].won == 1
    assert count(stored(alice).cards) - count(alice.cards) == (aid is None)
