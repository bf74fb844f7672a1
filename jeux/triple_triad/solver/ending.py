"""The last moves of a round. A search spends most of its time here, hence loops and small integers, not calls."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import permutations

from jeux.triple_triad.solver.grid import (
    ALL_CELLS,
    CARDS,
    CAUGHT,
    COUNT,
    FIELD,
    LAID,
    MEMBERS,
    NEARBY,
    SIDES,
    SURROUNDINGS,
    Effects,
    Grid,
)

# An effect masked with `_REACHING[cells]` keeps what it does to those cells, and with `_SPARING[cells]`, to the others.
_REACHING = [cells | cells << CAUGHT for cells in range(ALL_CELLS + 1)]
_SPARING = _REACHING[::-1]
# How many cards a masked effect takes, without following its Combo.
_AT_MOST = bytes(COUNT[: ALL_CELLS + 1]).ljust(1 << 2 * CAUGHT, b"\x09")
_AT_LEAST = bytes(max(count, 1) for count in COUNT[: ALL_CELLS + 1]) * (ALL_CELLS + 1)

# Moves come with all that can be worked out beforehand. A cell is named by its place among the empty ones.
# Four cells left: the card, the rest of the hand, its replies, then a `_Placing`: the place, the cell's bit,
# the cells that stay empty, what is added to the layout, and each other place with what is added to its surroundings.
_Placing = tuple[int, int, int, int, int, int, int, int, int, int]
Fourth = tuple[int, int, Sequence[int], *_Placing]
# Three cells left, to be filled in the order x, y, z, with the places i, j, k. `Ending.holds` names the fields.
_Finish = tuple[int, int, list[int], int, int, int, list[int]]
Third = tuple[int, int, int, int, list[_Finish]]


@cache
def _fourths(empty: int, card: int) -> list[_Placing]:
    """The moves of a card to four empty cells."""
    cells = MEMBERS[empty]

    def move(place: int, cell: int) -> _Placing:
        i, j, k = (other for other in range(4) if other != place)
        on_i, on_j, on_k = (NEARBY[cell][cells[other]][card] for other in (i, j, k))
        return place, 1 << cell, empty - (1 << cell), LAID[cell][card], i, on_i, j, on_j, k, on_k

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
        (card, last, i, LAID[x][card], [finish(x, j, k) for j, k in permutations(places, 2) if i not in (j, k)])
        for i, x in ((place, cells[place]) for place in places)
    ]


class Ending:
    """The last four moves. `cards` has, for each hand, those worth trying."""

    def __init__(self, grid: Grid, cards: Sequence[Sequence[int]]) -> None:
        self._grid, self._cards = grid, cards
        # With no types to count, one table serves the whole round.
        self._steady = None if grid.typed else grid.effects(0)
        # By hand and empty cells. The last move that worked is kept in front, since it usually works again.
        self._fourths: dict[int, list[Fourth]] = {}
        self._thirds: defaultdict[int, list[list[Third]]] = defaultdict(lambda: [[]] * ALL_CELLS)

    def _first_fourths(self, effects: Effects, hand: int, layout: int, empty: int, theirs: int) -> list[Fourth]:
        """Until one has worked, the moves that outrank most come first."""
        rows = [effects.row(layout, cell) for cell in MEMBERS[empty]]
        rests = [(card, hand - (1 << card)) for card in self._cards[hand]]
        moves = [(card, rest, self._cards[rest], *move) for card, rest in rests for move in _fourths(empty, card)]
        moves.sort(key=lambda move: -COUNT[rows[move[3]][move[0]] & theirs])
        self._fourths[empty << CARDS | hand] = moves
        return moves

    def _first_thirds(self, hand: int, empty: int) -> list[Third]:
        moves = [move for card in self._cards[hand] for move in _thirds(empty, card, MEMBERS[hand - (1 << card)][0])]
        self._thirds[hand][empty] = moves
        return moves

    def holds(self, hand: int, other: int, layout: int, mine: int, theirs: int, need: int) -> bool:
        """Whether the mover can end with `need` cells, from four empty ones: a move, an answer, a reply, the last."""
        grid, known_answers, changing = self._grid, self._thirds[other], not self._steady
        first = now = then = end = self._steady or grid.effects(hand | other)
        first_rows = now_rows = then_rows = end_rows = first.rows
        empty = ALL_CELLS - mine - theirs
        a, b, c, d = MEMBERS[empty]
        before = (
            layout >> FIELD[a] & SURROUNDINGS,
            layout >> FIELD[b] & SURROUNDINGS,
            layout >> FIELD[c] & SURROUNDINGS,
            layout >> FIELD[d] & SURROUNDINGS,
        )
        moves = self._fourths.get(empty << CARDS | hand) or self._first_fourths(first, hand, layout, empty, theirs)
        against, to_hold = _REACHING[theirs], need - 1  # the reply's own cell is the other one
        for move in moves:
            card, rest, replies, place, cell_bit, still_empty, laid, i, on_i, j, on_j, k, on_k = move
            taken = (first_rows[before[place]] or first.fill(before[place]))[card] & against
            if taken > ALL_CELLS:
                taken = first.taken(layout, taken, theirs)
            held = mine + taken + cell_bit
            around = before[i] + on_i, before[j] + on_j, before[k] + on_k
            if changing:
                now = grid.by_held[rest | other] or grid.effects(rest | other)
                now_rows = now.rows
            answers = known_answers[still_empty] or self._first_thirds(other, still_empty)
            for answer in answers:
                card, last, i, x_laid, finishes = answer
                taken = (now_rows[around[i]] or now.fill(around[i]))[card] & _REACHING[held]
                kept = held - (now.taken(layout + laid, taken, held) if taken > ALL_CELLS else taken)
                short = to_hold - COUNT[kept]  # how many cards the reply must take for good
                lost = _SPARING[kept]  # an effect has no empty cell, so those may count as lost
                if changing:
                    then = grid.by_held[rest | 1 << last] or grid.effects(rest | 1 << last)
                    then_rows = then.rows
                for j, y_bit, y_laid, x_on_y, k, x_on_z, y_on_z in finishes:
                    row = then_rows[around[j] + x_on_y] or then.fill(around[j] + x_on_y)
                    for reply in replies:
                        taken = row[reply] & lost
                        if _AT_MOST[taken] < short:
                            continue  # too few, even before the last move
                        if taken > ALL_CELLS:
                            taken = then.taken(layout + laid + x_laid, taken, ALL_CELLS - kept)
                        if (spare := COUNT[taken] - short) < 0:
                            continue
                        if changing:
                            unplayed = rest - (1 << reply) | 1 << last
                            end = grid.by_held[unplayed] or grid.effects(unplayed)
                            end_rows = end.rows
                        regained, at_z = kept + taken + y_bit, around[k] + x_on_z + y_on_z[reply]
                        taken = (end_rows[at_z] or end.fill(at_z))[last] & _REACHING[regained]
                        # A Combo is followed only when the last move falls short without it.
                        if _AT_MOST[taken] <= spare or (
                            _AT_LEAST[taken] <= spare
                            and COUNT[end.taken(layout + laid + x_laid + y_laid[reply], taken, regained)] <= spare
                        ):
                            break  # this reply refutes the answer
                    else:
                        continue
                    break
                else:  # the answer refutes the move
                    if answer is not answers[0]:
                        answers.remove(answer)
                        answers.insert(0, answer)
                    break
            else:
                if move is not moves[0]:
                    moves.remove(move)
                    moves.insert(0, move)
                return True
        return False
