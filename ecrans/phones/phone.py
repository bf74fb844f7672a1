"""One phone at the table: letting it in, answering it, and keeping it up to date."""

import asyncio
from typing import Any

from ecrans.game_api.phone_view import Scene
from ecrans.i18n import LANGUAGES, N_, Translator, _
from ecrans.phones import replies, requests
from ecrans.phones.connection import Connection
from ecrans.phones.table import SharedTable
from ecrans.wording.advice import hint_sentence
from ecrans.wording.refusals import as_sentence
from jeux.denials import Denial
from jeux.snapshot import Snapshot
from regles.field import Json
from regles.refusal import Illegal, Refusal

HELLO_SECONDS = 5
NOT_ADMITTED = N_("This code is not valid now. Open “Play with phones” at the computer, and scan the code there.")
_OTHER_TAB = N_("Your seat has been opened in another tab.")


class Phone:
    def __init__(self, table: SharedTable, connection: Connection, translator: Translator) -> None:
        self._table, self._connection, self._translator = table, connection, translator
        self.seat: int | None = None
        self._scene: Scene | None = None  # the last that it was sent
        self._hinting: asyncio.Task[None] | None = None

    # What it is sent

    @property
    def _snapshot(self) -> Snapshot[Any]:
        assert self.seat is not None
        return self._table.referee.snapshot(self.seat)

    def _state(self) -> Json:
        table = self._table
        if self not in table.guests:  # sent away while this was waiting
            return {"type": "pong"}
        if self.seat is None:
            return replies.lobby(table.game, table.referee.players, table.free_seats)
        reply = replies.table(table.game, self._snapshot, table.terminal.plays_by_eye(self.seat))
        before, self._scene = self._scene, reply["scene"]
        return reply | {"scene": replies.changes(reply["scene"], before)}

    def refresh(self) -> None:
        self._connection.send(self._state)

    def _tell(self, message: Json) -> None:
        self._connection.send(lambda: message)

    def dismiss(self, reason: str, *, retry: bool = False) -> None:
        """With `retry`, the page keeps trying to come back by itself."""
        button = N_("Play here") if reason == _OTHER_TAB else N_("Retry")
        self._connection.send(
            lambda: {"type": "closed", "text": _(reason), "button": "" if retry else _(button)}, last=True
        )

    # What it asks

    async def listen(self) -> None:
        asked = self._connection.requests()
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                hello = await anext(asked, None)
            if not isinstance(hello, requests.Hello):
                return
            await self._admit(hello)
            async for request in asked:
                if self in self._table.guests:
                    self._answer(request)
        finally:
            self._leave()

    def _speak(self, codes: list[str]) -> None:
        wanted = (each for code in codes for each in (code.lower().replace("-", "_"), code.lower().partition("-")[0]))
        self._translator.language = next((code for code in wanted if code in LANGUAGES), self._translator.language)
        self._connection.send(replies.words)

    async def _admit(self, hello: requests.Hello) -> None:
        table = self._table
        self._speak(hello.languages)
        self.seat = table.seating.seat_of(hello.token)
        if self.seat is not None:
            table.send_away(table.holder(self.seat), _OTHER_TAB)
        elif not await table.seating.admits(hello.code, self._connection.address):
            self.dismiss(NOT_ADMITTED)
            return
        table.guests.append(self)
        self.refresh()
        table.seats_changed()

    def _leave(self) -> None:
        if self._hinting:
            self._hinting.cancel()
        if self in self._table.guests:
            self._table.guests.remove(self)
            self._table.seats_changed()

    def _answer(self, request: requests.Request) -> None:
        table, seat = self._table, self.seat
        match request:
            case requests.Ping():
                self._tell({"type": "pong"})
            case requests.Language(code):
                self._speak([code])
                self.refresh()
            case requests.Sit(wanted) if seat is None:
                self._sit(wanted)
            case _ if seat is None:
                self.refresh()
            case requests.Move(step, text):
                self._move(seat, step, text)
            case requests.Next(step) if step == self._snapshot.step and self._snapshot.view.to_move is None:
                self._attempt(table.referee.next_round, step)
            case requests.Hint(step) if not self._hinting or self._hinting.done():
                self._hinting = asyncio.create_task(self._hint(seat, step))
            case requests.Eye() if table.terminal.plays_by_eye(seat) is not None:
                table.terminal.switch_by_eye(seat)
                self.refresh()
            case requests.Rules(topic):
                self._tell(replies.rules(table.game, self._snapshot, topic))
            case requests.Log():
                self._tell(replies.log(table.game, self._snapshot))
            case _:
                self.refresh()

    def _sit(self, seat: int) -> None:
        table = self._table
        if seat in table.free_seats:
            self.seat = seat
            self._tell({"type": "seated", "token": table.seating.take(seat)})
            table.seats_changed()
        self.refresh()

    def _refuse(self, refusal: Refusal, marks: object = ()) -> None:
        self._tell({"type": "refused", "text": as_sentence(refusal, [self._table.game.words]), "marks": marks})

    def _attempt(self, action: Any, *arguments: object) -> None:
        try:
            action(*arguments)
        except Refusal as refusal:
            self._refuse(refusal)

    def _move(self, seat: int, step: int, text: str) -> None:
        table, snapshot, marks = self._table, self._snapshot, []
        try:
            move = table.game.rules.read_move(text)
            if snapshot.legal and step == snapshot.step and table.terminal.plays_by_eye(seat):
                move = table.phone_view.tried(snapshot, move)
                marks = table.phone_view.refused(snapshot, move)
            table.referee.submit(seat, step, move)
        except Refusal as refusal:
            self._refuse(refusal, marks)

    async def _hint(self, seat: int, step: int) -> None:
        table, snapshot = self._table, self._snapshot
        try:
            if step != snapshot.step:
                raise Illegal(Denial.STALE_STEP)
            advice = await table.referee.hint(seat)
        except Refusal as refusal:
            self._refuse(refusal)
            return
        if step == self._snapshot.step:
            piece, place = table.phone_view.taps(advice.move)
            text = hint_sentence(table.game, snapshot, advice)
            self._tell({"type": "hint", "step": step, "piece": piece, "place": place, "text": text})
