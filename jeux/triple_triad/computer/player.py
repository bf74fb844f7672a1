"""Triple Triad's computer players, and the judge of its review."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec.structs import replace

from jeux.thinking import Checkpoint, ComputerPlayer, Regret
from jeux.triple_triad.computer import chaos
from jeux.triple_triad.computer.guessing import guess, hidden_cards_matter
from jeux.triple_triad.computer.heuristics import safety
from jeux.triple_triad.computer.sampling import best_on_average
from jeux.triple_triad.computer.traps import trickiest_best
from jeux.triple_triad.computer.verdicts import Verdict, solvable, verdict_of, verdicts
from jeux.triple_triad.solver.exact import solve
from jeux.triple_triad.solver.grid import CARDS
from jeux.triple_triad.solver.world import World
from regles.triple_triad.captures import effective
from regles.triple_triad.model import Captured, Move, Placed, View
from regles.triple_triad.options import Rule
from regles.triple_triad.rules import RULES

_EASY_SEES = 3  # moves
_NOTABLE_FALL = 0.2  # one win in five turned into a draw, or one in ten into a loss


def _by_heuristic(view: View, moves: Sequence[Move], rng: Random) -> list[Move]:
    """Those that take most come first, then the safest; equal ones in any order."""
    empty = sum(1 << cell for cell, owned in enumerate(view.board) if not owned)

    def appeal(move: Move) -> tuple[int, float]:
        placed, *events = RULES.preview(view, move)
        assert isinstance(placed, Placed)
        taken = sum(isinstance(event, Captured) for event in events)
        return taken, safety(view.options, effective(placed.card, placed.shift), move.cell, empty)

    return sorted(rng.sample(moves, len(moves)), key=appeal, reverse=True)


def _fall(verdict: Verdict, best: Verdict) -> float:
    return round(best.win - best.loss - verdict.win + verdict.loss, 6)


def _regret(verdict: Verdict, better: Move, best: Verdict) -> Regret | None:
    cost = int(round(best.score - verdict.score, 6) + 0.5)
    fall = _fall(verdict, best)
    return Regret(max(cost, 1), better, verdict, best, fall) if cost > 0 or fall >= _NOTABLE_FALL else None


def _regret_under_chaos(view: View, move: Move, checkpoint: Checkpoint) -> Regret | None:
    """On average. The mover could not know the draws, so neither does the judge."""
    if view.board.count(None) > chaos.REACH:
        return None
    *_, found = verdicts(view, RULES.legal(view), checkpoint)
    better = max(found, key=lambda each: found[each].rank)
    return _regret(found[move], better, found[better])


class TripleTriadComputer(ComputerPlayer[View, Move]):
    sees_the_end = True

    def easy(self, view: View, rng: Random) -> Move:
        """The best of the few moves that it happens to look at. It always overlooks one."""
        moves = RULES.legal(view)
        return _by_heuristic(view, rng.sample(moves, min(_EASY_SEES, (len(moves) + 1) // 2)), rng)[0]

    def normal(self, view: View, rng: Random) -> Move:
        """When Sudden Death goes on, it draws among ever more of its best moves, or it could tie for ever."""
        moves = _by_heuristic(view, RULES.legal(view), rng)
        return rng.choice(moves[: view.round - 1]) if view.round > 2 else moves[0]

    def expert(self, view: View, rng: Random, checkpoint: Checkpoint) -> Move:
        checkpoint()
        known, drawn = not hidden_cards_matter(view), Rule.CHAOS in view.options
        moves = _by_heuristic(view, RULES.legal(view), rng)
        if not known or (drawn and view.board.count(None) > chaos.REACH):
            return best_on_average(view, moves, rng, checkpoint)
        world = World(view, guess(view, rng))
        if drawn:
            endings = chaos.Endings(world, checkpoint)
            return max(moves, key=lambda move: endings.worth(world.play(move)))
        return world.move(trickiest_best(world.search(checkpoint), world.root))

    def regret(self, view: View, move: Move, checkpoint: Checkpoint) -> Regret | None:
        """In cards of the round's final score, with best play on both sides afterwards."""
        if Rule.CHAOS in view.options:
            return _regret_under_chaos(view, move, checkpoint)
        world = World(view)
        search = world.search(checkpoint)
        final = CARDS - search.value(world.grid.after(world.root, *world.play(move)))
        if not search.reaches(world.root, final + 1):
            return None
        best, better = search.best(world.root)
        return _regret(Verdict.certain(final), world.move(better), Verdict.certain(best))

    def regret_beside_hint(
        self, own: View, face_up: View, move: Move, hint: Callable[[], Move], found: Regret, checkpoint: Checkpoint
    ) -> Regret | None:
        """With cards hidden, it is a mistake only if the hint looked clearly better, and was."""
        if solvable(own):
            return found
        if self.alike(own, move, better := hint()):
            return replace(found, hindsight=True) if hidden_cards_matter(own) else None
        if not hidden_cards_matter(own):
            return found
        short = self.regret(face_up, better, checkpoint)
        if beside := _regret(found.verdict, better, short.verdict if short else found.better_verdict):
            looked, better_looked = (verdict_of(own, each, checkpoint) for each in (move, better))
            if _fall(looked, better_looked) >= _NOTABLE_FALL:
                return beside
        return replace(found, hindsight=True)

    def best_reply(self, view: View, checkpoint: Checkpoint) -> Move:
        """Of the best moves, the one that takes most at once, since it shows most."""
        if Rule.CHAOS in view.options:
            return self.expert(view, Random(0), checkpoint)
        world = World(view)
        search, moves = world.search(checkpoint), _by_heuristic(view, RULES.legal(view), Random(0))
        final = search.value(world.root)
        return next(move for move in moves if search.secures(world.root, world.play(move), final))

    def standing(self, view: View, checkpoint: Checkpoint) -> tuple[int, ...]:
        """The round's final score under best play. Chaos has none."""
        return view.scores if Rule.CHAOS in view.options else solve(view, checkpoint).scores

    def verdict(self, view: View, move: Move, checkpoint: Checkpoint) -> Verdict:
        return verdict_of(view, move, checkpoint)

    def alike(self, view: View, one: Move, other: Move) -> bool:
        """A hand may hold the same card twice."""
        hand = view.hands[view.mover()]
        return one.cell == other.cell and hand[one.slot] == hand[other.slot]


COMPUTER_PLAYER = TripleTriadComputer()
