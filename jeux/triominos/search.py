"""The expert's search: each move, the rivals' likely turns after it, the best move after those, then the outlook."""

from collections.abc import Sequence
from math import exp, sqrt
from random import Random

from jeux.thinking import Checkpoint
from jeux.triominos.layout import BIT, VALUE, Tiles, spot
from jeux.triominos.odds import own_draws, rival_turns, thinned
from jeux.triominos.outlook import outlook
from jeux.triominos.table import Scores, Table
from regles.triominos.model import Lay, Move, View
from regles.triominos.turn import legal

# Each stage of the search: how many of the best moves so far it weighs again, and how many of the rivals' replies it
# follows after each of the player's turns.
STAGES = ((5, (16,)), (2, (48,)))
FOLLOW_UPS = 2  # the player's later moves that are searched rather than judged at a glance
DRAWS = 3  # samples of a forced draw
CHOSEN_DRAWS = 8
CLOSE = 20  # points: a move that looks this much worse than the best is dropped

# Rough measures of a round, which turn a lead into chances of winning the match.
POINTS_A_TILE, POINTS_A_ROUND = 16, 180
VARIANCE_A_TILE, VARIANCE_A_ROUND = 800, 8000


def _logistic(x: float) -> float:
    return 1 / (1 + exp(min(-x, 500)))


class Search:
    def __init__(self, view: View, rng: Random, checkpoint: Checkpoint) -> None:
        self.target = 0 if view.last_round else view.options.target
        self.rng = rng
        self.checkpoint = checkpoint

    def chances(self, scores: Scores, gain: float, tiles: int) -> float:
        """Of winning the match, with `gain` still to come in a round that will last about `tiles` more turns."""
        short = self.target - max(scores) - POINTS_A_TILE * tiles - 30 * (tiles > 0)
        rounds = _logistic(short / (2 + 12 * sqrt(tiles))) * max(short / POINTS_A_ROUND + 0.5, 1) if self.target else 0
        scale = sqrt(25 + VARIANCE_A_TILE * (tiles + (tiles > 0)) + VARIANCE_A_ROUND * rounds) / 1.7
        mine = scores[0] + gain
        odds_against = sum([exp(min((score - mine) / scale, 500)) for score in scores[1:]])
        # Points still count a little once the match is as good as won or lost.
        return 1 / (1 + odds_against) + 1e-5 * (mine - max(scores[1:]))

    def glance(self, table: Table) -> float:
        if final := table.final_scores():
            return self.chances(final, 0, 0)
        tiles = min(table.hand.bit_count(), *[rival.size for rival in table.rivals])
        return self.chances(table.scores, outlook(table), tiles)

    def after_own_turn(self, table: Table, widths: Sequence[int]) -> float:
        if not widths or table.final_scores():
            return self.glance(table)
        chances, going_on = 0.0, [(1.0, table)]
        for seat in range(1, len(table.scores)):
            turns = []
            for odds, before in going_on:
                self.checkpoint()
                turns += [(odds * then, (turn, before)) for then, turn in rival_turns(before, seat)]
            going_on = []
            for odds, (turn, before) in thinned(turns, widths[0], self.rng):
                after = turn.played(before, seat)
                if final := after.final_scores():
                    chances += odds * self.chances(final, 0, 0)
                else:
                    going_on.append((odds, after))
        return chances + sum(odds * self.own_turn(after, widths[1:]) for odds, after in going_on)

    def own_turn(self, table: Table, widths: Sequence[int]) -> float:
        if table.hand & table.layout.wanted():
            return self.best_lay(table, table.hand, widths)
        return self.drawing(table, DRAWS, widths)

    def best_lay(self, table: Table, tiles: Tiles, widths: Sequence[int]) -> float:
        self.checkpoint()
        choices = [table.after_lay(*lay) for lay in table.layout.lays(tiles)]
        if widths and len(choices) > FOLLOW_UPS:
            choices = sorted(choices, key=self.glance)[-FOLLOW_UPS:]
        return max([self.after_own_turn(choice, widths) for choice in choices])

    def drawing(self, table: Table, samples: int, widths: Sequence[int]) -> float:
        return sum(
            odds * (self.best_lay(after, tile, widths) if tile else self.after_own_turn(after.after_pass(0), widths))
            for odds, after, tile in own_draws(table, samples, self.rng)
        )

    def worth(self, table: Table, move: Move, widths: Sequence[int]) -> float:
        if not isinstance(move, Lay):
            narrower = [max(width // 4, 1) for width in widths]
            return self.drawing(table, CHOSEN_DRAWS if widths else 3 * CHOSEN_DRAWS, narrower)
        tile, cell = BIT[move.tile], spot(move.cell)
        bonus = table.layout.places[cell][1] if table.layout.places else 0
        return self.after_own_turn(table.after_lay(VALUE[tile] + bonus, tile, cell), widths)


def best_move(view: View, rng: Random, checkpoint: Checkpoint) -> Move:
    search, table = Search(view, rng, checkpoint), Table.of(view)
    worths = {move: search.worth(table, move, ()) for move in legal(view)}
    for count, widths in STAGES:
        ranked = sorted(worths, key=worths.__getitem__, reverse=True)[:count]
        best = worths[ranked[0]]
        ranked = [move for move in ranked if worths[move] > best - 0.15 * max(best * (1 - best), 0.01) * 2]
        if len(ranked) == 1:
            return ranked[0]
        worths = {move: search.worth(table, move, widths) for move in ranked}
    return max(worths, key=worths.__getitem__)
