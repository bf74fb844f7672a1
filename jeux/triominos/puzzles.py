"""Triominos' puzzles: by eye, find the turn's top score, which is a bridge or a hexagon."""

from collections.abc import Mapping, Sequence
from itertools import chain, count
from random import Random
from typing import NamedTuple

from jeux.match import Dealt, Match
from jeux.puzzle_maker import PLAYERS, PuzzleMaker
from jeux.thinking import Checkpoint, Regret
from jeux.triominos.game import GAME
from regles.refusal import Refusal
from regles.triominos.board import Tile, fillers
from regles.triominos.model import Action, Bridge, Deal, Hexagons, Lay, Move, View
from regles.triominos.options import Draw, Options
from regles.triominos.turn import figure_at, gaps_of, legal, points_of


class _Size(NamedTuple):
    tiles: range  # on the board
    lays: range  # to choose from
    gaps: range  # places that would earn a bonus
    traps: int  # other tiles in hand with the numbers of a gap. With any, the answer has three different numbers.
    rivals: Mapping[str, float]  # by theme, how often one of those should fit, for fewer points


class _Task(NamedTuple):
    figure: type[Bridge | Hexagons]
    size: _Size
    rival: bool

    def admits(self, answer: Tile) -> bool:
        return len(set(answer)) == 3 or not self.size.traps


_FIGURES: dict[str, type[Bridge | Hexagons]] = {"bridge": Bridge, "hexagon": Hexagons}
_SIZES = {
    1: _Size(range(6, 17), lays=range(3, 5), gaps=range(2, 5), traps=0, rivals={}),
    2: _Size(range(12, 23), lays=range(5, 99), gaps=range(3, 6), traps=1, rivals={"hexagon": 0.9, "bridge": 0.3}),
    3: _Size(range(17, 33), lays=range(6, 99), gaps=range(4, 8), traps=2, rivals={"hexagon": 1, "bridge": 1}),
}
_PATIENCE = 20  # deals. A bridge seldom outscores another figure, and the puzzle must be ready within a second.
_FULL_HAND = 8  # with fewer tiles, a player draws first
_MOST = 10  # tiles in the hand to look through
_ROWS, _COLUMNS = range(-1, 3), range(-7, 8)  # so that every tile is in sight at 80×24


def _filler(view: View, task: _Task, rng: Random) -> Move | None:
    """Keeps the hand full and the board compact. It makes no figure, and leaves a gap for one when it can."""
    moves, board = legal(view), view.board
    if Action.DRAW in moves and view.hand_sizes[view.mover()] < _FULL_HAND:
        return Action.DRAW
    laid = set(map(Tile.of, board.tiles.values()))

    def appeal(lay: Lay) -> tuple[int, float]:
        after = board.with_tile(lay.cell, lay.digits)
        gaps = [cell for cell, pattern in after.places.items() if None not in pattern]
        own = (cell for cell in gaps if (after.sides_touched(cell) == 1) == (task.figure is Bridge))
        answers = sum(task.admits(tile) for cell in own for tile in fillers(after.places[cell]).keys() - laid)
        worth = min(len(gaps), task.size.gaps.start) + 2 * answers
        return worth, -(5 * abs(lay.cell[0]) + abs(lay.cell[1])) * rng.uniform(1, 2)

    lays = (move for move in moves if isinstance(move, Lay) and move.cell[0] in _ROWS and move.cell[1] in _COLUMNS)
    plain = (lay for lay in lays if not (board.tiles and figure_at(view, lay.cell)))
    return max(plain, key=appeal, default=moves[-1] if isinstance(moves[-1], Action) else None)


def _dealt_again(match: Match, wanted: Sequence[Tile], rng: Random) -> Match | None:
    """The same moves, from a deal that leaves the mover in the first seat, with these tiles in place of others."""
    first, seat = match.steps[0], match.state.mover()
    assert isinstance(first, Dealt)
    # A triple could have changed the opener.
    spare = [tile for tile in first.deal.hands[seat] if tile in match.state.hands[seat] and not tile.triple]
    rng.shuffle(spare)
    # A tile that is drawn must be laid if it fits, so these come last, and the moves may be refused.
    spare += [tile for tile in match.state.hands[seat] if tile not in first.deal.hands[seat]]
    swap = dict(zip(spare, wanted, strict=False)) | dict(zip(wanted, spare, strict=False))
    *hands, pile = (tuple(swap.get(tile, tile) for tile in tiles) for tiles in (*first.deal.hands, first.deal.pile))
    again = Match(GAME, PLAYERS, match.options, match.seed)
    try:
        again.start_round(Deal((hands[seat], hands[1 - seat]), pile))
        for step in match.moves_from(1):
            again.play(step.move)
    except Refusal:
        return None
    return again if again.to_move == 0 else None


class TriominosPuzzles(PuzzleMaker):
    themes = tuple(_FIGURES)

    def make(self, theme: str, level: int, rng: Random, checkpoint: Checkpoint) -> Match:
        size, deals = _SIZES[level], count()
        wants_rival = rng.random() < size.rivals.get(theme, 0)
        while True:
            task = _Task(_FIGURES[theme], size, wants_rival and next(deals) < _PATIENCE)
            match = Match(GAME, PLAYERS, Options(rounds=1, draw=Draw.FREELY), rng.getrandbits(48))
            match.next_round()
            while not match.over and len((view := match.view(match.to_move)).board.tiles) < size.tiles.stop:
                checkpoint()
                ready = (
                    len(view.board.tiles) in size.tiles and not view.draws and view.hand_sizes[view.mover()] <= _MOST
                )
                if ready and (found := self._with_answer(match, view, task, rng)):
                    return found
                if min(view.hand_sizes) > _MOST or not (move := _filler(view, task, rng)):
                    break
                match.play(move)

    def _with_answer(self, match: Match, view: View, task: _Task, rng: Random) -> Match | None:
        """The mover seldom holds the tile for a gap, so it is taken from the pile or the other hand."""
        places, hand = view.board.places, match.state.hands[view.mover()]
        gaps, size = gaps_of(view), task.size
        left = set(chain(match.state.pile, *match.state.hands))
        free = {cell: tile for cell in gaps if (tile := view.board.numbers_round(cell)) in left}
        worth = {cell: gaps[cell].points + tile.value for cell, tile in free.items() if tile in fillers(places[cell])}
        answers = [cell for cell in worth if isinstance(gaps[cell], task.figure) and task.admits(free[cell])]
        if len(gaps) not in size.gaps or not answers:
            return None
        answer = rng.choice(answers)
        rivals = [cell for cell in worth if worth[cell] < worth[answer]]
        if task.rival and not rivals:
            return None
        closest = [max(rivals, key=worth.__getitem__)] if task.rival else []
        looks = {cell: gaps[cell].points + free[cell].value for cell in free if cell in rivals or cell not in worth}
        if task.rival and size.traps > 1 and max(looks.values()) <= worth[answer]:
            return None
        # The best-looking tile first, so that going for the highest one fails.
        others = sorted(looks, key=looks.__getitem__)[::-1]
        tiles = list(dict.fromkeys(free[cell] for cell in (answer, *closest, *others)))
        if len(tiles) <= size.traps:
            return None
        wanted = [tile for tile in tiles[: size.traps + 1] if tile not in hand]
        again = _dealt_again(match, wanted, rng)
        return again if again and self._suits(again.view(again.to_move), task) else None

    def _suits(self, view: View, task: _Task) -> bool:
        hand, lays = view.hands[view.mover()] or (), [move for move in legal(view) if isinstance(move, Lay)]
        gaps, size = gaps_of(view), task.size
        tempting = [tile for cell in gaps if (tile := view.board.numbers_round(cell)) in hand]
        if len(lays) not in size.lays or len(set(tempting)) <= size.traps or (len(tempting) > 1 and not size.traps):
            return False
        best, *others = self.solutions(view)
        if others or not isinstance(best, Lay) or best.tile == hand[0]:  # the cursor starts on that one
            return False
        if task.rival and not any(lay.cell in gaps and lay.tile != best.tile for lay in lays):
            return False
        return isinstance(gaps.get(best.cell), task.figure) and task.admits(best.tile)

    def solutions(self, view: View) -> list[Move]:
        points = {move: points_of(view, move) for move in legal(view)}
        top = max(points.values(), default=0)
        return [move for move, own in points.items() if own == top]

    def regret(self, view: View, move: Move, checkpoint: Checkpoint) -> Regret:
        best = self.solutions(view)[0]
        return Regret(points_of(view, best) - points_of(view, move), best)


PUZZLES = TriominosPuzzles()
