"""A card that is staked or waiting to be picked is pledged once, and paid once."""

import shutil
from collections import Counter
from contextlib import suppress
from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from jeux.match import Match
from jeux.profiles.seats import match_key, player_of, seated
from jeux.record import read_record
from jeux.triple_triad.cards.catalogue import cards_named, ids_of
from jeux.triple_triad.collection.claims import due, try_pick
from jeux.triple_triad.collection.exchanges import swap
from jeux.triple_triad.collection.hands import ready_deck
from jeux.triple_triad.collection.owning import STARTING_CARDS
from jeux.triple_triad.collection.stakes import Stake
from jeux.triple_triad.collection.terms import Terms
from jeux.triple_triad.game import GAME
from regles.refusal import Refusal
from regles.triple_triad.options import Options
from sauvegardes import profiles, saves
from sauvegardes.copies import copy_beside
from sauvegardes.counting import current_roster, take_cards
from sauvegardes.exchanging import exchange
from sauvegardes.folders import data_folder
from sauvegardes.people import merge, people_called
from sauvegardes.save import Save
from sauvegardes.stakes import first_save, forfeit, lost_by_deleting, open_stakes
from tests.support.matches import play
from tests.support.profiles import profile

OWN = {f"ff8-{number}" for number in range(60, 96)}


def club(*names):
    """Each has strong cards that nobody else has, and so is owed or owes them alone."""
    for index, name in enumerate(names):
        own = (f"ff8-{60 + 12 * index + number}" for number in range(12))
        profile(name, name.lower())
        profiles.change_profile(name.lower(), partial(with_cards, (*STARTING_CARDS, *own)))


def with_cards(cards, old):
    return replace(old, cards=dict(Counter(cards)))


def dealt(one, other, stake=Stake.ONE):
    people = [current_roster().profiles[each] for each in (one, other)]
    match = Match(GAME, list(map(player_of, people)), Options(), 1)
    match.notes = Terms(True, stake).to_notes()
    match.next_round([ready_deck(match.options, each) for each in people])
    return match


def start(match):
    (save := first_save(match)).close()
    return save.path


def pick(winner):
    roster = current_roster()
    for claim in roster.profiles[winner].claims[:1]:
        cards = [card for _giver, card in try_pick(claim, roster.profiles, claim.cards).made]
        take_cards(GAME, winner, claim.match, cards[: due(claim, roster.profiles)])


def delete(path):
    """As the saves screen does."""
    if stake := lost_by_deleting(path, current_roster()):
        forfeit(path, stake.seats[0])
    saves.delete(next(entry for entry in saves.entries() if entry.path == path))


def test_the_second_of_two_windows_is_refused():
    club("Ana", "Bo")
    first, second = dealt("ana", "bo"), dealt("ana", "bo")
    start(first)
    with pytest.raises(Refusal, match="STAKE_UNFINISHED"):
        start(second)
    assert len(saves.entries()) == 1


def test_a_hand_that_was_dealt_before_it_was_lost_is_refused():
    club("Ana", "Bo")
    first, second = dealt("ana", "bo", Stake.ALL), dealt("ana", "bo")
    forfeit(start(first), 1)
    with pytest.raises(Refusal, match="CARDS_GONE"):
        start(second)


def test_cards_that_wait_to_be_picked_cannot_be_staked():
    club("Ana", "Bo", "Cy")
    forfeit(start(dealt("ana", "bo")), 1)
    with pytest.raises(Refusal, match="PICK_WAITING"):
        start(dealt("cy", "bo", Stake.ALL))
    pick("ana")
    assert start(dealt("cy", "bo", Stake.ALL)).exists()


def test_a_stake_still_binds_through_a_copy_of_its_save():
    club("Ana", "Bo")
    path = start(dealt("ana", "bo"))
    copy = shutil.copy(path, copy_beside(path))
    delete(path)
    shutil.rmtree(data_folder("trash"))
    assert [stake.path for stake in open_stakes(current_roster().profiles["bo"])] == [copy]


def test_keeping_both_copies_of_a_winner_is_paid_once():
    club("Ana", "Bo")
    forfeit(start(dealt("ana", "bo")), 1)
    path, before = data_folder("profiles") / "ana.json", sum(current_roster().profiles["bo"].cards.values())
    copy_beside(path).write_text(path.read_text().replace('"Ana"', '"Anna"'))
    twin = profiles.keep_both(current_roster().copies[0], "Anna")
    for winner in (twin.id, "ana"):
        pick(winner)
    assert sum(current_roster().profiles["bo"].cards.values()) == before - 1


STEPS = [
    *("deal", "resign", "play", "swap", "copy", "delete", "twin", "older", "merge", "absence"),
    *("start", "pick") * 2,
]


def random_step(rng, waiting):
    roster = current_roster()
    one, other = rng.sample(sorted(each.id for each in roster.profiles.values() if each.cards), 2)
    files = [entry.path for entry in saves.entries()]
    match rng.choice(STEPS):
        case "deal":
            waiting.append(dealt(one, other, rng.choice([each for each in Stake if each is not Stake.PRIZE])))
        case "start":
            start(waiting.pop(rng.randrange(len(waiting))) if waiting else dealt(one, other))
        case "resign" if files:
            forfeit(rng.choice(files), rng.randrange(2))
        case "play" if files:
            save = Save.open(rng.choice(files))
            try:
                play(save.match, seed=rng.randrange(99))
                save.write()
                save.count()
            finally:
                save.close()
        case "pick":
            pick(one)
        case "swap":
            gift = ids_of(ready_deck(Options(), roster.profiles[one]))[:1]
            exchange([one, other], [one], lambda pair, key: swap(pair, [gift, ()], key))
        case "copy" if files:
            shutil.copy(path := rng.choice(files), copy_beside(path))
        case "delete" if files:
            delete(rng.choice(files))
        case "twin":
            path = data_folder("profiles") / f"{one}.json"
            copy_beside(path).write_text(path.read_text().replace('"name": "', '"name": "x', 1))
        case "older" if roster.copies:
            profiles.keep_both(roster.copies[0], f"Twin {rng.randrange(999)}")
        case "merge":
            merge(people_called([f"New {rng.randrange(999)}"])[0].id, one)
        case "absence" if not open_stakes(roster.profiles[one]):
            moves = profiles.delete(roster.profiles[one])
            try:
                pick(other)
            finally:
                profiles.restore(moves)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_done_a_card_is_pledged_once_and_paid_once(seed):
    club("Ana", "Bo", "Cy")
    rng, waiting, paid = Random(seed), [], {}
    for _step in range(45):
        with suppress(Refusal):
            random_step(rng, waiting)
        people = current_roster().profiles
        matches = {each.id: each for each in (read_record(entry.path.read_bytes()) for entry in saves.entries())}
        for person in people.values():
            own = [each for each in matches.values() if person.id in seated(each.players).values()]
            staked = [
                each.steps[0].deal.hands[seat]
                for each in own
                for seat, identifier in seated(each.players).items()
                if identifier == person.id and match_key(each) not in person.counted
            ]
            claims = [claim for each in people.values() for claim in each.claims if claim.loser == person.id]
            pledges = [*staked, *(cards_named(claim.cards) for claim in claims)]
            assert len(pledges) <= 1
            assert all(card.id in person.cards for pledge in pledges for card in pledge)
            for receipt in (each for each in person.receipts if each.lost):
                assert paid.setdefault((person.id, receipt.match), receipt.lost) == receipt.lost
        if people.keys() == {"ana", "bo", "cy"}:
            assert sum(copies for each in people.values() for card, copies in each.cards.items() if card in OWN) >= 36
