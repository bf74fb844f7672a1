"""The phones, from when someone asks for them until the program ends. The app loads this only then."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from ecrans.game_api.entry import GameEntry
from ecrans.i18n import _
from ecrans.i18n.names import is_name
from ecrans.phones.door import person_of
from ecrans.phones.host import Host
from ecrans.phones.network import CannotListen
from ecrans.screens.by_eye import plays_by_eye, switch_at_table
from ecrans.terminal.app import TerminalApp
from ecrans.widgets.base_screen import BaseScreen
from jeux.evening.model import Evening
from jeux.hot_seat import HotSeat
from jeux.players import Player
from jeux.profiles.seats import link_of
from regles.rules import with_item
from sauvegardes.phones import Pairing
from sauvegardes.profiles import delete, read_roster

WATCH_SECONDS = 3


class Hosting:
    def __init__(self, app: TerminalApp, night: Callable[[], Evening | None]) -> None:
        self._app, self._night, self.games = app, night, app.games
        self._hot_seat: HotSeat | None = None
        self._replaced: dict[str, Player] = {}  # by person, the unnamed player whose seat they took in this match
        self.host = Host(self)
        self.room = self.host.room
        self.trouble = ""  # why the host could not start
        self.newcomers: list[str] = []  # the people whose phones have joined, until a screen has welcomed them
        self.changed: Callable[[], object] = lambda: None

    def start(self, address: str = "") -> None:
        if address or not self.host.listening:
            listen: Callable[[], Any] = partial(self._listen, address)
            self._app.run_worker(listen, group="phones", exclusive=True)

    async def _listen(self, address: str) -> None:
        try:
            while True:
                await self.host.start(self._app.listen, address)
                self.trouble = ""
                self.changed()
                while self.host.listening:
                    await asyncio.sleep(WATCH_SECONDS)
        except CannotListen as error:
            self.trouble = str(error)
            self.changed()

    def stop(self, *, for_good: bool = False) -> None:
        self._app.workers.cancel_group(self._app, "phones")
        self.host.stop(for_good=for_good)
        if hot_seat := self._hot_seat:
            self.leave_table()
            hot_seat.seat_phones({}, with_phones=False)

    def sit_down(self, game: GameEntry, hot_seat: HotSeat) -> None:
        """Before the match's screen is made, so that a phone's hand is never drawn."""
        roster, phones = read_roster(), self.room.door.phones
        for phone, pairing in phones.items():  # someone may have been merged into another
            if person := roster.person(pairing.person):
                phones[phone] = Pairing(person.id, pairing.seen)
        self._hot_seat, self._replaced = hot_seat, {}
        hot_seat.referee.subscribe(self._seat_phones)
        self.room.set_table(game, hot_seat.referee)

    def leave_table(self) -> None:
        self._hot_seat = None
        self.room.clear_table()

    @property
    def everyone_has_a_phone(self) -> bool:
        return all(map(self.room.connected, self.room.seats))

    @property
    def request(self) -> str:
        """For the title bar, where everyone sees it."""
        if not (guest := self.room.asking) or not guest.asking:
            return ""
        return _("A phone asks to be {name}. Ctrl+Y agrees.", name=guest.asking.name)

    def agree(self) -> None:
        if (guest := self.room.asking) and guest.asking:
            guest.become(guest.asking)

    def _seat_phones(self) -> None:
        here = self.room.door.here
        away = {seat: self.room.connected(person) for person, seat in self.room.seats.items() if person in here}
        if self._hot_seat and (away != self._hot_seat.away or not self._hot_seat.with_phones):
            self._hot_seat.seat_phones(away)

    # What the host calls

    @property
    def evening(self) -> Evening | None:
        return self._night()

    def phones_changed(self) -> None:
        self.host.keep_phones()
        self._seat_phones()
        self.changed()
        self._app.call_later(self._app.refresh_title)

    def seat_newcomer(self, player: Player) -> None:
        """Someone who is not in the match takes a seat that has neither a name nor a phone, if there is one."""
        self.newcomers.append(person_of(player))
        if not self._hot_seat or not link_of(player) or person_of(player) in self.room.seats:
            return
        referee, here = self._hot_seat.referee, self.room.door.here
        players = list(referee.players)
        free = [
            seat for person, seat in self.room.seats.items() if person not in here and not is_name(players[seat].name)
        ]
        if free and not referee.finished_match and link_of(player) not in map(link_of, players):
            self._replaced[person_of(player)] = players[min(free)]
            players[min(free)] = player
            referee.refresh_players(players)
            referee.save()

    def forget_newcomer(self, person: str, *, made: bool) -> None:
        self.newcomers = [each for each in self.newcomers if each != person]
        if self._hot_seat and person in self._replaced and (seat := self.room.seats.get(person)) is not None:
            referee = self._hot_seat.referee
            referee.refresh_players(with_item(referee.players, seat, self._replaced.pop(person)))
            referee.save()
        profile, night = read_roster().profiles.get(person), self.evening
        playing = person in self.room.seats or (night and person in night.names)
        if made and profile and not (profile.counted or profile.cards or playing):
            delete(profile)
        self.room.changed()

    def plays_by_eye(self, seat: int) -> bool | None:
        table = self.room.table
        return (
            plays_by_eye(self._app.settings, table.referee.players[seat], seat) if table and table.game.by_eye else None
        )

    def switch_by_eye(self, seat: int) -> None:
        assert self.room.table
        switch_at_table(self._app, self.room.table.referee, seat)

    def phone_failed(self, error: Exception) -> None:
        self._app.call_later(self._tell_failure, type(error).__name__)

    def _tell_failure(self, cause: str) -> None:
        if isinstance(top := self._app.screen, BaseScreen):
            top.refuse(_("A phone was disconnected by an internal error ({cause}).", cause=cause))
