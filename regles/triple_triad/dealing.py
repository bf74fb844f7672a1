"""How a round of Triple Triad opens: the chance in a deal, and the checks on one."""

from collections.abc import Sequence
from random import Random

from regles.refusal import Illegal, Invalid, Why
from regles.rules import with_item
from regles.triple_triad.model import HAND, NO_ELEMENTS, SHOWN, UNSEEN, Card, Deal, Element, Foul, Slots, State
from regles.triple_triad.options import Rule

SLOTS = tuple(range(HAND))


def cards_won(state: State) -> tuple[tuple[Card, ...], ...]:
    """Each seat's cards when a round ends: those on the board in reading order, then the unplayed one."""
    return tuple(
        (*(owned.card for owned in state.board if owned and owned.owner == seat), *filter(None, hand))
        for seat, hand in enumerate(state.hands)
    )


def swapped(hands: Sequence[tuple[Card, ...]], swap: Slots) -> tuple[tuple[Card, ...], ...]:
    """Doing it again undoes it."""
    return tuple(with_item(hands[seat], swap[seat], hands[1 - seat][swap[1 - seat]]) for seat in range(2))


def deal(state: State, rng: Random, decks: Sequence[Sequence[Card]]) -> Deal:
    options, opening = state.options, state.round == 0
    first = rng.randrange(2) if opening else state.first
    swap = (rng.randrange(HAND), rng.randrange(HAND)) if opening and Rule.SWAP in options else None

    def shown(seat: int) -> Slots:
        given = [swap[seat]] if swap else []
        others = [slot for slot in SLOTS if slot not in given]
        return tuple(sorted(given + rng.sample(others, SHOWN - len(given))))

    def element() -> Element | None:
        return rng.choice(list(Element)) if rng.random() < 0.5 else None

    return Deal(
        first,
        tuple(tuple(deck) for deck in decks) if opening else cards_won(state),
        tuple(element() for _ in range(9)) if Rule.ELEMENTAL in options else None,
        swap,
        (shown(0), shown(1)) if Rule.THREE_OPEN in options else None,
        tuple(tuple(rng.sample(SLOTS, HAND)) for _ in range(2)) if Rule.CHAOS in options else None,
    )


def _needed(slots: tuple[Slots, ...] | None, field: str, rule: Rule) -> tuple[Slots, ...]:
    if slots is None:
        raise Invalid(Foul.NEEDED_BY_RULE, field, rule=rule)
    for seat, hand in enumerate(slots):
        for slot in hand:
            if hand.count(slot) > 1:
                raise Invalid(Why.TWICE, f"{field}[{seat}]", value=slot + 1)
    return slots


def _sudden_death_hands(state: State, deal: Deal) -> tuple[tuple[Card, ...], ...]:
    """A card that was never seen may now be named, and one that was seen stays known."""
    if deal.first != state.first:
        raise Illegal(Why.WRONG_OPENER, "deal.first", value=deal.first, seat=state.first)
    pairs = [list(zip(won, dealt, strict=True)) for won, dealt in zip(cards_won(state), deal.hands, strict=True)]
    for seat, hand in enumerate(pairs):
        for slot, (won, dealt) in enumerate(hand):
            if UNSEEN not in (won, dealt) and not won.plays_like(dealt):
                raise Illegal(Foul.NOT_THE_CARDS_WON, f"deal.hands[{seat}][{slot}]", ranks=list(won.ranks))
    return tuple(tuple(won if dealt == UNSEEN else dealt for won, dealt in hand) for hand in pairs)


def start(state: State, deal: Deal) -> State:
    state.check_between_rounds()
    options, hands, swap = state.options, deal.hands, None
    if state.round:
        hands = _sudden_death_hands(state, deal)
    elif Rule.SWAP in options:
        if (swap := deal.swap) is None:
            raise Invalid(Foul.NEEDED_BY_RULE, "deal.swap", rule=Rule.SWAP)
        hands = swapped(hands, swap)

    exposed: tuple[Slots, ...] = tuple((slot,) for slot in swap) if swap else ((), ())
    if Rule.OPEN in options:
        exposed = (SLOTS, SLOTS)
    elif Rule.THREE_OPEN in options:
        exposed = tuple(tuple(sorted(slots)) for slots in _needed(deal.shown, "deal.shown", Rule.THREE_OPEN))
        for seat, slot in enumerate(swap or ()):
            if slot not in exposed[seat]:
                raise Illegal(Foul.SWAP_NOT_SHOWN, f"deal.shown[{seat}]", slot=slot + 1)

    sequence: tuple[Slots, ...] | None = None
    if Rule.ORDER in options:
        sequence = (SLOTS, SLOTS)
    elif Rule.CHAOS in options:
        sequence = _needed(deal.chaos, "deal.chaos", Rule.CHAOS)

    return State(
        options=options,
        scores=(HAND, HAND),
        round=state.round + 1,
        to_move=deal.first,
        first=deal.first,
        elements=deal.elements if deal.elements and Rule.ELEMENTAL in options else NO_ELEMENTS,
        hands=hands,
        exposed=exposed,
        swap=swap,
        sequence=sequence,
    )
