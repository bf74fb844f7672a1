"""The exact result of a round of Triple Triad when both hands are known."""

from enum import Enum, auto

from msgspec import Struct

from jeux.thinking import Checkpoint, carry_on
from jeux.triple_triad.grid import ALL_CELLS, CARDS, MEMBERS, Node, encode
from regles.refusal import Illegal
from regles.triple_triad.model import Move, View
from regles.triple_triad.options import Rule


class Unsolvable(Enum):
    CHAOS = auto()


class Solution(Struct, frozen=True):
    scores: tuple[int, int]  # by seat
    move: Move | None  # None on a full board


def solve(view: View, checkpoint: Checkpoint = carry_on) -> Solution:
    """The round's result under best play, and a best move. `view` has both hands face up."""
    if Rule.CHAOS in view.options:
        raise Illegal(Unsolvable.CHAOS)
    if view.to_move is None:
        return Solution((view.scores[0], view.scores[1]), None)
    grid, root = encode(view)
    playable = 1 if Rule.ORDER in view.options else None
    known: dict[tuple[Node, int], bool] = {}

    def moves(node: Node) -> list[tuple[int, int]]:
        empty = MEMBERS[ALL_CELLS ^ node.mine ^ node.theirs]
        return [(card, cell) for card in MEMBERS[node.hand][:playable] for cell in empty]

    def reaches(node: Node, need: int) -> bool:
        if node.mine | node.theirs == ALL_CELLS:
            return node.mine.bit_count() + node.hand.bit_count() >= need
        if (node, need) not in known:
            checkpoint()
            children = sorted((grid.after(node, *move) for move in moves(node)), key=lambda n: n.mine.bit_count())
            known[node, need] = any(not reaches(child, CARDS + 1 - need) for child in children)
        return known[node, need]

    score = CARDS // 2
    while not reaches(root, score):
        score -= 1
    while reaches(root, score + 1):
        score += 1
    card, cell = next(move for move in moves(root) if not reaches(grid.after(root, *move), CARDS + 1 - score))
    scores = (CARDS - score, score) if view.to_move else (score, CARDS - score)
    return Solution(scores, Move(view.held[view.to_move][card], cell))
