"""The match as its phones share it: who holds which seat, and the one way from a phone to the referee."""

from typing import Protocol

from ecrans.game_api.entry import GameEntry
from ecrans.phones.seating import Seating
from jeux.referee import Referee


class Terminal(Protocol):
    """What the phones need of the app. It is called in a phone's language, so it must put nothing into words."""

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
    def __init__(self, game: GameEntry, referee: Referee, seating: Seating, terminal: Terminal) -> None:
        self.game, self.referee, self.seating, self.terminal = game, referee, seating, terminal
        assert game.phone_view
        self.phone_view = game.phone_view
        self.guests: list[Guest] = []  # those that have been admitted
        referee.subscribe(self.refresh)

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
        self.terminal.seats_changed()
        for guest in self.guests:
            if guest.seat is None:
                guest.refresh()
