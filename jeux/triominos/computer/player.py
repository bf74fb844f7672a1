"""The computer players of Triominos."""

from random import Random

from jeux.thinking import Checkpoint, ComputerPlayer, Regret
from jeux.triominos.computer.search import best_move, kindest_lay
from regles.triominos.model import Bridge, Hexagons, Lay, Move, View
from regles.triominos.turn import legal, preview

_EASY_AT_RANDOM = 0.1  # the share of its lays, so that it does not shun every bonus


def _points(view: View, move: Move) -> int:
    return sum(event.points for event in preview(view, move))


def _bonus(view: View, move: Move) -> int:
    return sum(event.points for event in preview(view, move) if isinstance(event, Bridge | Hexagons))


def _lays(view: View) -> list[Lay]:
    return [move for move in legal(view) if isinstance(move, Lay)]


def _missed(view: View, move: Move, better: Move) -> Regret | None:
    cost = _points(view, better) - _points(view, move)
    return Regret(cost, better) if cost > 0 and _bonus(view, better) > _bonus(view, move) else None


class TriominosComputer(ComputerPlayer[View, Move]):
    def easy(self, view: View, rng: Random) -> Move:
        """Overlooks its bonuses and leaves figures open. Lays made at random would beat normal one time in three."""
        lays = _lays(view)
        return rng.choice(lays) if rng.random() < _EASY_AT_RANDOM else kindest_lay(view, lays, rng)

    def normal(self, view: View, rng: Random) -> Move:
        lays = _lays(view)
        rng.shuffle(lays)
        return max(lays, key=lambda lay: _points(view, lay))

    def expert(self, view: View, rng: Random, checkpoint: Checkpoint) -> Move:
        return best_move(view, rng, checkpoint)

    def regret(self, view: View, move: Move, checkpoint: Checkpoint) -> Regret | None:
        """A bridge or a hexagon that was there for the taking."""
        missed = filter(None, (_missed(view, move, lay) for lay in _lays(view)))
        return max(missed, key=lambda regret: regret.cost, default=None)

    def regret_beside_hint(self, view: View, move: Move, hint: Move, found: Regret) -> Regret | None:
        """The better move is the hint. A bonus that the hint leaves for later was not missed."""
        return _missed(view, move, hint)


COMPUTER_PLAYER = TriominosComputer()
