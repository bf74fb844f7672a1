"""The last moves of a round. A search spends most of its time here, hence loops and small integers, not calls."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations

from jeux.triple_triad.solver.grid import ALL_CELLS, CAUGHT, COUNT, LAID, MEMBERS, NEARBY, SIDES, Effects, Grid

# Moves come with all that can be worked out beforehand. A cell is named by its place among the empty ones.
# Four cells left: the card, its bit, the place, the cell's bit, the cells that stay empty, what is added to the
# layout, then each other place with what is added to its surroundings.
Fourth = tuple[int, int, int, int, int, int, int, int, int, int, int, int]
# Three cells left, to be filled in the order x, y, z, with the places i, j, k. `last_three` names the fields.
_Finish = tuple[int, int, list[int], int, int, int, list[int]]
Third = tuple[int, int, int, int, int, list[_Finish]]


@cache
def fourths(empty: int, card: int) -> list[Fourth]:
    """The moves of a card to four empty cells."""
    cells = MEMBERS[empty]

    def move(place: int, cell: int) -> Fourth:
        i, j, k = (other for other in range(4) if other != place)
        on_i, on_j, on_k = (NEARBY[cell][cells[other]][card] for other in (i, j, k))
        return card, 1 << card, place, 1 << cell, empty - (1 << cell), LAID[cell][card], i, on_i, j, on_j, k, on_k

    return [move(place, cell) for place, cell in enumerate(cells)]


@cache
def _thirds(empty: int, card: int, last: int) -> list[Third]:
    cells = MEMBERS[empty]

    def finish(x: int, j: int, k: int) -> _Finish:
        y, z = cells[j], cells[k]
        return j, 1 << y, LAID[y], NEARBY[x][y][card], k, NEARBY[x][z][card], NEARBY[y][z]

    # The cells with most neighbours come first, since they can take most.
    places = sorted(range(3), key=lambda place: -len(SIDES[cells[place]]))
    return [
        (card, last, i, 1 << x, LAID[x][card], [finish(x, j, k) for j, k in permutations(places, 2) if i not in (j, k)])
        for i, x in ((place, cells[place]) for place in places)
    ]


def thirds(empty: int, hand: int, cards: Sequence[int]) -> list[Third]:
    """The moves of these cards, from a hand of two, to three empty cells. The list is the caller's to reorder."""
    return [move for card in cards for move in _thirds(empty, card, MEMBERS[hand - (1 << card)][0])]


def last_three(
    moves: list[Third],
    now: Effects,
    changing: Grid | None,
    other: int,
    replies: Sequence[int],
    layout: int,
    around: tuple[int, int, int],
    mine: int,
    theirs: int,
    allowed: int,
) -> bool:
    """Whether the mover can hold the other player to `allowed` cells.

    The move that does it goes to the front of `moves`, since it usually works in the next position too.
    `around` has the surroundings of the empty cells. `changing` is the grid, if ranks change as cards are laid.
    """
    then = end = now
    for move in moves:
        card, last, i, x_bit, x_laid, finishes = move
        effect = (now.rows[around[i]] or now.fill(around[i]))[card]
        if effect > ALL_CELLS and effect >> CAUGHT & theirs:
            taken = now.taken(layout, effect, theirs)
        else:
            taken = effect & theirs
        won, kept = mine + taken + x_bit, theirs - taken
        spare = allowed - 1 - COUNT[kept]  # how many cards the reply may take for good
        if changing:
            then = changing.by_held[other | 1 << last] or changing.effects(other | 1 << last)
        for j, y_bit, y_laid, x_on_y, k, x_on_z, y_on_z in finishes:
            row = then.rows[around[j] + x_on_y] or then.fill(around[j] + x_on_y)
            for reply in replies:
                effect = row[reply]
                if not effect and spare >= 0:
                    continue
                if effect > ALL_CELLS and effect >> CAUGHT & won:
                    taken = then.taken(layout + x_laid, effect, won)
                else:
                    taken = effect & won
                if COUNT[taken] <= spare:
                    continue  # too few, even before the last move
                if changing:
                    held = other - (1 << reply) | 1 << last
                    end = changing.by_held[held] or changing.effects(held)
                regained, at_z = kept + taken + y_bit, around[k] + x_on_z + y_on_z[reply]
                effect = (end.rows[at_z] or end.fill(at_z))[last]
                # A Combo is followed only when the last move falls short without it.
                if COUNT[taken] - COUNT[effect & regained] > spare and (
                    not effect >> CAUGHT & regained
                    or COUNT[taken] - COUNT[end.taken(layout + x_laid + y_laid[reply], effect, regained)] > spare
                ):
                    break  # this reply refutes the move
            else:
                continue
            break
        else:
            if move is not moves[0]:
                moves.remove(move)
                moves.insert(0, move)
            return True
    return False
