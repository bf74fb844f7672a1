"""A table's phones, as its screen hosts them. It is imported only when someone asks for phones."""

import asyncio
from collections.abc import Callable
from typing import Any

from ecrans.game_info import GameInfo
from ecrans.i18n import _
from ecrans.phones.host import Host
from ecrans.phones.network import CannotListen
from ecrans.screens.by_eye import plays_by_eye, switch_by_eye
from ecrans.widgets.base_screen import BaseScreen
from jeux.referee import Referee


class Hosting:
    def __init__(self, screen: BaseScreen[Any], game: GameInfo, referee: Referee, before: str | None) -> None:
        self._screen, self.game, self.referee = screen, game, referee
        self.host = Host(game, referee, self, before)
        self.listening = False
        self.trouble = ""  # why the host could not start
        self.listeners: list[Callable[[], object]] = []

    @property
    def seats(self) -> frozenset[int]:
        """Those that are on phones."""
        return frozenset(self.host.seating.tokens)

    def waiting_for(self, seat: int, name: str) -> str:
        if self.host.connected(seat):
            return _("{name} is playing, on their phone.", name=name)
        return _("Waiting for the phone of {name}. Ctrl+T can free the seat.", name=name)

    def after_phones(self, follow: Callable[[], None]) -> None:
        """A phone's move is sent to the phones first, since they have yet to receive it and draw it."""
        if self.host.table.answering:
            asyncio.get_running_loop().call_later(0, self._screen.call_next, follow)
        else:
            follow()

    async def start(self) -> None:
        if not self.listening:
            try:
                await self.host.start(self._screen.app.listen)
                self.listening, self.trouble = True, ""
            except CannotListen as error:
                self.trouble = str(error)
            self.seats_changed()

    def stop(self) -> None:
        self.listeners.clear()
        self.listening = False
        self.host.stop()

    # What the host calls

    def seats_changed(self) -> None:
        if self.listening:
            self.host.keep_seats()
        for listener in list(self.listeners):
            listener()

    def plays_by_eye(self, seat: int) -> bool | None:
        if not self.game.by_eye:
            return None
        return plays_by_eye(self._screen.app.settings, self.referee.players[seat].name, seat)

    def switch_by_eye(self, seat: int) -> None:
        switch_by_eye(self._screen.app, self.referee.players[seat].name, seat)

    def phone_failed(self, error: Exception) -> None:
        if isinstance(top := self._screen.app.screen, BaseScreen):
            top.refuse(_("A phone was disconnected by an internal error ({cause}).", cause=type(error).__name__))
