"""Making, reading and updating a profile, with each game's collection rules applied."""

import os

from jeux.match import Match
from jeux.profiles.collection_rules import CollectionRules
from jeux.profiles.model import Profile, Profiles
from jeux.profiles.notation import parse_profile
from jeux.profiles.results import with_result
from jeux.profiles.seats import match_key, seated
from jeux.registry import GAME_NAMES, game_named


def _collections() -> list[CollectionRules]:
    return [game.collection() for game in map(game_named, GAME_NAMES) if game.collection]


def new_profile(name: str) -> Profile:
    cards = {card: 1 for collection in _collections() for card in collection.starting_cards}
    return Profile(os.urandom(6).hex(), name, cards)


def read_profile(identifier: str, content: bytes) -> Profile:
    profile = parse_profile(identifier, content)
    for collection in _collections():
        collection.check(profile)
    return profile


def count_match(match: Match, profiles: Profiles) -> list[Profile]:
    """The profiles that a finished match changes. One that is gone, or that has counted this match, is left out."""
    key = match_key(match)
    by_seat = {
        seat: with_result(profiles[identifier], match, seat)
        for seat, identifier in seated(match.players).items()
        if match.over and identifier in profiles and key not in profiles[identifier].counted
    }
    if by_seat and match.game.collection:
        return match.game.collection().award(match, by_seat)
    return list(by_seat.values())
