"""The computer players of Triominos."""

from random import Random

from jeux.thinking import Checkpoint, ComputerPlayer, Regret
from jeux.triominos.computer.search import best_move
from regles.triominos.model import Bridge, Hexagons, Lay, Move, View
from regles.triominos.turn import legal, preview


def _points(view: View, move: Move) -> int:
    return sum(event.points for event in preview(view, move))


def _bonus(view: View, move: Move) -> int:
    return sum(event.points for event in preview(view, move) if isinstance(event, Bridge | Hexagons))


def _lays(view: View) -> list[Lay]:
    return [move for move in legal(view) if isinstance(move, Lay)]


class TriominosComputer(ComputerPlayer[View, Move]):
    def easy(self, view: View, rng: Random) -> Move:
        """Any tile that fits, without looking for a bonus."""
        return rng.choice(_lays(view))

    def normal(self, view: View, rng: Random) -> Move:
        lays = _lays(view)
        rng.shuffle(lays)
        return max(lays, key=lambda lay: _points(view, lay))

    def expert(self, view: View, rng: Random, checkpoint: Checkpoint) -> Move:
        return best_move(view, rng, checkpoint)

    def regret(self, view: View, move: Move, checkpoint: Checkpoint) -> Regret | None:
        """A bridge or a hexagon that was there for the taking."""
        missed = [lay for lay in _lays(view) if _bonus(view, lay) > _bonus(view, move)]
        better = max(missed, key=lambda lay: _points(view, lay), default=move)
        cost = _points(view, better) - _points(view, move)
        return Regret(cost, better) if cost > 0 else None


COMPUTER_PLAYER = TriominosComputer()
