"""Phones in a real browser: Playwright, with the Chromium on the PATH."""

import os
import re
import shutil
import time
from contextlib import contextmanager

# The headless shell has no windows or toolbars to draw, and takes half the time.
CHROMIUM = next(filter(None, map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))), None)
OTHER_NAME = "elsewhere.test"  # the browser takes it for 127.0.0.1, and knows no other name
_QUIET = [
    *("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"),
    *("--no-proxy-server", f"--host-resolver-rules=MAP {OTHER_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
]
_DOUBLE_TAP = 0.55  # seconds after a move or a button in which the page ignores a tap on the same spot
_MIDDLE = """(target) => {
    target.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = target.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
_FIND = f"(selector) => [...document.querySelectorAll(selector)].slice(0, 1).map({_MIDDLE})[0]"


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET, env=os.environ | {"LC_ALL": "C"})
        yield browser
        browser.close()


def address_on(terminal):
    """From the join screen."""
    terminal.expect("http://127.0.0.1:")
    return re.search(r"http://127\.0\.0\.1:\d+/\w{8}", terminal.text)[0]


class Phone:
    """A page on a phone of its own. With a `name`, it has sat down. `faults` has its script errors."""

    def __init__(self, browser, url, name=None, size=(360, 640), locale="en", **options):
        viewport = {"width": size[0], "height": size[1]}
        options = {"reduced_motion": "reduce"} | options
        self.context = browser.new_context(viewport=viewport, has_touch=True, is_mobile=True, locale=locale, **options)
        self.context.set_default_timeout(15_000)
        self.faults, self.requests, self._moved = [], [], (0, 0, 0)
        self.context.on("weberror", lambda fault: self.faults.append(fault.error))
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.page = self.context.new_page()
        if url:
            self.open(url, name)

    def open(self, url, name=None):
        self.page.goto(url)
        if name:
            self.press(self.page.locator("button.seat", has_text=name)).press("#sheet .main")
            self.page.locator("#table").wait_for()
        return self

    def type_name(self, name):
        self.page.fill("#door-name", name)
        return self.press("#door-submit").press("#sheet .main")

    def shows(self, words):
        """Waits for them."""
        self.page.get_by_text(words).filter(visible=True).first.wait_for()
        return self

    def at_step(self, step):
        self.page.locator(f'#table[data-step="{step}"]').wait_for()
        return self

    def spot(self, target):
        """Where a finger would touch it. A triangle's centre is not that of its box, but is near enough."""
        if isinstance(target, str) and (found := self.page.evaluate(_FIND, target)):  # one call in place of three
            return found
        return (self.page.locator(target) if isinstance(target, str) else target).first.evaluate(_MIDDLE)

    def tap(self, target, *, moves=False):
        """On the glass, so that whatever lies over the target gets the tap instead."""
        x, y = self.spot(target)
        before_x, before_y, then = self._moved
        if abs(x - before_x) < 32 and abs(y - before_y) < 32:
            time.sleep(max(then + _DOUBLE_TAP - time.monotonic(), 0))
        self.page.touchscreen.tap(x, y)
        if moves:
            self._moved = x, y, time.monotonic()
        return self

    def press(self, button):
        """Waits for it to show."""
        button = self.page.locator(button) if isinstance(button, str) else button
        button.first.wait_for()
        return self.tap(button, moves=True)

    def choose(self, piece):
        return self.tap(f'[data-piece="{piece}"]')

    def play(self, phone_view, move):
        """A piece and its place, or else the button."""
        piece, place = phone_view.taps(move)
        if not piece:
            return self.tap("#buttons button:last-child", moves=True)
        return self.choose(piece).tap(f'[data-place="{place}"] .outline', moves=True)

    def from_menu(self, label):
        return self.press("#open-menu").press(self.page.locator("#sheet").get_by_role("button", name=label))
