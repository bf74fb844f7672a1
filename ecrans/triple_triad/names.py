"""What Triple Triad's rules, formats, elements, types and cards are called."""

from ecrans.i18n import N_, _, language
from jeux.triple_triad.cards.catalogue import Entry, catalogue
from jeux.triple_triad.collection.stakes import Stake
from regles.triple_triad.model import ACE, Card, CardType, Element
from regles.triple_triad.options import Edition, Rule

RULE_NAMES = {
    Rule.SAME: N_("Same", "rule"),
    Rule.SAME_WALL: N_("Same Wall", "rule"),
    Rule.PLUS: N_("Plus", "rule"),
    Rule.REVERSE: N_("Reverse", "rule"),
    Rule.FALLEN_ACE: N_("Fallen Ace", "rule"),
    Rule.ELEMENTAL: N_("Elemental", "rule"),
    Rule.ASCENSION: N_("Ascension", "rule"),
    Rule.DESCENSION: N_("Descension", "rule"),
    Rule.SWAP: N_("Swap", "rule"),
    Rule.RANDOM: N_("Random", "rule"),
    Rule.OPEN: N_("Open", "rule"),
    Rule.THREE_OPEN: N_("Three Open", "rule"),
    Rule.ORDER: N_("Order", "rule"),
    Rule.CHAOS: N_("Chaos", "rule"),
    Rule.SUDDEN_DEATH: N_("Sudden Death", "rule"),
}
EDITION_NAMES = {Edition.FF8: N_("FFVIII"), Edition.FF14: N_("FFXIV"), Edition.FREE: N_("Free play")}
STAKE_NAMES = {
    Stake.ONE: N_("One", "stake"),
    Stake.DIFF: N_("Diff", "stake"),
    Stake.DIRECT: N_("Direct", "stake"),
    Stake.ALL: N_("All", "stake"),
}
# In full, and within the six columns that an overlapped card has for it.
KIND_NAMES: dict[Element | CardType, tuple[str, str]] = {
    Element.FIRE: (N_("Fire"), N_("Fire")),
    Element.ICE: (N_("Ice"), N_("Ice")),
    Element.THUNDER: (N_("Thunder"), N_("Thund.")),
    Element.EARTH: (N_("Earth"), N_("Earth")),
    Element.POISON: (N_("Poison"), N_("Poison")),
    Element.WIND: (N_("Wind"), N_("Wind")),
    Element.WATER: (N_("Water"), N_("Water")),
    Element.HOLY: (N_("Holy"), N_("Holy")),
    CardType.PRIMAL: (N_("Primal"), N_("Primal", "short")),
    CardType.SCION: (N_("Scion"), N_("Scion", "short")),
    CardType.BEASTMAN: (N_("Beastman"), N_("Beast")),
    CardType.GARLEAN: (N_("Garlean"), N_("Garl.")),
}


def rule_name(rule: Rule) -> str:
    return _(RULE_NAMES[rule])


def kind_name(kind: Element | CardType | None, *, short: bool = False) -> str:
    if not kind:
        return ""
    full, brief = KIND_NAMES[kind]
    return _(brief if short else full)


def stars(count: int | None) -> str:
    return "★" * (count or 0)


def rank_name(rank: int) -> str:
    return "A" if rank == ACE else str(rank)


def ranks_name(card: Card) -> str:
    return "-".join(map(rank_name, card.ranks))


def own_name(card: Card) -> str:
    """In the player's language if the catalogue knows the card; empty for a card with no name."""
    entry = catalogue().get(card.id) if card.id else None
    return entry.name(language()) if entry else card.name or ""


def card_name(card: Card) -> str:
    return own_name(card) or ranks_name(card)


def series_name(entry: Entry) -> str:
    edition = _(EDITION_NAMES[entry.set])
    return _("{set}, extra series", set=edition) if entry.extra else edition


def card_number(entry: Entry) -> str:
    return _("Ex. {number}", number=entry.extra) if entry.extra else _("No. {number}", number=entry.number)


def number_name(entry: Entry) -> str:
    """Its set and its number, and its level if it has one."""
    level = f" · {_('level {level}', level=entry.level)}" if entry.level else ""
    return f"{_(EDITION_NAMES[entry.set])} {card_number(entry)}{level}"


def copies_mark(copies: int) -> str:
    """In two columns. Empty for a single copy."""
    return "" if copies < 2 else f"×{copies}" if copies < 10 else "9+"


def card_details(card: Card) -> str:
    """All that is printed on a card, on one line."""
    parts = (own_name(card), ranks_name(card), stars(card.stars), kind_name(card.element), kind_name(card.type))
    return " · ".join(filter(None, parts))
