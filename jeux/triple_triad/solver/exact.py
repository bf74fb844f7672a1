"""The exact result of a round of Triple Triad when both hands are known."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from jeux.thinking import Checkpoint, never_abandon
from jeux.triple_triad.solver.grid import CARDS, MEMBERS
from jeux.triple_triad.solver.world import World
from jeux.triple_triad.unsolvable import Unsolvable
from regles.refusal import Illegal
from regles.triple_triad.model import HAND, Move, View
from regles.triple_triad.options import Rule
from regles.triple_triad.rules import RULES


class Solution(Struct, frozen=True):
    scores: tuple[int, int]  # by seat
    move: Move | None  # None on a full board


def _check_solvable(view: View) -> None:
    if Rule.CHAOS in view.options:
        raise Illegal(Unsolvable.CHAOS)
    RULES.check_known(view, range(2))


def _by_seat(view: View, final: int) -> tuple[int, int]:
    return (CARDS - final, final) if view.to_move else (final, CARDS - final)


def solve(view: View, checkpoint: Checkpoint = never_abandon) -> Solution:
    """The round's result under best play, and a best move. `view` has both hands face up."""
    _check_solvable(view)
    if view.to_move is None:
        return Solution((view.scores[0], view.scores[1]), None)
    world = World(view)
    final, play = world.search(checkpoint).best(world.root)
    return Solution(_by_seat(view, final), world.move(play))


def every_value(
    view: View, checkpoint: Checkpoint = never_abandon, first: Sequence[Move] = ()
) -> Iterator[tuple[Move, int]]:
    """Each legal move with the mover's final score under best play after it, as soon as it is found.

    The legal moves among `first` come before the others, in their order. `view` has both hands face up.
    """
    _check_solvable(view)
    if view.to_move is None:
        return
    world = World(view)
    search = world.search(checkpoint)
    plays = {world.move(play): play for play in search.plays(world.root)}
    twins = [0] * CARDS if Rule.ORDER in view.options else world.grid.twins()
    answers: list[int] = []
    for move in dict.fromkeys([*first, *plays]):
        if move in plays:
            checkpoint()
            card, cell = plays[move]
            # The first of its twins stands for a card, so that the table already has the answer.
            node = world.grid.after(world.root, min(MEMBERS[twins[card]], default=card), cell)
            # Moves are worth much the same, and guessing the answer too high costs far more than too low.
            answers.append(search.value(node, min(answers, default=HAND)))
            yield move, CARDS - answers[-1]


def solve_all(view: View, checkpoint: Checkpoint = never_abandon) -> list[Solution]:
    """Each legal move with the result under best play after it, the best first."""
    values = sorted(every_value(view, checkpoint), key=lambda valued: (-valued[1], valued[0]))
    return [Solution(_by_seat(view, final), move) for move, final in values]
