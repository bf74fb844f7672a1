"""The computer players of Triominos."""

from collections.abc import Callable, Iterable
from random import Random

from msgspec.structs import replace

from jeux.thinking import Checkpoint, ComputerPlayer, Regret
from jeux.triominos.computer.chances import Chances
from jeux.triominos.computer.flaws import Flaw, flaw_of
from jeux.triominos.computer.search import SIFTINGS, best_move, kindest_lay, points_lost
from regles.triominos.model import Bridge, Hexagons, Lay, Move, View
from regles.triominos.turn import legal, points_of, preview

_EASY_AT_RANDOM = 0.1  # the share of its lays, so that it does not shun every bonus
_CLEARLY = 0.06  # of the usual spread of a round's lead: what a lay must lose on average to be a mistake


def _bonus(view: View, move: Move) -> int:
    return sum(event.points for event in preview(view, move) if isinstance(event, Bridge | Hexagons))


def _lays(view: View) -> list[Lay]:
    return [move for move in legal(view) if isinstance(move, Lay)]


def _missed(view: View, move: Move, better: Move) -> Regret | None:
    cost = points_of(view, better) - points_of(view, move)
    return Regret(cost, better) if cost > 0 and _bonus(view, better) > _bonus(view, move) else None


def _left_open(view: View, lay: Lay | None) -> int:
    """The best bonus that the next player's hand has after this lay, or as things are. `view` shows that hand."""
    rival, board = (view.mover() + 1) % view.players, view.board.with_tile(lay.cell, lay.digits) if lay else view.board
    theirs = replace(view, seat=rival, to_move=rival, board=board, draws=0, drawn=None)
    return max((_bonus(theirs, each) for each in _lays(theirs)), default=0)


def _opened(view: View, move: Move, better: Move) -> Regret | None:
    if not (isinstance(move, Lay) and isinstance(better, Lay)):
        return None
    given = _left_open(view, move) - _left_open(view, better)
    cost = given + points_of(view, better) - points_of(view, move)
    return Regret(cost, better) if given > 0 and cost > 0 else None


def _margin(view: View) -> float:
    return max(_CLEARLY * Chances(view).spread, 1)


def _clearly_worse(
    view: View, move: Move, better: Move, checkpoint: Checkpoint, flaw: Flaw | None = None
) -> Regret | None:
    cost = points_lost(view, move, [better], SIFTINGS[-1][1], checkpoint)
    return Regret(round(cost), better, flaw=flaw) if cost >= _margin(view) else None


def _costliest(regrets: Iterable[Regret | None]) -> Regret | None:
    return max(filter(None, regrets), key=lambda regret: regret.cost, default=None)


class TriominosComputer(ComputerPlayer[View, Move]):
    def easy(self, view: View, rng: Random) -> Move:
        """Overlooks its bonuses and leaves figures open. Lays made at random would beat normal one time in three."""
        lays = _lays(view)
        return rng.choice(lays) if rng.random() < _EASY_AT_RANDOM else kindest_lay(view, lays, rng)

    def normal(self, view: View, rng: Random) -> Move:
        lays = _lays(view)
        rng.shuffle(lays)
        return max(lays, key=lambda lay: points_of(view, lay))

    def expert(self, view: View, rng: Random, checkpoint: Checkpoint) -> Move:
        return best_move(view, rng, checkpoint)

    def regret(self, view: View, move: Move, checkpoint: Checkpoint) -> Regret | None:
        """A bridge or a hexagon that was there for the taking, or else one that it opened for the next player."""
        if missed := _costliest(_missed(view, move, lay) for lay in _lays(view)):
            return missed
        goes_on = view.board.tiles and view.hand_sizes[view.mover()] > 1
        opens = goes_on and isinstance(move, Lay) and _left_open(view, move) > _left_open(view, None)
        return _costliest(_opened(view, move, lay) for lay in _lays(view)) if opens else None

    def regret_beside_hint(
        self, own: View, face_up: View, move: Move, hint: Callable[[], Move], found: Regret, checkpoint: Checkpoint
    ) -> Regret | None:
        """The better move is the hint. A bonus that the hint leaves for later was not missed."""
        if _missed(own, move, found.better):
            return _missed(own, move, hint())
        return _opened(own, move, hint()) if own.hands == face_up.hands else replace(found, hindsight=True)

    def foreseeable(self, own: View, move: Move, hint: Callable[[], Move], checkpoint: Checkpoint) -> Regret | None:
        if not (isinstance(move, Lay) and own.board.tiles):
            return None
        # A glance comes first, since most moves are fine and the search is long.
        if points_lost(own, move, _lays(own), 0, checkpoint) < _margin(own) / 2:
            return None
        if not isinstance(better := hint(), Lay) or not (flaw := flaw_of(own, move, better)):
            return None
        return _clearly_worse(own, move, better, checkpoint, flaw)

    def short_of(self, own: View, move: Move, regret: Regret, checkpoint: Checkpoint) -> Regret | None:
        return _clearly_worse(own, move, regret.better, checkpoint) if regret.flaw else None

    def is_blunder(self, view: View, regret: Regret) -> bool:
        return regret.cost >= view.options.scoring.hexagons[0]


COMPUTER_PLAYER = TriominosComputer()
