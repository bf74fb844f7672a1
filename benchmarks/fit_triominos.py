"""Fits the weights of the Triominos expert's outlook, and writes them to jeux/triominos/computer/weights.py.

    python -m benchmarks.fit_triominos classic when_stuck --passes 500 1500 6000

It fits one set of rules, and leaves the others as they are. Each pass plays rounds against normal players, choosing
each move by the weights so far, then fits them to what happened, by least squares on temporal differences.
"""

import argparse
from collections.abc import Iterator, Sequence
from operator import mul
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from msgspec.structs import replace

from jeux.triominos.computer import weights
from jeux.triominos.computer.layout import BIT, Layout, Spot, Tiles, tiles_of
from jeux.triominos.computer.odds import own_draws
from jeux.triominos.computer.outlook import STAGES, Columns, Features, features, outlook, stage
from jeux.triominos.computer.player import COMPUTER_PLAYER
from jeux.triominos.computer.rivals import Rival
from jeux.triominos.computer.table import Scores, Table
from regles.triominos.options import MOST_DRAWS, Draw, Edition, Options
from regles.triominos.rules import RULES

TRUST = 0.5  # how much a position's target rests on the next position's outlook, rather than on what came after it
EXPLORATION = 0.03  # the search also asks about positions that follow poor moves
RIDGE = 5.0
DRAWS = 6  # samples, to weigh drawing when a tile would fit

Step = tuple[int, Features, float]  # the stage, the features and the lead after one of the learner's turns
Round = tuple[list[Step], Scores]  # with the final scores


def lead(scores: Scores) -> float:
    return scores[0] - fmean(scores[1:])


def dot(left: Sequence[float], right: Sequence[float]) -> float:
    product: float = sum(map(mul, left, right))
    return product


def worth(table: Table, columns: Columns) -> float:
    if final := table.final_scores():
        return lead(final)
    return lead(table.scores) + outlook(table, columns)


def prefers_to_draw(table: Table, columns: Columns, rng: Random) -> bool:
    def best(table: Table, tiles: Tiles) -> float:
        choices = [table.after_lay(*lay) for lay in table.layout.lays(tiles)] or [table]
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


def opened(players: int, options: Options, rng: Random) -> tuple[int, Table, list[Tiles], list[Tiles]]:
    """A round after its first tile: the opener, the learner's table, the hands and the pile."""
    state = RULES.new(players, options)
    state = RULES.start(state, RULES.deal(state, rng))
    view = RULES.view(state, opener := state.mover())
    state, _ = RULES.play(state, COMPUTER_PLAYER.normal(view, rng) if opener else rng.choice(RULES.legal(view)))
    table = Table.of(replace(RULES.view(state, 0), to_move=0))
    return opener, table, [tiles_of(hand) for hand in state.hands], [BIT[tile] for tile in state.pile]


def play_round(players: int, options: Options, columns: Columns, rng: Random) -> Round:
    seat, table, hands, pile = opened(players, replace(options, highest=rng.choice((5, 5, 5, 6))), rng)
    steps: list[Step] = [] if seat else [(stage(table), features(table), lead(table.scores))]
    while not table.final_scores():
        seat = (seat + 1) % players
        lays: list[tuple[int, Tiles, Spot]] = table.layout.lays(hands[seat] if seat else table.hand)
        misses = drawn = 0
        if not lays or (not seat and pile and options.draw is Draw.FREELY and prefers_to_draw(table, columns, rng)):
            misses, drawn = draw(pile, table.layout)
            hands[seat] |= misses | drawn
            table = table.after_rival_misses(seat, misses.bit_count()) if seat else table.after_draws(misses | drawn)
            lays = table.layout.lays(drawn)
        rng.shuffle(lays)
        if not lays:
            table = table.after_pass(seat, misses.bit_count())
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
    return steps, final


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


def fit(rounds: list[Round], columns: Columns) -> Columns:
    samples: list[list[Features]] = [[] for _ in columns]
    for steps, _ in rounds:
        for column, seen, _ in reversed(steps):
            samples[column].append(seen)
    by_sign = [list(zip(*seen, strict=True)) for seen in samples]
    matrices = [[[dot(one, other) + RIDGE * (one is other) for other in each] for one in each] for each in by_sign]
    for _ in range(5):  # the targets move with the weights
        gains: list[list[float]] = [[] for _ in columns]
        for steps, final in rounds:
            for (column, _, _), gain in targets(steps, lead(final), columns):
                gains[column].append(gain)
        columns = [
            solve(matrix, [dot(sign, gain) for sign in each])
            for matrix, each, gain in zip(matrices, by_sign, gains, strict=True)
        ]
    return columns


def write(options: Options, columns: Columns, duels: list[Round]) -> None:
    rules, finals = (options.edition, options.draw), [final for _, final in duels]
    measures = round(fmean(map(max, finals)), 1), round(stdev(map(lead, finals)), 1)
    rows = [tuple(round(weight, 2) + 0.0 for weight in row) for row in zip(*columns, strict=True)]

    def key(edition: Edition, draw: Draw) -> str:
        return f"    (Edition.{edition.name}, Draw.{draw.name}): "

    lines = [
        '"""Written by benchmarks/fit_triominos.py, for each set of rules."""\n',
        "from regles.triominos.options import Draw, Edition\n",
        "# In a round for two: the best score on average, and the standard deviation of the lead.",
        "ROUNDS: dict[tuple[Edition, Draw], tuple[float, float]] = {",
        *(f"{key(*each)}{figures}," for each, figures in (weights.ROUNDS | {rules: measures}).items()),
        "}\n",
        "# Rows are `outlook.Features`, and columns are stages.",
        "WEIGHTS: dict[tuple[Edition, Draw], dict[str, tuple[float, ...]]] = {",
    ]
    for each, named in (weights.WEIGHTS | {rules: dict(zip(Features._fields, rows, strict=True))}).items():
        lines += [key(*each) + "{", *(f'        "{name}": {row},' for name, row in named.items()), "    },"]
    Path(weights.__file__).write_text("\n".join([*lines, "}\n"]), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("edition", type=Edition, choices=list(Edition))
    parser.add_argument("draw", type=Draw, choices=list(Draw))
    parser.add_argument("--passes", type=int, nargs="+", required=True, help="rounds for two, and as many for more")
    asked = parser.parse_args()
    options, rng = Options(edition=asked.edition, draw=asked.draw), Random("fit")
    columns: Columns = [[0.0] * len(Features._fields) for _ in range(2 * STAGES)]
    for count in asked.passes:
        duels = [play_round(2, options, columns, rng) for _ in range(count)]
        crowds = [play_round(rng.choice((3, 3, 4, 5, 6)), options, columns, rng) for _ in range(count)]
        leads = [fmean(lead(final) for _, final in rounds) for rounds in (duels, crowds)]
        print(f"{count} rounds: mean lead {leads[0]:.1f} with two players, {leads[1]:.1f} with more", flush=True)
        columns = fit(duels + crowds, columns)
    write(options, columns, duels)


if __name__ == "__main__":
    main()
