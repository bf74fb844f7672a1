"""What a record says of profiles and stakes. Anyone may have written it, so what cannot be read is ignored."""

from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b
from typing import NamedTuple

from jeux.match import Match
from jeux.players import Player
from jeux.profiles.model import GUESTS, Profile
from jeux.record import OURS
from jeux.triple_triad.collection.stakes import Stake
from regles.field import Field, Json
from regles.refusal import Refusal

CARD_GAME = "triple-triad"


class Terms(NamedTuple):
    """How the hands of a Triple Triad match come about, and what becomes of them."""

    own_decks: bool = False
    stake: Stake | None = None

    def to_notes(self) -> Json:
        return {key: value for key, value in self._asdict().items() if value}


def read_terms(written: Json, *, own_decks: bool = False) -> Terms:
    stake, notes = None, Field(written)
    with suppress(Refusal):
        own_decks = notes["own_decks"].flag()
    with suppress(Refusal):
        stake = notes["stake"].keyword(Stake)
    return Terms(own_decks, stake)


def terms_of(match: Match) -> Terms:
    return read_terms(match.notes if match.game.name == CARD_GAME else {})


def player_of(profile: Profile) -> Player:
    return Player(profile.name, None, {OURS: {"profile": profile.id}})


def link_of(player: Player) -> str | None:
    """The id of the profile that sat down in this seat."""
    with suppress(Refusal):
        if (identifier := Field(player.extra)[OURS]["profile"].text()) != GUESTS:
            return identifier
    return None


def seated(players: Sequence[Player]) -> dict[int, str]:
    """Profile ids by seat. A profile holds one seat, and none while the computer stands in for it."""
    seats: dict[int, str] = {}
    for seat, player in enumerate(players):
        if not player.computer and (identifier := link_of(player)) and identifier not in seats.values():
            seats[seat] = identifier
    return seats


def can_stake(players: Sequence[Player]) -> bool:
    """Two collections, or one against the computer's own cards."""
    seats = seated(players)
    return bool(seats) and all(
        seat in seats or (player.computer and not link_of(player)) for seat, player in enumerate(players)
    )


def match_key(match: Match) -> str:
    """Short and safe in a file's name, whatever the record's id."""
    return blake2b(match.id.encode(), digest_size=8).hexdigest()
