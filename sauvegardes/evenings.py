"""A games night on disk. Its file and its matches' saves are written in an order that any kill can interrupt."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from jeux.autosave import Autosave
from jeux.denials import Denial
from jeux.evening.matches import STAND_IN, deal, seats_of, with_match, with_seats
from jeux.evening.model import Evening
from jeux.evening.notation import read_evening, write_evening
from jeux.evening.points import champions
from jeux.match import Match
from jeux.players import Level, Player
from jeux.profiles.model import Fault, Profile
from jeux.profiles.people import merged
from jeux.profiles.seats import player_of
from jeux.record import read_record
from regles.refusal import Illegal, Invalid, Refusal
from sauvegardes.evening_files import evening_files, number_of, past_folder
from sauvegardes.files import Disk, DiskFault, move_file, previous_copy, read_file, unused, write_file
from sauvegardes.folders import data_folder
from sauvegardes.headers import headers, highest_order
from sauvegardes.locks import Lock, take_lock
from sauvegardes.profiles import Roster, change_together, read_roster
from sauvegardes.save import Save


class Stored(NamedTuple):
    path: Path
    evening: Evening | None  # from the previous copy if the file is damaged; None if that is too
    fault: Refusal | None = None


def _stored(path: Path) -> Stored:
    try:
        return Stored(path, read_evening(read_file(path)))
    except Refusal as fault:
        with suppress(Refusal):
            return Stored(path, read_evening(read_file(previous_copy(path))), fault)
        return Stored(path, None, fault)


def _rank(stored: Stored) -> tuple[object, ...]:
    """Of a night's several files, the one that is sound and has gone furthest comes first."""
    evening = stored.evening
    played = sum(len(leg.results) for leg in evening.legs) if evening else -1
    return number_of(stored.path), played, not stored.fault, evening.saved if evening else 0


def open_nights() -> list[Stored]:
    """Those whose cup has not been given, the latest first. A night beyond repair is listed until another starts."""
    found = sorted(map(_stored, evening_files()), key=_rank, reverse=True)
    numbers, past = set(map(number_of, evening_files())), evening_files(past=True) if found else []
    seen = {each.evening.id for path in past if number_of(path) in numbers and (each := _stored(path)).evening}
    nights: list[Stored] = []
    for each in found:
        if each.evening and each.evening.id not in seen:
            seen.add(each.evening.id)
            nights.append(each)
        elif not each.evening and each is found[0] and all(number_of(path) < number_of(each.path) for path in past):
            nights.append(each)
    return nights


def past_nights() -> Iterator[Evening]:
    """The latest first."""
    return (stored.evening for stored in map(_stored, evening_files(past=True)) if stored.evening)


def latest_night() -> Stored | None:
    """Over or not."""
    return max([*open_nights()[:1], *map(_stored, evening_files(past=True)[:1])], key=_rank, default=None)


def people_of(evening: Evening, roster: Roster) -> dict[str, Player]:
    """By the ids that the night knows. Someone whose profile is gone plays on under the name that they had."""
    return {one: player_of(roster.person(one) or Profile(one, name)) for one, name in evening.names.items()}


def check_merge(one: Profile, other: Profile) -> None:
    """Refuses if both have cards, or while a night ranks them against each other."""
    merged(one, other)
    roster = read_roster()
    for evening in filter(None, (night.evening for night in open_nights())):
        if {one.id, other.id} <= {person.id for person in map(roster.person, evening.names) if person}:
            raise Illegal(Denial.SAME_NIGHT)


class EveningSave(Autosave):
    """A night being played, locked against a second instance. It is written from its first deal."""

    def __init__(self, evening: Evening, stored: Stored | None = None) -> None:
        super().__init__()
        self.evening = evening
        self.damage = stored if stored and stored.fault else None
        # A damaged file is left as it is, and a numbered one takes over.
        self._path = stored and (unused(stored.path) if stored.fault else stored.path)
        self._put_away = False
        self._changes = 0  # of the next match, when its seats were last looked at
        self._lock: Lock | None = None
        try:
            self._lock = take_lock(f"evening {evening.id}", wait=0)
        except DiskFault as fault:
            if fault.reason is Disk.BUSY:
                raise Illegal(Denial.NIGHT_IN_USE) from None

    @classmethod
    def open(cls, stored: Stored) -> "EveningSave":
        assert stored.evening
        night = cls(stored.evening, stored)
        night.evening = _stored(stored.path).evening or stored.evening  # another instance may have played on
        night.catch_up()
        if night.damage or (night.evening.over and not night._put_away):
            night.save()
        return night

    def change(self, evening: Evening) -> None:
        self.evening = evening
        if evening.begun:
            self.save()

    def write(self) -> None:
        if self._put_away:
            return
        if not self._path:
            number = 1 + max(map(number_of, [*evening_files(), *evening_files(past=True)]), default=0)
            self._path = data_folder("evenings") / f"{number:04}-{time.strftime('%Y-%m-%d')}-{self.evening.id[:6]}.json"
        self.evening = replace(self.evening, saved=max(highest_order() + 1, int(time.time() * 1000)))
        write_file(self._path, write_evening(self.evening))
        if self.evening.over:
            change_together(self._with_cups)
            move_file(self._path, unused(past_folder() / self._path.name))
            self._put_away = True

    def _with_cups(self, roster: Roster) -> list[Profile]:
        winners = champions(self.evening)
        if any(map(roster.awaits_recovery, winners)):
            raise Invalid(Fault.PROFILE_DAMAGED)
        people = {person.id: person for person in map(roster.person, winners) if person}
        return [replace(x, cups=(*x.cups, self.evening.id)) for x in people.values() if self.evening.id not in x.cups]

    def close(self) -> None:
        if self.fault:
            self.save()
        super().close()
        if self._lock:
            self._lock.release()
            self._lock = None

    # Its matches

    def _saves(self) -> Iterator[tuple[Path, Match]]:
        """Those of the next match that can be read, the latest first."""
        for path in [Path(header.file) for header in headers() if header.id == self.evening.next_match_id]:
            with suppress(Refusal):
                yield path, read_record(read_file(path))

    @property
    def under_way(self) -> bool:
        """Whether the next match has been begun, and can be resumed."""
        return not self.evening.over and any(self._saves())

    @property
    def match_lost(self) -> bool:
        """Whether the next match was begun, and its save has since been deleted or damaged."""
        return not self.evening.over and self.evening.deals > 0 and not self.under_way

    @property
    def results_only(self) -> int:
        """How many finished matches have no save any more. Their results are in the night's own file."""
        legs, ids = enumerate(self.evening.legs), {header.id for header in headers()}
        return sum(self.evening.match_id(at, n) not in ids for at, leg in legs for n in range(len(leg.results)))

    def _is_next(self, match: Match) -> bool:
        return not self.evening.over and match.id == self.evening.next_match_id and bool(self.evening.table)

    def seats(self, match: Match) -> dict[int, str]:
        roster = read_roster()
        merged = {person.id: one for one in self.evening.table if (person := roster.person(one))}
        return seats_of(self.evening, match, merged)

    def follow(self, match: Match) -> None:
        """Notes who has left the table of its next match, or come back. Called at each move."""
        if len(match.changes) != self._changes and self._is_next(match):
            self._changes = len(match.changes)
            self.change(with_seats(self.evening, match, self.seats(match)))

    def record(self, match: Match) -> None:
        """Takes the result of its next match. Any other, and the same one again, changes nothing."""
        if match.over and self._is_next(match):
            self._changes = 0
            self.change(with_match(self.evening, match, self.seats(match)))

    def levels(self, match: Match) -> list[Level | None]:
        """For the seats of its next match, with the computer standing in for those who are away."""
        away = {seat: person in self.evening.away for seat, person in self.seats(match).items()}
        return [
            (each.computer or STAND_IN) if away.get(seat, True) else None for seat, each in enumerate(match.players)
        ]

    def catch_up(self) -> None:
        """With the matches that ended while the night's file was not looking."""
        while not self.evening.over and self.evening.table:
            if not (ended := next((match for _path, match in self._saves() if match.over), None)):
                break
            self.record(ended)

    def next_match(self, computer: str) -> Save:
        """The one under way, or else a new one. The caller closes it."""
        self.change(self.evening.with_leg_begun())
        if path := next((path for path, _match in self._saves()), None):
            save = Save.open(path)
            save.match.change_seats(self.levels(save.match))
            return save
        save = Save(deal(self.evening, people_of(self.evening, read_roster()), computer))
        save.save()
        self.change(replace(self.evening, deals=self.evening.deals + 1))
        return save


def unfinished_night(identifier: str | None = None) -> EveningSave | None:
    """The latest, or the one with this id. Refuses a night that another instance has open."""
    found = (each for each in open_nights() if each.evening and identifier in (None, each.evening.id))
    return next(map(EveningSave.open, found), None)


def beyond_repair() -> Stored | None:
    """The latest night, if neither its file nor its previous copy can be read."""
    return next((each for each in open_nights() if not each.evening), None)


def settle_nights() -> None:
    """Gives the cup of any night whose last match has ended. One that is open elsewhere is left to that window."""
    for stored in open_nights():
        if stored.evening:
            with suppress(Refusal):
                EveningSave.open(stored).close()
