"""The join screen: the code to scan, and who has a phone. The code admits a new one only while it is open."""

import sys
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
from ecrans.phones.door import person_of
from ecrans.phones.lobby import people_of
from ecrans.screens.hosting import Hosting
from ecrans.widgets.base_screen import BaseScreen, Bindings, breakpoints
from ecrans.widgets.dialogs import ConfirmDialog
from ecrans.widgets.menu import Action, ActionMenu, Row
from ecrans.widgets.picture import Picture
from ecrans.widgets.text import Lines
from sauvegardes.profiles import read_roster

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


class JoinScreen(BaseScreen[bool]):
    """Answers True to have the phones stopped."""

    TITLE = N_("Play with phones")
    CSS_PATH = Path(__file__).with_suffix(".tcss")
    AUTO_FOCUS = "Menu"
    HORIZONTAL_BREAKPOINTS = breakpoints(narrow=0, wide=119)
    VERTICAL_BREAKPOINTS = breakpoints(short=0, tall=41)
    BINDINGS: ClassVar[Bindings] = [Binding("escape,q", "back", N_("Go on"), id="back")]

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
        self._set_door(opened=True)

    def on_unmount(self) -> None:
        self._hosting.changed = lambda: None
        self._set_door(opened=False)

    def _set_door(self, *, opened: bool) -> None:
        self._hosting.room.door.open = opened
        self._hosting.room.refresh()

    def _paint_code(self, canvas: Canvas) -> None:
        if self._hosting.host.listening:
            _paint_code(canvas, self._hosting.host.url)
        elif trouble := self._hosting.trouble:
            canvas.inset(2).paragraph(canvas.height // 3, trouble, "bad bold")

    def _step_lines(self, room: int) -> list[Line]:
        steps = (
            _("Put each phone on the same Wi-Fi as this computer."),
            _("Point its camera at the code, or type the address below."),
            _("Tap your name, or type it. Whoever has no phone plays at the keyboard."),
        )
        numbered = enumerate(steps if self._hosting.host.listening else (), 1)
        return [line for number, step in numbered for line in hanging(f"{number}. ", "accent bold", spans(step), room)]

    def _person_row(self, person: str, name: str) -> Row[Action]:
        room = self._hosting.room
        if (guest := room.asking) and guest.asking and person_of(guest.asking, room.seats.get(person, 0)) == person:
            return Row(
                name, self._hosting.agree, f"? {_('Asks to join')}", _("Enter lets that phone be this person's.")
            )
        if person not in room.door.here:
            return Row(name, partial(self.say, _("This person has no phone: tap their name on one.")), _("Keyboard"))
        state = f"✓ {_('Phone')}" if room.connected(person) else f"! {_('Phone, away')}"
        return Row(name, partial(self._ask_to_free, person, name), state, _("Enter takes this phone away."))

    def _people(self) -> dict[str, str]:
        """Those of the match or of the night, and then anyone else who has a phone."""
        room, profiles = self._hosting.room, read_roster().profiles
        names = names_of(room.table.referee.players) if room.table else ()
        people: dict[str, str] = {person: names[room.seats[person]] for person in people_of(room) if room.table}
        night = self._hosting.evening.present if self._hosting.evening and not room.table else ()
        return people | {each.id: each.name for each in profiles.values() if each.id in (*night, *room.door.here)}

    def refresh_content(self) -> None:
        hosting = self._hosting
        rows: list[Row[Action]] = [Row(_("Go on"), self.action_back)]
        rows += [Row(_("Retry"), hosting.start)] if hosting.trouble else []
        rows += (self._person_row(*each) for each in self._people().items())
        if len(hosting.host.addresses) > 1 and hosting.host.listening:
            other = _("This computer has several. Try another if the page does not open.")
            rows.append(Row(_("Another address"), partial(hosting.start, hosting.host.next_address), hint=other))
        self.menu.show([*rows, Row(_("Stop using phones"), self._stop)])

    def prompt_text(self) -> Text:
        if self.menu.hint or sys.platform != "win32":
            return self.menu.hint or _("No page? Avoid a guest Wi-Fi, and allow Python in the firewall.")
        return _("No page? Mark the Wi-Fi as private, and allow Python.")

    def refresh_prompt(self) -> None:
        if self._hosting.host.listening:
            self.prompt.show(
                spans(self._hosting.host.url, "accent bold"), footnote=spans(self.notice or self.prompt_text(), "dim")
            )
        else:
            self.prompt.show(self.notice)

    def _ask_to_free(self, person: str, name: str) -> None:
        question = partial(_, N_("Take away the phone of {name}? They will play at the keyboard."), name=name)
        self.ask(ConfirmDialog(question, lambda: _("Take it away")), lambda _yes: self._hosting.room.free(person))

    def _stop(self) -> None:
        self.dismiss(True)

    def action_back(self) -> None:
        self.app.boundary()
        self.dismiss()
