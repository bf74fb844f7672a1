"""Best play with known cards: a null-window search that asks only "can the mover finish with this many?"."""

from collections.abc import Sequence
from functools import partial, reduce
from operator import or_

from jeux.thinking import Checkpoint
from jeux.triple_triad.solver.ending import Ending
from jeux.triple_triad.solver.grid import (
    ADJACENT,
    ALL_CELLS,
    CARDS,
    COUNT,
    LAID,
    MEMBERS,
    SIDES,
    Grid,
    Lazy,
    Node,
)
from jeux.triple_triad.solver.plain_ending import PlainEnding
from regles.triple_triad.model import HAND

Play = tuple[int, int]  # a card and a cell

_CHECKPOINT_EVERY = 32  # positions
_LONG_FROM = 7  # empty cells. A shorter search does not repay the tables of `PlainEnding`.
_ROWS_A_POSITION = 4  # a position takes about as long as four rows of effects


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


def _without_twins(twins: Sequence[int]) -> list[tuple[int, ...]]:
    """For each hand, one card of each kind."""
    if not any(twins):
        return MEMBERS
    distinct: list[tuple[int, ...]] = [()]
    for card, lower in enumerate(twins):
        distinct += [cards if hand & lower else (*cards, card) for hand, cards in enumerate(distinct)]
    return distinct


def _threats(grid: Grid, cell: int, open_to: int) -> list[int]:
    """For each card laid on this cell, the cards that could take it from those empty neighbours."""
    sides = [side for side, beyond in SIDES[cell] if open_to >> beyond & 1]
    return [reduce(or_, [by_side[side] for side in sides], 0) for by_side in grid.threats]


class Search:
    """`sequences` are the two hands in playing order, when one is imposed. What is proved is kept between calls."""

    def __init__(self, grid: Grid, sequences: Sequence[Sequence[int]] | None, checkpoint: Checkpoint) -> None:
        self.grid = grid
        self.checkpoint = checkpoint
        self.playable = MEMBERS if sequences is None else _first_in_order(sequences)
        self._worth_trying = _without_twins(grid.twins()) if sequences is None else self.playable
        # With no types to count, one table serves the whole round.
        self._steady = None if grid.typed else grid.effects(0)
        self._ending: Ending | PlainEnding = Ending(grid, self._worth_trying)
        plain = sequences is None and not grid.chains
        self._long_ending = PlainEnding(self._steady) if plain and self._steady else self._ending
        self._positions = 0
        self._proved: list[dict[int, bool]] = [{} for _ in range(CARDS + 1)]
        self._refutations: dict[int, Play] = {}  # the last move that worked, by empty cells and hand
        # By empty cells left, then cell and card: weak cards start ahead, and a move gains each time that it works.
        weakness = [sum(COUNT[threat] for threat in sides) for sides in grid.threats]
        self._merit = [weakness * 9 for _ in range(10)]
        self._answered = [[0] * 9 * CARDS for _ in range(10)]  # in the same way, for the line being searched
        self._exposure = [Lazy(partial(_threats, grid, cell)) for cell in range(9)]

    @property
    def work(self) -> int:
        """The effort so far. It is the same on every machine; a unit is a few microseconds."""
        return _ROWS_A_POSITION * self._positions + self.grid.work

    def plays(self, node: Node) -> list[Play]:
        return [(card, cell) for card in self.playable[node[0]] for cell in empty_cells(node)]

    def value(self, node: Node, guess: int = HAND) -> int:
        """The mover's final score under best play. The questions start from `guess`: most rounds are close."""
        final = guess
        while self.reaches(node, final + 1):
            final += 1
        if final == guess:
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
        if left < 4:
            return any(self.secures(node, play, final) for play in self.plays(node))
        # The second player, who moves when an even number of cells is empty, keeps a card in hand.
        need = final - (left % 2 == 0)
        if not 0 < need <= 9:
            return need <= 0
        if left >= _LONG_FROM:
            self._ending = self._long_ending
        return (self._last_four if left == 4 else self._holds)(*node, need)

    def _holds(self, hand: int, other: int, layout: int, mine: int, theirs: int, need: int) -> bool:
        """Whether the mover can end with `need` cells, from five empty cells or more."""
        proved, key = self._proved[need], layout << 9 | mine
        if (known := proved.get(key)) is not None:
            return known
        self._positions += 1
        if not self._positions % _CHECKPOINT_EVERY:
            self.checkpoint()
        empty = ALL_CELLS - mine - theirs
        left = COUNT[empty]
        effects = self._steady or self.grid.effects(hand | other)
        answer = self._last_four if left == 5 else self._holds

        # A move that worked in a like position usually works again, which saves listing the others.
        # Measured: it does not pay for the second player, nor for the third move.
        alike = empty << CARDS | hand
        tried = self._refutations.get(alike) if left in (5, 9) else None
        if tried:
            card, cell = tried
            effect = effects.row(layout, cell)[card]
            taken = effects.taken(layout, effect, theirs) if effect > ALL_CELLS else effect & theirs
            won = mine + taken + (1 << cell)
            if not answer(other, hand - (1 << card), layout + LAID[cell][card], theirs - taken, won, 10 - need):
                proved[key] = True
                return True

        # First the moves that take most, less one if the card can be taken back. Ahead of them go those that answered
        # the other moves of the turn before, taking nothing: those lines meet, and are searched once.
        cards, merit, known_after = self._worth_trying[hand], self._merit[left], self._proved[10 - need]
        answered = self._answered[left]
        if left > 6:
            self._answered[left - 1] = [0] * 9 * CARDS
        moves = []
        for cell in MEMBERS[empty]:
            row, threats = effects.row(layout, cell), self._exposure[cell][empty & ADJACENT[cell]]
            for card in cards:
                effect = row[card]
                taken = effects.taken(layout, effect, theirs) if effect > ALL_CELLS else effect & theirs
                if left > 5 and known_after.get(layout + LAID[cell][card] << 9 | theirs - taken) is False:
                    self._refutations[alike] = card, cell
                    answered[CARDS * cell + card] += 1
                    proved[key] = True
                    return True
                gain, play = COUNT[taken] - (threats[card] & other > 0), CARDS * cell + card
                moves.append((answered[play], gain, merit[play], card, cell, taken))
        moves.sort(reverse=True)
        for _, _, _, card, cell, taken in moves:
            if (card, cell) == tried:
                continue
            won = mine + taken + (1 << cell)
            if not answer(other, hand - (1 << card), layout + LAID[cell][card], theirs - taken, won, 10 - need):
                self._refutations[alike] = card, cell
                merit[CARDS * cell + card] += 1
                answered[CARDS * cell + card] += left > 5 and not taken
                proved[key] = True
                return True
        proved[key] = False
        return False

    def _last_four(self, hand: int, other: int, layout: int, mine: int, theirs: int, need: int) -> bool:
        """`_holds` for four empty cells, where ranking the moves each time costs more than it saves."""
        proved, key = self._proved[need], layout << 9 | mine
        if (known := proved.get(key)) is not None:
            return known
        self._positions += 1
        if not self._positions % _CHECKPOINT_EVERY:
            self.checkpoint()
        proved[key] = known = self._ending.holds(hand, other, layout, mine, theirs, need)
        return known
