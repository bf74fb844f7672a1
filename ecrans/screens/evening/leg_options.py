"""The options of the game that a games night plays next."""

from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.containers import Container

from ecrans.i18n import N_, _
from ecrans.screens.options_form import HEIGHTS, OptionsForm
from ecrans.screens.setup_choices import Choices
from ecrans.widgets.base_screen import BACK, RULES, BaseScreen, Bindings
from ecrans.widgets.form import Form, FormRow
from jeux.evening.model import Leg
from jeux.registry import game_named
from regles.field import Json


class LegOptionsScreen(BaseScreen[Json]):
    """However it is left, it answers with the options as they then are."""

    TITLE = N_("{game} · options")
    CSS_PATH = Path(__file__).with_name("evening.tcss")
    AUTO_FOCUS = "#start"
    VERTICAL_BREAKPOINTS = HEIGHTS
    BINDINGS: ClassVar[Bindings] = [RULES, BACK]

    def __init__(self, leg: Leg) -> None:
        super().__init__()
        self.game, self._choices = self.app.games[leg.game], Choices(game_named(leg.game), self.app.settings)
        self._choices.options, self._choices.has_terms = self.game.rules.proposed_options(leg.options), False
        self._done = FormRow(id="start")
        self._options: OptionsForm = self.game.options_form(self._choices)
        self.form = Form(self._done, self._options)

    def compose_body(self) -> ComposeResult:
        yield Container(self.form, classes="centred")

    def refresh_content(self) -> None:
        self._done.show(_("Done"), hint=_(self.game.pitch), verb=_("Done"))
        self._options.refresh_content()

    def on_options_form_changed(self) -> None:
        self.refresh_all()

    @on(FormRow.Chosen, "#start")
    def action_back(self) -> None:
        self.dismiss(self.game.rules.write_options(self._choices.options, every=True))

    def action_rules(self) -> None:
        self.open_book(self.game, self.form.topic, self._choices.options)
