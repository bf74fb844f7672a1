"""A puzzle is built to the plan of its idea, then played from a deal and proved by the rules."""

from collections.abc import Iterable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from jeux.match import Match
from jeux.puzzle_maker import PLAYERS, PuzzleMaker
from jeux.thinking import Checkpoint, Regret
from jeux.triominos.game import GAME
from jeux.triominos.puzzles.ideas import ALIKE, PLANS, Plan, Shape, Trap
from jeux.triominos.puzzles.layout import in_playing_order, numbered, outline, shapes_of
from regles.triominos.board import Board, Cell, Digits, Tile, box, corners
from regles.triominos.model import Action, Deal, Lay, Move, View, hand_size
from regles.triominos.options import Draw, Options
from regles.triominos.turn import legal, points_of


class _Size(NamedTuple):
    tiles: range  # on the board
    gaps: range
    hand: int
    lays: int  # to choose from, at least


_SIZES = {
    1: _Size(range(9, 15), gaps=range(2, 4), hand=5, lays=3),
    2: _Size(range(15, 20), gaps=range(3, 6), hand=7, lays=5),
    3: _Size(range(20, 26), gaps=range(5, 8), hand=8, lays=7),
}
_OPTIONS = Options(rounds=1, draw=Draw.FREELY)
_BOX = box(_OPTIONS.highest)
_MIXED = [tile for tile in _BOX if not tile.triple]  # a triple in a hand could change who opens
_CLOSE = range(1, 4)  # points
_THEMES = {name: "hexagon" if plan.answer.hexagons else "bridge" for name, plan in PLANS.items()}  # by idea
_NUMBERINGS = 8  # tried on each outline


def _points(shape: Shape, tile: Tile) -> int:
    return tile.value + (_OPTIONS.scoring.hexagons[shape.hexagons - 1] if shape.hexagons else _OPTIONS.scoring.bridge)


def _turns(tiles: Iterable[Tile]) -> set[Digits]:
    return {turn for tile in tiles for turn in tile.turns()}


def _setting(trap: Trap, shape: Shape, answer: Tile, top: int) -> set[Digits]:
    """The numbers that a gap of this shape may have, where the answer scores `top`."""
    lead = {tile: top - _points(shape, tile) for tile in _MIXED if tile != answer}
    if trap is Trap.CLOSE:
        return _turns(tile for tile in lead if lead[tile] in _CLOSE)
    if trap is Trap.HIGHER:
        return _turns(tile for tile in lead if lead[tile] > 0 and _outranks(tile, answer))
    turns = _turns([answer] if trap is Trap.TWIN else (tile for tile in lead if lead[tile] < 0))
    return {turn[::-1] for turn in turns} - turns  # a tile with two numbers alike is its own mirror image


@cache
def _settings(plan: Plan) -> dict[Tile, list[set[Digits]]]:
    """For each tile that could be the answer: the numbers that its gap may have, then those of each trap's."""
    settings = {
        tile: [_turns([tile]), *(_setting(trap, shape, tile, _points(plan.answer, tile)) for shape, trap in plan.traps)]
        for tile in _MIXED
    }
    return {tile: each for tile, each in settings.items() if all(each)}


def _outranks(tile: Tile, answer: Tile) -> bool:
    return tile.value >= answer.value + _CLOSE.stop


def _gaps_for(plan: Plan, blank: Board, rng: Random) -> list[Cell] | None:
    """The answer's, and one for each trap."""
    shapes, cells = shapes_of(blank), []
    shuffled = rng.sample(list(shapes), len(shapes))
    for shape in plan.shapes:
        cells += [cell for cell in shuffled if shapes[cell] == shape and cell not in cells][:1]
    return cells if len(cells) == len(plan.shapes) and len(shapes) in _SIZES[plan.level].gaps else None


def _played(lays: Sequence[Lay], hand: Sequence[Tile], others: Sequence[Tile]) -> Match:
    """A match in which these tiles are laid in turn, and the first seat is then to move with this hand."""
    seats = [(len(lays) - index) % 2 for index in range(len(lays))]
    laid = [[lay.tile for lay, its in zip(lays, seats, strict=True) if its == seat] for seat in (0, 1)]
    kept = hand, others[: len(hand)]
    hands = tuple((*kept[seat], *laid[seat])[: hand_size(len(PLAYERS))] for seat in (0, 1))
    drawn = [lay.tile for lay in lays if lay.tile not in hands[0] + hands[1]]
    pile = *drawn, *(tile for tile in _BOX if tile not in (*hands[0], *hands[1], *drawn))
    match = Match(GAME, PLAYERS, _OPTIONS, 0)
    match.start_round(Deal(hands, pile))
    for lay in lays:
        if lay.tile in drawn:
            match.play(Action.DRAW)
        match.play(lay)
    return match


def _filled(plan: Plan, blank: Board, gaps: Sequence[Cell], rng: Random) -> Match | None:
    answer, size = rng.choice(list(_settings(plan))), _SIZES[plan.level]
    allowed = dict.fromkeys(blank.tiles, _turns(_BOX) - _turns([answer]))
    allowed.update(zip(gaps, _settings(plan)[answer], strict=True))
    if not (numbers := numbered(allowed, answer, rng)):
        return None
    board = Board()
    for cell in blank.tiles:
        board = board.with_tile(cell, tuple(numbers[corner] for corner in corners(cell)))
    taken = set(map(board.numbers_round, (*board.tiles, *shapes_of(board))))
    spare = [tile for tile in rng.sample(_MIXED, len(_MIXED)) if tile not in taken]
    hand = [*dict.fromkeys(map(board.numbers_round, gaps)), *spare][: size.hand]
    fitting = [tile for tile in hand for _place in board.places_for(tile)]
    if len(fitting) < size.lays or answer == min(hand):  # the cursor starts on the lowest tile
        return None
    if not (plan.traps or any(_outranks(tile, answer) for tile in fitting)):  # or habit alone would solve it
        return None
    lays = in_playing_order(board)
    return _played(lays, hand, [tile for tile in spare if tile not in hand]) if lays[0].tile.triple else None


class TriominosPuzzles(PuzzleMaker):
    ideas, alike = _THEMES, ALIKE

    def ideas_at(self, level: int) -> Sequence[str]:
        return [name for name, plan in PLANS.items() if plan.level == level]

    def make(self, idea: str, level: int, rng: Random, checkpoint: Checkpoint) -> Match:
        plan = PLANS[idea]
        while True:
            checkpoint()
            blank = outline(rng.choice(_SIZES[level].tiles), plan.shapes, rng)
            for _numbering in range(_NUMBERINGS):
                if not (gaps := _gaps_for(plan, blank, rng)):
                    break
                match = _filled(plan, blank, gaps, rng)
                if match and self._is_proved(match.view(0), plan):
                    return match

    def _is_proved(self, view: View, plan: Plan) -> bool:
        """One move scores most, in a gap of the plan's shape, and the hand has no trap but the plan's."""
        shapes, (best, *others) = shapes_of(view.board), self.solutions(view)
        tempting = [shape for cell, shape in shapes.items() if view.board.numbers_round(cell) in (view.hands[0] or ())]
        planned = isinstance(best, Lay) and shapes.get(best.cell) == plan.answer
        return planned and not others and sorted(tempting) == sorted(plan.shapes)

    def solutions(self, view: View) -> list[Move]:
        points = {move: points_of(view, move) for move in legal(view)}
        top = max(points.values(), default=0)
        return [move for move, own in points.items() if own == top]

    def regret(self, view: View, move: Move, checkpoint: Checkpoint) -> Regret:
        best = self.solutions(view)[0]
        return Regret(points_of(view, best) - points_of(view, move), best)


PUZZLES = TriominosPuzzles()
