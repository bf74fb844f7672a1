"""Triominos' puzzles: by eye, find the turn's top score, which is a bridge or a hexagon."""

from functools import cache
from random import Random
from typing import NamedTuple

from jeux.match import Match
from jeux.puzzle_maker import PLAYERS, PuzzleMaker
from jeux.thinking import Checkpoint, Regret
from jeux.triominos.game import GAME
from regles.triominos.board import Pattern, Tile, fillers
from regles.triominos.model import Action, Bridge, Hexagons, Lay, Move, State, View
from regles.triominos.options import Draw, Options
from regles.triominos.turn import figure_at, legal, points_of


class _Size(NamedTuple):
    tiles: range  # on the board
    lays: int  # to choose from, at least
    gaps: int  # places that would earn a bonus, at least
    tempting: int  # of those, how many have the numbers of a tile in hand, be it as in a mirror


_FIGURES = {"bridge": Bridge, "hexagon": Hexagons}
_SIZES = {1: _Size(range(6, 17), 4, 2, 1), 2: _Size(range(14, 25), 5, 3, 2), 3: _Size(range(20, 33), 6, 5, 2)}
_FULL_HAND = 8  # with fewer tiles, a player draws first
_MOST = 10  # tiles in the hand to look through
_ROWS, _COLUMNS = range(-1, 3), range(-7, 8)  # so that every tile is in sight at 80×24


@cache
def _numbers(gap: Pattern) -> Tile:
    return Tile.of(tuple(digit or 0 for digit in gap))


def _filler(state: State, view: View, rng: Random) -> Move | None:
    """Keeps the hand full and the board compact. It makes no figure, and opens one for a tile in hand when it can."""
    moves, board, held = legal(view), view.board, {tile for hand in state.hands for tile in hand}
    if Action.DRAW in moves and view.hand_sizes[view.mover()] < _FULL_HAND:
        return Action.DRAW

    def appeal(lay: Lay) -> tuple[int, float]:
        gaps = [each for each in board.with_tile(lay.cell, lay.digits).places.values() if None not in each]
        tempting = sum((_numbers(each) in held) + (not held.isdisjoint(fillers(each))) for each in gaps)
        return 2 * tempting + len(gaps), -(5 * abs(lay.cell[0]) + abs(lay.cell[1])) * rng.uniform(1, 2)

    lays = (move for move in moves if isinstance(move, Lay) and move.cell[0] in _ROWS and move.cell[1] in _COLUMNS)
    plain = (lay for lay in lays if not (board.tiles and figure_at(view, lay.cell)))
    return max(plain, key=appeal, default=moves[-1] if isinstance(moves[-1], Action) else None)


class TriominosPuzzles(PuzzleMaker):
    themes = tuple(_FIGURES)

    def make(self, theme: str, level: int, rng: Random, checkpoint: Checkpoint) -> Match:
        size = _SIZES[level]
        while True:
            match = Match(GAME, PLAYERS, Options(rounds=1, draw=Draw.FREELY), rng.getrandbits(48))
            match.next_round()
            while not match.over and len((view := match.view(match.to_move)).board.tiles) < size.tiles.stop:
                checkpoint()
                if min(view.hand_sizes) > _MOST:
                    break
                if len(view.board.tiles) in size.tiles and not view.draws and self._suits(view, theme, size):
                    return match
                if not (move := _filler(match.state, view, rng)):
                    break
                match.play(move)

    def _suits(self, view: View, theme: str, size: _Size) -> bool:
        hand, lays = view.hands[view.mover()] or (), [move for move in legal(view) if isinstance(move, Lay)]
        if len(hand) > _MOST or len(lays) < size.lays:
            return False
        gaps = {cell: figure for cell in view.board.places if (figure := figure_at(view, cell))}
        tempting = sum(_numbers(view.board.places[cell]) in hand for cell in gaps)
        if len(gaps) < size.gaps or tempting < size.tempting:
            return False
        best, *others = self.solutions(view)
        if others or not isinstance(best, Lay) or best.tile == hand[0]:  # the cursor starts on that one
            return False
        return isinstance(gaps.get(best.cell), _FIGURES[theme])

    def solutions(self, view: View) -> list[Move]:
        points = {move: points_of(view, move) for move in legal(view)}
        return [move for move, own in points.items() if own == max(points.values())]

    def regret(self, view: View, move: Move, checkpoint: Checkpoint) -> Regret:
        best = self.solutions(view)[0]
        return Regret(points_of(view, best) - points_of(view, move), best)


PUZZLES = TriominosPuzzles()
