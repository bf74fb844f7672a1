"""One phone's connection, held to the limits. Past any of them it is closed, and play goes on."""

import asyncio
from collections.abc import AsyncIterator, Callable

import msgspec
from websockets.asyncio.server import ServerConnection
from websockets.frames import CloseCode

from ecrans.phones.requests import Request, read_request
from regles.field import Json

MESSAGE_BYTES = 1024
MESSAGES_A_SECOND, BURST = 10, 40
QUEUE = BURST + 8  # messages waiting for a phone that has stopped reading: a whole burst may be answered
SEND_SECONDS = 10
_encode = msgspec.json.Encoder(enc_hook=str).encode  # a translated name is a subclass of `str`

Message = Callable[[], Json]  # worded when its turn comes, in the phone's language


class Connection:
    def __init__(self, socket: ServerConnection) -> None:
        self._socket = socket
        self._waiting: list[Message] = []
        self._posted = asyncio.Event()
        self._last = False  # nothing follows what is waiting

    @property
    def address(self) -> str:
        return str((self._socket.remote_address or ("",))[0])

    def send(self, message: Message, *, last: bool = False) -> None:
        """A message that is already waiting is sent once, and then says how things stand by that time."""
        if self._last or message in self._waiting:
            return
        self._waiting.append(message)
        self._last = last
        self._posted.set()
        if len(self._waiting) > QUEUE:
            self.drop()

    def drop(self) -> None:
        self._socket.transport.abort()

    async def deliver(self) -> None:
        """Until the last message has gone."""
        while self._waiting or not self._last:
            await self._posted.wait()
            self._posted.clear()
            while self._waiting:
                async with asyncio.timeout(SEND_SECONDS):
                    await self._socket.send(_encode(self._waiting.pop(0)()), text=True)

    async def requests(self) -> AsyncIterator[Request]:
        clock = asyncio.get_running_loop().time
        allowance, then = float(BURST), clock()
        async for data in self._socket:
            allowance, then = min(allowance + (clock() - then) * MESSAGES_A_SECOND, BURST) - 1, clock()
            try:
                request = read_request(data) if allowance >= 0 else None
            except (msgspec.MsgspecError, UnicodeError, RecursionError):
                request = None
            if request is None:
                await self._socket.close(CloseCode.POLICY_VIOLATION)
                return
            if not self._last:
                yield request
