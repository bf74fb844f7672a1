"""Triple Triad in the book."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from ecrans.drawing.canvas import Canvas
from ecrans.game_api.rule_book import RuleBook
from ecrans.i18n import _, listed
from ecrans.triple_triad.card import card_picture, face_of
from ecrans.triple_triad.names import EDITION_NAMES, card_name, rule_name
from jeux.triple_triad.cards.catalogue import catalogue
from regles.field import Field, Json
from regles.rules import Event, Events
from regles.triple_triad.model import (
    CELLS,
    HAND,
    Captured,
    Card,
    Cause,
    Move,
    Owned,
    Placed,
    RoundEnded,
    State,
    Triggered,
    View,
)
from regles.triple_triad.notation import write_card
from regles.triple_triad.options import EXCLUSIONS, FORMATS, Options, Rule
from regles.triple_triad.rules import RULES

# They fill each hand, after the cards that an example names.
_SPARES = (
    ("Geezard", "Funguar", "Red Bat", "Blobra", "Gesper"),
    ("Bite Bug", "Blood Soul", "Grat", "Buel", "Jelleye"),
)
_SHIFTS = (Rule.ELEMENTAL, Rule.ASCENSION, Rule.DESCENSION)
_COMBO_STARTERS = (Rule.SAME, Rule.PLUS)


def _card(name: str) -> Card:
    """By its English name. Where both sets have it, "Ifrit" is FFVIII's and "ff14 Ifrit" the other."""
    entries = catalogue().values()
    return next(entry.card for entry in entries if name in (entry.names["en"], f"{entry.set} {entry.names['en']}"))


def _dealt(written: Json, rules: Sequence[str]) -> State:
    named = zip(written["hands"], _SPARES, strict=True)
    hands = [[write_card(_card(name)) for name in (*hand, *spares)[:HAND]] for hand, spares in named]
    blank = RULES.new(2, Options.of(map(Rule, rules)))
    return RULES.start(blank, RULES.read_deal(blank, Field(written | {"first": 0, "hands": hands})))


def _explaining(options: Options, event: Event) -> list[str]:
    shifts: list[str] = [rule for rule in _SHIFTS if rule in options]
    match event:
        case Triggered(by=by, contacts=contacts):
            return [Rule.SAME_WALL, by.value] if any(contact.cell is None for contact in contacts) else [by.value]
        case Captured(by=Cause.BASIC | Cause.COMBO):
            twists = {Rule.FALLEN_ACE: event.upset, Rule.REVERSE: Rule.REVERSE in options}
            causes = [*(rule for rule, acted in twists.items() if acted), *(shifts if event.shifted else ())]
            return ["combo", *causes] if event.by is Cause.COMBO else [*causes, "capture"]
        case Placed(shift=shift) if shift:
            return shifts
        case RoundEnded(sudden_death=again):
            return [Rule.SUDDEN_DEATH, "winning"] if again else ["winning"]
    return []


class TripleTriadRuleBook(RuleBook):
    def position(self, written: Json) -> State:
        # A Swap is left for the example's "deal" step to make.
        state = _dealt(written, [rule for rule in written.get("rules", ()) if rule != Rule.SWAP])
        sides = (written.get("blue", {}), written.get("orange", {}))
        owned = {cell: Owned(_card(name), seat) for seat, cards in enumerate(sides) for cell, name in cards.items()}
        left = (HAND - len(owned) // 2, HAND - (len(owned) + 1) // 2)
        return replace(
            state,
            first=len(owned) % 2,
            board=tuple(map(owned.get, CELLS)),
            hands=tuple(hand[:held] + (None,) * (HAND - held) for hand, held in zip(state.hands, left, strict=True)),
            scores=tuple(len(cards) + held for cards, held in zip(sides, left, strict=True)),
        )

    def piece(self, state: State, move: Move) -> Canvas:
        return card_picture(face_of(state.hands[0][move.slot], 0))

    def deal(self, state: State, written: Json, names: Sequence[str]) -> tuple[State, str]:
        if state.to_move is None:
            dealt = RULES.start(state, RULES.deal(state, Random(0)))
            cards = [card for card in dealt.hands[0] if card]
            return dealt, _("{name} now holds {cards}.", name=names[0], cards=listed(map(card_name, cards)))
        dealt = _dealt(written, written["rules"])
        got = (dealt.hands[seat][slot] for seat, slot in enumerate(dealt.swap or ()))
        told = (_("{name} receives {card}.", name=names[seat], card=card_name(c)) for seat, c in enumerate(got) if c)
        return dealt, " ".join(told)

    def behind(self, view: View, events: Events) -> list[str]:
        if not events:
            return [Rule.SUDDEN_DEATH] if view.round > 1 else [Rule.SWAP] if view.swap else []
        # The end of a round comes first, and the card's own bonus after what it took.
        ended = [event for event in events if isinstance(event, RoundEnded) and event.sudden_death]
        return [key for event in (*ended, *events[1:], events[0]) for key in _explaining(view.options, event)]

    def in_force(self, view: View) -> list[str]:
        combo = ["combo"] if any(rule in view.options for rule in _COMBO_STARTERS) else []
        return [*view.options.rules, *combo, "capture", "winning"]

    def facts(self, key: str) -> list[str]:
        if key not in tuple(Rule):
            return []
        formats = ", ".join(_(EDITION_NAMES[edition]) for edition, rules in FORMATS.items() if key in rules)
        rivals = [rule_name(rule) for group in EXCLUSIONS if key in group for rule in group if rule != key]
        facts = [_("Formats: {formats}", formats=formats)]
        return [*facts, _("Never together with: {rules}", rules=", ".join(rivals))] if rivals else facts


RULE_BOOK = TripleTriadRuleBook()
