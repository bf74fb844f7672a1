"""The Textual app: one widget that shows the shell's frames, and the keys, clicks and timers that change them."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from textual import events
from textual.app import App, ComposeResult
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from ecrans.paint.canvas import Action, Canvas, Row, segments
from ecrans.paint.look import Look, colours_of, look
from ecrans.ui.shell import Shell
from sauvegardes.settings import Settings

_WHEEL = {
    events.MouseScrollUp: (0, -1),
    events.MouseScrollDown: (0, 1),
    events.MouseScrollLeft: (-1, 0),
    events.MouseScrollRight: (1, 0),
}
# Under the Kitty protocol a modifier arrives as a key of its own.
_MODIFIERS = ("_shift", "_control", "_alt", "_super", "_meta", "_hyper", "_lock")


class Surface(Widget):
    """Shows a canvas, and sends the terminal only the rows that changed."""

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[Row] = []
        self._strips: list[Strip] = []
        self._look: Look | None = None

    def show(self, canvas: Canvas) -> None:
        if look() != self._look or len(self._rows) != canvas.height:
            self._rows, self._strips = [([], [], [])] * canvas.height, [Strip([])] * canvas.height
        changed = [y for y, row in enumerate(canvas.rows) if row != self._rows[y]]
        for y in changed:
            self._strips[y] = Strip(segments(canvas.rows[y]), canvas.width)
        self._rows, self._look = canvas.rows, look()
        if changed:
            self.refresh(*(Region(0, y, canvas.width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        # The strips are final, colours included: Textual's styling and its NO_COLOR filter are skipped.
        strips = (self._strips[y] if y < len(self._strips) else Strip([]) for y in crop.line_range)
        return [
            strip if (0, strip.cell_length) == crop.column_span else strip.crop_extend(crop.x, crop.right, None)
            for strip in strips
        ]


class Trilude(App[None], inherit_bindings=False):
    TITLE = "Trilude"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    CSS = "Screen { overflow: hidden; } Surface { width: 100%; height: 100%; }"

    def __init__(self, settings: Settings, opening: Callable[[Shell], object]) -> None:
        super().__init__(ansi_color=True)
        self.shell = Shell(self, settings, colours_of(self.console.color_system, self.no_color))
        self.crash: Exception | None = None
        self._opening = opening
        self._surface = Surface()

    def compose(self) -> ComposeResult:
        self.shell.size = self.size
        self._opening(self.shell)
        self._surface.show(self.shell.frame())
        yield self._surface

    async def on_event(self, event: events.Event) -> None:
        """Input goes straight to the shell, in order, so that quick keys always reach the page that they opened."""
        if isinstance(event, events.Key):
            if not event.key.endswith(_MODIFIERS):
                self._act(lambda: self.shell.press(event.key, event.character if event.is_printable else None))
        elif isinstance(event, events.Paste):
            self._act(lambda: self.shell.paste(event.text))
        elif isinstance(event, events.MouseEvent):
            if isinstance(event, events.MouseDown) and event.button == 1:
                self._act(lambda: self.shell.click(event.screen_x, event.screen_y))
            elif step := _WHEEL.get(type(event)):
                self._act(lambda: self.shell.wheel(*(reversed(step) if event.shift else step)))
        else:
            if isinstance(event, events.Resize):
                self.shell.size = event.size
                self._act(lambda: None)
            await super().on_event(event)

    def _act(self, action: Action) -> None:
        if self._exit or self.crash:
            return
        try:
            action()
            self._surface.show(self.shell.frame())
        except Exception as error:
            self._handle_exception(error)

    def after(self, seconds: float, callback: Action) -> None:
        asyncio.get_running_loop().call_later(seconds, self._act, callback)

    def in_background(self, work: Callable[[], Any], callback: Callable[[Any], object]) -> None:
        # By default a thinking thread holds the interpreter for 5 ms at a time, and each key waits for it.
        sys.setswitchinterval(0.0005)

        async def errand() -> None:
            result = await asyncio.to_thread(work)
            self._act(lambda: callback(result))

        self.run_worker(errand())

    def leave(self, status: int = 0) -> None:
        # Closing the pages saves the match and calls off any search, which the exit would wait for.
        self.shell.close_all()
        self.exit(return_code=status)

    def _handle_exception(self, error: Exception) -> None:
        # Textual's own report prints local variables, and those hold the hidden hands.
        self.crash = self.crash or getattr(error, "error", error)
        with suppress(Exception):  # the first error is the one to report
            self.shell.close_all()
        self.exit(return_code=1)

    def panic(self, *renderables: object) -> None:
        self._handle_exception(OSError("the terminal could not be read"))
