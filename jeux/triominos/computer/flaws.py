"""For the review: a lay that was clearly worse than the hint, for a reason that its player could see."""

from enum import StrEnum, auto
from typing import NamedTuple

from msgspec.structs import replace

from regles.triominos.board import Tile, fillers
from regles.triominos.model import Lay, View
from regles.triominos.turn import gaps_of, points_of, unseen

_FEWER_POINTS = 4  # less than this is not worth telling


class Kind(StrEnum):
    UNPREPARED = auto()  # the better lay leaves a gap for `tile`, which is in hand
    EXPOSED = auto()  # it leaves a gap for `tile`, which is hidden
    TRIPLE = auto()  # it keeps `tile`
    CRAMPED = auto()  # fewer tiles in hand fit after it
    CHEAP = auto()


class Flaw(NamedTuple):
    kind: Kind
    tile: Tile | None = None
    played: int = 0  # tiles that fit, or points
    better: int = 0


class _After(NamedTuple):
    prepared: set[Tile]
    exposed: set[Tile]
    fitting: int


def _after(view: View, lay: Lay) -> _After:
    board, hand = view.board.with_tile(lay.cell, lay.digits), set(view.hands[view.mover()] or ()) - {lay.tile}
    earning = {tile for cell in gaps_of(replace(view, board=board)) for tile in fillers(board.places[cell])}
    return _After(earning & hand, earning.intersection(unseen(view)), len(board.wanted() & hand))


def flaw_of(view: View, lay: Lay, better: Lay) -> Flaw | None:
    """The one that usually costs most, of those that it has."""
    played, other = _after(view, lay), _after(view, better)
    points = points_of(view, lay), points_of(view, better)
    if len(other.prepared) > len(played.prepared):
        return Flaw(Kind.UNPREPARED, min(other.prepared - played.prepared))
    if len(played.exposed) > len(other.exposed):
        return Flaw(Kind.EXPOSED, min(played.exposed - other.exposed))
    if better.tile.triple and not lay.tile.triple:
        return Flaw(Kind.TRIPLE, better.tile)
    if played.fitting < other.fitting:
        return Flaw(Kind.CRAMPED, None, played.fitting, other.fitting)
    return Flaw(Kind.CHEAP, None, *points) if points[1] - points[0] >= _FEWER_POINTS else None
