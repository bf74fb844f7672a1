"""Sits a test at the real app, through Textual's `Pilot`, with a clock that only the test winds."""

import asyncio

from textual import events
from textual.geometry import Size
from textual.keys import _character_to_key

from ecrans.app import Trilude
from ecrans.drawing.look import TRUE_COLOUR
from ecrans.screens.messages import Play
from ecrans.widgets.form import FormRow
from sauvegardes.settings import Settings
from tests.support.clock import JumpingLoop
from tests.support.glass import Glass, columns_of

OPEN = []  # the sittings to close when the test ends
LOOPBACK = ("127.0.0.1", 0)
_FRAMES = 0.04  # seconds: enough for what an action changes to be laid out and painted


class _Watched(Trilude):
    def _display(self, screen, renderable):
        if renderable is not None and screen is self.screen and not self._batch_count:
            self.updates.append((self.size, renderable))
        super()._display(screen, renderable)


class Sitting:
    def __init__(self, match=None, size=(80, 24), language="en", colours=TRUE_COLOUR, opening=None):
        """It starts at home, or as a command does: on the `match`, or on what `opening(app)` opens."""
        if match:
            opening = lambda app: app.on_play(Play(match))  # noqa: E731
        self.size = size
        self.app = _Watched(Settings(), language, opening, colours=colours)
        self.app.updates = []
        self._glass, self._film = Glass(self.app.updates), Glass(self.app.updates)
        self.app.listen = LOOPBACK  # any key may ask for phones
        self._runner = asyncio.Runner(loop_factory=JumpingLoop)
        self._running = self.app.run_test(size=size)
        self.pilot = self._runner.run(self._running.__aenter__())
        OPEN.append(self)
        self.post()

    def close(self):
        if self in OPEN:
            OPEN.remove(self)
            self.app.close_match()
            self._runner.run(self._running.__aexit__(None, None, None))
            self._runner.close()

    # What is in sight

    @property
    def cells(self):
        """By row and column, a letter and its style."""
        return self._glass.now().cells

    @property
    def lines(self):
        return self._glass.now().lines

    @property
    def frames(self):
        """The text after every update, to search for what must never be shown."""
        return self._film.with_every_frame().frames

    @property
    def screen(self):
        return self.app.screen

    @property
    def match(self):
        """The one being played."""
        return self.app.playing.save.match

    @property
    def left(self):
        return self.app.leaving

    @property
    def text(self):
        return "\n".join(self.lines)

    def shows(self, words):
        """Whether these words are on the screen, even if a line breaks between them."""
        return words in " ".join(self.text.split())

    def find(self, words):
        """The column and row where these words last are: a footer's key, rather than the same word above."""
        for y, line in reversed(list(enumerate(self.lines))):
            if words in line:
                return len(columns_of(line[: line.index(words)])), y
        raise AssertionError(f"{words!r} is not on the screen:\n{self.text}")

    def style_at(self, target):
        x, y = self._spot(target)
        return self.cells[y][x][1]

    # Time

    def wait(self, seconds):
        async def wait():
            if not self.left:
                await asyncio.wait_for(self.app.inputs_delivered(), 5)
                await self.app.settled()
                await asyncio.sleep(seconds)

        self._runner.run(wait())
        if self.app.crash:
            raise self.app.crash
        return self

    def do(self, action):
        """Runs `action` inside the app, as one of its handlers would."""
        return self.post(events.Callback(callback=action))

    def post(self, *messages, later=0.0):
        async def post():
            for message in messages:
                message.time = asyncio.get_running_loop().time() + later
                self.app.post_message(message)
            await asyncio.sleep(0.001)

        self._runner.run(post())
        return self.wait(_FRAMES)

    # The player

    def open(self, screen, *arguments):
        def push():
            self.app.push_screen(screen(*arguments))

        return self.do(push)

    def set_up(self, game, seed=None):
        return self.do(lambda: self.app.set_up(game, seed))

    def point_at(self, move):
        return self.do(lambda: self.screen.table_widget.point_at(move))

    def press(self, *keys):
        """Textual's names ("enter", "ctrl+l"), or single characters. Each is meant: it comes after a long pause."""
        for name in keys:
            self.post(_key(name), later=60)
        return self

    def tap(self, *keys, gap=0.1):
        """As an impatient player does, one every `gap` seconds."""
        for name in keys:
            self.post(_key(name)).wait(max(gap - _FRAMES, 0))
        return self

    def burst(self, *keys):
        """All in one read, with no frame between them."""
        return self.post(*map(_key, keys))

    def type(self, text):
        return self.press(*("space" if letter == " " else letter for letter in text))

    def paste(self, text):
        return self.post(events.Paste(text))

    def choose(self, label):
        """Moves the cursor of a form or a menu down to the row with this label."""
        for _ in range(50):
            row = self.screen.focused
            if isinstance(row, FormRow):
                found = label in str(row.label)
            else:
                found = self.screen.menu.item and label in self.screen.menu.item.label
            if found:
                return self
            self.press("down")
        raise AssertionError(f"no row is called {label!r}:\n{self.text}")

    def _spot(self, target):
        return self.find(target) if isinstance(target, str) else target

    def _mouse(self, kind, target, button=0):
        x, y = self._spot(target)
        return kind(None, x, y, 0, 0, button, False, False, False, screen_x=x, screen_y=y)

    def click(self, target, times=1):
        """Words on the screen, or a column and a row. Any click after the first follows as in a double click."""
        spot = self._spot(target)
        for number in range(times):
            down, up = (self._mouse(kind, spot, 1) for kind in (events.MouseDown, events.MouseUp))
            self.post(down, up, later=0 if number else 60)
        return self

    def hover(self, target):
        return self.post(self._mouse(events.MouseMove, target))

    def drag(self, start, end):
        self.hover(start).post(self._mouse(events.MouseDown, start, 1), later=60)
        return self.post(self._mouse(events.MouseMove, end, 1)).post(self._mouse(events.MouseUp, end, 1))

    def wheel(self, target, steps):
        """Down when `steps` is positive."""
        kind = events.MouseScrollDown if steps > 0 else events.MouseScrollUp
        return self.post(*(self._mouse(kind, target) for _ in range(abs(steps))))

    def resize(self, columns, rows):
        self.size = size = Size(columns, rows)
        self.app._driver._size = size
        return self.post(events.Resize(size, size)).wait(_FRAMES)


def _key(name):
    if len(name) == 1:
        return events.Key(_character_to_key(name), name)
    return events.Key(name, " " if name == "space" else None)
