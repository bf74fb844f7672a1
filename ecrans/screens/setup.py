"""The setup screen: Enter starts, and the rows below say who plays and by which rules."""

from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical

from ecrans.drawing.text import Text
from ecrans.game_info import GameInfo
from ecrans.i18n import N_, _
from ecrans.screens.game_entry import GameEntry
from ecrans.screens.messages import Deal
from ecrans.screens.name_dialog import NameDialog, Other
from ecrans.screens.setup_choices import Choices, remembered_names
from ecrans.widgets.base_screen import BACK, RULES, BaseScreen, Bindings
from ecrans.widgets.dialogs import TextDialog
from ecrans.widgets.form import Form, FormRow, Stepper, cycle
from ecrans.widgets.layout import set_size, show_if
from ecrans.widgets.picture import Picture
from ecrans.wording.story import KINDS
from jeux.denials import Denial
from jeux.match import Match
from jeux.players import NAME_LIMIT
from jeux.registry import game_named
from regles.field import Field
from regles.refusal import Invalid
from sauvegardes.profiles import create_profile, read_roster
from sauvegardes.settings import Settings

_WIDTH = 78
_EMBLEM_ROWS = (15, 7)


class SetupScreen(BaseScreen[None]):
    AUTO_FOCUS = "#start"
    BINDINGS: ClassVar[Bindings] = [Binding("s", "start", N_("Start")), RULES, BACK]

    def __init__(self, game: GameEntry, settings: Settings, seed: int | None = None) -> None:
        super().__init__()
        self.game, self._seed = game, seed
        self.choices = Choices(game_named(game.name), settings)
        self.choices.roster = read_roster()
        self._remembered = self.choices.to_remember()
        self._emblem = Picture(game.paint_emblem, id="emblem")
        self._start, self._count = FormRow(id="start"), Stepper(id="count")
        self._seats = [Stepper() for _seat in range(game.rules.seats[-1])]
        self._options = game.options_form(self.choices)
        self.form = Form(self._start, self._count, *self._seats, self._options)

    def compose_body(self) -> ComposeResult:
        yield Container(Vertical(self._emblem, self.form), classes="centred")

    def _kind(self, index: int) -> str:
        seat = self.choices.seats[index]
        if self.choices.profile(index):
            return _("Profile")
        damaged = seat.name and not seat.computer and self.choices.roster.damaged_named(seat.name)
        return _("Guest: the profile is damaged") if damaged else _(KINDS[seat.computer])

    def refresh_content(self) -> None:
        choices, room = self.choices, self.app.size.height - 4
        self._start.show(_("Start the match"), hint=_(self.game.pitch), verb=_("Start"))
        show_if(self._count, len(self.game.rules.seats) > 1)
        self._count.show(_("Players"), str(len(choices.seats)), _("How many are playing."))
        for index, row in enumerate(self._seats):
            show_if(row, index < len(choices.seats))
            if row.display:
                hint = _("Enter: a name or a profile. Left and right: a person or the computer.")
                row.show(choices.name(index), self._kind(index), hint, _("Rename"))
        # By the longest form, so that no choice moves its own row from under the pointer.
        rows = 3 + self._count.display + len(self._seats)
        rows += self._options.refresh_content(room - rows)
        self.form.line_up(_WIDTH)
        set_size(self.form, height=min(rows, room))
        emblem = next((height for height in _EMBLEM_ROWS if height + 1 + rows <= room), 0)
        show_if(self._emblem, emblem > 0)
        set_size(self._emblem, height=emblem)

    @property
    def game_in_sight(self) -> GameInfo:
        return self.game

    def heading(self) -> str:
        return _("{game} · new match", game=self.game.title)

    def hint(self) -> Text:
        return self.form.hint

    def on_options_form_changed(self) -> None:
        self._changed()

    def _changed(self) -> None:
        if (choices := self.choices.to_remember()) != self._remembered:
            self._remembered = choices
            self.app.remember(self.choices.setting, choices)
        self.refresh_all()

    def on_stepper_stepped(self, event: Stepper.Stepped) -> None:
        if event.stepper is self._count:
            self.choices.resize(cycle(self.game.rules.seats, len(self.choices.seats), event.step))
        else:
            seat = self.choices.seats[self._seats.index(event.stepper)]
            seat.computer = cycle(list(KINDS), seat.computer, event.step)
        self._changed()

    def _free_name(self, index: int, text: str) -> str:
        if self.choices.taken(index, name := Field(text).name(NAME_LIMIT)):
            raise Invalid(Denial.NAME_AT_TABLE, name=name)
        return name

    def on_form_row_chosen(self, event: FormRow.Chosen) -> None:
        if event.row not in self._seats:
            return
        choices, index = self.choices, self._seats.index(event.row)
        names = [name for name in remembered_names(self.app.settings, self.app.games) if not choices.roster.named(name)]
        profiles = [profile.name for profile in choices.roster.profiles.values()]
        dialog = NameDialog(
            lambda: _("Name of player {number}", number=index + 1),
            choices.name(index),
            partial(self._free_name, index),
            [name for name in names if not choices.taken(index, name) and name != choices.name(index)],
            [name for name in profiles if not choices.taken(index, name)],
        )
        self.ask(dialog, partial(self._seat, index))

    def _seat(self, index: int, name: str) -> None:
        def new_profile(text: str) -> str:
            return create_profile(self._free_name(index, text)).name

        if name is Other.NEW_PROFILE:
            self.ask(TextDialog(lambda: _("Name of the profile"), "", new_profile), partial(self._seat, index))
            return
        self.choices.roster, seat = read_roster(), self.choices.seats[index]
        if name != self.choices.name(index):
            seat.name = name
        if self.choices.roster.named(name):
            seat.computer = None  # only a person can play as a profile
        self._changed()

    @on(FormRow.Chosen, "#start")
    def action_start(self) -> None:
        match = Match(self.choices.game, self.choices.players(), self.choices.options, self._seed)
        match.notes = self._options.notes()
        self.post_message(Deal(match))

    def action_rules(self) -> None:
        self.open_book(self.game, self.form.topic)
