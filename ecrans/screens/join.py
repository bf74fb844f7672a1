"""The join screen: the code to scan, and who holds each seat. The code admits only while it is open."""

from functools import partial
from pathlib import Path
from typing import ClassVar

import segno
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal, Vertical

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import look
from ecrans.drawing.text import Line, Text, hanging, spans
from ecrans.i18n import N_, _
from ecrans.i18n.names import names_of
from ecrans.screens.hosting import Hosting
from ecrans.widgets.base_screen import BaseScreen, Bindings, breakpoints
from ecrans.widgets.dialogs import ConfirmDialog
from ecrans.widgets.menu import Action, ActionMenu, Row
from ecrans.widgets.picture import Picture
from ecrans.widgets.text import Lines

_QUIET = 4  # light modules round the code, which a scanner needs
_SHADES = ("white", "ink")
# With no colour the light modules are drawn, which is right on a dark terminal.
_LIGHT_HALVES = {(False, False): "█", (False, True): "▀", (True, False): "▄", (True, True): " "}


def _modules(url: str) -> list[list[bool]]:
    """True is dark."""
    return [[bool(module) for module in row] for row in segno.make_qr(url, error="l").matrix_iter(border=_QUIET)]


def _two_modules(upper: bool, lower: bool) -> tuple[str, str, str]:
    """A character, its pen and its paper. Paper leaves no gap between rows, as a block can."""
    if look().colours:
        return " " if upper == lower else "▄", _SHADES[lower], _SHADES[upper]
    return _LIGHT_HALVES[upper, lower], "white", "ink"


def _paint_code(canvas: Canvas, url: str) -> None:
    """Two modules to a cell, or two cells to a module where there is room or no half block."""
    modules = _modules(url)
    size = len(modules)
    if canvas.width >= 2 * size and canvas.height >= size and look().colours:
        code = canvas.centred(2 * size, size)
        for y, row in enumerate(modules):
            for x, dark in enumerate(row):
                code.put(2 * x, y, "  ", paper=_SHADES[dark])
    elif canvas.width >= size and canvas.height > size // 2 and not look().ascii:
        code = canvas.centred(size, (size + 1) // 2)
        for y, (upper, lower) in enumerate(zip(modules[::2], [*modules[1::2], [False] * size], strict=False)):
            for x, pair in enumerate(zip(upper, lower, strict=True)):
                code.put(x, y, *_two_modules(*pair))
    else:
        told = _("The code to scan needs a larger window. Type the address below instead.")
        canvas.inset(2).paragraph(canvas.height // 2 - 1, told, "dim", align="centre")


class JoinScreen(BaseScreen[None]):
    CSS_PATH = Path(__file__).with_suffix(".tcss")
    AUTO_FOCUS = "Menu"
    HORIZONTAL_BREAKPOINTS = breakpoints(narrow=0, wide=119)
    VERTICAL_BREAKPOINTS = breakpoints(short=0, tall=41)
    BINDINGS: ClassVar[Bindings] = [Binding("escape,q", "back", N_("To the table"), id="back")]

    def __init__(self, hosting: Hosting) -> None:
        super().__init__()
        self._hosting = hosting
        self._code, self._steps = Picture(self._paint_code, id="code"), Lines(self._step_lines, id="steps")
        self.menu = ActionMenu(space_chooses=False)

    def compose_body(self) -> ComposeResult:
        yield Container(
            Horizontal(self._code, Vertical(self._steps, self.menu, id="seats"), id="join"), classes="centred"
        )

    def on_mount(self) -> None:
        self.app.boundary()
        self._hosting.changed = partial(self.call_later, self.refresh_all)
        self._hosting.host.seating.open()

    def on_unmount(self) -> None:
        self._hosting.host.stop_admitting()

    def _paint_code(self, canvas: Canvas) -> None:
        if self._hosting.listening:
            _paint_code(canvas, self._hosting.host.url)
        elif trouble := self._hosting.trouble:
            canvas.inset(2).paragraph(canvas.height // 3, trouble, "bad bold")

    def _step_lines(self, room: int) -> list[Line]:
        steps = (
            _("Put each phone on the same Wi-Fi as this computer."),
            _("Point its camera at the code, or type the address below."),
            _("Tap your name. Whoever has no phone plays at the keyboard."),
        )
        numbered = enumerate(steps if self._hosting.listening else (), 1)
        return [line for number, step in numbered for line in hanging(f"{number}. ", "accent bold", spans(step), room)]

    def _seat_row(self, seat: int, name: str) -> Row[Action]:
        hosting = self._hosting
        if seat not in hosting.referee.people:
            return Row(name, partial(self.say, _("The computer plays this seat.")), _("Computer"), greyed=True)
        if seat not in hosting.host.seating.tokens:
            return Row(name, partial(self.say, _("This seat is free: tap its name on a phone.")), _("Keyboard"))
        state = f"✓ {_('Phone')}" if hosting.host.connected(seat) else f"! {_('Phone, away')}"
        return Row(
            name, partial(self._ask_to_free, seat, name), state, _("Enter gives this seat back to the keyboard.")
        )

    def refresh_content(self) -> None:
        hosting = self._hosting
        seats = [self._seat_row(seat, name) for seat, name in enumerate(names_of(hosting.referee.players))]
        again: list[Row[Action]] = [Row(_("Retry"), hosting.start)] if hosting.trouble else []
        self.menu.show([Row(_("Go to the table"), self.action_back), *again, Row(""), *seats])

    def heading(self) -> str:
        return _("{game} · play with phones", game=self._hosting.game.title)

    def prompt_text(self) -> Text:
        return self.menu.hint or _("No page? Avoid a guest Wi-Fi, and allow Trilude in the firewall.")

    def refresh_prompt(self) -> None:
        if self._hosting.listening:
            self.prompt.show(
                spans(self._hosting.host.url, "accent bold"), footnote=spans(self.notice or self.prompt_text(), "dim")
            )
        else:
            self.prompt.show(self.notice)

    def _ask_to_free(self, seat: int, name: str) -> None:
        question = partial(_, N_("Give the seat of {name} back to the keyboard? That phone will lose it."), name=name)
        self.ask(ConfirmDialog(question, lambda: _("Free the seat")), lambda _yes: self._hosting.host.free(seat))

    def action_back(self) -> None:
        self.app.boundary()
        self.dismiss()
