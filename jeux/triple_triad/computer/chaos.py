"""The end of a round under Chaos, with known hands: an exact average over the cards that may be drawn."""

from collections.abc import Sequence
from functools import cache

from jeux.thinking import Checkpoint
from jeux.triple_triad.solver.grid import MEMBERS, Node
from jeux.triple_triad.solver.search import Play, empty_cells, score
from jeux.triple_triad.solver.world import World

# Nothing can be pruned from an average: six empty cells have 25,920 endings, and seven have 28 times more.
REACH = 6


def expectations(world: World, plays: Sequence[Play], worth: Sequence[float], checkpoint: Checkpoint) -> list[float]:
    """What each move is worth on average under best play. `worth` is by final score, and 0 for a draw."""

    @cache
    def expected(node: Node) -> float:
        cells, hand = empty_cells(node), MEMBERS[node[0]]
        if not cells:
            return worth[score(node)]
        if len(cells) == 3:
            checkpoint()
        return sum(max(-expected(world.grid.after(node, card, cell)) for cell in cells) for card in hand) / len(hand)

    return [-expected(world.grid.after(world.root, *play)) for play in plays]
