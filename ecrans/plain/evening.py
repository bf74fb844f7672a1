"""A games night in lines. It plays match after match, and asks for nothing between them."""

from collections.abc import Callable

from msgspec.structs import replace

from ecrans.game_api.entry import Games
from ecrans.i18n import _, listed
from ecrans.i18n.names import COMPUTER, checked_name
from ecrans.plain.commands import Command, Leave
from ecrans.plain.speech import spoken
from ecrans.wording import evening as words
from jeux.denials import Denial
from jeux.match import Match
from jeux.referee import Referee
from jeux.spelling import bare
from regles.refusal import Invalid
from sauvegardes.evenings import EveningSave
from sauvegardes.people import people_called
from sauvegardes.save import Save


class NightInLines:
    def __init__(self, games: Games, night: EveningSave, write: Callable[[str], object]) -> None:
        self._games, self._night, self._write = games, night, write

    def _say(self, *lines: str) -> None:
        for line in lines:
            self._write(spoken(line))

    @property
    def _names(self) -> words.People:
        return words.names_at(self._night.evening)

    def _table(self, _rest: str = "") -> list[str]:
        return [_("The table of the night:"), *words.table_lines(self._night.evening, self._names)]

    def run(self, play: Callable[[Save], object]) -> None:
        """Until the night is over, or a match is left unfinished."""
        night, games = self._night, self._games
        titles = listed(games[leg.game].title for leg in night.evening.legs)
        self._say(_("A games night of {games}, for {names}.", games=titles, names=listed(self._names.values())))
        self._say(words.how_points_work(), *words.troubles(night), *(self._table() if night.evening.leg_number else ()))
        while not night.evening.over:
            if not night.evening.table:
                self._say(_("Too few are left to play on."))
                night.change(replace(night.evening, ended=True))
                break
            self._say(f"{words.progress(games, night.evening)}.", words.next_table(night.evening, self._names))
            number, save = night.evening.leg_number, night.next_match(_(COMPUTER))
            play(save)
            night.record(save.match)
            if not (save.match.over or night.evening.over):
                self._say(*([] if night.fault else [_("To go on with the night: trilude evening --plain")]))
                return
            if (leg := night.evening.legs[number]).finished:
                self._say(*words.leg_lines(games, leg, self._names), *(() if night.evening.over else self._table()))
        self._say(*self._table(), words.verdict(night.evening, self._names))

    def commands(self, referee: Referee, match: Match) -> dict[str, Command]:
        """Those that a night adds to one of its matches."""
        night = self._night
        referee.subscribe(lambda: night.follow(match))

        def gather(present: dict[str, str]) -> None:
            night.change(night.evening.with_people(present))
            if (levels := night.levels(match)) != [player.computer for player in match.players]:
                referee.change_seats(levels)

        def here() -> dict[str, str]:
            return {person: night.evening.names[person] for person in night.evening.present}

        def join(rest: str) -> list[str]:
            (person,) = people_called([checked_name(rest)])
            known = next((one for one, name in self._names.items() if name == person.name), person.id)
            gather(here() | {known: person.name})
            return [] if known in night.evening.table else [_("{name} plays from the next game.", name=person.name)]

        def leave(rest: str) -> list[str]:
            if not (person := next((one for one in here() if bare(self._names[one]) == bare(rest)), None)):
                raise Invalid(Denial.NOBODY_CALLED, value=rest)
            gather({one: name for one, name in here().items() if one != person})
            return [_("{name} has left the night.", name=self._names[person])]

        def end(_rest: str) -> list[str]:
            night.change(replace(night.evening, ended=True))
            raise Leave

        return {
            "night": Command(self._table),
            "join": Command(join),
            "leave": Command(leave),
            "bedtime": Command(end, lambda _rest: words.ending_warning(night.evening)),
        }
