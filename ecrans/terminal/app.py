"""The app as its screens know it: the settings, the language and the look, and input that arrives in order."""

import asyncio
import os
import sys
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from textual import events
from textual.app import App, SuspendNotSupported
from textual.driver import Driver
from textual.filter import LineFilter
from textual.message import Message
from textual.widgets import Input

from ecrans.drawing.look import Display, Look, colours_of
from ecrans.drawing.slopes import slopes
from ecrans.game_api.entry import Games
from ecrans.i18n import Translator, next_language
from ecrans.terminal.pauses import Cause, Pause
from ecrans.terminal.presses import BOUNDARY, Press, PressGuard
from ecrans.terminal.theme import LookFilter, theme_of
from regles.refusal import Refusal
from sauvegardes.settings import THEMES, Settings

SMALLEST = (80, 24)
# Under the Kitty protocol a modifier arrives as a key of its own.
_MODIFIERS = ("_shift", "_control", "_alt", "_super", "_meta", "_hyper", "_lock")


def _now() -> float:
    """By the clock that Textual stamps on keys and clicks."""
    return Message().time


class TerminalApp(App[None], inherit_bindings=False, inherit_css=False):
    def __init__(
        self,
        settings: Settings,
        games: Games,
        language: str,
        colours: int | None = None,
        needs_ascii: bool = False,
    ) -> None:
        super().__init__(ansi_color=True)
        self.settings, self.games, self.needs_ascii = settings, games, needs_ascii
        self.translator = Translator(language)
        self._colours = colours_of(self.console.color_system, self.no_color) if colours is None else colours
        self._large_for_someone = False
        self.looks = Display(self._look())
        self.animation_level = "none"
        for name in THEMES:
            self.register_theme(theme_of(self.looks.look._replace(theme=name)))
        # With no watcher, which would parse the style sheet a second time before the first frame.
        self.set_reactive(App.theme, f"trilude-{settings.theme}")
        self.stylesheet.set_variables(self.get_css_variables())
        self._look_filter = LookFilter()
        # By screen, what `u` brings back. It outlives the screen, which a habitual Enter soon leaves.
        self.trashed: defaultdict[str, list[Any]] = defaultdict(list)
        self.listen: tuple[str, int] | None = None  # the address for phones, if one was asked for
        self.crash: Exception | None = None
        self.leaving = False
        self.exit_messages: list[str] = []  # printed once the terminal is restored
        self._guard = PressGuard()
        self._inputs: asyncio.Queue[events.Event] = asyncio.Queue()
        self._click_ignored = False
        self._paused_until = 0.0

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from ecrans.terminal.driver import PosixDriver  # it needs termios

        return PosixDriver

    def on_load(self) -> None:
        self.translator.install()
        self.looks.install()

    def on_mount(self) -> None:
        # By default a thinking thread holds the interpreter for 5 ms at a time, and each key waits for it.
        sys.setswitchinterval(0.0005)
        self.run_worker(self._deliver_inputs())

    @property
    def too_small(self) -> bool:
        return self.size.width < SMALLEST[0] or self.size.height < SMALLEST[1]

    # What the app built on this one does

    def refresh_screens(self) -> None:
        """The language, the look or the window's size has changed."""

    def before_press(self) -> None:
        """A key or a click is about to be delivered."""

    def hide_secrets(self) -> None:
        """The app is about to be suspended, and anyone may bring it back."""

    def announcement(self) -> str:
        """For the title bar of whichever screen is in sight."""
        return ""

    def refresh_title(self) -> None: ...

    def press_ignored(self) -> None: ...

    def setting_not_saved(self, refusal: Refusal) -> None: ...

    # Ending

    def leave(self, status: int = 0) -> None:
        self.leaving = True
        self.workers.cancel_all()  # the exit would wait for a search
        self.exit(return_code=status)

    async def action_quit(self) -> None:
        self.leave()

    def _handle_exception(self, error: Exception) -> None:
        """Textual's own report prints local variables, and those hold the hidden hands."""
        self.crash = self.crash or getattr(error, "error", error)
        self.leave(1)
        super().panic()

    def panic(self, *renderables: object) -> None:
        self._handle_exception(error if isinstance(error := sys.exception(), Exception) else RuntimeError())

    # Settings

    def _look(self) -> Look:
        ascii_only = self.settings.ascii or self.needs_ascii
        edges, large = slopes(self.settings.edges, os.environ), self.settings.large_print or self._large_for_someone
        return Look(self.settings.theme, self._colours, ascii_only, edges, large=large)

    def print_large(self, wanted: bool) -> None:
        """While someone who needs it is at the table."""
        self._large_for_someone = wanted
        self._follow_look()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [self._look_filter] if self.looks.look.ascii or not self._colours else []

    def remember(self, name: str, value: object) -> None:
        """Changes a setting. If the disk refuses, it still holds until the app ends, and the player is told."""
        try:
            self.settings.change(name, value)
        except Refusal as refusal:
            self.call_later(self.setting_not_saved, refusal)
        self._follow_look()

    def _follow_look(self) -> None:
        if self._look() != self.looks.look:
            self.looks.look = self._look()
            self.theme = f"trilude-{self.settings.theme}"
            self.query("*").refresh()
            self.refresh_screens()

    def action_switch_language(self, step: int = 1) -> None:
        self.translator.language = next_language(self.translator.language, step)
        self.remember("language", self.translator.language)
        self.refresh_screens()

    # Input

    def boundary(self, seconds: float = BOUNDARY) -> None:
        """From now on, the press that was made last would mean something new."""
        self._guard.boundary(_now(), seconds)

    def click_boundary(self) -> None:
        """Something new lies under the pointer."""
        self._guard.click_boundary(_now())

    def enter_boundary(self) -> None:
        """Enter would mean something new, and other keys may repeat."""
        self._guard.enter_boundary(_now())

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and event.key.lower() == "ctrl+z":
            self._inputs.put_nowait(Pause(Cause.KEY))
        elif isinstance(event, events.InputEvent | events.Paste | Pause) and not event.is_forwarded:
            self._inputs.put_nowait(event)
        elif not isinstance(event, events.AppBlur):  # the cursor and the keys stay in sight in a window left aside
            size = self.size
            await super().on_event(event)
            if self.size != size:
                self.refresh_screens()
                self.screen.refresh()  # the frame of the new layout is dropped if a press is being delivered

    async def _deliver_inputs(self) -> None:
        """One at a time. Left to itself, Textual lets a key overtake the screen that the key before it opens."""
        await self.settled()
        while True:
            event = await self._inputs.get()
            # One frame for all that a press changes: a second would wait for the next sixtieth of a second.
            with self.batch_update():
                if self._admit(event):
                    await (self._pause(event) if isinstance(event, Pause) else super().on_event(self._lowered(event)))
                    await self.settled()
            for screen in self.screen_stack:
                # Those under a dialog are in sight too. Waking one with nothing new would drop the top one's changes.
                if screen is self.screen or screen._dirty_widgets or screen._layout_required:
                    screen.check_idle()
            self._inputs.task_done()

    async def _pause(self, event: Pause) -> None:
        self.hide_secrets()
        await self.settled()
        if not self.leaving and (
            stop_process := getattr(self.driver_class, "stop_process", None)
        ):  # Windows has no job control
            with suppress(SuspendNotSupported), self.suspend():
                stop_process(event.cause)
            self._paused_until = _now()

    async def inputs_delivered(self) -> None:
        await self._inputs.join()

    async def settled(self) -> None:
        """Returns when the screen in sight is mounted, and no message is on its way to it."""
        while not self.leaving:
            reached = asyncio.Event()
            if self.call_later(reached.set):
                await reached.wait()
            await asyncio.sleep(0)
            widgets: list[Any] = self.screen.walk_children(with_self=True)
            if not self.message_queue_size and all(each.is_mounted and not each.message_queue_size for each in widgets):
                return

    def _admit(self, event: events.Event) -> bool:
        if self.leaving or event.time < self._paused_until:  # a Space left waiting would lift the curtain
            return False
        if isinstance(event, events.Key):
            return not event.key.endswith(_MODIFIERS) and self._admit_press(event.key.lower(), event.time)
        if isinstance(event, events.MouseDown):
            self._click_ignored = event.button != 1 or not self._admit_press((event.x, event.y), event.time)
        if isinstance(event, events.MouseDown | events.MouseUp):
            return not self._click_ignored
        return True

    def _admit_press(self, press: Press, time: float) -> bool:
        if not self._guard.admits(press, time):
            self.press_ignored()
            return False
        self.before_press()
        return True

    def _lowered(self, event: events.Event) -> events.Event:
        """Caps Lock changes no key, except while typing."""
        letter = event.character if isinstance(event, events.Key) and "alt+" not in event.key else None
        if letter and letter.isupper() and not isinstance(self.focused, Input):
            return events.Key(letter.lower(), letter.lower())
        return event
