"""The server. It listens on one address, from when it is asked to until the program ends."""

import asyncio
import logging
from collections import Counter
from contextlib import suppress
from typing import Any

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from ecrans.i18n import Translator, language
from ecrans.phones import files
from ecrans.phones.awake import Awake
from ecrans.phones.connection import MESSAGE_BYTES, Connection
from ecrans.phones.door import Door
from ecrans.phones.network import USUAL_PORT, authority, bound, own_addresses, refusal_to_listen
from ecrans.phones.phone import Phone
from ecrans.phones.room import Room, Terminal
from sauvegardes.phones import Known, known_phones, remember

CONNECTIONS, CONNECTIONS_AN_ADDRESS = 96, 48  # the page's files count too, while they load
_HANDSHAKE_SECONDS, _PING_SECONDS, _CLOSE_SECONDS = 5, 20, 1
# The library would print each bad request over the screen.
_SILENT = logging.Logger(__name__, logging.CRITICAL + 1)


class Host:
    def __init__(self, terminal: Terminal) -> None:
        self._known = known_phones()
        self.room = Room(Door(dict(self._known.phones)), terminal)
        self.addresses: list[str] = []  # that could be chosen instead, this one among them
        self._server: Server | None = None
        self._host, self._authority, self._port = "", "", 0
        self._open = Counter[str]()  # connections, by address
        self._awake = Awake()

    @property
    def url(self) -> str:
        return f"http://{self._authority}/{self.room.door.code}"

    @property
    def listening(self) -> bool:
        """On Windows, asyncio closes the socket after one connection that it fails to accept."""
        return self._server is not None and any(each.fileno() >= 0 for each in self._server.sockets)

    @property
    def next_address(self) -> str:
        return self.addresses[(self.addresses.index(self._host) + 1) % len(self.addresses)]

    async def start(self, listen: tuple[str, int] | None = None, address: str = "") -> None:
        """Raises `CannotListen`. Unless a port is asked for, it takes the one that the phones know, if it can."""
        self.stop()
        self.addresses = [] if listen else own_addresses(self._known.host)
        chosen = address or self._host
        host, asked = listen or (chosen if chosen in self.addresses else self.addresses[0], 0)
        shown = own_addresses(self._known.host)[0] if host in ("0.0.0.0", "::") else host
        known = [port for port in (self._port, self._known.port) if 0 < port < 1 << 16]
        ports = [asked] if asked else [*known, *([] if listen else [USUAL_PORT]), 0]
        for port in ports:
            try:
                self._server = await self._serve(host, port)
                break
            except (OSError, ValueError) as error:
                if port == ports[-1]:
                    raise refusal_to_listen(error, host, port) from None
        assert self._server
        self._host, self._port = shown, next(iter(self._server.sockets)).getsockname()[1]
        self._authority = authority(shown.lower(), self._port)
        if not shown.startswith(("127.", "::1", "localhost")):  # else no phone can be playing
            self._awake.hold()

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
            for job in (Phone(self.room, connection, translator).listen(), connection.deliver(), socket.wait_closed())
        ]
        try:
            done, _pending = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
            for job in done:
                with suppress(ConnectionClosed):
                    job.result()
        except TimeoutError:
            connection.drop()
        except Exception as error:
            self.room.terminal.phone_failed(error)
        finally:
            for job in jobs:
                job.cancel()

    def keep_phones(self) -> None:
        """On disk, with the address if a phone has reached it."""
        host, port = (self._host, self._port) if self.room.guests else (self._known.host, self._known.port)
        if (known := Known(host, port, dict(self.room.door.phones))) != self._known:
            self._known = known
            remember(known)

    def stop(self, *, for_good: bool = False) -> None:
        """The port is free when this returns. The pages try to come back by themselves."""
        server, self._server = self._server, None
        self._awake.release()
        if server:
            server.server.close()
            server.close(close_connections=False)
            for guest in self.room.guests if for_good else ():
                guest.dismiss()
            for connection in () if for_good else server.connections:
                connection.transport.abort()
