"""Sword's refusals in words."""

from enum import Enum

from ecrans.i18n import N_
from ecrans.sword.names import card_name, suit_name, the_part
from regles.sword.model import Card, Foul, Part, Suit

REASONS: dict[Enum, str] = {
    Foul.NOT_A_CARD: N_('{value} is not a card; cards are written like "7D" or "10S"'),
    Foul.NOT_IN_HAND: N_("{card} is not in the player's hand"),
    Foul.MUST_LAY: N_("a {suit} is in hand, so it must be laid on {part} first"),
    Foul.NO_LAY_TO_OPEN: N_("the opener lays no card in the first turn"),
    Foul.ONE_LAY_A_TURN: N_("only one card is laid in a turn"),
    Foul.WRONG_SUIT: N_("{part} needs a {suit}, not {card}"),
    Foul.SUIT_KEPT: N_("a {suit} may not be given once {part} is finished"),
    Foul.MUST_GIVE: N_("a player who can give a card may not pass"),
}


def named(facts: dict[str, object], at_table: bool) -> dict[str, object]:
    """The facts of a refusal, in the player's language."""
    names = {name: suit_name(fact) for name, fact in facts.items() if isinstance(fact, Suit)}
    names |= {name: the_part(fact) for name, fact in facts.items() if isinstance(fact, Part)}
    names |= {name: card_name(fact) for name, fact in facts.items() if isinstance(fact, Card) and at_table}
    return facts | names
