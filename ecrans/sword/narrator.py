"""Sword in words alone."""

import re
from collections.abc import Sequence

from ecrans.i18n import N_, _, _n, listed
from ecrans.narrator import Narrator
from ecrans.sword.names import SIGNS, card_name, rank_name, suit_name, the_part
from ecrans.sword.words import WORDS
from ecrans.wording.words import Names
from jeux.sword.computer.gifts import choices, needed_suits
from regles.sword.model import DECK, SWORD, Card, Cards, Gold, Move, Suit, Verb, View, next_suit
from regles.sword.turn import next_player, preview

_COURT = {"A": N_("the ace"), "J": N_("the jack"), "Q": N_("the queen"), "K": N_("the king")}
_CARDS = {
    Suit.DIAMONDS: N_("{rank} of diamonds"),
    Suit.CLUBS: N_("{rank} of clubs"),
    Suit.HEARTS: N_("{rank} of hearts"),
    Suit.SPADES: N_("{rank} of spades"),
}
_SIGNED = re.compile(f"(?:10|[0-9A-Z])?[{''.join(SIGNS.values())}]")


def _counts(cards: Cards) -> str:
    counts = {suit: sum(card.suit is suit for card in cards) for suit in Suit}
    told = {
        Suit.DIAMONDS: _n("{count} diamond", "{count} diamonds", counts[Suit.DIAMONDS]),
        Suit.CLUBS: _n("{count} club", "{count} clubs", counts[Suit.CLUBS]),
        Suit.HEARTS: _n("{count} heart", "{count} hearts", counts[Suit.HEARTS]),
        Suit.SPADES: _n("{count} spade", "{count} spades", counts[Suit.SPADES]),
    }
    return listed(told[suit] for suit in Suit if counts[suit]) if cards else _("no cards")


def _sword(name: str, sword: Cards) -> str:
    if not (suit := next_suit(sword)):
        return _("{name} has finished a sword.", name=name)
    facts = {"laid": len(sword), "count": len(SWORD), "suit": suit_name(suit), "part": the_part(SWORD[len(sword)])}
    return _("{name} has laid {laid} of {count}, and needs a {suit} for {part}.", name=name, **facts)


def _told(view: View, move: Move, names: Names) -> str:
    seat = view.mover()
    if not move.card:
        return _("Pass: no card in hand may be given.")
    if move.verb is Verb.LAY:
        told = [_("Lay {card} on {part}.", card=card_name(move.card), part=the_part(SWORD[len(view.swords[seat])]))]
        gold = (WORDS.amount(event.coins) for event in preview(view, move) if isinstance(event, Gold))
        return " ".join((*told, *(_("This finishes your sword, for {gold}!", gold=coins) for coins in gold)))
    other, suit = next_player(view.swords, seat), move.card.suit
    told = [_("Give {card} to {other}.", card=card_name(move.card), other=names[other])]
    if suit in needed_suits(view.hands[seat] or (), view.swords[seat]):
        told.append(_("Your sword still needs this {suit}!", suit=suit_name(suit)))
    if suit is next_suit(view.swords[other]):
        told.append(_("A {suit} would help {name}!", suit=suit_name(suit), name=names[other]))
    return " ".join(told)


class SwordNarrator(Narrator):
    example = "give 7D"

    def board(self, view: View, names: Names) -> list[str]:
        lines = []
        for seat, (name, hand) in enumerate(zip(names, view.hands, strict=True)):
            held = _n("{count} card", "{count} cards", view.hand_sizes[seat]) if hand is None else _counts(hand)
            lines.append(f"{_sword(name, view.swords[seat])} {_('In hand: {cards}.', cards=held)}")
        return [*lines, _n("{count} card is in the pile.", "{count} cards are in the pile.", view.pile_size)]

    def hand(self, view: View, seat: int) -> list[str]:
        return [_("You hold {cards}.", cards=_counts(view.hands[seat] or ()))]

    def moves(self, view: View, legal: Sequence[Move], names: Names) -> list[tuple[Move, str]]:
        """One for each suit, since ranks never matter, and a spare card first."""
        return [(move, _told(view, move, names)) for move in list(choices(view).values()) or legal]

    def spoken(self, text: str) -> str:
        words = {sign: suit_name(suit) for suit, sign in SIGNS.items()}
        words |= {card_name(card): _spoken(card) for card in DECK}
        return _SIGNED.sub(lambda found: words.get(found[0]) or f"{found[0][:-1]} {words[found[0][-1]]}", text)


def _spoken(card: Card) -> str:
    """French gives a queen another article than a king, so each court card comes with its own."""
    rank = _(_COURT[card.rank]) if card.rank in _COURT else _("the {number}", number=rank_name(card))
    return _(_CARDS[card.suit], rank=rank)


NARRATOR = SwordNarrator()
