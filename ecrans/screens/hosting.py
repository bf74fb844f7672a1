"""The phones of the match being played. The app loads this only when someone asks for phones."""

from collections.abc import Callable
from typing import Any

from ecrans.game_api.entry import GameEntry
from ecrans.i18n import _
from ecrans.phones.host import Host
from ecrans.phones.network import CannotListen
from ecrans.screens.by_eye import plays_by_eye, switch_at_table
from ecrans.terminal.app import TerminalApp
from ecrans.widgets.base_screen import BaseScreen
from jeux.hot_seat import HotSeat


class Hosting:
    def __init__(self, app: TerminalApp, game: GameEntry, hot_seat: HotSeat, before: str | None) -> None:
        """The phones that held the match with the key `before` come back to the same seats."""
        self._app, self._hot_seat = app, hot_seat
        self.game, self.referee = game, hot_seat.referee
        self.host = Host(game, self.referee, self, before)
        self.listening = False
        self.trouble = ""  # why the host could not start
        self.changed: Callable[[], object] = lambda: None
        self.seats_changed()

    def start(self) -> None:
        if not self.listening:
            start: Callable[[], Any] = self._start
            self._app.run_worker(start, group="phones", exclusive=True)

    async def _start(self) -> None:
        try:
            await self.host.start(self._app.listen)
            self.listening, self.trouble = True, ""
        except CannotListen as error:
            self.trouble = str(error)
        self.changed()

    def stop(self) -> None:
        self._app.workers.cancel_group(self._app, "phones")
        self.listening = False
        self.host.stop()

    # What the host calls

    def seats_changed(self) -> None:
        if self.listening:
            self.host.keep_seats()
        self._hot_seat.seat_phones({seat: self.host.connected(seat) for seat in self.host.seating.tokens})
        self.changed()

    def plays_by_eye(self, seat: int) -> bool | None:
        return plays_by_eye(self._app.settings, self.referee.players[seat], seat) if self.game.by_eye else None

    def switch_by_eye(self, seat: int) -> None:
        switch_at_table(self._app, self.referee, seat)

    def phone_failed(self, error: Exception) -> None:
        self._app.call_later(self._tell_failure, type(error).__name__)

    def _tell_failure(self, cause: str) -> None:
        if isinstance(top := self._app.screen, BaseScreen):
            top.refuse(_("A phone was disconnected by an internal error ({cause}).", cause=cause))
