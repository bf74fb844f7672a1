"""Triple Triad's options on the setup screen: the hands, the stake, the format and the rules."""

from random import Random
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.containers import Container, VerticalGroup
from textual.widgets import Checkbox

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import wrap
from ecrans.i18n import N_, _, listed
from ecrans.screens.options_form import OptionsForm
from ecrans.screens.setup_choices import Choices
from ecrans.triple_triad.names import EDITION_NAMES, STAKE_NAMES, rule_name
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.form import FormRow, Stepper, TickBox, cycle
from ecrans.widgets.keys import arrows
from ecrans.widgets.layout import set_size, show_if
from ecrans.widgets.picture import Picture
from jeux.profiles.seats import seated
from jeux.triple_triad.collection.stakes import Stake
from jeux.triple_triad.collection.terms import Terms, can_stake, read_terms
from jeux.triple_triad.presets import REGIONS, region_of, surprise
from regles.field import Json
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
_STAKES = {
    None: N_("Nobody loses a card. A profile earns one by winning with its own cards, unaided."),
    Stake.ONE: N_("The winner picks one of the loser's cards. Resigning counts as losing."),
    Stake.DIFF: N_("The winner picks as many cards as the gap between the scores. Resigning costs all five."),
    Stake.DIRECT: N_("Each player keeps the cards that end in their colour. Resigning costs all five."),
    Stake.ALL: N_("The winner takes all five of the loser's cards. Resigning counts as losing."),
}
_HANDS = {
    Terms(): (N_("Fresh hands"), N_("Two hands of matched strength are dealt.")),
    Terms(own_decks=True): (N_("Own decks"), N_("Each player picks a deck.")),
    Terms(draft=True): (N_("Draft"), N_("Players take turns to pick from twelve cards, face up.")),
}
_COLUMN = 5  # rules in a column, when the window is too short for one list
_REMARKS_WIDTH, _REMARKS_ROWS = 76, 4


def _rivals(rule: Rule) -> list[Rule]:
    return [other for group in EXCLUSIONS if rule in group for other in group if other is not rule]


class RuleBoxes(Container):
    BINDINGS: ClassVar[Bindings] = [*arrows("left right", "next_column")]

    def action_next_column(self, right: int, _down: int) -> None:
        columns = [[box for box in column.children if box.display] for column in self.children]
        for index, boxes in enumerate(columns):
            if self.screen.focused in boxes and self.has_class("-columns"):
                others = columns[(index + right) % len(columns)]
                self.screen.set_focus(others[min(boxes.index(self.screen.focused), len(others) - 1)])
                return


class TripleTriadOptions(OptionsForm):
    """What cannot be chosen now has no row. A remark at the foot says what would bring it."""

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices)
        self._hands, self._stake = Stepper(id="hands", topic="decks"), Stepper(id="stake", topic="stakes")
        self._format, self._preset = Stepper(id="format", topic="formats"), Stepper(id="preset", topic="formats")
        self._surprise = FormRow(id="surprise", topic="formats")
        self._boxes = {rule: TickBox(topic=rule) for rule in Rule}
        boxes = list(self._boxes.values())
        self._rules = RuleBoxes(*(VerticalGroup(*boxes[at : at + _COLUMN]) for at in range(0, len(boxes), _COLUMN)))
        self._remarks = Picture(self._paint_remarks, id="remarks")

    def compose(self) -> ComposeResult:
        yield from (self._hands, self._stake, self._format, self._preset, self._surprise, self._rules, self._remarks)

    @property
    def _options(self) -> Options:
        options: Options = self.choices.options
        return options

    @property
    def _terms(self) -> Terms:
        """Until someone says otherwise, guests get fresh hands and a profile brings its own cards."""
        players = self.choices.players()
        chosen = read_terms(self.choices.terms, own_decks=bool(seated(players)))
        stake = chosen.stake if can_stake(players) and chosen.stake in _STAKES else None
        if chosen.draft and not stake and Rule.RANDOM not in self._options:
            return Terms(draft=True)
        return Terms(chosen.own_decks or bool(stake), stake)

    def notes(self) -> Json:
        return self._terms.to_notes()

    def _remark(self) -> str:
        options, remarks = self._options, []
        if not can_stake(self.choices.players()):
            remarks.append(_("Playing for cards takes two profiles, or a profile and the computer."))
        if left_out := [rule_name(rule) for rule in Rule if rule not in FORMATS[options.edition]]:
            edition = _(EDITION_NAMES[options.edition])
            remarks.append(_("Not in the {format} format: {rules}.", format=edition, rules=listed(left_out)))
        return " ".join(remarks)

    def _paint_remarks(self, canvas: Canvas) -> None:
        canvas.area(2, 1).paragraph(0, self._remark(), "dim")

    def refresh_content(self, room: int) -> int:
        self._show_terms()
        self._show_presets()
        self._show_rules()
        remarks = 1 + len(wrap(self._remark(), _REMARKS_WIDTH)) if self._remark() else 0
        set_size(self._remarks, height=remarks)
        self._remarks.redraw()
        # By the longest list, so that the rules keep their places from one format to the next.
        columns = room < 9 + len(Rule)
        self._rules.set_class(columns, "-columns")
        return 6 + (_COLUMN if columns else len(Rule)) + _REMARKS_ROWS

    def _show_terms(self) -> None:
        terms, stake = self._terms, self._terms.stake
        self._hands.topic = "draft" if terms.draft else "decks"
        # The row stays when there is no choice, or the rows below would move from under the pointer.
        if Rule.RANDOM in self._options:
            self._hands.show(_("Hands"), rule_name(Rule.RANDOM), _("Under Random, nobody picks a deck."))
        elif stake:
            self._hands.show(_("Hands"), _("Own decks"), _("The cards at stake come from the collections."))
        else:
            name, hint = map(_, _HANDS[terms])
            if not terms.own_decks and seated(self.choices.players()):
                hint += " " + _("A win with borrowed cards earns no card.")
            self._hands.show(_("Hands"), name, hint)
        show_if(self._stake, can_stake(self.choices.players()))
        self._stake.show(_("Play for cards"), _(STAKE_NAMES[stake]) if stake else _("No"), _(_STAKES[stake]))

    def _show_presets(self) -> None:
        options, region = self._options, region_of(self._options)
        self._format.show(_("Format"), _(EDITION_NAMES[options.edition]), _(_FORMATS[options.edition]))
        ticked = _("Ticked: {rules}.", rules=", ".join(map(rule_name, options.rules))) if options.rules else ""
        name = _(_REGIONS[region]) if region else _("Your own") if options.rules else _("None")
        self._preset.show(_("Preset"), name, ticked or _("The rules of a region of Final Fantasy VIII."))
        self._surprise.show(_("Surprise me"), _("Draws a few rules that go together"), ticked, _("Confirm"))

    def _show_rules(self) -> None:
        for rule, box in self._boxes.items():
            show_if(box, rule in FORMATS[self._options.edition])
            summary = _(SUMMARIES[rule])
            rivals = (
                _("It takes the place of {rule}.", rule=rule_name(r)) for r in _rivals(rule) if r in self._options
            )
            box.show(rule_name(rule), rule in self._options, summary, " ".join((f"{summary}.", *rivals)))

    def _change_terms(self, **changes: object) -> None:
        self.choices.terms = self.choices.terms | changes
        self.post_message(self.Changed())

    @on(Stepper.Stepped, "#hands")
    def _step_hands(self, event: Stepper.Stepped) -> None:
        if Rule.RANDOM not in self._options and not self._terms.stake:
            following = cycle(list(_HANDS), self._terms, event.step)
            self._change_terms(own_decks=following.own_decks, draft=following.draft)

    @on(Stepper.Stepped, "#stake")
    def _step_stake(self, event: Stepper.Stepped) -> None:
        self._change_terms(stake=cycle(list(_STAKES), self._terms.stake, event.step))

    @on(Stepper.Stepped, "#format")
    def _step_format(self, event: Stepper.Stepped) -> None:
        self.change(self._options.in_format(cycle(list(_FORMATS), self._options.edition, event.step)))

    @on(Stepper.Stepped, "#preset")
    def _step_preset(self, event: Stepper.Stepped) -> None:
        following = cycle([None, *REGIONS], region_of(self._options), event.step)
        self.change(REGIONS[following] if following else Options())

    @on(FormRow.Chosen, "#surprise")
    def _draw_rules(self) -> None:
        self.change(surprise(self._options, Random()))

    def on_checkbox_changed(self, event: Checkbox.Changed) -> None:
        rule = next(rule for rule, box in self._boxes.items() if box is event.checkbox)
        others = (other for other in self._options.rules if other not in _rivals(rule))
        self.change(Options.of(others, self._options.edition).toggled(rule))
