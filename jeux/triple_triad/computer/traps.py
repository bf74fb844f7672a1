"""The expert's move when the cards are known: a best one, and among those the hardest to answer."""

from jeux.triple_triad.computer.heuristics import by_appeal
from jeux.triple_triad.solver.grid import Node
from jeux.triple_triad.solver.search import Play, Search, empty_cells

# The exact result is always found. Only what it leaves of this work goes to choosing among the best moves.
_WORK = 160_000
_EARLY_REPLIES = 6  # with seven empty cells or more, a reply costs too much to try them all


def _danger(search: Search, node: Node, final: int) -> float:
    """How likely the opponent is to let the score rise above `final`. Tempting replies count for more."""
    replies = by_appeal(search, node)[: _EARLY_REPLIES if len(empty_cells(node)) >= 7 else None]
    mistakes = (search.reaches(search.grid.after(node, *reply), final + 1) for reply in replies)
    return sum(mistake / rank for rank, mistake in enumerate(mistakes, 1))


def trickiest_best(search: Search, root: Node) -> Play:
    final, chosen = search.best(root)
    greatest = -1.0
    for play in by_appeal(search, root):
        if search.work >= _WORK:
            break
        search.checkpoint()
        if search.secures(root, play, final):
            danger = _danger(search, search.grid.after(root, *play), final)
            if danger > greatest:
                greatest, chosen = danger, play
    return chosen
