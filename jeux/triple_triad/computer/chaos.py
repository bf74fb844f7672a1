"""The end of a round under Chaos, with known hands: an exact average over the cards that may be drawn."""

from collections import defaultdict

from jeux.thinking import Checkpoint
from jeux.triple_triad.computer.sampling import WORTH
from jeux.triple_triad.solver.grid import CARDS, MEMBERS, Node
from jeux.triple_triad.solver.search import Play, empty_cells, score
from jeux.triple_triad.solver.world import World

# Nothing can be pruned from an average: six empty cells have 25,920 endings, and seven have 28 times more.
REACH = 6


class Endings:
    """Both players make the most of `WORTH`, and neither knows the draws to come."""

    def __init__(self, world: World, checkpoint: Checkpoint) -> None:
        self._grid, self._root, self._checkpoint = world.grid, world.root, checkpoint
        self._known: dict[Node, float] = {}

    def worth(self, play: Play) -> float:
        return -self._expected(self._grid.after(self._root, *play))

    def finals(self, play: Play) -> dict[int, float]:
        """The chance of each final score that the mover may end with."""
        reached = {self._grid.after(self._root, *play): 1.0}
        left = len(empty_cells(self._root)) - 1
        for _ in range(left):
            before, reached = reached, defaultdict(float)
            for node, chance in before.items():
                for card in MEMBERS[node[0]]:
                    reached[self._best(node, card)] += chance / len(MEMBERS[node[0]])
        finals = defaultdict[int, float](float)
        for node, chance in reached.items():
            finals[score(node) if left % 2 else CARDS - score(node)] += chance
        return finals

    def _best(self, node: Node, card: int) -> Node:
        return min((self._grid.after(node, card, cell) for cell in empty_cells(node)), key=self._expected)

    def _expected(self, node: Node) -> float:
        cells, hand = empty_cells(node), MEMBERS[node[0]]
        if not cells:
            return WORTH[score(node)]
        if (known := self._known.get(node)) is None:
            if len(cells) == 3:
                self._checkpoint()
            after, expected = self._grid.after, self._expected
            known = sum(max(-expected(after(node, card, cell)) for cell in cells) for card in hand) / len(hand)
            self._known[node] = known
        return known
