"""One phone: letting it in, answering it, and keeping it up to date."""

import asyncio
from typing import Any

from ecrans.game_api.phone_view import Scene
from ecrans.i18n import LANGUAGES, Translator, _
from ecrans.i18n.names import checked_name
from ecrans.phones import lobby, replies, requests, sheets
from ecrans.phones.connection import Connection
from ecrans.phones.door import hashed
from ecrans.phones.room import Room, Table
from ecrans.wording.advice import hint_sentence
from ecrans.wording.refusals import as_sentence
from jeux.denials import Denial
from jeux.players import Player
from jeux.profiles.seats import player_of
from jeux.snapshot import Snapshot
from jeux.spelling import bare
from regles.field import Json
from regles.refusal import Illegal, Refusal
from sauvegardes.people import people_called
from sauvegardes.profiles import read_roster

HELLO_SECONDS = 5


class Phone:
    def __init__(self, room: Room, connection: Connection, translator: Translator) -> None:
        self._room, self._connection, self._translator = room, connection, translator
        self.phone: str | None = None
        self.asking: Player | None = None
        self._wanted = ""  # the person that it asks to be
        self._made = ""  # the person whose name it was the first to type
        self._scene: Scene | None = None  # the last that it was sent
        self._hinting: asyncio.Task[None] | None = None

    @property
    def _person(self) -> str | None:
        return self._room.door.owner(self.phone)

    @property
    def _seat(self) -> int | None:
        return self._room.seats.get(self._person or "")

    def _snapshot(self, table: Table) -> Snapshot[Any]:
        """Someone who is sitting the match out sees what the terminal shows to everyone."""
        return table.referee.snapshot(self._seat)

    # What it is sent

    @property
    def shows_its_table(self) -> bool:
        return bool(self._scene and self._person)

    def _state(self) -> Json:
        room, (before, self._scene) = self._room, (self._scene, None)
        if not (person := self._person):
            return lobby.asking(self.asking) if self.asking else lobby.names(room) if room.door.open else lobby.shut()
        if not room.table:
            return lobby.between_matches(room, person)
        reply = replies.table(room, self._snapshot(room.table))
        self._scene = reply["scene"]
        return reply | {"scene": replies.changes(reply["scene"], before)}

    def refresh(self) -> None:
        self._connection.send(self._state)

    def _tell(self, message: Json) -> None:
        self._connection.send(lambda: message)

    def hang_up(self) -> None:
        self._connection.send(
            lambda: {"type": "spare", "text": _("This tab is resting."), "button": _("Play here")}, last=True
        )

    def dismiss(self) -> None:
        self._connection.send(lobby.stopped, last=True)

    def _refuse(self, refusal: Refusal, marks: object = ()) -> None:
        words = [table.game.words] if (table := self._room.table) else []
        self._tell({"type": "refused", "text": as_sentence(refusal, words), "marks": marks})

    # Coming in

    async def listen(self) -> None:
        asked = self._connection.requests()
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                hello = await anext(asked, None)
            if not isinstance(hello, requests.Hello):
                return
            await self._admit(hello)
            async for request in asked:
                try:
                    self._answer(request)
                except Refusal as refusal:
                    self._refuse(refusal)
        finally:
            self._leave()

    def _speak(self, codes: list[str]) -> None:
        wanted = (each for code in codes for each in (code.lower().replace("-", "_"), code.lower().partition("-")[0]))
        self._translator.language = next((code for code in wanted if code in LANGUAGES), self._translator.language)
        self._connection.send(replies.words)

    async def _admit(self, hello: requests.Hello) -> None:
        door = self._room.door
        self._speak(hello.languages)
        if hashed(hello.token) in door.phones:
            self.phone = hashed(hello.token)
            door.greet(self.phone)
        elif not await door.is_code(hello.code, self._connection.address):
            text = _("This address is from another time. Press Ctrl+T at the computer, and scan the code there.")
            self._connection.send(lambda: {"type": "spare", "text": text, "button": ""}, last=True)
            return
        self._room.admit(self)

    def _leave(self) -> None:
        if self._hinting:
            self._hinting.cancel()
        if self in self._room.guests:
            self._room.guests.remove(self)
            self._room.changed()

    def _called(self, typed: str) -> tuple[str, Player]:
        """Someone new can be made only while the join screen is open."""
        name = checked_name(typed)
        for person, player in lobby.people_of(self._room).items():
            if bare(player.name) == bare(name):
                return person, player
        known = read_roster().named(name)
        found = people_called([name]) if self._room.door.open else [known]
        if not (profile := next(iter(found), None)):
            raise Illegal(Denial.NOBODY_CALLED, value=name)
        self._made = "" if known else profile.id
        return profile.id, player_of(profile)

    def _claim(self, person: str, typed: str) -> None:
        """A name that is free is given while the join screen is open. Any other needs the terminal's agreement."""
        room, door = self._room, self._room.door
        tapped = lobby.people_of(room).get(person) if door.open else None
        self._wanted, self.asking = self._called(typed) if typed else (person, tapped)
        peeking = room.table and room.left.get(self.phone or "") == room.table.number and self._wanted in room.seats
        if self.asking and door.open and self._wanted not in door.here and not peeking:
            self.become(self.asking)
        else:
            room.changed()

    def become(self, player: Player) -> None:
        if token := self._room.door.pair(self._wanted, self.phone):
            self.phone = hashed(token)
            self._tell({"type": "paired", "token": token})
        self.asking = None
        self._room.terminal.seat_newcomer(player)
        self._room.changed()

    def _step_down(self, person: str) -> None:
        room, self.asking = self._room, None
        if room.table and self._seat is not None and room.table.referee.has_played(self._seat):
            room.left[self.phone or ""] = room.table.number
        room.free(person)
        if person:
            room.terminal.forget_newcomer(person, made=person == self._made)

    # What it asks

    def _answer(self, request: requests.Request) -> None:
        room, person = self._room, self._person
        match request:
            case requests.Ping() if room.table or not person:
                self._tell({"type": "pong"})
            case requests.Language(code):
                self._speak([code])
                self.refresh()
            case requests.Claim(wanted, name) if not person:
                self._claim(wanted, name)
            case requests.NotMe():
                self._step_down(person or "")
            case requests.Sheet(name, topic) if person and room.table:
                self._tell(sheets.sheet(room.table.game, self._snapshot(room.table), name, topic))
            case requests.AtTable(number) if room.table and room.table.number == number and self._seat is not None:
                self._at_table(room.table, self._seat, request)
            case _:
                self.refresh()

    def _at_table(self, table: Table, seat: int, request: requests.AtTable) -> None:
        terminal, snapshot = self._room.terminal, self._snapshot(table)
        match request:
            case requests.Move():
                self._move(table, seat, request.step, request.move)
            case requests.Next() if request.step == snapshot.step and snapshot.view.to_move is None:
                snapshot.view.check_between_rounds()
                self._room.be_ready(seat, request.step)
            case requests.Hint():
                if self._hinting:
                    self._hinting.cancel()
                self._hinting = asyncio.create_task(self._hint(table, seat, request.step))
            case requests.Eye() if terminal.plays_by_eye(seat) is not None:
                terminal.switch_by_eye(seat)
                self.refresh()
            case _:
                self.refresh()

    def _move(self, table: Table, seat: int, step: int, text: str) -> None:
        snapshot, phone_view, marks = self._snapshot(table), table.game.phone_view, []
        assert phone_view
        try:
            move = table.game.rules.read_move(text)
            if snapshot.legal and step == snapshot.step and self._room.terminal.plays_by_eye(seat):
                move = phone_view.tried(snapshot, move)
                marks = phone_view.refused(snapshot, move)
            table.referee.submit(seat, step, move)
        except Refusal as refusal:
            self._refuse(refusal, marks)

    async def _hint(self, table: Table, seat: int, step: int) -> None:
        snapshot = self._snapshot(table)
        try:
            if step != snapshot.step:
                raise Illegal(Denial.STALE_STEP)
            advice = await table.referee.hint(seat)
        except Refusal as refusal:
            self._refuse(refusal)
            return
        if (table, seat) == (self._room.table, self._seat) and step == self._snapshot(table).step:
            assert table.game.phone_view
            piece, place = table.game.phone_view.taps(advice.move)
            text = hint_sentence(table.game, snapshot, advice)
            self._tell({"type": "hint", "step": step, "piece": piece, "place": place, "text": text})
