"""The server. It listens on one address, from when it is asked to until the match is left."""

import asyncio
import logging
from collections import Counter
from contextlib import suppress
from typing import Any

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from ecrans.game_api.entry import GameEntry
from ecrans.i18n import N_, Translator, language
from ecrans.phones import files
from ecrans.phones.connection import MESSAGE_BYTES, Connection
from ecrans.phones.network import USUAL_PORT, authority, bound, own_address, refusal_to_listen
from ecrans.phones.phone import NOT_ADMITTED, Phone
from ecrans.phones.seating import Seating
from ecrans.phones.table import SharedTable, Terminal
from jeux.referee import Referee
from sauvegardes.phones import Seated, remember, seated_at

CONNECTIONS, CONNECTIONS_AN_ADDRESS = 96, 48  # the page's files count too, while they load
_HANDSHAKE_SECONDS, _PING_SECONDS, _CLOSE_SECONDS = 5, 20, 1
_TAKEN_OVER = N_("Your seat has gone back to the keyboard. To take it again, scan the code at the computer.")
_STOPPED = N_("Waiting for the table. This page comes back by itself when this match, or a rematch, has phones again.")

# The library would print each bad request over the screen.
_SILENT = logging.Logger(__name__, logging.CRITICAL + 1)


class Host:
    def __init__(self, game: GameEntry, referee: Referee, terminal: Terminal, before: str | None = None) -> None:
        """The phones that held this match's seats come back, or those of the match with the key `before`."""
        self._key, self._seated = referee.key, seated_at(before or referee.key)
        self.seating = Seating({seat: token for seat, token in self._seated.tokens.items() if seat in referee.people})
        self.table = SharedTable(game, referee, self.seating, terminal)
        self._server: Server | None = None
        self._authority, self._port = "", 0
        self._open = Counter[str]()  # connections, by address

    @property
    def url(self) -> str:
        return f"http://{self._authority}/{self.seating.code or ''}"

    async def start(self, listen: tuple[str, int] | None = None) -> None:
        """Raises `CannotListen`. Unless a port is asked for, it takes the one that the phones know, if it can."""
        host, asked = listen or (own_address(), 0)
        shown = own_address() if host in ("0.0.0.0", "::") else host
        known = [self._seated.port] if 0 < self._seated.port < 1 << 16 else []
        ports = [asked] if asked else [*known, *([] if listen else [USUAL_PORT]), 0]
        for port in ports:
            try:
                self._server = await self._serve(host, port)
                break
            except (OSError, ValueError) as error:
                if port == ports[-1]:
                    raise refusal_to_listen(error, host, port) from None
        assert self._server
        self._port = next(iter(self._server.sockets)).getsockname()[1]
        self._authority = authority(shown.lower(), self._port)
        self.keep_seats()

    async def _serve(self, host: str, port: int) -> Server:
        opened = self._open

        class Counted(ServerConnection):
            def connection_made(self, transport: Any) -> None:
                super().connection_made(transport)
                self.peer = str((transport.get_extra_info("peername") or ("",))[0])
                opened[self.peer] += 1
                if opened[self.peer] > CONNECTIONS_AN_ADDRESS or opened.total() > CONNECTIONS:
                    transport.abort()

            def connection_lost(self, error: Exception | None) -> None:
                opened[self.peer] -= 1
                super().connection_lost(error)

        return await serve(
            self._attend,
            sock=bound(host, port),
            create_connection=Counted,
            process_request=lambda _connection, request: files.answer(request, self._authority),
            server_header=None,
            compression=None,
            open_timeout=_HANDSHAKE_SECONDS,
            ping_interval=_PING_SECONDS,
            ping_timeout=_PING_SECONDS,
            close_timeout=_CLOSE_SECONDS,
            max_size=MESSAGE_BYTES,
            logger=_SILENT,
        )

    async def _attend(self, socket: ServerConnection) -> None:
        translator, connection = Translator(language()), Connection(socket)
        translator.install()
        jobs = [
            asyncio.create_task(job)
            for job in (Phone(self.table, connection, translator).listen(), connection.deliver())
        ]
        try:
            done, _pending = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
            for job in done:
                with suppress(ConnectionClosed):
                    job.result()
        except TimeoutError:
            connection.drop()
        except Exception as error:
            self.table.terminal.phone_failed(error)
        finally:
            for job in jobs:
                job.cancel()

    # What the terminal decides

    def keep_seats(self) -> None:
        if (seated := Seated(self._port, dict(self.seating.tokens))) != seated_at(self._key):
            remember(self._key, seated)

    def connected(self, seat: int) -> bool:
        return self.table.holder(seat) is not None

    def stop_admitting(self) -> None:
        """The code admits nobody any more, and those who have not sat down must leave."""
        self.seating.close()
        for guest in [guest for guest in self.table.guests if guest.seat is None]:
            self.table.send_away(guest, NOT_ADMITTED)

    def free(self, seat: int) -> None:
        self.seating.tokens.pop(seat, None)
        self.table.send_away(self.table.holder(seat), _TAKEN_OVER)
        self.table.seats_changed()

    def stop(self) -> None:
        """The port is free when this returns. The seats are kept, for when the match is resumed."""
        if not (server := self._server):
            return
        self._server = None
        self.seating.close()
        self.seating.tokens = {}  # for a phone that is still saying hello
        for guest in list(self.table.guests):
            self.table.send_away(guest, _STOPPED, retry=True)
        server.server.close()
        server.close(close_connections=False)
