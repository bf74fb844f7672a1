"""The expert's move when cards are hidden or drawn by Chaos: the one that does best over many possible rounds."""

from random import Random

from jeux.thinking import Checkpoint
from jeux.triple_triad.computer.guessing import guess
from jeux.triple_triad.computer.heuristics import greediest
from jeux.triple_triad.solver.grid import CARDS, Node
from jeux.triple_triad.solver.search import Play, Search, empty_cells
from jeux.triple_triad.solver.world import World
from regles.triple_triad.model import HAND, Move, View
from regles.triple_triad.options import Rule

# By final score: the result first, the margin as a tie-break.
WORTH = [(final > HAND) - (final < HAND) + (final - HAND) / 20 for final in range(CARDS + 1)]

_PASSES = 4  # after each, the worse half of the moves is dropped
_WORK_A_PASS = 40_000
_WORLDS_A_PASS = 50  # more would not change the choice
_WORK_A_GREEDY_MOVE = 10
_EXACT_FROM = 5  # empty cells
_EXACT_FROM_IN_ORDER = 6
_PERFECT_REPLIES = 0.25  # the share of worlds in which the opponent answers as if they saw every card


class Trial:
    """One possible round, in which moves are tried."""

    def __init__(self, world: World, rng: Random, checkpoint: Checkpoint, chaos: bool) -> None:
        self._search: Search = world.shuffled_search(rng, checkpoint) if chaos else world.search(checkpoint)
        self._root = world.root
        self._exact_from = _EXACT_FROM_IN_ORDER if chaos or Rule.ORDER in world.grid.options else _EXACT_FROM
        if rng.random() >= _PERFECT_REPLIES:
            self._exact_from = min(self._exact_from, max(len(empty_cells(world.root)) - 2, 1))
        # Drawn once, so that every move is tried against the same noise.
        self._noise = [[rng.random() / 4 for _ in range(9)] for _ in range(CARDS)]
        self._greedy_moves = 0

    @property
    def work(self) -> int:
        return self._search.work + _WORK_A_GREEDY_MOVE * self._greedy_moves

    def final(self, play: Play) -> int:
        """The mover's final score. Both play greedily until the end is near, then perfectly."""
        grid = self._search.grid
        node, mine = grid.after(self._root, *play), False
        while len(empty_cells(node)) > self._exact_from:
            node, mine = grid.after(node, *self._greedy(node)), not mine
        value = self._search.value(node)
        return value if mine else CARDS - value

    def line(self, play: Play) -> list[Play]:
        """The moves that lead from this one to its final score."""
        node, line = self._search.grid.after(self._root, *play), []
        while left := len(empty_cells(node)):
            line.append(self._greedy(node) if left > self._exact_from else self._search.best(node)[1])
            node = self._search.grid.after(node, *line[-1])
        return line

    def _greedy(self, node: Node) -> Play:
        self._greedy_moves += 1
        moves = greediest(self._search, node)
        return max((safety + self._noise[card][cell], (card, cell)) for safety, (card, cell) in moves)[1]


def best_on_average(view: View, moves: list[Move], rng: Random, checkpoint: Checkpoint) -> Move:
    """Equal moves keep the order that they came in."""
    totals = dict.fromkeys(moves, 0.0)
    for _ in range(_PASSES):
        work = 0
        for _ in range(_WORLDS_A_PASS):
            world = World(view, guess(view, rng))
            trial = Trial(world, rng, checkpoint, Rule.CHAOS in view.options)
            for move in moves:
                checkpoint()
                totals[move] += WORTH[trial.final(world.play(move))]
            work += trial.work
            if work >= _WORK_A_PASS:
                break
        moves = sorted(moves, key=totals.__getitem__, reverse=True)[: max(2, (len(moves) + 1) // 2)]
    return moves[0]
