"""Best play with known cards: a null-window search that asks only "can the mover finish with this many?"."""

from collections.abc import Sequence
from functools import reduce
from itertools import permutations
from operator import or_

from jeux.thinking import Checkpoint
from jeux.triple_triad.solver.grid import (
    ALL_CELLS,
    CARDS,
    COUNT,
    FIELD,
    LAID,
    MEMBERS,
    NEARBY,
    SIDES,
    SURROUNDINGS,
    Grid,
    Node,
)
from regles.triple_triad.model import HAND

Play = tuple[int, int]  # a card and a cell

_CHECKPOINT_EVERY = 128  # positions
_ROWS_A_POSITION = 4  # a position takes about as long as four rows of effects

# The last three moves go to the cells x, y and z, in that order. For each set of three empty cells, the orders are
# listed with their tables; `i`, `j` and `k` are the places of x, y and z in the set.
_Finish = tuple[int, int, list[int], list[int], int, list[int], list[int]]
_Ending = tuple[int, int, list[int], list[_Finish]]


def _endings(cells: tuple[int, ...]) -> list[_Ending]:
    def finish(x: int, j: int, k: int) -> _Finish:
        y, z = cells[j], cells[k]
        return j, 1 << y, LAID[y], NEARBY[x][y], k, NEARBY[x][z], NEARBY[y][z]

    # The cells with most neighbours come first, since they can take most.
    places = sorted(range(3), key=lambda place: -len(SIDES[cells[place]]))
    return [
        (i, 1 << x, LAID[x], [finish(x, j, k) for j, k in permutations(places, 2) if i not in (j, k)])
        for i, x in ((place, cells[place]) for place in places)
    ]


_ENDINGS = {empty: _endings(MEMBERS[empty]) for empty in range(ALL_CELLS) if COUNT[empty] == 3}

_ADJACENT = [sum(1 << beyond for _, beyond in sides) for sides in SIDES]


def empty_cells(node: Node) -> tuple[int, ...]:
    return MEMBERS[ALL_CELLS - node[3] - node[4]]


def score(node: Node) -> int:
    """The mover's cards, hand included."""
    return COUNT[node[0]] + COUNT[node[3]]


def _first_in_order(sequences: Sequence[Sequence[int]]) -> list[tuple[int, ...]]:
    playable: list[tuple[int, ...]] = [()] * len(MEMBERS)
    for sequence in sequences:
        hand = 0
        for card in reversed(sequence):
            hand += 1 << card
            playable[hand] = (card,)
    return playable


class Search:
    """`sequences` are the two hands in playing order, when one is imposed. What is proved is kept between calls."""

    def __init__(self, grid: Grid, sequences: Sequence[Sequence[int]] | None, checkpoint: Checkpoint) -> None:
        self.grid = grid
        self.checkpoint = checkpoint
        self.playable = MEMBERS if sequences is None else _first_in_order(sequences)
        # With no types to count, one table serves the whole round.
        self._steady = None if grid.typed else grid.effects(0)
        self._positions = 0
        self._proved: list[dict[int, bool]] = [{} for _ in range(CARDS + 1)]
        self._refutations: dict[int, Play] = {}  # the last move that worked, by empty cells and hand
        # By empty cells left, then cell and card: weak cards start ahead, and a move gains each time that it works.
        weakness = [sum(COUNT[threat] for threat in sides) for sides in grid.threats]
        self._merit = [weakness * 9 for _ in range(10)]
        self._exposure: dict[tuple[int, int], list[int]] = {}

    @property
    def work(self) -> int:
        """The effort so far. It is the same on every machine; a unit is a few microseconds."""
        return _ROWS_A_POSITION * self._positions + self.grid.work

    def plays(self, node: Node) -> list[Play]:
        return [(card, cell) for card in self.playable[node[0]] for cell in empty_cells(node)]

    def value(self, node: Node) -> int:
        """The mover's final score under best play. Most rounds are close, so the questions start from a draw."""
        final = HAND
        while self.reaches(node, final + 1):
            final += 1
        if final == HAND:
            while not self.reaches(node, final):
                final -= 1
        return final

    def best(self, node: Node) -> tuple[int, Play]:
        """The mover's final score, and a move that gets it."""
        final = self.value(node)
        # The move that proved the score comes first, so that no other has to be refuted.
        proof = self._refutations.get(ALL_CELLS - node[3] - node[4] << CARDS | node[0])
        plays = sorted(self.plays(node), key=lambda play: play != proof)
        return final, next(play for play in plays if self.secures(node, play, final))

    def secures(self, node: Node, play: Play, final: int) -> bool:
        """Whether this move guarantees that final score."""
        return not self.reaches(self.grid.after(node, *play), CARDS + 1 - final)

    def reaches(self, node: Node, final: int) -> bool:
        """Whether the mover can finish with at least that score, whatever the other does."""
        left = len(empty_cells(node))
        if not left:
            return score(node) >= final
        if left < 3:
            return any(self.secures(node, play, final) for play in self.plays(node))
        # The second player, who moves when an even number of cells is empty, keeps a card in hand.
        need = final - (left % 2 == 0)
        if not 0 < need <= 9:
            return need <= 0
        self._positions += left == 3  # `_holds` counts its own
        return (self._last_three if left == 3 else self._holds)(*node, need)

    def _holds(self, hand: int, other: int, layout: int, mine: int, theirs: int, need: int) -> bool:
        """Whether the mover can end with `need` cells, from four empty cells or more."""
        proved, key = self._proved[need], layout << 9 | mine
        if (known := proved.get(key)) is not None:
            return known
        self._positions += 1
        if not self._positions % _CHECKPOINT_EVERY:
            self.checkpoint()
        empty = ALL_CELLS - mine - theirs
        left = COUNT[empty]
        effects = self._steady or self.grid.effects(hand | other)
        answer = self._last_three if left == 4 else self._holds

        # Near the end, a move that worked in a like position usually works again, which saves listing the others.
        alike = empty << CARDS | hand
        tried = self._refutations.get(alike) if left <= 5 else None
        if tried:
            card, cell = tried
            effect = effects.row(layout, cell)[card]
            taken = effects.taken(layout, effect, theirs) if effect > ALL_CELLS else effect & theirs
            won = mine + taken + (1 << cell)
            if not answer(other, hand - (1 << card), layout + LAID[cell][card], theirs - taken, won, 10 - need):
                proved[key] = True
                return True

        # First the moves that take most, less one if the card can be taken back.
        cards, merit = self.playable[hand], self._merit[left]
        moves = []
        for cell in MEMBERS[empty]:
            row, threats = effects.row(layout, cell), self._threats(cell, empty & _ADJACENT[cell])
            for card in cards:
                effect = row[card]
                taken = effects.taken(layout, effect, theirs) if effect > ALL_CELLS else effect & theirs
                moves.append(
                    (COUNT[taken] - (threats[card] & other > 0), merit[CARDS * cell + card], card, cell, taken)
                )
        moves.sort(reverse=True)
        for _, _, card, cell, taken in moves:
            if (card, cell) == tried:
                continue
            won = mine + taken + (1 << cell)
            if not answer(other, hand - (1 << card), layout + LAID[cell][card], theirs - taken, won, 10 - need):
                self._refutations[alike] = card, cell
                merit[CARDS * cell + card] += 1
                proved[key] = True
                return True
        proved[key] = False
        return False

    def _threats(self, cell: int, open_to: int) -> list[int]:
        """For each card laid on this cell, the cards that could take it from those empty neighbours."""
        if (threats := self._exposure.get((cell, open_to))) is None:
            sides = [side for side, beyond in SIDES[cell] if open_to >> beyond & 1]
            threats = [reduce(or_, [by_side[side] for side in sides], 0) for by_side in self.grid.threats]
            self._exposure[cell, open_to] = threats
        return threats

    def _last_three(self, hand: int, other: int, layout: int, mine: int, theirs: int, need: int) -> bool:
        """`_holds` for three empty cells. Most of the time is spent here, hence loops and small integers, not calls."""
        empty = ALL_CELLS - mine - theirs
        a, b, c = MEMBERS[empty]
        around = layout >> FIELD[a] & SURROUNDINGS, layout >> FIELD[b] & SURROUNDINGS, layout >> FIELD[c] & SURROUNDINGS
        steady = self._steady
        now = then = end = steady or self.grid.effects(hand | other)
        replies = self.playable[other]
        allowed = 9 - need  # the most cells that the other player may end with
        for card in self.playable[hand]:
            last = MEMBERS[hand - (1 << card)][0]
            if not steady:
                then = self.grid.effects(other | 1 << last)
            for i, x_bit, x_laid, finishes in _ENDINGS[empty]:
                effect = (now.rows[around[i]] or now.fill(around[i]))[card]
                taken = now.taken(layout, effect, theirs) if effect > ALL_CELLS else effect & theirs
                won, kept = mine + taken + x_bit, theirs - taken
                for j, y_bit, y_laid, x_on_y, k, x_on_z, y_on_z in finishes:
                    at_y = around[j] + x_on_y[card]
                    row = then.rows[at_y] or then.fill(at_y)
                    for reply in replies:
                        effect = row[reply]
                        taken = then.taken(layout + x_laid[card], effect, won) if effect > ALL_CELLS else effect & won
                        regained = kept + taken + y_bit
                        if COUNT[regained] <= allowed:
                            continue  # too few, even before the last move
                        if not steady:
                            end = self.grid.effects(other - (1 << reply) | 1 << last)
                        at_z = around[k] + x_on_z[card] + y_on_z[reply]
                        effect = (end.rows[at_z] or end.fill(at_z))[last]
                        if effect > ALL_CELLS:
                            effect = end.taken(layout + x_laid[card] + y_laid[reply], effect, regained)
                        if COUNT[regained - (effect & regained)] > allowed:
                            break  # this reply refutes the move
                    else:
                        continue
                    break
                else:
                    return True
        return False
