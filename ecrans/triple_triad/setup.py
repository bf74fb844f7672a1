"""Triple Triad's options on the setup screen: the hands, the stake, the format and the rules."""

from textual import on
from textual.app import ComposeResult

from ecrans.i18n import N_, _, listed
from ecrans.screens.options_form import TALL, OptionsForm
from ecrans.screens.setup_choices import Choices
from ecrans.triple_triad.names import EDITION_NAMES, STAKE_NAMES, rule_name
from ecrans.triple_triad.rule_chooser import RULES_A_COLUMN, RuleChooser
from ecrans.widgets.form import Stepper
from ecrans.widgets.keys import cycle
from ecrans.widgets.text import Paragraph
from jeux.triple_triad.collection.stakes import Stake
from jeux.triple_triad.collection.terms import Terms, can_stake, read_terms
from regles.field import Json
from regles.triple_triad.options import FORMATS, Options, Rule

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
_REMARKS_ROWS = 4


class TripleTriadOptions(OptionsForm):
    """What cannot be chosen now has no row. A remark at the foot says what would bring it."""

    DEFAULT_CSS = "TripleTriadOptions Paragraph { padding: 1 0 0 2; }"

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices)
        self._hands, self._stake = Stepper(id="hands", topic="decks"), Stepper(id="stake", topic="stakes")
        self._rules = RuleChooser(choices.options)
        self._remarks = Paragraph(self._remark, "dim")

    def compose(self) -> ComposeResult:
        yield from (self._hands, self._stake) if self.choices.has_terms else ()
        yield from (self._rules, self._remarks)

    @property
    def _options(self) -> Options:
        options: Options = self.choices.options
        return options

    @property
    def _someone_has_cards(self) -> bool:
        return any(each and each.cards for each in map(self.choices.profile, range(len(self.choices.seats))))

    @property
    def _terms(self) -> Terms:
        """Until someone says otherwise, people who own cards bring them, and others get fresh hands."""
        players = self.choices.players()
        chosen = read_terms(self.choices.terms, own_decks=self._someone_has_cards)
        stake = chosen.stake if can_stake(players) and chosen.stake in _STAKES else None
        if chosen.draft and not stake and Rule.RANDOM not in self._options:
            return Terms(draft=True)
        return Terms(chosen.own_decks or bool(stake), stake)

    def notes(self) -> Json:
        return self._terms.to_notes()

    def _remark(self) -> str:
        options, remarks = self._options, []
        if self.choices.has_terms and not can_stake(self.choices.players()):
            remarks.append(_("To play for cards, give both players a name, or one against the computer."))
        if left_out := [rule_name(rule) for rule in Rule if rule not in FORMATS[options.edition]]:
            edition = _(EDITION_NAMES[options.edition])
            remarks.append(_("Not in the {format} format: {rules}.", format=edition, rules=listed(left_out)))
        return " ".join(remarks)

    def most_rows(self) -> int:
        return 6 + (RULES_A_COLUMN if self.app.size.height < TALL else len(Rule)) + _REMARKS_ROWS

    def refresh_content(self) -> None:
        self._show_terms()
        self._rules.show(self._options)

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
            if not terms.own_decks and self._someone_has_cards:
                hint += " " + _("A win with borrowed cards earns no card.")
            self._hands.show(_("Hands"), name, hint)
        self._stake.display = can_stake(self.choices.players())
        self._stake.show(_("Play for cards"), _(STAKE_NAMES[stake]) if stake else _("No"), _(_STAKES[stake]))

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

    def on_rule_chooser_changed(self, event: RuleChooser.Changed) -> None:
        self.change(event.options)
