"""Fits the weights of the Triominos expert's outlook, and writes them to jeux/triominos/computer/weights.py.

    python -m benchmarks.fit_triominos

It starts from zero and takes about seven minutes. Each pass plays rounds against normal players, choosing each move by
the weights so far, then fits them to what happened, by least squares on temporal differences.
"""

from collections.abc import Iterator
from operator import mul
from pathlib import Path
from random import Random
from statistics import fmean

from jeux.triominos.computer import weights
from jeux.triominos.computer.layout import BIT, Layout, Spot, Tiles, spot, tiles_of
from jeux.triominos.computer.odds import own_draws
from jeux.triominos.computer.outlook import STAGES, Features, features, stage
from jeux.triominos.computer.rivals import Rival
from jeux.triominos.computer.table import Scores, Table
from regles.triominos.board import ORIGIN
from regles.triominos.model import Lay
from regles.triominos.options import MOST_DRAWS, Options
from regles.triominos.rules import RULES

PASSES = (1500, 2500, 8000)  # rounds for each of the two kinds of table
TRUST = 0.5  # how much a position's target rests on the next position's outlook, rather than on what came after it
EXPLORATION = 0.03  # the search also asks about positions that follow poor moves
RIDGE = 5.0
DRAWS = 6  # samples, to weigh drawing when a tile would fit

Columns = list[list[float]]
Step = tuple[int, Features, float]  # the stage, the features and the lead after one of the learner's turns


def lead(scores: Scores) -> float:
    return scores[0] - fmean(scores[1:])


def dot(left: tuple[float, ...] | list[float], right: tuple[float, ...] | list[float]) -> float:
    product: float = sum(map(mul, left, right))
    return product


def worth(table: Table, columns: Columns) -> float:
    if final := table.final_scores():
        return lead(final)
    return lead(table.scores) + dot(columns[stage(table)], features(table))


def prefers_to_draw(table: Table, columns: Columns, rng: Random) -> bool:
    def best(table: Table, tiles: Tiles) -> float:
        choices = [table.after_lay(*lay) for lay in table.layout.lays(tiles)] or [table.after_pass(0)]
        return max(worth(choice, columns) for choice in choices)

    return sum(odds * best(after, tile) for odds, after, tile in own_draws(table, DRAWS, rng)) > best(table, table.hand)


def draw(pile: list[Tiles], layout: Layout) -> tuple[Tiles, Tiles]:
    """The tiles drawn in vain, and the one that fits if it comes."""
    misses, wanted = 0, layout.wanted()
    while pile and misses.bit_count() < MOST_DRAWS:
        if (tile := pile.pop()) & wanted:
            return misses, tile
        misses |= tile
    return misses, 0


def play_round(players: int, columns: Columns, rng: Random) -> tuple[list[Step], float]:
    """The learner's turns and final lead."""
    state = RULES.new(players, Options(highest=rng.choice((5, 5, 5, 6))))
    state = RULES.start(state, RULES.deal(state, rng))
    seat = state.mover()
    opening = RULES.legal(RULES.view(state, seat))[0]
    assert isinstance(opening, Lay)
    layout = Layout.empty(state.options.highest).with_tile(BIT[opening.tile], spot(ORIGIN))
    hands, pile = [tiles_of(hand) & layout.left for hand in state.hands], [BIT[tile] for tile in state.pile]
    unseen = layout.left ^ hands[0]
    rivals = tuple(Rival(0, (unseen,) * hand.bit_count()) for hand in hands[1:])
    table = Table(layout, hands[0], rivals, unseen, len(pile), (0,) * players)
    steps: list[Step] = []
    while not table.final_scores():
        seat = (seat + 1) % players
        lays: list[tuple[int, Tiles, Spot]] = table.layout.lays(hands[seat] if seat else table.hand)
        drawn = 0
        if not lays or (not seat and pile and prefers_to_draw(table, columns, rng)):
            misses, drawn = draw(pile, table.layout)
            hands[seat] |= misses | drawn
            table = table.after_rival_misses(seat, misses.bit_count()) if seat else table.after_draws(misses | drawn)
            lays = table.layout.lays(drawn)
        rng.shuffle(lays)
        if not lays:
            table = table.after_pass(seat)
        elif seat:
            points, tile, cell = max(lays, key=lambda lay: lay[0])
            hands[seat] ^= tile
            table = table.after_rival_lay(seat, points, tile, cell, drawn=bool(drawn))
        else:
            choices = [table.after_lay(*lay) for lay in lays]
            table = max(choices, key=lambda choice: worth(choice, columns))
            if rng.random() < EXPLORATION:
                table = choices[0]
        if not seat and not table.final_scores():
            steps.append((stage(table), features(table), lead(table.scores)))
    final = table._replace(rivals=tuple(Rival(hand, ()) for hand in hands[1:])).final_scores()
    assert final
    return steps, lead(final)


def targets(steps: list[Step], final: float, columns: Columns) -> Iterator[tuple[Step, float]]:
    for step in reversed(steps):
        column, seen, lead_then = step
        yield step, final - lead_then
        final += TRUST * (lead_then + dot(columns[column], seen) - final)


def solve(matrix: list[list[float]], right: list[float]) -> list[float]:
    """Gauss-Jordan elimination, which needs no pivoting on a positive definite matrix."""
    rows = [[*row, value] for row, value in zip(matrix, right, strict=True)]
    for index in range(len(rows)):
        pivot = [value / rows[index][index] for value in rows[index]]
        rows = [[value - row[index] * step for value, step in zip(row, pivot, strict=True)] for row in rows]
        rows[index] = pivot
    return [row[-1] for row in rows]


def fit(rounds: list[tuple[list[Step], float]], columns: Columns) -> Columns:
    samples: list[list[Features]] = [[] for _ in columns]
    for steps, _ in rounds:
        for column, seen, _ in reversed(steps):
            samples[column].append(seen)
    by_sign = [list(zip(*seen, strict=True)) for seen in samples]
    matrices = [[[dot(one, other) + RIDGE * (one is other) for other in each] for one in each] for each in by_sign]
    for _ in range(5):  # the targets move with the weights
        gains: Columns = [[] for _ in columns]
        for steps, final in rounds:
            for (column, _, _), gain in targets(steps, final, columns):
                gains[column].append(gain)
        columns = [
            solve(matrix, [dot(sign, gain) for sign in each])
            for matrix, each, gain in zip(matrices, by_sign, gains, strict=True)
        ]
    return columns


def write(columns: Columns) -> None:
    rows = zip(Features._fields, zip(*columns, strict=True), strict=True)
    lines = [f'    "{name}": {tuple(round(weight, 2) + 0.0 for weight in row)},\n' for name, row in rows]
    Path(weights.__file__).write_text(
        '"""Written by benchmarks/fit_triominos.py. Rows are `outlook.Features`, and columns are stages."""\n\n'
        f"WEIGHTS: dict[str, tuple[float, ...]] = {{\n{''.join(lines)}}}\n",
        encoding="utf-8",
    )


def main() -> None:
    rng = Random("fit")
    columns = [[0.0] * len(Features._fields) for _ in range(2 * STAGES)]
    for count in PASSES:
        duels = [play_round(2, columns, rng) for _ in range(count)]
        crowds = [play_round(rng.choice((3, 3, 4, 5, 6)), columns, rng) for _ in range(count)]
        leads = [fmean(final for _, final in rounds) for rounds in (duels, crowds)]
        print(f"{count} rounds: mean lead {leads[0]:.1f} with two players, {leads[1]:.1f} with more", flush=True)
        columns = fit(duels + crowds, columns)
    write(columns)


if __name__ == "__main__":
    main()
