"""A games night as plain data, and each thing that can happen to it."""

import os
from collections.abc import Mapping, Sequence, Sized
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from jeux.denials import Denial
from jeux.evening.tables import tables
from jeux.registry import game_named
from regles.field import Json
from regles.refusal import Illegal
from regles.rules import with_item

PEOPLE = range(2, 7)


class Result(Struct, frozen=True):
    """How one person did in one match."""

    person: str
    beaten: int  # in percent, the others at the table that they beat, with half for a tie
    score: int


Results = tuple[Result, ...]


class Leg(Struct, frozen=True):
    """One game. Its people are fixed when its first match is dealt."""

    game: str
    options: Json  # as a record writes them
    people: tuple[str, ...] = ()
    results: tuple[Results, ...] = ()  # of its matches so far

    @property
    def tables(self) -> list[tuple[str, ...]]:
        return tables(self.people, game_named(self.game).rules.seats) if self.people else []

    @property
    def finished(self) -> bool:
        return bool(self.people) and len(self.results) >= len(self.tables)


class Evening(Struct, frozen=True):
    id: str
    seed: int
    names: dict[str, str]  # by profile id, everyone who has come, in the order of arrival
    legs: tuple[Leg, ...]
    away: tuple[str, ...] = ()  # the computer finishes their leg, and they are in no later one
    deals: int = 0  # how many times the next match has been dealt; more than once if its save was lost
    ended: bool = False  # before its last leg
    saved: int = 0  # ranks it among the saves, as their `order` does

    @property
    def present(self) -> list[str]:
        return [person for person in self.names if person not in self.away]

    @property
    def leg_number(self) -> int:
        """From 0, the first that is not finished."""
        return next((number for number, leg in enumerate(self.legs) if not leg.finished), len(self.legs))

    @property
    def over(self) -> bool:
        return self.ended or self.leg_number == len(self.legs)

    @property
    def begun(self) -> bool:
        return bool(self.legs[0].people)

    @property
    def leg(self) -> Leg:
        """The one being played, or the next, with those who would play it if it began now."""
        if self.over:
            raise Illegal(Denial.NIGHT_OVER)
        if (leg := self.legs[self.leg_number]).people or len(self.present) not in PEOPLE:
            return leg
        # The order goes round from leg to leg, so that the first to open is someone else each time.
        order = Random(self.seed).sample(self.present, len(self.present))
        turn = self.leg_number % len(order)
        return replace(leg, people=(*order[turn:], *order[:turn]))

    @property
    def table(self) -> tuple[str, ...]:
        """The people of the next match, the opener first. Empty if too few are left."""
        return self.leg.tables[len(self.leg.results)] if self.leg.people else ()

    def match_id(self, leg: int, number: int) -> str:
        """A match is found by it, so that no kill can leave a save that the night does not know."""
        return f"{self.id}-{leg + 1}-{number + 1}"

    @property
    def next_match_id(self) -> str:
        return self.match_id(self.leg_number, len(self.leg.results))

    def _with_leg(self, leg: Leg) -> "Evening":
        return replace(self, legs=with_item(self.legs, self.leg_number, leg))

    def with_options(self, options: Json) -> "Evening":
        return self._with_leg(replace(self.legs[self.leg_number], options=options))

    def with_people(self, names: Mapping[str, str]) -> "Evening":
        """Those who are here now. A newcomer plays from the next leg."""
        _check_headcount(len(names))
        return replace(self, names=self.names | dict(names), away=tuple(one for one in self.names if one not in names))

    def with_games_of(self, other: "Evening") -> "Evening":
        """Before it has begun: the other's people and games, with the options that were chosen here."""
        chosen = {leg.game: leg for leg in self.legs if len(self.names) == len(other.names)}
        return replace(self, names=other.names, legs=tuple(chosen.get(leg.game, leg) for leg in other.legs))

    def with_leg_begun(self) -> "Evening":
        _check_headcount(len(self.leg.people))
        return self._with_leg(self.leg)

    def with_results(self, results: Results) -> "Evening":
        """Of the next match."""
        return replace(self._with_leg(replace(self.leg, results=(*self.leg.results, results))), deals=0)


def _check_headcount(count: int) -> None:
    if count not in PEOPLE:
        raise Illegal(Denial.HEADCOUNT, low=PEOPLE[0], high=PEOPLE[-1])


def check_plan(people: int, games: Sized) -> None:
    _check_headcount(people)
    if not games:
        raise Illegal(Denial.NO_GAME)


def propose(names: Mapping[str, str], games: Sequence[tuple[str, Json]], seed: int) -> Evening:
    """A leg for each game. Its options are the usual ones given here, shortened for the occasion."""
    check_plan(len(names), games)
    legs = (Leg(game, usual | game_named(game).evening_options(len(names))) for game, usual in games)
    return Evening(os.urandom(8).hex(), seed, dict(names), tuple(legs))
