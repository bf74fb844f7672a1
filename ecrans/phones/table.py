"""The match as its phones share it: who holds which seat, and the one way from a phone to the referee."""

import asyncio
from collections.abc import Callable, Coroutine
from contextvars import copy_context
from typing import Any, Protocol, TypeVar

from ecrans.game_info import GameInfo
from ecrans.phones.seating import Seating
from jeux.referee import Referee

ResultT = TypeVar("ResultT")


class Terminal(Protocol):
    """What the phones need of the screen that hosts them."""

    def seats_changed(self) -> None:
        """A seat has been taken or freed, or its phone has come or gone."""

    def plays_by_eye(self, seat: int) -> bool | None:
        """None in a game that has no such choice."""

    def switch_by_eye(self, seat: int) -> None: ...

    def phone_failed(self, error: Exception) -> None:
        """A fault of our own has closed a connection."""


class Guest(Protocol):
    seat: int | None

    def refresh(self) -> None: ...

    def dismiss(self, reason: str, *, retry: bool = False) -> None: ...


class SharedTable:
    def __init__(self, game: GameInfo, referee: Referee, seating: Seating, terminal: Terminal) -> None:
        self.game, self.referee, self.seating, self.terminal = game, referee, seating, terminal
        self.guests: list[Guest] = []  # those that have been admitted
        self.answering = False  # what happens now was set off by a phone
        self._context = copy_context()
        referee.subscribe(self.refresh)

    def at_terminal(self, action: Callable[..., Any], *arguments: object) -> None:
        """Whatever a phone sets off, the terminal words in its own language and not in the phone's."""
        before, self.answering = self.answering, True
        try:
            self._context.copy().run(action, *arguments)
        finally:
            self.answering = before

    def run_at_terminal(self, work: Coroutine[Any, Any, ResultT]) -> "asyncio.Task[ResultT]":
        return asyncio.create_task(work, context=self._context.copy())

    def refresh(self) -> None:
        for guest in self.guests:
            guest.refresh()

    @property
    def free_seats(self) -> list[int]:
        return [seat for seat in self.referee.people if seat not in self.seating.tokens]

    def holder(self, seat: int) -> Guest | None:
        return next((guest for guest in self.guests if guest.seat == seat), None)

    def send_away(self, guest: Guest | None, reason: str, *, retry: bool = False) -> None:
        """`reason` is still to be translated."""
        if guest:
            self.guests.remove(guest)
            guest.dismiss(reason, retry=retry)

    def seats_changed(self) -> None:
        self.at_terminal(self.terminal.seats_changed)
        for guest in self.guests:
            if guest.seat is None:
                guest.refresh()
