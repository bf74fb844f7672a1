"""Triple Triad's rows on the setup screen: the format, then the rules."""

from collections.abc import Callable
from functools import partial
from random import Random

from ecrans.language import N_, _
from ecrans.setup.rows import turned
from ecrans.triple_triad.names import EDITION_NAMES, rule_name
from ecrans.ui.menu import Row
from jeux.triple_triad.presets import REGIONS, region_of, surprise
from regles.triple_triad.options import Clash, Edition, Options, Rule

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


def _preset_rows(options: Options, change: Callable[[Options], object]) -> list[Row]:
    region = region_of(options)
    ticked = _("Ticked: {rules}.", rules=", ".join(map(rule_name, options.rules))) if options.rules else ""

    def change_region(step: int) -> None:
        following = turned([None, *REGIONS], region, step)
        change(REGIONS[following] if following else Options())

    name = _(_REGIONS[region]) if region else _("Your own") if options.rules else _("None")
    hint = ticked or _("The rules of a region of Final Fantasy VIII.")
    return [
        Row(_("Preset"), None, name, change_region, hint, topic="formats"),
        Row(
            _("Surprise me"),
            lambda: change(surprise(options, Random())),
            _("Draws a few rules that go together"),
            hint=ticked,
            topic="formats",
        ),
    ]


def _rule_row(options: Options, change: Callable[[Options], object], rule: Rule) -> Row:
    label, summary = f"[{'x' if rule in options else ' '}] {rule_name(rule)}", _(SUMMARIES[rule])
    obstacle = options.obstacle(rule)
    if obstacle is None:
        verb = _("Untick") if rule in options else _("Tick")
        return Row(label, lambda: change(options.toggled(rule)), summary, hint=f"{summary}.", verb=verb, topic=rule)
    if obstacle.reason is Clash.EXCLUDED:
        reason = _("Cannot be played with {rule}", rule=rule_name(Rule(str(obstacle.facts["other"]))))
    else:
        reason = _("Not in the {format} format", format=_(EDITION_NAMES[options.edition]))
    label = f"[-] {rule_name(rule)}"
    return Row(label, partial(change, options), reason, hint=f"{reason}. {summary}.", greyed=True, topic=rule)


def rows(options: Options, change: Callable[[Options], object]) -> list[Row]:
    def change_format(step: int) -> None:

        change(options.in_format(turned(list(_FORMATS), options.edition, step)))

    name, hint = _(EDITION_NAMES[options.edition]), _(_FORMATS[options.edition])
    return [
        Row(_("Format"), None, name, change_format, hint, topic="formats"),
        *_preset_rows(options, change),
        *(_rule_row(options, change, rule) for rule in Rule),
    ]
