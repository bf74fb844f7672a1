"""A host on 127.0.0.1 with no terminal, in a thread of its own, and phones in a real browser."""

import asyncio
import os
import shutil
import threading
from contextlib import contextmanager

from ecrans.phones.host import Host
from ecrans.registry import GAMES
from jeux.referee import Referee
from sauvegardes.autosave import Autosave
from sauvegardes.save import Save

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


class Hosted:
    """It stands in for the screen. `by_eye` has the seats that play by eye."""

    def __init__(self, match, by_eye=(), port=0):
        self.match, self.by_eye, self.errors = match, set(by_eye), []
        self.game = GAMES[match.game.name]
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._run(self._start(port))

    async def _start(self, port):
        self.save = Save(self.match)
        self.referee = Referee(self.match, Autosave(self.save))
        self.host = Host(self.game, self.referee, self)
        self.host.seating.open()
        await self.host.start(("127.0.0.1", port))
        self._referee_job = asyncio.create_task(self.referee.run())

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(20)

    def do(self, action):
        """Runs `action` in the host's thread, as the screen would."""

        async def call():
            return action()

        return self._run(call())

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
            self._run(stop())
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.close()
        assert self.errors == []

    # What the host asks of a terminal

    def seats_changed(self):
        self.host.keep_seats()

    def plays_by_eye(self, seat):
        return seat in self.by_eye if self.game.by_eye else None

    def switch_by_eye(self, seat):
        self.by_eye ^= {seat}

    def phone_failed(self, error):
        self.errors.append(error)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET, env=os.environ | {"LC_ALL": "C"})
        yield browser
        browser.close()


def phone(browser, url, name=None, size=(360, 640), locale="en"):
    """A page on a phone of its own. With a `name`, it has sat down."""
    viewport = {"width": size[0], "height": size[1]}
    context = browser.new_context(
        viewport=viewport, has_touch=True, is_mobile=True, locale=locale, reduced_motion="reduce"
    )
    page = context.new_page()
    page.set_default_timeout(15_000)
    page.goto(url)
    if name:
        page.locator("button.seat", has_text=name).tap()
        page.locator("#table").wait_for()
    return page
