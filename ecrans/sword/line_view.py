"""Sword in words alone."""

import re
from collections.abc import Sequence

from ecrans.game_api.line_view import LineView
from ecrans.game_api.words import Names
from ecrans.i18n import N_, _, _n, listed
from ecrans.sword.advice import finishes, still_needed, would_help
from ecrans.sword.names import SIGNS, card_name, rank_name, suit_name, the_part
from jeux.sword.computer.gifts import choices
from regles.sword.model import DECK, SWORD, Card, Cards, Move, Suit, Verb, View, next_suit
from regles.sword.turn import next_player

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
        lay = _("Lay {card} on {part}.", card=card_name(move.card), part=the_part(SWORD[len(view.swords[seat])]))
        return f"{lay} {finishes(view, move)}".strip()
    gift = _("Give {card} to {other}.", card=card_name(move.card), other=names[next_player(view.swords, seat)])
    return " ".join(filter(None, (gift, still_needed(view, move.card.suit), would_help(view, move.card.suit, names))))


class SwordLineView(LineView):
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


LINE_VIEW = SwordLineView()
