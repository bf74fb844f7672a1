"""What a record says of decks and stakes. Anyone may have written it, so what cannot be read is ignored."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from jeux.players import Player
from jeux.profiles.played import PlayedMatch
from jeux.profiles.seats import link_of, seated
from jeux.triple_triad.collection.stakes import Stake
from regles.field import Field, Json, fold
from regles.refusal import Refusal
from regles.triple_triad.rules import RULES

CARD_GAME = RULES.name


class Terms(NamedTuple):
    """How the hands of a Triple Triad match come about, and what becomes of them."""

    own_decks: bool = False
    stake: Stake | None = None
    draft: bool = False
    rival: str | None = None  # the opponent's key, in a tour

    def to_notes(self) -> Json:
        return {key: value for key, value in self._asdict().items() if value}


def read_terms(written: Json, *, own_decks: bool = False) -> Terms:
    stake, draft, rival, notes = None, False, None, Field(written)
    with suppress(Refusal):
        own_decks = notes["own_decks"].flag()
    with suppress(Refusal):
        stake = notes["stake"].keyword(Stake)
    with suppress(Refusal):
        draft = notes["draft"].flag()
    with suppress(Refusal):
        rival = fold(notes["rival"].text())
    return Terms(own_decks, stake, draft, rival)


def terms_of(match: PlayedMatch) -> Terms:
    return read_terms(match.notes if match.rules.name == CARD_GAME else {})


def can_stake(players: Sequence[Player]) -> bool:
    """Two collections, or one against the computer's own cards."""
    seats = seated(players)
    return bool(seats) and all(
        seat in seats or (player.computer and not link_of(player)) for seat, player in enumerate(players)
    )
