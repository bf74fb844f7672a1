"""What chance may bring: a rival's turn, and the tiles in the pile."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from jeux.triominos.computer.layout import Spot, Tiles, each
from jeux.triominos.computer.table import Table
from regles.triominos.options import MOST_DRAWS

OutcomeT = TypeVar("OutcomeT")


class Turn(NamedTuple):
    misses: int | None  # tiles drawn in vain; None when the tile comes from the hand
    lay: tuple[int, Tiles, Spot] | None  # None for a pass

    def played(self, table: Table, seat: int) -> Table:
        if self.misses is not None:
            table = table.after_rival_misses(seat, self.misses)
        if self.lay:
            return table.after_rival_lay(seat, *self.lay, drawn=self.misses is not None)
        return table.after_pass(seat, self.misses or 0)


def _best_places(table: Table, tiles: Tiles) -> list[list[tuple[int, Tiles, Spot]]]:
    """For each of these tiles that fits, the lays that score most with it. The best tile comes first."""
    best: dict[Tiles, list[tuple[int, Tiles, Spot]]] = {}
    for lay in sorted(table.layout.lays(tiles), reverse=True):
        lays = best.setdefault(lay[1], [])
        if not lays or lays[0][0] == lay[0]:
            lays.append(lay)
    return list(best.values())


def draws(table: Table, stuck: int | None = None) -> Iterator[tuple[float, int, bool]]:
    """The odds of each run of draws, its tiles that do not fit, and whether it ends on one that does."""
    wanted = table.layout.wanted() & table.unseen
    held = sum(rival.holding(wanted) for seat, rival in enumerate(table.rivals, 1) if seat != stuck)
    fitting, odds, most = max(wanted.bit_count() - held, 0), 1.0, min(MOST_DRAWS, table.pile)
    for misses in range(most):
        hit = min(fitting / (table.pile - misses), 1)
        yield odds * hit, misses, True
        odds *= 1 - hit
    yield odds, most, False


def rival_turns(table: Table, seat: int) -> Iterator[tuple[float, Turn]]:
    """Each turn of a rival who takes the most points, with its odds."""
    rival, better, stuck = table.rivals[seat - 1], 0, 1.0
    options = _best_places(table, table.unseen | rival.shown)
    for lays in options:
        better |= lays[0][1]
        lacking = rival.odds_of_lacking(better)
        for lay in lays:
            yield (stuck - lacking) / len(lays), Turn(None, lay)
        if not (stuck := lacking):
            return
    for odds, misses, fits in draws(table, seat):
        if not fits:
            yield stuck * odds, Turn(misses, None)
            continue
        for lays in options:
            for lay in lays:
                yield stuck * odds / len(options) / len(lays), Turn(misses, lay)


def own_draws(table: Table, count: int, rng: Random) -> Iterator[tuple[float, Table, Tiles]]:
    """A sample of the player's own draws: the odds, the table after them and any pass, and the tile that fits."""
    wanted = table.layout.wanted()
    hits, others = list(each(table.unseen & wanted)), list(each(table.unseen & ~wanted))
    rng.shuffle(hits)
    runs = [(odds, (misses, fits)) for odds, misses, fits in draws(table)]
    outcomes = [
        (odds / len(hits) if fits else odds, (misses, tile))
        for odds, (misses, fits) in runs
        for tile in (hits if fits else (0,))
    ]
    for odds, (misses, tile) in thinned(outcomes, count, rng):
        after = table.after_draws(sum(rng.sample(others, min(misses, len(others)))) | tile)
        yield odds, after if tile else after.after_pass(0, misses), tile


def thinned(outcomes: Sequence[tuple[float, OutcomeT]], count: int, rng: Random) -> list[tuple[float, OutcomeT]]:
    """At most `count` outcomes that stand for them all: the likely ones as they are, and an even sample of the rest."""
    outcomes = [outcome for outcome in outcomes if outcome[0] > 0]
    if len(outcomes) <= count:
        return outcomes
    step = sum(odds for odds, _ in outcomes)
    for kept, odds in enumerate(sorted((odds for odds, _ in outcomes), reverse=True)):
        if kept == count - 1 or odds * (count - kept) <= step:
            step /= count - kept
            break
        step -= odds
    chosen, to_go = [], rng.random() * step
    for odds, outcome in outcomes:
        if odds >= step:
            chosen.append((odds, outcome))
        elif (to_go := to_go - odds) < 0:
            chosen.append((step, outcome))
            to_go += step
    return chosen
