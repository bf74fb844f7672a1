"""The screen before each match of a games night: the table so far, who plays next, and by which options."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from msgspec.structs import replace
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical

from ecrans.drawing.canvas import Canvas
from ecrans.i18n import N_, _, listed
from ecrans.i18n.names import COMPUTER, Name, names_of
from ecrans.screens.evening.leg_options import LegOptionsScreen
from ecrans.screens.evening.planning import plan, remember_party
from ecrans.screens.evening.portraits import paint_portraits
from ecrans.screens.evening.table import MOST_ROWS, details, paint_table
from ecrans.screens.evening.who import Party, WhoScreen
from ecrans.screens.messages import OpenEvening, PlayEvening
from ecrans.widgets.base_screen import PHONES, RULES, BaseScreen, Bindings, breakpoints
from ecrans.widgets.dialogs import ConfirmDialog
from ecrans.widgets.form import Form, FormRow
from ecrans.widgets.picture import Picture
from ecrans.wording import evening as words
from ecrans.wording.unsaved import still_trying
from jeux.evening.matches import STAND_IN
from jeux.evening.model import Evening, check_plan
from jeux.players import Player
from jeux.profiles.model import Profile
from sauvegardes.evenings import EveningSave
from sauvegardes.profiles import read_roster


class NightScreen(BaseScreen[None]):
    TITLE = N_("Games night")
    CSS_PATH = Path(__file__).with_name("evening.tcss")
    AUTO_FOCUS = "#play"
    HORIZONTAL_BREAKPOINTS = breakpoints(narrow=0, wide=144)
    VERTICAL_BREAKPOINTS = breakpoints(short=0, tall=42)
    BINDINGS: ClassVar[Bindings] = [
        Binding("i", "details", N_("Points")),
        PHONES,
        RULES,
        Binding("escape,q", "back", N_("Home"), id="back"),
    ]

    def __init__(self, night: EveningSave) -> None:
        super().__init__()
        self.night, self._names, self._under_way = night, words.names_at(night.evening), night.under_way
        self._rows = {name: FormRow(id=name) for name in ("play", "options", "people", "end")}
        self.form = Form(*self._rows.values())
        self.notice = ((told, "bad bold"),) if (told := " ".join(words.troubles(night))) else ""

    def compose_body(self) -> ComposeResult:
        table = Picture(self._paint_table, id="night-table", rows=self._table_rows)
        yield Container(Vertical(table, Picture(self._paint_next, id="next-table"), self.form), classes="centred")

    def on_mount(self) -> None:
        self.night.retried = self.refresh_bars

    @property
    def evening(self) -> Evening:
        return self.night.evening

    def _table_rows(self, _columns: int) -> int:
        people = min(len(self.evening.names), MOST_ROWS)
        return (
            2 * people + 2
            if self.app.size.height >= 2 * people + (25 if self.has_class("-tall") else 19)
            else people + 1
        )

    def _paint_table(self, canvas: Canvas) -> None:
        paint_table(canvas, self.app.games, self.evening, self._names)

    def _paint_next(self, canvas: Canvas) -> None:
        if self.evening.over or not self.evening.table:
            return
        names: list[Name] = [self._names[person] for person in self.evening.table]
        if len(names) < self.app.games[self.evening.leg.game].rules.seats[0]:
            computer = names_of([Player(COMPUTER, STAND_IN)])[0]
            computer.colour = next(each for each in type(computer.colour) if each not in (x.colour for x in names))
            names.append(computer)
        paint_portraits(canvas, names, len(names))

    def refresh_content(self) -> None:
        if self.evening.over:
            return
        evening, rows, games = self.evening, self._rows, self.app.games
        self._names, title = words.names_at(evening), games[evening.leg.game].title
        play = _("Go on with {game}", game=title) if self._under_way else _("Play {game}", game=title)
        rows["play"].show(play, hint=words.next_table(evening, self._names), verb=_("Start"))
        hint = _("This match has begun: its own menu can shorten it, or open the hands.") if self._under_way else ""
        options = " · ".join(words.options_told(games, evening.leg))
        rows["options"].show(_("Options"), options, hint or _("Change how this game is played."), _("Change"))
        people, hint = (
            listed(self._names[each] for each in evening.present or evening.names),
            _("Someone has come, or must leave."),
        )
        rows["people"].show(
            _("Who is playing"), people, hint if evening.begun else _("Change the people or the games."), _("Change")
        )
        rows["end"].display = evening.begun
        rows["end"].show(_("End the night"), hint=words.ending_warning(evening), verb=_("End the night"))

    def status(self, room: int) -> str:
        return "" if self.evening.over else words.progress(self.app.games, self.evening)

    def alarm(self) -> str:
        return still_trying(self.night.fault)

    def _change(self, evening: Evening) -> None:
        self.night.change(evening)
        self.set_focus(self._rows["play"])
        self.refresh_all()

    @on(FormRow.Chosen, "#play")
    def _play(self) -> None:
        remember_party(self.app.settings, self.evening)
        self.post_message(PlayEvening())

    @on(FormRow.Chosen, "#options")
    def _ask_options(self) -> None:
        if self._under_way:
            self.refuse(self.form.hint)
        else:
            self.ask(LegOptionsScreen(self.evening.leg), lambda chosen: self._change(self.evening.with_options(chosen)))

    def _people(self) -> dict[str, Profile]:
        """By the ids that the night knows."""
        roster = read_roster()
        return {one: roster.person(one) or Profile(one, name) for one, name in self.evening.names.items()}

    def _change_party(self, party: Party) -> None:
        evening, known = self.evening, {person.id: one for one, person in self._people().items()}
        if evening.begun:
            self._change(evening.with_people({known.get(each.id, each.id): each.name for each in party.people}))
        else:
            self._change(evening.with_games_of(plan(self.app.settings, *party)))

    @on(FormRow.Chosen, "#people")
    def _ask_people(self) -> None:
        evening, people = self.evening, self._people()
        games = None if evening.begun else [leg.game for leg in evening.legs]
        self.ask(WhoScreen([people[one] for one in evening.present], games), self._change_party)

    def welcome(self, people: Sequence[str]) -> None:
        here = {person.id: person for one, person in self._people().items() if one in self.evening.present}
        everyone = here | {person.id: person for person in map(read_roster().person, people) if person}
        if len(everyone) > len(here):
            party = Party(list(everyone.values()), [leg.game for leg in self.evening.legs])
            if self.attempt(partial(check_plan, len(everyone), party.games)):
                self._change_party(party)

    @on(FormRow.Chosen, "#end")
    def _ask_to_end(self) -> None:
        def end(_yes: bool) -> None:
            self.night.change(replace(self.evening, ended=True))
            self.post_message(OpenEvening())

        self.ask(
            ConfirmDialog(partial(words.ending_warning, self.evening), lambda: _("End the night"), costly=True), end
        )

    def action_details(self) -> None:
        self.app.push_screen(details(self.app.games, self.evening, self._names))

    def action_rules(self) -> None:
        game, leg = self.app.games[self.evening.leg.game], self.evening.leg
        self.open_book(game, "evening", game.rules.proposed_options(leg.options))
