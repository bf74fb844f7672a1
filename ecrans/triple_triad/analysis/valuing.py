"""Working out what the moves of a position are worth, in a thread, and remembering it."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct, field

from ecrans.triple_triad.analysis.ranking import Sequel, Values, ranked
from jeux.background import in_thread
from jeux.thinking import Checkpoint
from jeux.triple_triad.computer.verdicts import line_after, solvable, verdicts
from regles.triple_triad.model import Move, View

_SEQUELS = 4  # the best moves, whose lines are worked out along with each card's best


class Findings(Struct):
    values: Values = field(default_factory=dict)
    sequels: dict[Move, Sequel] = field(default_factory=dict)
    settled: bool = False  # the values will not change any more


async def find_out(view: View, moves: Sequence[Move], findings: Findings, changed: Callable[[], object]) -> None:
    """Fills `findings` in, going on from what an interrupted call left."""
    loop, provable = asyncio.get_running_loop(), solvable(view)

    def show(values: Values) -> None:
        # An estimate that a proof is about to contradict would only mislead.
        findings.values = {move: verdict for move, verdict in values.items() if verdict.exact or not provable}
        changed()

    def value(checkpoint: Checkpoint) -> None:
        for values in verdicts(view, moves, checkpoint):
            checkpoint()
            loop.call_soon_threadsafe(show, dict(values))

    if not findings.settled:
        await in_thread(value)
        findings.settled = True
        changed()
    best = ranked(findings.values)
    best_of_each_card = {move.slot: move for move in reversed(best)}
    for move in (*best[:_SEQUELS], *best_of_each_card.values()):
        if move not in findings.sequels:
            findings.sequels[move] = await in_thread(partial(line_after, view, move))
            changed()
