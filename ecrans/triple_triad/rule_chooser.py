"""The rows of a form that choose Triple Triad's format and rules."""

from random import Random
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.containers import Container, VerticalGroup
from textual.message import Message

from ecrans.i18n import N_, _
from ecrans.triple_triad.names import EDITION_NAMES, rule_name
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.form import FormRow, Stepper, TickBox
from ecrans.widgets.keys import arrows, cycle
from jeux.triple_triad.presets import REGIONS, region_of, surprise
from regles.triple_triad.options import EXCLUSIONS, FORMATS, Edition, Options, Rule

SUMMARIES = {
    Rule.SAME: N_("Two sides equal to their neighbours take them"),
    Rule.SAME_WALL: N_("For Same, the edge of the grid counts as an A"),
    Rule.PLUS: N_("Two sides that give the same sum take the cards"),
    Rule.REVERSE: N_("The lower rank wins"),
    Rule.FALLEN_ACE: N_("A 1 takes an A"),
    Rule.ELEMENTAL: N_("Cells give +1 to their element, −1 to the rest"),
    Rule.ASCENSION: N_("Each card of a type laid gives that type +1"),
    Rule.DESCENSION: N_("Each card of a type laid gives that type −1"),
    Rule.SWAP: N_("The two hands trade one card at the start"),
    Rule.RANDOM: N_("Your hand is drawn from your collection"),
    Rule.OPEN: N_("Both hands are face up"),
    Rule.THREE_OPEN: N_("Three cards of each hand are face up"),
    Rule.ORDER: N_("Cards are played in the order of the hand"),
    Rule.CHAOS: N_("Each turn, chance picks the card to play"),
    Rule.SUDDEN_DEATH: N_("A draw is replayed with the cards won"),
}
_FORMATS = {
    Edition.FREE: N_("Every rule, and the cards of both games."),
    Edition.FF8: N_("The cards and rules of Final Fantasy VIII."),
    Edition.FF14: N_("The cards and rules of Final Fantasy XIV."),
}
_REGIONS = {
    "balamb": N_("Balamb"),
    "galbadia": N_("Galbadia"),
    "dollet": N_("Dollet"),
    "fishermans_horizon": N_("Fisherman's Horizon"),
    "trabia": N_("Trabia"),
    "centra": N_("Centra"),
    "esthar": N_("Esthar"),
    "lunar_gate": N_("Lunar Gate"),
}
RULES_A_COLUMN = 5  # when the window is too short for one list


def _rivals(rule: Rule) -> list[Rule]:
    return [other for group in EXCLUSIONS if rule in group for other in group if other is not rule]


class RuleBoxes(Container):
    DEFAULT_CSS = "RuleBoxes { height: auto; margin-top: 1; } .-short RuleBoxes { layout: horizontal; }"
    SCOPED_CSS = False
    BINDINGS: ClassVar[Bindings] = [*arrows("left right", "next_column")]

    def action_next_column(self, right: int, _down: int) -> None:
        columns = [[box for box in column.children if box.display] for column in self.children]
        for index, boxes in enumerate(columns):
            if self.screen.focused in boxes and self.screen.has_class("-short"):
                others = columns[(index + right) % len(columns)]
                self.screen.set_focus(others[min(boxes.index(self.screen.focused), len(others) - 1)])
                return


class RuleChooser(VerticalGroup):
    class Changed(Message):
        def __init__(self, options: Options) -> None:
            super().__init__()
            self.options = options

    def __init__(self, options: Options, *, surprises: bool = True) -> None:
        super().__init__()
        self._options = options
        self._format, self._preset = Stepper(id="format", topic="formats"), Stepper(id="preset", topic="formats")
        self._surprise = FormRow(id="surprise", topic="formats")
        self._surprise.display = surprises
        self._boxes = {rule: TickBox(topic=rule) for rule in Rule}
        boxes = list(self._boxes.values())
        self._rules = RuleBoxes(
            *(VerticalGroup(*boxes[at : at + RULES_A_COLUMN]) for at in range(0, len(boxes), RULES_A_COLUMN))
        )

    def compose(self) -> ComposeResult:
        yield from (self._format, self._preset, self._surprise, self._rules)

    def show(self, options: Options) -> None:
        self._options = options
        self._show_presets()
        self._show_rules()

    def _show_presets(self) -> None:
        options, region = self._options, region_of(self._options)
        self._format.show(_("Format"), _(EDITION_NAMES[options.edition]), _(_FORMATS[options.edition]))
        ticked = _("Ticked: {rules}.", rules=", ".join(map(rule_name, options.rules))) if options.rules else ""
        name = _(_REGIONS[region]) if region else _("Your own") if options.rules else _("None")
        self._preset.show(_("Preset"), name, ticked or _("The rules of a region of Final Fantasy VIII."))
        self._surprise.show(_("Surprise me"), _("Draws a few rules that go together"), ticked, _("Confirm"))

    def _show_rules(self) -> None:
        for rule, box in self._boxes.items():
            box.display = rule in FORMATS[self._options.edition]
            summary = _(SUMMARIES[rule])
            rivals = (
                _("It takes the place of {rule}.", rule=rule_name(r)) for r in _rivals(rule) if r in self._options
            )
            box.ticked = rule in self._options
            box.show(rule_name(rule), summary, " ".join((f"{summary}.", *rivals)))

    @on(Stepper.Stepped, "#format")
    def _step_format(self, event: Stepper.Stepped) -> None:
        edition = cycle(list(_FORMATS), self._options.edition, event.step)
        self.post_message(self.Changed(self._options.in_format(edition)))

    @on(Stepper.Stepped, "#preset")
    def _step_preset(self, event: Stepper.Stepped) -> None:
        following = cycle([None, *REGIONS], region_of(self._options), event.step)
        self.post_message(self.Changed(REGIONS[following] if following else Options()))

    @on(FormRow.Chosen, "#surprise")
    def _draw_rules(self) -> None:
        self.post_message(self.Changed(surprise(self._options, Random())))

    @on(FormRow.Chosen, "TickBox")
    def _toggle(self, event: FormRow.Chosen) -> None:
        rule = next(rule for rule, box in self._boxes.items() if box is event.row)
        others = (other for other in self._options.rules if other not in _rivals(rule))
        self.post_message(self.Changed(Options.of(others, self._options.edition).toggled(rule)))
