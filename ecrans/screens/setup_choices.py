"""What has been chosen on the setup screen, and how it is remembered."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct, to_builtins

from ecrans.i18n import _
from ecrans.i18n.names import COMPUTER, COMPUTERS, PLAYER, is_name
from jeux.game import Game
from jeux.players import NAME_LIMIT, Level, Player
from jeux.profiles.model import Profile
from jeux.profiles.seats import player_of
from regles.field import Field, Json
from regles.refusal import Refusal
from sauvegardes.people import meet, roster_with_ways
from sauvegardes.profiles import Roster
from sauvegardes.settings import Settings

TABLE = "table"  # the setting that holds the seats of the last match started, in any game


class Seat(Struct):
    name: str | None = None  # None for a guest
    computer: Level | None = None
    person: str | None = None  # a profile's id


def _read_seat(seat: Field, roster: Roster) -> Seat:
    name, level, identifier = seat["name"], seat["computer"], seat["person"]
    computer = None if level.absent else level.keyword(Level)
    if identifier.absent:  # as an earlier release wrote it
        typed = None if name.absent else name.name(NAME_LIMIT)
        person = roster.named(typed) if typed else None
        return Seat(typed, computer, person.id if person else None)
    if person := roster.person(identifier.text()):
        return Seat(person.name, computer, person.id)
    waits = roster.awaits_recovery(identifier.text())
    return Seat(name.name(NAME_LIMIT), computer, identifier.text()) if waits else Seat(computer=computer)


def read_seats(seats: Field, roster: Roster) -> list[Seat]:
    """Empty if they cannot be read."""
    with suppress(Refusal):
        return [_read_seat(seat, roster) for seat in seats.items()]
    return []


def setting_of(game: str) -> str:
    return f"setup-{game}"


def _remembered(settings: Settings, game: str) -> Field:
    remembered = settings[setting_of(game)]
    return remembered if isinstance(remembered.value, dict) else Field({})


def usual_options(game: Game, settings: Settings) -> Any:
    """The last that were chosen in its setup."""
    with suppress(Refusal):
        if isinstance(options := _remembered(settings, game.name)["options"].value, dict):
            return game.rules.proposed_options(options)
    return game.rules.proposed_options()


def pin_people(settings: Settings, roster: Roster, games: Iterable[str]) -> None:
    """Before a renaming: an earlier release remembered its seats by name alone."""
    for game in games:
        with suppress(Refusal):
            remembered = _remembered(settings, game)
            if seats := read_seats(remembered["players"], roster):
                assert isinstance(remembered.value, dict)
                settings.change(setting_of(game), remembered.value | {"players": to_builtins(seats)})


def _opening_seats(own: list[Seat], last: list[Seat], counts: range) -> list[Seat]:
    """The people of the `last` match, and the computer where the game needs it. `own` are this game's last seats."""

    def people(seats: Sequence[Seat]) -> list[str]:
        return sorted(seat.name or "" for seat in seats if not seat.computer)

    if not people(last) or people(own) == people(last):
        return own
    if not any(seat.name or seat.computer for seat in last):  # guests alone say nothing of who is here
        return [Seat(computer=seat.computer) for seat in own]
    level = next((seat.computer for seat in (*last, *own) if seat.computer), Level.NORMAL)
    seats = [seat for seat in last if not seat.computer][: counts[-1]]
    return seats + [Seat(computer=level) for _seat in range(counts[0] - len(seats))]


class Choices:
    def __init__(self, game: Game, settings: Settings) -> None:
        """What cannot be read of the last choices falls back to the default."""
        self.game, self.roster = game, roster_with_ways(settings)
        self.options: Any = usual_options(game, settings)
        self.terms: Json = {}  # for a game where players bring their own pieces
        self.has_terms = True  # False in a games night, where nobody brings any
        remembered, counts, own = _remembered(settings, game.name), game.rules.seats, []
        with suppress(Refusal):
            own = read_seats(remembered["players"], self.roster)
            self.terms = terms if isinstance(terms := remembered["terms"].value, dict) else {}
        own = own if len(own) in counts else [Seat() for _seat in range(counts[0])]
        self.seats = _opening_seats(own, read_seats(settings[TABLE], self.roster), counts)

    def to_remember(self) -> Json:
        options = self.game.rules.write_options(self.options, every=True)
        return {"players": to_builtins(self.seats), "options": options, "terms": self.terms}

    def name(self, index: int) -> str:
        seat = self.seats[index]
        # Under a person's name, the computer would seem to win and lose that person's cards.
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
        seat = self.seats[index]
        return None if seat.computer else self.roster.person(seat.person)

    def players(self) -> list[Player]:
        return [
            player_of(profile) if (profile := self.profile(index)) else Player(self.name(index), seat.computer)
            for index, seat in enumerate(self.seats)
        ]

    def resize(self, count: int) -> None:
        self.seats = (self.seats + [Seat() for _seat in range(count)])[:count]

    def meet(self, settings: Settings) -> None:
        """Each new name becomes a person. If the disk refuses, its seat plays on under the name alone."""
        if new := [seat for seat in self.seats if seat.name and not (seat.person or seat.computer)]:
            with suppress(Refusal):
                meet([seat.name for seat in new if seat.name and is_name(seat.name)])
            self.roster = roster_with_ways(settings)
        for seat in new:
            if person := self.roster.named(seat.name or ""):
                seat.name, seat.person = person.name, person.id

    def start(self, settings: Settings) -> list[Player]:
        """The players of a match that is starting, whom the next setup opens with."""
        self.meet(settings)
        with suppress(Refusal):  # the save will tell of a disk that refuses
            if settings[TABLE].value != (seats := to_builtins(self.seats)):
                settings.change(TABLE, seats)
        return self.players()
