"""How Sword is written in a record."""

from regles.field import Field, Json, fold
from regles.options import read_values
from regles.refusal import Invalid, Why
from regles.sword.model import DECK, OPTIONS, PLAYERS, Card, Cards, Deal, Foul, Move, Options, State, Verb

_CARDS = {fold(str(card)): card for card in DECK}


def read_move(text: str) -> Move:
    match fold(text).split():
        case [Verb.PASS]:
            return Move(Verb.PASS)
        case [Verb.LAY | Verb.GIVE as verb, card] if card in _CARDS:
            return Move(Verb(verb), _CARDS[card])
    raise Invalid(Why.NOT_A_MOVE, value=text, example='"lay 7D", "give KS", "pass"')


def read_options(options: Field) -> Options:
    return Options(**read_values(OPTIONS, options))


def _read_card(card: Field) -> Card:
    if found := _CARDS.get(fold(card.text())):
        return found
    raise card.refuse(Foul.NOT_A_CARD)


def _read_cards(cards: Field) -> Cards:
    return tuple(map(_read_card, cards.items()))


def read_deal(state: State, deal: Field) -> Deal:
    first = deal["first"].between(0, PLAYERS - 1)
    return Deal(first, tuple(map(_read_cards, deal["hands"].items())), _read_cards(deal["pile"]))


def write_deal(deal: Deal) -> Json:
    hands = [list(map(str, hand)) for hand in deal.hands]
    return {"first": deal.first, "hands": hands, "pile": list(map(str, deal.pile))}
