"""The forms of the analysis board: the rules, and the elements of the cells."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical

from ecrans.drawing.text import Text
from ecrans.i18n import N_, _
from ecrans.triple_triad.card_screen import CardScreen
from ecrans.triple_triad.names import kind_name
from ecrans.triple_triad.rule_chooser import RuleChooser
from ecrans.widgets.base_screen import BACK, RULES, Bindings
from ecrans.widgets.dialogs import Dialog
from ecrans.widgets.form import Form, FormRow, Stepper
from ecrans.widgets.keys import cycle
from regles.rules import with_item
from regles.triple_triad.model import CELLS, Element, Elements
from regles.triple_triad.options import Options


class RulesScreen(CardScreen[Options]):
    TITLE = N_("Analysis board · rules")
    AUTO_FOCUS = "#start"
    BINDINGS: ClassVar[Bindings] = [Binding("s", "done", N_("Continue")), RULES, BACK]

    def __init__(self, options: Options) -> None:
        super().__init__()
        self._options = options
        self._done, self._rules = FormRow(id="start"), RuleChooser(options, surprises=False)
        self.form = Form(self._done, self._rules)

    def compose_body(self) -> ComposeResult:
        yield Container(Vertical(self.form), classes="centred")

    def refresh_content(self) -> None:
        hint = _("Tick the rules of the match that you are playing elsewhere. They can be changed later.")
        self._done.show(_("Go on with these rules"), hint=hint, verb=_("Continue"))
        self._rules.show(self._options)

    def on_rule_chooser_changed(self, event: RuleChooser.Changed) -> None:
        self._options = event.options
        self.refresh_all()

    @on(FormRow.Chosen, "#start")
    def action_done(self) -> None:
        self.app.boundary()
        self.dismiss(self._options)

    def action_rules(self) -> None:
        self.open_book(self.game, self.form.topic or "analysis", self._options)


class ElementsDialog(Dialog[Elements]):
    """Leaving it keeps what has been chosen."""

    BINDINGS: ClassVar[Bindings] = [Binding("enter,escape,q", "back", N_("Done"), id="back", priority=True)]

    def __init__(self, elements: Elements, cell: int = 0) -> None:
        super().__init__(lambda: _("The elements of the cells"))
        self._elements, self._cell = elements, cell
        self._rows = [Stepper() for _cell in CELLS]
        self._form = Form(*self._rows)

    def compose_body(self) -> ComposeResult:
        yield self._form
        yield self.prompt

    def on_mount(self) -> None:
        self.set_focus(self._rows[self._cell])

    def refresh_content(self) -> None:
        for row, cell, element in zip(self._rows, CELLS, self._elements, strict=True):
            row.show(cell, kind_name(element) or "–")

    def prompt_text(self) -> Text:
        return _("Columns go a to c from the left, and rows 1 to 3 from the top.")

    def on_stepper_stepped(self, event: Stepper.Stepped) -> None:
        cell = self._rows.index(event.stepper)
        self._elements = with_item(self._elements, cell, cycle([None, *Element], self._elements[cell], event.step))
        self.refresh_all()

    def action_back(self) -> None:
        self.dismiss(self._elements)
