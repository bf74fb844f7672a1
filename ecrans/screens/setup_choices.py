"""What has been chosen on the setup screen, and how it is remembered."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from msgspec import Struct

from ecrans.i18n import _
from ecrans.i18n.names import COMPUTER, COMPUTERS, PLAYER
from jeux.game import Game
from jeux.players import NAME_LIMIT, Level, Player
from jeux.profiles.model import NO_GUEST_DECKS, Profile
from jeux.profiles.seats import player_of
from regles.field import Field, Json
from regles.refusal import Refusal
from sauvegardes.profiles import Roster
from sauvegardes.settings import Settings


class Seat(Struct):
    name: str | None = None  # None follows the language
    computer: Level | None = None


def _read_seat(seat: Field) -> Seat:
    name, level = seat["name"], seat["computer"]
    return Seat(None if name.absent else name.name(NAME_LIMIT), None if level.absent else level.keyword(Level))


def _setting(game: str) -> str:
    return f"setup-{game}"


def remembered_names(settings: Settings, games: Iterable[str]) -> list[str]:
    """The names that people have taken in these games' setups."""
    names: dict[str, str] = {}
    for game in games:
        with suppress(Refusal):
            seats = map(_read_seat, settings[_setting(game)]["players"].items())
            names |= {seat.name.casefold(): seat.name for seat in seats if seat.name and not seat.computer}
    return list(names.values())


class Choices:
    def __init__(self, game: Game, settings: Settings) -> None:
        """What cannot be read of the last choices falls back to the default."""
        self.game, self.setting = game, _setting(game.name)
        self.roster = Roster({}, NO_GUEST_DECKS, [])
        self.terms: Json = {}  # for a game where players bring their own pieces
        remembered = settings[self.setting]
        fewest, most = game.rules.seats[0], game.rules.seats[-1]
        self.seats = [Seat() for _seat in range(fewest)]
        self.options: Any = game.rules.proposed_options()
        with suppress(Refusal):
            self.seats = [_read_seat(seat) for seat in remembered["players"].items(fewest, most)]
        with suppress(Refusal):
            if isinstance(options := remembered["options"].value, dict):
                self.options = game.rules.proposed_options(options)
        with suppress(Refusal):
            self.terms = terms if isinstance(terms := remembered["terms"].value, dict) else {}

    def to_remember(self) -> Json:
        players = [{"name": seat.name, "computer": seat.computer} for seat in self.seats]
        options = self.game.rules.write_options(self.options, every=True)
        return {"players": players, "options": options, "terms": self.terms}

    def name(self, index: int) -> str:
        seat = self.seats[index]
        # Under a profile's name, the computer would seem to win and lose that profile's cards.
        if seat.name and not (seat.computer and self.roster.named(seat.name)):
            return seat.name
        if not seat.computer:
            return _(PLAYER, number=index + 1)
        alone = sum(bool(other.computer) for other in self.seats) == 1
        return _(COMPUTER) if alone else _(COMPUTERS, number=index + 1)

    def taken(self, index: int, name: str) -> bool:
        """Whether another seat has this name."""
        return name.casefold() in (self.name(other).casefold() for other in range(len(self.seats)) if other != index)

    def profile(self, index: int) -> Profile | None:
        """A person who sits down under a profile's name plays as that profile."""
        seat = self.seats[index]
        return self.roster.named(seat.name) if seat.name and not seat.computer else None

    def players(self) -> list[Player]:
        return [
            player_of(profile) if (profile := self.profile(index)) else Player(self.name(index), seat.computer)
            for index, seat in enumerate(self.seats)
        ]

    def resize(self, count: int) -> None:
        self.seats = (self.seats + [Seat() for _seat in range(count)])[:count]
