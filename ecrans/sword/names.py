"""What Sword's cards, suits and parts are called."""

from ecrans.i18n import N_, _
from regles.sword.model import Card, Part, Suit

SIGNS = {Suit.DIAMONDS: "♦", Suit.CLUBS: "♣", Suit.HEARTS: "♥", Suit.SPADES: "♠"}
_SUITS = {Suit.DIAMONDS: N_("diamond"), Suit.CLUBS: N_("club"), Suit.HEARTS: N_("heart"), Suit.SPADES: N_("spade")}
_PARTS = {
    Part.GRIP: N_("grip"),
    Part.GUARD: N_("guard"),
    Part.FORTE: N_("forte"),
    Part.FOIBLE: N_("foible"),
    Part.POINT: N_("point", "sword"),
}
# With the article, which has a gender in French.
_THE_PARTS = {
    Part.GRIP: N_("the grip"),
    Part.GUARD: N_("the guard"),
    Part.FORTE: N_("the forte"),
    Part.FOIBLE: N_("the foible"),
    Part.POINT: N_("the point"),
}
_COURT = {"J": N_("J", "jack"), "Q": N_("Q", "queen"), "K": N_("K", "king")}


def suit_name(suit: Suit) -> str:
    return _(_SUITS[suit])


def part_name(part: Part) -> str:
    return _(_PARTS[part])


def the_part(part: Part) -> str:
    return _(_THE_PARTS[part])


def rank_name(card: Card) -> str:
    return _(_COURT[card.rank]) if card.rank in _COURT else card.rank


def card_name(card: Card) -> str:
    return rank_name(card) + SIGNS[card.suit]
