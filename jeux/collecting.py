"""Reading and updating a profile, with each game's collection rules applied."""

from collections.abc import Mapping
from functools import lru_cache

from jeux.game import Decks
from jeux.match import Match
from jeux.players import Aid
from jeux.profiles.collection_rules import CollectionRules
from jeux.profiles.model import Profile, Profiles, Receipt
from jeux.profiles.notation import parse_profile
from jeux.profiles.results import outcome_of, with_result
from jeux.profiles.seats import match_key, seated
from jeux.registry import GAME_NAMES, game_named


def _collections() -> list[CollectionRules]:
    return [game.collection for game in map(game_named, GAME_NAMES) if game.collection]


@lru_cache(maxsize=64)  # each screen that shows people reads them all again
def read_profile(identifier: str, content: bytes) -> Profile:
    profile = parse_profile(identifier, content)
    for collection in _collections():
        collection.check(profile)
    return profile


def deal_decks(match: Match, people: Mapping[int, Profile], decks: Decks) -> None:
    """The first deal, noting who plays with borrowed cards. `people` is by seat."""
    if collection := match.game.collection:
        # Someone who has no cards yet is dealt to as a guest.
        lent = (seat for seat, each in people.items() if each.guest and seat in seated(match.players))
        borrowed = (seat for seat, each in people.items() if collection.borrows(each, decks[seat]))
        match.aids |= dict.fromkeys((*lent, *borrowed), Aid.BORROWED)
    match.next_round(decks)


def collect_debts(profiles: Profiles) -> list[Profile]:
    return [profile for collection in _collections() for profile in collection.collect_debts(profiles)]


def count_match(match: Match, profiles: Profiles) -> list[Profile]:
    """The profiles that a finished match changes. One that is gone, or that has counted this match, is left out."""
    key = match_key(match)
    by_seat = {
        seat: with_result(profiles[identifier], match, seat).with_receipt(Receipt(key, outcome_of(match, seat)))
        for seat, identifier in seated(match.players).items()
        if match.over and identifier in profiles and key not in profiles[identifier].counted
    }
    if match.game.collection and (owners := {seat: each for seat, each in by_seat.items() if each.cards}):
        return [*match.game.collection.award(match, owners), *(each for each in by_seat.values() if not each.cards)]
    return list(by_seat.values())
