"""How Triple Triad is written in a record."""

import re

from regles.field import Field, Json, fold
from regles.refusal import Invalid, Why
from regles.triple_triad.model import (
    ACE,
    CELLS,
    HAND,
    SHOWN,
    UNSEEN,
    Card,
    CardType,
    Deal,
    Element,
    Foul,
    Move,
    Slots,
    State,
)
from regles.triple_triad.options import OPTIONS, Options, Rule

LABEL_LIMIT = 60
_RANKS = re.compile(r"\s*[-–]\s*".join([r"([0-9]+|a)"] * 4))
_MOVE = re.compile(r"([1-5])\s+([a-c][1-3])")


def read_move(text: str) -> Move:
    found = _MOVE.fullmatch(fold(text))
    if not found:
        raise Invalid(Why.NOT_A_MOVE, value=text, example='"1 a1" … "5 c3"')
    return Move(int(found[1]) - 1, CELLS.index(found[2]))


def read_options(options: Field) -> Options:
    options.keys(OPTIONS)
    return Options.of(OPTIONS["rules"].read(options), OPTIONS["edition"].read(options))


def _read_rank(rank: Field) -> int:
    if isinstance(rank.value, str) and fold(rank.value).isalpha():
        if fold(rank.value) != "a":
            raise rank.refuse(Foul.NOT_A_RANK)
        return ACE
    return rank.between(1, ACE)


def ranks_in(text: str) -> list[str] | None:
    """The four ranks of "9-6-2-8", still to be checked. None for other text, such as a name."""
    found = _RANKS.fullmatch(fold(text))
    return list(found.groups()) if found else None


def read_card(card: Field) -> Card:
    if card.absent:
        return UNSEEN
    if isinstance(card.value, str) and (ranks := ranks_in(card.value)):
        return Card(tuple(_read_rank(Field(rank, card.path)) for rank in ranks))
    element, kind, identifier, name, stars = (card[key] for key in ("element", "type", "id", "name", "stars"))
    return Card(
        tuple(_read_rank(rank) for rank in card["ranks"].exactly(4)),
        None if element.absent else element.keyword(Element),
        None if kind.absent else kind.keyword(CardType),
        None if identifier.absent else fold(identifier.label(LABEL_LIMIT))[:LABEL_LIMIT],
        None if name.absent else name.label(LABEL_LIMIT),
        None if stars.absent else stars.between(1, 5),
    )


def write_card(card: Card) -> Json:
    known = {"element": card.element, "type": card.type, "id": card.id, "name": card.name}
    written: Json = {"ranks": list(card.ranks)} | {key: str(value) for key, value in known.items() if value is not None}
    return written if card.stars is None else written | {"stars": card.stars}


def _read_slots(slots: Field, fewest: int, most: int) -> Slots:
    return tuple(slot.between(1, HAND) - 1 for slot in slots.items(fewest, most))


def _read_slots_by_hand(hands: Field, fewest: int, most: int) -> tuple[Slots, ...] | None:
    return None if hands.absent else tuple(_read_slots(slots, fewest, most) for slots in hands.exactly(2))


def read_deal(state: State, deal: Field) -> Deal:
    """A field whose rule is off is not even looked at."""
    options = state.options
    elements = None
    if Rule.ELEMENTAL in options:
        cells = deal["elements"].otherwise({})
        marked = cells.keys(CELLS)
        elements = tuple(cells[cell].keyword(Element) if cell in marked else None for cell in CELLS)
    swapping = Rule.SWAP in options and state.round == 0 and not deal["swap"].absent
    return Deal(
        deal["first"].between(0, 1),
        tuple(tuple(read_card(card) for card in hand.exactly(HAND)) for hand in deal["hands"].exactly(2)),
        elements,
        _read_slots(deal["swap"], 2, 2) if swapping else None,
        _read_slots_by_hand(deal["shown"], SHOWN, SHOWN) if Rule.THREE_OPEN in options else None,
        _read_slots_by_hand(deal["chaos"], 0, HAND) if Rule.CHAOS in options else None,
    )


def write_deal(deal: Deal) -> Json:
    cards = [[None if card == UNSEEN else write_card(card) for card in hand] for hand in deal.hands]
    written: Json = {"first": deal.first, "hands": cards}
    if deal.elements is not None:
        written["elements"] = {CELLS[cell]: element.value for cell, element in enumerate(deal.elements) if element}
    if deal.swap:
        written["swap"] = [slot + 1 for slot in deal.swap]
    for key, hands in (("shown", deal.shown), ("chaos", deal.chaos)):
        if hands:
            written[key] = [[slot + 1 for slot in slots] for slots in hands]
    return written
