"""The exact result of a round of Triple Triad when both hands are known."""

from enum import Enum, auto

from msgspec import Struct

from jeux.thinking import Checkpoint, never_abandon
from jeux.triple_triad.solver.grid import CARDS
from jeux.triple_triad.solver.world import World
from regles.refusal import Illegal
from regles.triple_triad.model import Move, View
from regles.triple_triad.options import Rule


class Unsolvable(Enum):
    CHAOS = auto()


class Solution(Struct, frozen=True):
    scores: tuple[int, int]  # by seat
    move: Move | None  # None on a full board


def solve(view: View, checkpoint: Checkpoint = never_abandon) -> Solution:
    """The round's result under best play, and a best move. `view` has both hands face up."""
    if Rule.CHAOS in view.options:
        raise Illegal(Unsolvable.CHAOS)
    if view.to_move is None:
        return Solution((view.scores[0], view.scores[1]), None)
    world = World(view)
    final, play = world.search(checkpoint).best(world.root)
    return Solution((CARDS - final, final) if view.to_move else (final, CARDS - final), world.move(play))
