"""Working out what the moves of a position are worth, in a thread, and remembering it."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct, field

from ecrans.triple_triad.analysis.ranking import Sequel, Values, ranked
from jeux.background import in_thread
from jeux.thinking import Checkpoint
from jeux.triple_triad.computer.verdicts import Verdict, line_after, solvable, verdicts
from regles.triple_triad.model import Card, Move, View

_SEQUELS = 4  # the best moves, whose lines are worked out along with each card's best


ENOUGH_SAMPLES = 50  # before a figure is shown, unless no more are coming


class Findings(Struct):
    values: Values = field(default_factory=dict)
    sequels: dict[Move, Sequel] = field(default_factory=dict)
    settled: bool = False  # the values will not change any more


async def find_out(
    view: View, moves: Sequence[Move], seen: Sequence[Card], findings: Findings, changed: Callable[[], object]
) -> None:
    """Fills `findings` in, going on from what an interrupted call left."""
    loop, provable = asyncio.get_running_loop(), solvable(view)
    latest: dict[Move, Verdict] = {}

    def show(values: Values) -> None:
        # An estimate that a proof is about to contradict would only mislead.
        latest.update((move, verdict) for move, verdict in values.items() if verdict.exact or not provable)
        findings.values = {move: each for move, each in latest.items() if not 0 < each.samples < ENOUGH_SAMPLES}
        changed()

    def value(checkpoint: Checkpoint) -> None:
        for values in verdicts(view, moves, checkpoint, seen):
            checkpoint()
            loop.call_soon_threadsafe(show, dict(values))

    if not findings.settled:
        await in_thread(value)
        findings.values, findings.settled = latest, True
        changed()
    best = ranked(findings.values)
    best_of_each_card = {move.slot: move for move in reversed(best)}
    for move in (*best[:_SEQUELS], *best_of_each_card.values()):
        if move not in findings.sequels:
            findings.sequels[move] = await in_thread(partial(line_after, view, move, seen=seen))
            changed()
