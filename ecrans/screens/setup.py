"""The setup screen: Enter starts, and the rows below say who plays and by which rules."""

from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container

from ecrans.game_api.entry import GameEntry
from ecrans.i18n import N_, _
from ecrans.i18n.names import KINDS, is_name, names_of
from ecrans.screens.by_eye import plays_by_eye, switch_by_eye
from ecrans.screens.later import ask_name
from ecrans.screens.messages import Deal
from ecrans.screens.options_form import HEIGHTS, OptionsForm
from ecrans.screens.setup_choices import Choices, Seat, setting_of
from ecrans.widgets.base_screen import BACK, RULES, BaseScreen, Bindings
from ecrans.widgets.form import Form, FormRow, Stepper
from ecrans.widgets.keys import arrows, cycle
from ecrans.widgets.picture import Picture
from jeux.match import Match
from jeux.registry import game_named
from sauvegardes.profiles import read_roster

_EMBLEM_ROWS = (15, 13, 7)


class SetupScreen(BaseScreen[None]):
    TITLE = N_("{game} · new match")
    CSS_PATH = Path(__file__).with_suffix(".tcss")
    AUTO_FOCUS = "#start"
    VERTICAL_BREAKPOINTS = HEIGHTS
    BINDINGS: ClassVar[Bindings] = [
        Binding("s", "start", N_("Start")),
        Binding("o", "move_seat(0, -1)", N_("Move up")),
        *arrows("shift+up shift+down", "move_seat"),
        Binding("p", "start_with_phones", N_("Play with phones")),
        RULES,
        BACK,
    ]

    def __init__(self, game: GameEntry, seed: int | None = None) -> None:
        super().__init__()
        self.game, self._seed = game, seed
        self.choices = Choices(game_named(game.name), self.app.settings)
        self._remembered = self.choices.to_remember()
        self._emblem = Picture(game.paint_emblem, id="emblem", rows=self._emblem_rows)
        self._low_emblem = Picture(game.paint_emblem, id="low-emblem")
        self._start, self._count = FormRow(id="start"), Stepper(id="count")
        self._count.display = len(game.rules.seats) > 1
        self._seats = [Stepper() for _seat in range(game.rules.seats[-1])]
        self._options: OptionsForm = game.options_form(self.choices)
        self.form = Form(self._start, self._count, *self._seats, self._options)

    def compose_body(self) -> ComposeResult:
        yield Container(self._emblem, self.form, self._low_emblem, classes="centred")

    def _by_eye(self, index: int) -> bool:
        return self.game.by_eye and plays_by_eye(self.app.settings, self.choices.players()[index], index)

    def _switch_by_eye(self, index: int) -> None:
        switch_by_eye(self.app, self.choices.players()[index], index)
        self.choices.roster = read_roster()

    def _kind(self, index: int) -> str:
        seat = self.choices.seats[index]
        damaged = seat.name and not seat.computer and self.choices.roster.damaged_named(seat.name)
        kind = _("Guest: the profile is damaged") if damaged else _(KINDS[seat.computer])
        if seat.computer or not self.game.by_eye:
            return kind
        return _("{kind}, by eye", kind=kind) if self._by_eye(index) else _("{kind}, guided", kind=kind)

    def _seat_hint(self, index: int) -> str:
        if self.choices.seats[index].computer or not self.game.by_eye:
            return _("Enter: who sits here. Left and right: a person or the computer.")
        if self._by_eye(index):
            how = _("By eye: you spot the moves yourself, as at a real table.")
        else:
            how = _("Guided: the table shows what fits, and what it scores.")
        return f"{how} {_('Left and right: guided, by eye or the computer. Enter: who sits here.')}"

    def _step_seat(self, index: int, step: int) -> None:
        seat = self.choices.seats[index]
        kinds = [(level, False) for level in KINDS]
        kinds[1:1] = [(None, True)] if self.game.by_eye else []
        seat.computer, by_eye = cycle(kinds, (seat.computer, not seat.computer and self._by_eye(index)), step)
        if not seat.computer and by_eye != self._by_eye(index):
            self._switch_by_eye(index)

    @property
    def _room(self) -> int:
        """The rows left for the options, with every seat taken."""
        return self.app.size.height - 7 - self._count.display - len(self._seats)

    def _emblem_rows(self, _columns: int = 0) -> int:
        """By the longest form, so that no choice moves its own row from under the pointer."""
        spare = self._room - self._options.most_rows()
        return next((rows for rows in _EMBLEM_ROWS if rows < spare), 0)

    def refresh_content(self) -> None:
        choices, room = self.choices, self.app.size.height - 4
        self._start.show(_("Start the match"), hint=_(self.game.pitch), verb=_("Start"))
        self._count.show(_("Players"), str(len(choices.seats)), _("How many are playing."))
        names = names_of(choices.players())
        for index, row in enumerate(self._seats):
            row.display = index < len(choices.seats)
            if row.display:
                row.show(names[index].signed, self._kind(index), self._seat_hint(index), _("Who?"))
        self._options.refresh_content()
        rows = room - self._room + self._options.most_rows()
        self._emblem.display = self._emblem_rows() > 0
        # With no room above, the emblem takes the rows of the seats that are empty.
        used = rows - len(self._seats) + len(choices.seats)
        self._low_emblem.display = not self._emblem.display and room - used > _EMBLEM_ROWS[-1]
        if not self._emblem.display and self._count.display:
            rows = used if self._low_emblem.display else room
        self.form.styles.height = min(rows, room)

    def on_options_form_changed(self) -> None:
        self._changed()

    def _changed(self) -> None:
        if (choices := self.choices.to_remember()) != self._remembered:
            self._remembered = choices
            self.app.remember(setting_of(self.game.name), choices)
        self.refresh_all()

    def on_stepper_stepped(self, event: Stepper.Stepped) -> None:
        if event.stepper is self._count:
            self.choices.resize(cycle(self.game.rules.seats, len(self.choices.seats), event.step))
        else:
            self._step_seat(self._seats.index(event.stepper), event.step)
        self._changed()

    def on_form_row_chosen(self, event: FormRow.Chosen) -> None:
        if event.row in self._seats:
            index = self._seats.index(event.row)
            ask_name(self, self.choices, index, partial(self._seat, index))

    def _seat(self, index: int, name: str) -> None:
        """A name that a seat has by default makes it a guest's again."""
        choices = self.choices
        # A way of playing chosen for "Player 1" was meant for the person who now takes the seat.
        if meant := not choices.seats[index].name and is_name(name) and self._by_eye(index):
            self._switch_by_eye(index)
        if name != choices.name(index):
            choices.seats[index] = Seat(name if is_name(name) else None)
            choices.meet(self.app.settings)
        if meant and not self._by_eye(index):
            self._switch_by_eye(index)
        self._changed()

    def action_move_seat(self, _right: int, down: int) -> None:
        seats, index = self.choices.seats, next(at for at, row in enumerate(self._seats) if row is self.focused)
        other = (index + down) % len(seats)
        seats[index], seats[other] = seats[other], seats[index]
        self.set_focus(self._seats[other])
        self._changed()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "move_seat":
            return self.focused in self._seats
        return action != "start_with_phones" or self.game.has_phones

    @on(FormRow.Chosen, "#start")
    def action_start(self) -> None:
        self.post_message(Deal(self._new_match()))

    def action_start_with_phones(self) -> None:
        self.post_message(Deal(self._new_match(), phones=True))

    def _new_match(self) -> Match:
        match = Match(self.choices.game, self.choices.start(self.app.settings), self.choices.options, self._seed)
        match.notes = self._options.notes()
        return match

    def action_rules(self) -> None:
        self.open_book(self.game, self.form.topic, self.choices.options)
