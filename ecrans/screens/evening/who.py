"""Who is playing tonight, and which games."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal, VerticalGroup
from textual.widgets import Input

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Text
from ecrans.i18n import N_, _, _n
from ecrans.i18n.names import checked_name, name_of, names_of
from ecrans.screens.counting import Counting
from ecrans.screens.evening.portraits import paint_portraits
from ecrans.widgets.base_screen import BACK, PHONES, BaseScreen, Bindings
from ecrans.widgets.controls import TextField
from ecrans.widgets.form import Form, FormRow, TickBox
from ecrans.widgets.keys import KeyLabels
from ecrans.widgets.picture import Picture
from jeux.denials import Denial
from jeux.evening.model import PEOPLE, check_plan
from jeux.profiles.model import Profile
from jeux.profiles.seats import player_of
from regles.refusal import Illegal
from sauvegardes.people import people_called
from sauvegardes.profiles import read_roster


class Party(NamedTuple):
    people: list[Profile]
    games: list[str]


class _NameField(TextField, KeyLabels):
    BINDINGS: ClassVar[Bindings] = [Binding("enter", "submit", N_("Add"))]

    def key_label(self, binding: Binding) -> str:
        if binding.action != "submit":
            return ""
        return _("Add") if self.value.strip() else _("Everyone is here")


class WhoScreen(BaseScreen[Party]):
    TITLE = N_("Games night · who is playing?")
    CSS_PATH = Path(__file__).with_name("evening.tcss")
    BINDINGS: ClassVar[Bindings] = [PHONES, BACK]

    def __init__(self, here: Sequence[Profile], games: Sequence[str] | None) -> None:
        """`games` is None once the night has begun, and they can no longer change."""
        super().__init__()
        self._here, self._games = list(here), None if games is None else set(games)
        self._counting = Counting(self)
        self._go_on, self._field, self._ticks = FormRow(id="start"), _NameField(), VerticalGroup(id="ticks")
        self._people: dict[FormRow, Profile] = {}
        self._game_boxes = {TickBox(): game for game in self.app.games.values() if games is not None}
        self.form = Form(self._go_on, self._field, self._ticks, VerticalGroup(*self._game_boxes, id="night-games"))

    def compose_body(self) -> ComposeResult:
        yield Container(Horizontal(self.form, Picture(self._paint), id="who"), classes="centred")

    def on_mount(self) -> None:
        self.set_focus(self._go_on if len(self._here) in PEOPLE else self._field)
        self._counting.start()

    def _paint(self, canvas: Canvas) -> None:
        if self._here:
            paint_portraits(canvas, names_of(list(map(player_of, self._here))), 3 if len(self._here) != 4 else 2)
        else:
            told = _("Type the name of each person who is playing, and press Enter after it.")
            canvas.inset(3).paragraph(canvas.height // 3, told, "accent bold", align="centre")

    def _is_here(self, person: Profile) -> bool:
        return person.id in (each.id for each in self._here)

    def refresh_content(self) -> None:
        known = {person.id for person in self._people.values()}
        people = [each for each in (*self._here, *read_roster().profiles.values()) if each.id not in known]
        new: dict[FormRow, Profile] = {TickBox(): each for each in {each.id: each for each in people}.values()}
        self._people |= new
        self._ticks.mount_all(new)
        done = _("Confirm") if self._games is None else _("Everyone is here")
        self._go_on.show(done, hint=_("Next comes the plan of the night."), verb=_("Continue"))
        self._field.show(_("A new name…"))
        for box, person in self._people.items():
            assert isinstance(box, TickBox)
            box.ticked = self._is_here(person)
            box.show(name_of(person).signed, hint=self._coming_and_going())
        for box, game in self._game_boxes.items():
            box.ticked = game.name in (self._games or ())
            box.show(game.title, hint=_(game.pitch))

    def _coming_and_going(self) -> str:
        if self._games is not None:
            return _("Tick two to six people.")
        return _("Whoever comes plays from the next game. The computer finishes this one for whoever leaves.")

    def status(self, room: int) -> str:
        return self._counting.status or _n("{count} person", "{count} people", len(self._here))

    def prompt_text(self) -> Text:
        return self.form.hint or _("Type a name and press Enter. When everyone is here, press Enter again.")

    def on_input_changed(self) -> None:
        self.refresh_bars()

    def _add(self, typed: str) -> None:
        if len(self._here) == PEOPLE[-1]:
            raise Illegal(Denial.HEADCOUNT, low=PEOPLE[0], high=PEOPLE[-1])
        self._here += [each for each in people_called([checked_name(typed)]) if not self._is_here(each)]

    @on(Input.Submitted)
    def _name_typed(self) -> None:
        if not self._field.value.strip():
            self._confirm()
        elif self.attempt(lambda: self._add(self._field.value)):
            self._field.clear()
            self.refresh_all()

    def welcome(self, people: Sequence[str]) -> None:
        for person in filter(None, map(read_roster().person, people)):
            self.attempt(partial(self._add, person.name))
        self.refresh_all()
        if len(self._here) in PEOPLE:
            self.set_focus(self._go_on)

    def _confirm(self) -> None:
        games = [name for name in self.app.games if self._games is None or name in self._games]
        if self.attempt(lambda: check_plan(len(self._here), games)):
            self.app.boundary()
            self.dismiss(Party(self._here, games))

    def action_back(self) -> None:
        """In mid-night, a box that was ticked holds, as an option does."""
        if self._games is None and len(self._here) in PEOPLE:
            self._confirm()
        else:
            self.dismiss()

    def on_form_row_chosen(self, event: FormRow.Chosen) -> None:
        self.app.click_boundary()
        if event.row is self._go_on:
            self._confirm()
            return
        if not (person := self._people.get(event.row)):
            assert self._games is not None and isinstance(event.row, TickBox)
            self._games ^= {self._game_boxes[event.row].name}
        elif self._is_here(person):
            self._here = [each for each in self._here if each.id != person.id]
        else:
            self.attempt(lambda: self._add(person.name))
        self.refresh_all()
