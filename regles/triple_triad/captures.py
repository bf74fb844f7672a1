"""What a placed card takes: Same and Plus, then the basic rule, then the Combo."""

from collections import Counter
from collections.abc import Iterator

from regles.rules import Event
from regles.triple_triad.model import (
    ACE,
    NEIGHBOURS,
    Board,
    Captured,
    Card,
    CardType,
    Cause,
    Contact,
    Element,
    Elements,
    Move,
    Owned,
    Placed,
    Triggered,
    facing,
)
from regles.triple_triad.options import Options, Rule


def type_counts(board: Board) -> Counter[CardType]:
    return Counter(owned.card.type for owned in board if owned and owned.card.type)


def shift(options: Options, board: Board, card: Card, element: Element | None = None) -> int:
    """What is added to each rank of `card`, on a cell with this element, while `board` is as it is."""
    if Rule.ELEMENTAL in options and element:
        return 1 if card.element == element else -1
    if card.type and (Rule.ASCENSION in options or Rule.DESCENSION in options):
        count = type_counts(board)[card.type]
        return count if Rule.ASCENSION in options else -count
    return 0


def effective(card: Card, by: int) -> tuple[int, ...]:
    return tuple(max(1, min(ACE, rank + by)) for rank in card.ranks) if by else card.ranks


def outranks(options: Options, rank: int, against: int) -> bool:
    return rank < against if Rule.REVERSE in options else rank > against


def upsets(options: Options, rank: int, against: int) -> bool:
    """Fallen Ace: the weakest rank takes the strongest."""
    return Rule.FALLEN_ACE in options and (rank, against) == ((ACE, 1) if Rule.REVERSE in options else (1, ACE))


def _triggers(options: Options, board: Board, card: Card, cell: int) -> Iterator[Triggered]:
    contacts, walls = [], []
    for side, beyond in enumerate(NEIGHBOURS[cell]):
        if beyond is None:
            walls.append(Contact(side, None, card.ranks[side], ACE))
        elif neighbour := board[beyond]:
            contacts.append(Contact(side, beyond, card.ranks[side], neighbour.card.ranks[facing(side)]))
    if Rule.SAME in options:
        equal = [contact for contact in contacts if contact.rank == contact.against]
        if len(equal) == 1 and Rule.SAME_WALL in options:
            equal += [wall for wall in walls if wall.rank == ACE]
        if len(equal) >= 2:
            yield Triggered(Cause.SAME, cell, tuple(equal))
    if Rule.PLUS in options:
        by_sum: dict[int, list[Contact]] = {}
        for contact in contacts:
            by_sum.setdefault(contact.rank + contact.against, []).append(contact)
        yield from (Triggered(Cause.PLUS, cell, tuple(group)) for group in by_sum.values() if len(group) >= 2)


def place(
    options: Options, before: Board, elements: Elements, seat: int, card: Card, move: Move
) -> tuple[Board, list[Event]]:
    """The board once `seat` has put `card` down, and each capture in its order."""
    board = list(before)
    board[move.cell] = Owned(card, seat)
    cards = {cell: owned.card for cell, owned in enumerate(board) if owned}
    theirs = {cell for cell, owned in enumerate(board) if owned and owned.owner != seat}
    # Types are counted on the board as it was before the move, for the whole move.
    shifts = {cell: shift(options, before, cards[cell], elements[cell]) for cell in cards}
    events: list[Event] = [Placed(seat, move.slot, move.cell, card, shifts[move.cell])]

    def capture(event: Captured) -> int:
        theirs.remove(event.cell)
        board[event.cell] = Owned(cards[event.cell], seat)
        events.append(event)
        return event.cell

    def attack(source: int, by: Cause, wave: int) -> list[int]:
        taken = []
        for side, cell in enumerate(NEIGHBOURS[source]):
            if cell is None or cell not in theirs:
                continue
            printed = cards[source].ranks[side], cards[cell].ranks[facing(side)]
            ranks = effective(cards[source], shifts[source])[side], effective(cards[cell], shifts[cell])[facing(side)]
            upset = upsets(options, *ranks)
            if upset or outranks(options, *ranks):
                taken.append(capture(Captured(seat, cell, by, source, side, *ranks, wave, upset, ranks != printed)))
        return taken

    attackers = []
    for trigger in _triggers(options, before, card, move.cell):
        if any(contact.cell in theirs for contact in trigger.contacts):
            events.append(trigger)
        for side, cell, rank, against in trigger.contacts:
            if cell is not None and cell in theirs:
                attackers.append(capture(Captured(seat, cell, trigger.by, move.cell, side, rank, against, 0)))
    wave = 1
    attack(move.cell, Cause.BASIC, wave)
    while attackers:
        wave += 1
        attackers = [cell for source in attackers for cell in attack(source, Cause.COMBO, wave)]
    return tuple(board), events
