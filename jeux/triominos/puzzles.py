"""Triominos' puzzles: by eye, find the turn's top score, which is a bridge or a hexagon."""

from random import Random
from typing import NamedTuple

from jeux.match import Match
from jeux.puzzle_maker import PLAYERS, PuzzleMaker
from jeux.thinking import Checkpoint, Regret
from jeux.triominos.game import GAME
from regles.triominos.board import fillers
from regles.triominos.model import Action, Bridge, Hexagons, Lay, Move, State, View
from regles.triominos.options import Draw, Options
from regles.triominos.turn import legal, points_of, preview


class _Size(NamedTuple):
    tiles: range  # on the board
    lays: int  # to choose from, at least


_FIGURES = {"bridge": Bridge, "hexagon": Hexagons}
_SIZES = {1: _Size(range(6, 15), 4), 2: _Size(range(15, 22), 6), 3: _Size(range(23, 33), 8)}
_FULL_HAND = 8  # with fewer tiles, a player draws first


def _figure(view: View, move: Move) -> type | None:
    return next((type(event) for event in preview(view, move) if isinstance(event, Bridge | Hexagons)), None)


def _filler(state: State, view: View, rng: Random) -> Move:
    """Keeps the hand full and the board compact. It makes no figure, and opens one for a tile in hand when it can."""
    moves, board, held = legal(view), view.board, {tile for hand in state.hands for tile in hand}
    if Action.DRAW in moves and view.hand_sizes[view.mover()] < _FULL_HAND:
        return Action.DRAW

    def appeal(lay: Lay) -> tuple[int, float]:
        places = board.with_tile(lay.cell, lay.digits).places.values()
        figures = sum(None not in pattern and not held.isdisjoint(fillers(pattern)) for pattern in places)
        return figures, -(5 * abs(lay.cell[0]) + abs(lay.cell[1])) * rng.uniform(1, 2)

    plain = (move for move in moves if isinstance(move, Lay) and not board.touches_every_corner(move.cell))
    return max(plain, key=appeal, default=moves[-1])


class TriominosPuzzles(PuzzleMaker):
    themes = tuple(_FIGURES)

    def make(self, theme: str, level: int, rng: Random, checkpoint: Checkpoint) -> Match:
        size = _SIZES[level]
        while True:
            match = Match(GAME, PLAYERS, Options(rounds=1, draw=Draw.FREELY), rng.getrandbits(48))
            match.next_round()
            while not match.over and len((view := match.view(match.to_move)).board.tiles) < size.tiles.stop:
                checkpoint()
                if max(view.hand_sizes) > _FULL_HAND + 2:  # too many to look through
                    break
                if len(view.board.tiles) in size.tiles and not view.draws and self._suits(view, theme, size):
                    return match
                match.play(_filler(match.state, view, rng))

    def _suits(self, view: View, theme: str, size: _Size) -> bool:
        lays = [move for move in legal(view) if isinstance(move, Lay)]
        if len(lays) < size.lays or not any(view.board.touches_every_corner(lay.cell) for lay in lays):
            return False
        solutions = self.solutions(view)
        return len(solutions) == 1 and _figure(view, solutions[0]) is _FIGURES[theme]

    def solutions(self, view: View) -> list[Move]:
        points = {move: points_of(view, move) for move in legal(view)}
        return [move for move, own in points.items() if own == max(points.values())]

    def regret(self, view: View, move: Move, checkpoint: Checkpoint) -> Regret:
        best = self.solutions(view)[0]
        return Regret(points_of(view, best) - points_of(view, move), best)


PUZZLES = TriominosPuzzles()
