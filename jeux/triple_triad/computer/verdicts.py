"""What a move leads to: a proved result when the cards are known, and chances otherwise."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from jeux.thinking import Checkpoint
from jeux.triple_triad.computer import chaos
from jeux.triple_triad.computer.guessing import guess, hidden_cards_matter
from jeux.triple_triad.computer.sampling import Trial
from jeux.triple_triad.solver import every_value
from jeux.triple_triad.solver.grid import CARDS
from jeux.triple_triad.solver.search import Play, empty_cells
from jeux.triple_triad.solver.world import World, hidden_slots
from regles.triple_triad.model import HAND, Card, Move, View
from regles.triple_triad.options import Rule

# Each budget is a number of possible rounds and an amount of work, whichever runs out first.
_BOARD = 600, 1_200_000
_GLANCE = 8, 6_000  # what the board shows while a proof is on its way
_HINT = 300, 120_000
_LINE = 25, 12_000
_WORK_A_WORLD = 100  # setting it up
_WORK_A_REPORT = 40_000


Seen = Sequence[Card]  # in the opponent's earlier matches


class Verdict(Struct, frozen=True):
    """For the mover. An exact verdict has one final score, which best play on both sides is proved to give."""

    win: float
    draw: float
    loss: float
    score: float
    exact: bool
    samples: int = 0  # the rounds that an estimate rests on

    @classmethod
    def of(cls, finals: Mapping[int, float], *, proved: bool) -> "Verdict":
        """From the weight of each final score."""
        total = sum(finals.values())
        win = sum(weight for final, weight in finals.items() if final > HAND) / total
        loss = sum(weight for final, weight in finals.items() if final < HAND) / total
        score = sum(final * (weight / total) for final, weight in finals.items())
        return cls(
            win, finals.get(HAND, 0) / total, loss, score, proved and len(finals) == 1, 0 if proved else int(total)
        )

    @classmethod
    def certain(cls, final: int) -> "Verdict":
        return cls.of({final: 1}, proved=True)

    @property
    def rank(self) -> float:
        """Higher is better: the result first, the margin as a tie-break, as the expert weighs them."""
        return round(self.win - self.loss + (self.score - HAND) / 20, 9)


def solvable(view: View) -> bool:
    return not hidden_cards_matter(view) and (Rule.CHAOS not in view.options or view.board.count(None) == 1)


def _averageable(view: View) -> bool:
    return not hidden_cards_matter(view) and view.board.count(None) <= chaos.REACH


def _filled(view: View) -> View:
    """With any card in place of the hidden ones, for when they will never be laid."""
    guesses = dict(zip(hidden_slots(view), guess(view, Random(0)), strict=True))
    hands = (
        hand if seat == view.to_move else tuple(guesses.get(slot, card) for slot, card in enumerate(hand))
        for seat, hand in enumerate(view.hands)
    )
    return replace(view, hands=tuple(hands))


def _trial(view: View, slot: int, seed: int, checkpoint: Checkpoint, seen: Seen) -> tuple[World, Trial]:
    """The round that this seed stands for. Under Chaos, `slot` is drawn first."""
    rng, drawn = Random(seed), Rule.CHAOS in view.options
    world = World(replace(view, forced=slot) if drawn else view, guess(view, rng, seen))
    return world, Trial(world, rng, checkpoint, drawn)


def _seeds(view: View, count: int) -> list[int]:
    # Not the seed of the computer players: a move looks too good in the rounds for which it was chosen.
    rng = Random(f"verdict {view!r}")
    return [rng.getrandbits(64) for _ in range(count)]


def _sampled(
    view: View, moves: Sequence[Move], budget: tuple[int, int], checkpoint: Checkpoint, seen: Seen = ()
) -> Iterator[dict[Move, Verdict]]:
    """Every move meets the same rounds. Reports come quickly at first, then at a steady pace."""
    finals = {move: Counter[int]() for move in moves}
    seeds, work, report_at = _seeds(view, budget[0]), 0, _GLANCE[1]
    for seed in seeds:
        trials: dict[int | None, tuple[World, Trial]] = {}
        for move in finals:
            checkpoint()
            drawn = move.slot if Rule.CHAOS in view.options else None
            if drawn not in trials:
                trials[drawn] = _trial(view, move.slot, seed, checkpoint, seen)
            world, trial = trials[drawn]
            finals[move][trial.final(world.play(move))] += 1
        work += sum(_WORK_A_WORLD + trial.work for _, trial in trials.values())
        done = work >= budget[1] or seed == seeds[-1]
        if done or work >= report_at:
            yield {move: Verdict.of(counts, proved=False) for move, counts in finals.items()}
            report_at = work + min(work, _WORK_A_REPORT)
        if done:
            return


def _proved(view: View, moves: Sequence[Move], checkpoint: Checkpoint) -> Iterator[tuple[Move, Verdict]]:
    if Rule.CHAOS in view.options:
        world = World(view)
        endings = chaos.Endings(world, checkpoint)
        for move in moves:
            yield move, Verdict.of(endings.finals(world.play(move)), proved=True)
        return
    wanted = set(moves)
    for move, final in every_value(view, checkpoint, moves):
        if move in wanted:
            wanted.remove(move)
            yield move, Verdict.certain(final)
        if not wanted:
            return


def verdicts(
    view: View, moves: Sequence[Move], checkpoint: Checkpoint, seen: Seen = ()
) -> Iterator[dict[Move, Verdict]]:
    """Better and better values, each time for all these moves. Proofs come in the order of the moves.

    Under Chaos, a move is valued as if its card had been drawn.
    """
    if not moves:
        return
    if not solvable(view) and not _averageable(view):
        yield from _sampled(view, moves, _BOARD, checkpoint, seen)
        return
    proofs = _proved(_filled(view), moves, checkpoint)
    if view.board.count(None) < chaos.REACH:
        yield dict(proofs)
        return
    found = next(_sampled(view, moves, _GLANCE, checkpoint))
    yield found
    for move, verdict in proofs:
        found = found | {move: verdict}
        yield found


def verdict_of(view: View, move: Move, checkpoint: Checkpoint) -> Verdict:
    if solvable(view):
        world = World(_filled(view))
        return Verdict.certain(CARDS - world.search(checkpoint).value(world.grid.after(world.root, *world.play(move))))
    if _averageable(view):
        return next(_proved(_filled(view), [move], checkpoint))[1]
    *_, found = _sampled(view, [move], _HINT, checkpoint)
    return found[move]


def _best_line(view: View, move: Move, checkpoint: Checkpoint) -> list[Play]:
    world, line = World(_filled(view)), []
    search, node = world.search(checkpoint), world.grid.after(world.root, *world.play(move))
    while empty_cells(node):
        line.append(search.best(node)[1])
        node = world.grid.after(node, *line[-1])
    return line


def _typical_line(view: View, move: Move, checkpoint: Checkpoint, seen: Seen) -> list[Play]:
    """That of the round whose score is the median."""
    tried, work = [], 0
    for seed in _seeds(view, _LINE[0]):
        checkpoint()
        world, trial = _trial(view, move.slot, seed, checkpoint, seen)
        tried.append((trial.final(world.play(move)), trial))
        work += _WORK_A_WORLD + trial.work
        if work >= _LINE[1]:
            break
    return sorted(tried, key=lambda each: each[0])[len(tried) // 2][1].line(world.play(move))


def line_after(view: View, move: Move, checkpoint: Checkpoint, seen: Seen = ()) -> list[tuple[int, Card | None, int]]:
    """Seat, card and cell of each later move of the round: the best line if it is known, else a typical one."""
    seat = view.mover()
    # In the order in which a world numbers them.
    cards = [(holder, view.hands[holder][slot]) for holder in (seat, 1 - seat) for slot in view.held[holder]]
    line = _best_line(view, move, checkpoint) if solvable(view) else _typical_line(view, move, checkpoint, seen)
    return [(*cards[card], cell) for card, cell in line]
