"""What the phones share: who is here, the match if there is one, and the one way from a phone to its referee."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from ecrans.game_api.entry import GameEntry, Games
from ecrans.phones.door import Door, person_of
from jeux.evening.model import Evening
from jeux.players import Player
from jeux.referee import Referee

_TABS = 4  # of one phone, which all show the same


class Terminal(Protocol):
    """What the phones need of the app. It is called in a phone's language, so it must put nothing into words."""

    games: Games

    @property
    def evening(self) -> Evening | None: ...

    def phones_changed(self) -> None:
        """A phone has come or gone, become someone's, or asked to."""

    def seat_newcomer(self, player: Player) -> None: ...

    def forget_newcomer(self, person: str, *, made: bool) -> None:
        """They were the wrong person. With `made`, that phone had just typed their name for the first time."""

    def plays_by_eye(self, seat: int) -> bool | None:
        """None in a game that has no such choice."""

    def switch_by_eye(self, seat: int) -> None: ...

    def phone_failed(self, error: Exception) -> None:
        """A fault of our own has closed a connection."""


class Guest(Protocol):
    phone: str | None  # the hash of its token
    asking: Player | None  # whom it asks to be, until the terminal agrees

    @property
    def shows_its_table(self) -> bool: ...

    def refresh(self) -> None: ...

    def become(self, player: Player) -> None: ...

    def hang_up(self) -> None: ...

    def dismiss(self) -> None: ...


class Table(NamedTuple):
    game: GameEntry
    referee: Referee
    number: int  # tells it from this launch's other matches, and gives nothing of it away


class Room:
    def __init__(self, door: Door, terminal: Terminal) -> None:
        self.door, self.terminal = door, terminal
        self.guests: list[Guest] = []  # those that have the code or a token
        self.table: Table | None = None
        self.left: dict[str, int] = {}  # by phone, a match that it has played in and left: it must ask for another hand
        self._matches = 0
        self._ready: tuple[object, set[int]] = None, set()  # at a round's end, the seats that have read it

    def refresh(self) -> None:
        for guest in self.guests:
            guest.refresh()

    def changed(self) -> None:
        """Someone has come, gone or changed phones, which is no news to a phone that is still showing its table."""
        self.terminal.phones_changed()
        for guest in self.guests:
            if not guest.shows_its_table:
                guest.refresh()

    def admit(self, guest: Guest) -> None:
        for oldest in [each for each in self.guests if each.phone and each.phone == guest.phone][: 1 - _TABS]:
            self.guests.remove(oldest)
            oldest.hang_up()
        self.guests.append(guest)
        self.changed()

    # The match

    def set_table(self, game: GameEntry, referee: Referee) -> None:
        self.table = Table(game, referee, self._matches)
        self._matches += 1
        referee.subscribe(self.refresh)
        referee.paused_changed = self.refresh
        self.terminal.phones_changed()
        self.refresh()

    def clear_table(self) -> None:
        self.table = None
        self.refresh()

    @property
    def seats(self) -> dict[str, int]:
        """By person. Someone for whom the computer stands in has none."""
        if not self.table:
            return {}
        players = self.table.referee.players
        return {person_of(players[seat], seat): seat for seat in reversed(self.table.referee.people)}

    def not_ready(self, step: int) -> Sequence[int]:
        assert self.table
        moment, ready = self._ready
        return [seat for seat in self.table.referee.people if moment != (self.table.number, step) or seat not in ready]

    def be_ready(self, seat: int, step: int) -> None:
        """The next round waits for everyone, so that nobody loses this one's result. The keyboard need not wait."""
        assert self.table
        people, waiting = self.table.referee.people, set(self.not_ready(step)) - {seat}
        self._ready = (self.table.number, step), set(people) - waiting
        if waiting:
            self.refresh()
        else:
            self.table.referee.next_round(step)

    # People

    def connected(self, person: str) -> bool:
        return any(self.door.owner(guest.phone) == person for guest in self.guests)

    @property
    def asking(self) -> Guest | None:
        return next((guest for guest in self.guests if guest.asking), None)

    def free(self, person: str) -> None:
        self.door.release(person)
        self.changed()
