"""Which profiles sit in a match. Anyone may have written the record, so what cannot be read is ignored."""

from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b

from msgspec.structs import replace

from jeux.decoding import OURS
from jeux.players import Player
from jeux.profiles.model import GUESTS, Profile
from jeux.profiles.played import PlayedMatch
from regles.field import Field, Json, fold
from regles.refusal import Refusal


def _linked(player: Player, identifier: str) -> Json:
    """The player's other fields, naming this profile."""
    ours = next((value for key, value in player.extra.items() if fold(key) == OURS and isinstance(value, dict)), {})
    ours = {key: value for key, value in ours.items() if fold(key) != "profile"} | {"profile": identifier}
    return {key: value for key, value in player.extra.items() if fold(key) != OURS} | {OURS: ours}


def player_of(profile: Profile, seat: Player | None = None) -> Player:
    """The person as they are now. In a `seat` that they already hold, the computer goes on standing in."""
    seat = seat or Player(profile.name)
    extra = _linked(seat, profile.id)
    return Player(
        profile.name, seat.computer, extra, profile.colour, profile.emblem, profile.by_eye, profile.large_print
    )


def as_guest(player: Player) -> Player:
    """Under the same name, but counting for nobody."""
    return replace(player, extra={OURS: {"profile": GUESTS}})


def is_unclaimed(player: Player) -> bool:
    """Whether only its name tells who sits there, as in a record from before people had profiles."""
    with suppress(Refusal):
        return not player.computer and Field(player.extra)[OURS].otherwise({})["profile"].absent
    return False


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


def key_of(identifier: str) -> str:
    """Short and safe in a file's name, whatever the record's id."""
    return blake2b(identifier.encode(), digest_size=8).hexdigest()


def match_key(match: PlayedMatch) -> str:
    return key_of(match.id)
