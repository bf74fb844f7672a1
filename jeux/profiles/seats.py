"""Which profiles sit in a match. Anyone may have written the record, so what cannot be read is ignored."""

from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b

from jeux.decoding import OURS
from jeux.players import Player
from jeux.profiles.model import GUESTS, Profile
from jeux.profiles.played import PlayedMatch
from regles.field import Field
from regles.refusal import Refusal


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


def match_key(match: PlayedMatch) -> str:
    """Short and safe in a file's name, whatever the record's id."""
    return blake2b(match.id.encode(), digest_size=8).hexdigest()
