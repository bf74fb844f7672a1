"""The idea that a move of Triple Triad shows. Each has the name of its page in the book."""

from collections.abc import Iterator, Sequence

from jeux.match import Played
from regles.rules import Events
from regles.triple_triad.model import Board, Captured, Cause, Triggered, facing
from regles.triple_triad.options import Rule

COMBO, RECAPTURE = "combo", "capture"
_SHIFTS = (Rule.ELEMENTAL, Rule.ASCENSION, Rule.DESCENSION)


def tricks(events: Events) -> Iterator[str]:
    """The ways in which it takes cards that higher ranks would not, the most striking first."""
    captures = [event for event in events if isinstance(event, Captured)]
    if combo := any(capture.by is Cause.COMBO for capture in captures):
        yield COMBO
    for event in events:
        if isinstance(event, Triggered) and any(x.by is event.by and (combo or x.rank <= x.against) for x in captures):
            yield Rule.SAME_WALL if any(contact.cell is None for contact in event.contacts) else event.by
    if any(capture.upset for capture in captures):
        yield Rule.FALLEN_ACE


def _needs_shift(capture: Captured, board: Board) -> bool:
    taker, taken = board[capture.source], board[capture.cell]
    assert taker and taken
    return taker.card.ranks[capture.side] <= taken.card.ranks[facing(capture.side)]


def _taken(move: Played) -> list[Captured]:
    return [event for event in move.events if isinstance(event, Captured)]


def showing(idea: str, moves: Sequence[Played]) -> Played | None:
    """Among the first mover's. Where ranks alone take cards, the idea is to lose one and take it back."""
    lost: set[int] = set()
    for move in moves:
        if move.seat != moves[0].seat:
            lost |= {capture.cell for capture in _taken(move)}
        elif idea in (RECAPTURE, Rule.REVERSE):
            if any(capture.cell in lost for capture in _taken(move)):
                return move
        elif idea in _SHIFTS:
            if any(_needs_shift(capture, move.state.board) for capture in _taken(move)):
                return move
        elif idea in tricks(move.events):
            return move
    return None
