"""What a new games night starts from: the last one, and the last match."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec import to_builtins

from ecrans.screens.setup_choices import TABLE, Seat, read_seats, setting_of, usual_options
from jeux.evening.model import PEOPLE, Evening, propose
from jeux.evening.points import champions
from jeux.match import fresh_seed
from jeux.profiles.model import Profile
from jeux.registry import GAME_NAMES, game_named
from regles.field import Json
from regles.refusal import Refusal
from sauvegardes.evenings import latest_night, past_nights
from sauvegardes.profiles import Roster, read_roster
from sauvegardes.settings import Settings


def last_night() -> Evening | None:
    return stored.evening if (stored := latest_night()) else None


def usual_people(settings: Settings, roster: Roster) -> list[Profile]:
    """Those of the last night, or else of the last match."""
    if last := last_night():
        identifiers: Iterable[str | None] = last.names
    else:
        setups = (settings[setting_of(game)] for game in GAME_NAMES)
        tables = [settings[TABLE], *(each["players"] for each in setups if isinstance(each.value, dict))]
        identifiers = [seat.person for seats in tables for seat in read_seats(seats, roster) if not seat.computer]
    return list({each.id: each for each in map(roster.person, identifiers) if each}.values())[: PEOPLE[-1]]


def plan(settings: Settings, people: Sequence[Profile], games: Iterable[str], seed: int | None = None) -> Evening:
    """Each game has the options of the last night, or else of its setup."""
    before = {leg.game: leg.options for leg in last.legs} if (last := last_night()) else {}

    def options(name: str) -> Json:
        game = game_named(name)
        return before.get(name) or game.rules.write_options(usual_options(game, settings), every=True)

    names = {person.id: person.name for person in people}
    return propose(names, [(name, options(name)) for name in games], fresh_seed() if seed is None else seed)


def remember_party(settings: Settings, evening: Evening) -> None:
    """So that a match set up afterwards opens with the same people."""
    people = filter(None, map(read_roster().person, evening.present))
    with suppress(Refusal):
        if settings[TABLE].value != (seats := to_builtins([Seat(each.name, person=each.id) for each in people])):
            settings.change(TABLE, seats)


def last_podium() -> Evening | None:
    return next((night for night in past_nights() if champions(night)), None)
