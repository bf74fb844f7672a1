"""Making, reading and updating a profile, with each game's collection rules applied."""

import os
from collections.abc import Mapping, Sequence

from jeux.game import Decks
from jeux.match import Match
from jeux.players import Aid
from jeux.profiles.collection_rules import CollectionRules
from jeux.profiles.model import Profile, Profiles
from jeux.profiles.notation import parse_profile
from jeux.profiles.results import with_result
from jeux.profiles.seats import match_key, seated
from jeux.registry import GAME_NAMES, game_named


def _collections() -> list[CollectionRules]:
    return [game.collection for game in map(game_named, GAME_NAMES) if game.collection]


def new_profile(name: str, pack: Sequence[str] = ()) -> Profile:
    """With no `pack`, it gets each game's first."""
    cards = pack or [card for collection in _collections() for card in collection.starting_cards]
    return Profile(os.urandom(6).hex(), name, dict.fromkeys(cards, 1))


def read_profile(identifier: str, content: bytes) -> Profile:
    profile = parse_profile(identifier, content)
    for collection in _collections():
        collection.check(profile)
    return profile


def deal_decks(match: Match, people: Mapping[int, Profile], decks: Decks) -> None:
    """The first deal, noting who plays with borrowed cards. `people` is by seat."""
    if collection := match.game.collection:
        match.aids |= {seat: Aid.BORROWED for seat, each in people.items() if collection.borrows(each, decks[seat])}
    match.next_round(decks)


def collect_debts(profiles: Profiles) -> list[Profile]:
    return [profile for collection in _collections() for profile in collection.collect_debts(profiles)]


def count_match(match: Match, profiles: Profiles) -> list[Profile]:
    """The profiles that a finished match changes. One that is gone, or that has counted this match, is left out."""
    key = match_key(match)
    by_seat = {
        seat: with_result(profiles[identifier], match, seat)
        for seat, identifier in seated(match.players).items()
        if match.over and identifier in profiles and key not in profiles[identifier].counted
    }
    if by_seat and match.game.collection:
        return match.game.collection.award(match, by_seat)
    return list(by_seat.values())
