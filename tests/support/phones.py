"""A host on 127.0.0.1 with no terminal, in a thread of its own, and phones that are bare connections to it."""

import asyncio
import json
import threading
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from ecrans.phones.door import person_of
from ecrans.phones.host import Host
from ecrans.registry import GAMES
from jeux.referee import Referee
from sauvegardes.phones import Known, remember
from sauvegardes.save import Save

OPEN = []  # the callers to close when the test ends


class Hosted:
    """It stands in for the screen. `by_eye` has the seats that play by eye. `paused` holds the computer."""

    def __init__(self, match, by_eye=(), paused=False):
        self.match, self.by_eye, self.errors = match, set(by_eye), []
        self.game = GAMES[match.game.name]
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.run(self._start(paused))

    async def _start(self, paused):
        remember(Known())  # an earlier host of the same test has had other phones
        self.host = Host(self)
        self.room = self.host.room
        self.room.door.open = True
        await self.host.start(("127.0.0.1", 0))
        self.referee = None
        self.play(self.match, paused)

    def play(self, match, paused=False):
        """In the host's thread. The match before it is left."""
        if self.referee:
            self.referee.close()
        self.match, self.game = match, GAMES[match.game.name]
        self.referee = Referee(match, Save(match))
        self.room.set_table(self.game, self.referee)
        self.referee.pause(paused)
        self._referee_job = asyncio.create_task(self.referee.run())

    def set_door(self, opened):
        self.do(lambda: (setattr(self.room.door, "open", opened), self.room.refresh()))

    def person(self, seat):
        return person_of(self.match.players[seat], seat)

    def connected(self, seat):
        return self.do(lambda: self.room.connected(self.person(seat)))

    def run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(20)

    def do(self, action):
        """Runs `action` in the host's thread, as the screen would."""

        async def call():
            return action()

        return self.run(call())

    def close(self):
        async def stop():
            self.host.stop()
            self.referee.close()
            if jobs := asyncio.all_tasks() - {asyncio.current_task()}:
                _done, pending = await asyncio.wait(jobs, timeout=0.2)
                for job in pending:
                    job.cancel()
                await asyncio.gather(*pending, return_exceptions=True)

        if not self._loop.is_closed():
            self.run(stop())
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.close()
        assert self.errors == []

    # What the host asks of a terminal

    games, evening = GAMES, None

    def phones_changed(self):
        self.host.keep_phones()

    def seat_newcomer(self, player):
        pass

    def forget_newcomer(self, person, made):
        pass

    def plays_by_eye(self, seat):
        return seat in self.by_eye if self.game.by_eye else None

    def switch_by_eye(self, seat):
        self.by_eye ^= {seat}

    def phone_failed(self, error):
        self.errors.append(error)


class Caller:
    """It says what the page would say, or anything else. `heard` has every message as it came."""

    def __init__(self, url, **options):
        self.address, self.code = urlsplit(url).netloc, urlsplit(url).path[1:]
        options = {"origin": f"http://{self.address}", "proxy": None, "close_timeout": 0.1} | options
        self._stack = ExitStack()
        self.socket = self._stack.enter_context(connect(f"ws://{self.address}/table", **options))
        self.heard = []
        OPEN.append(self)

    def close(self):
        self._stack.close()

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind} | fields))
        return self

    def hear(self, kind):
        """The next message of that kind."""
        while True:
            self.heard.append(self.socket.recv(10))
            if (message := json.loads(self.heard[-1]))["type"] == kind:
                return message

    def sit(self, seat):
        person = self.send("hello", code=self.code).hear("door")["people"][seat]["person"]
        self.token = self.send("claim", person=person).hear("paired")["token"]
        self.table = self.hear("table")
        return self

    def hears_until_closed(self):
        """The kinds of the messages that still come."""
        before = len(self.heard)
        with pytest.raises(ConnectionClosed):
            self.hear(None)
        return [json.loads(message)["type"] for message in self.heard[before:]]
