"""How good a move looks with no search: what it takes, then how easily the card could be taken back."""

from collections.abc import Sequence
from functools import cache

from jeux.triple_triad.solver.grid import ALL_CELLS, COUNT, MEMBERS, SIDES, Grid, Node, stronger_ranks
from jeux.triple_triad.solver.search import Play, Search
from regles.triple_triad.model import ACE
from regles.triple_triad.options import Options


@cache
def _risks(options: Options) -> list[float]:
    return [len(stronger) / ACE for stronger in stronger_ranks(options)]


def safety(options: Options, ranks: Sequence[int], cell: int, empty: int) -> float:
    """The chance that a random rank, set against each open side in turn, never takes the card."""
    risks, chance = _risks(options), 1.0
    for side, beyond in SIDES[cell]:
        if empty >> beyond & 1:
            chance *= 1 - risks[ranks[side]]
    return chance


def appeal(grid: Grid, node: Node, play: Play) -> tuple[int, float]:
    card, cell = play
    empty = ALL_CELLS - node[3] - node[4]
    return COUNT[grid.after(node, card, cell)[4]], safety(grid.options, grid.cards[card].ranks, cell, empty)


def by_appeal(search: Search, node: Node) -> list[Play]:
    """The legal moves, the most tempting first."""
    return sorted(search.plays(node), key=lambda play: appeal(search.grid, node, play), reverse=True)


def greediest(search: Search, node: Node) -> list[tuple[float, Play]]:
    """The moves that take most, each with its safety."""
    grid, (hand, other, layout, mine, theirs) = search.grid, node
    effects, empty = grid.effects(hand | other), ALL_CELLS - mine - theirs
    most, plays = 0, list[Play]()
    for cell in MEMBERS[empty]:
        row = effects.row(layout, cell)
        for card in search.playable[hand]:
            effect = row[card]
            count = COUNT[effects.taken(layout, effect, theirs) if effect > ALL_CELLS else effect & theirs]
            if count > most:
                most, plays = count, []
            if count == most:
                plays.append((card, cell))
    return [(safety(grid.options, grid.cards[card].ranks, cell, empty), (card, cell)) for card, cell in plays]
