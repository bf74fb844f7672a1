"""The search: each move, the rivals' likely turns after it, the best move after those, then the outlook."""

from collections.abc import Callable, Sequence
from random import Random

from jeux.thinking import Checkpoint, never_abandon
from jeux.triominos.computer.chances import Chances
from jeux.triominos.computer.layout import BIT, Tiles, spot
from jeux.triominos.computer.odds import own_draws, rival_turns, thinned
from jeux.triominos.computer.outlook import fitted, outlook
from jeux.triominos.computer.table import Scores, Table
from regles.triominos.model import Lay, Move, View
from regles.triominos.options import Draw, Edition
from regles.triominos.turn import legal

# These numbers bound the work. Each sifting weighs so many of the best moves again, against so many replies.
SIFTINGS = ((5, 16), (2, 48))
SIFTINGS_TO_LOSE = ((4, 12),)
FOLLOW_UPS = 12  # the best-scoring lays that are tried after each reply
FORCED_DRAWS = 3  # samples of the pile, when a reply leaves nothing to lay
CHOSEN_DRAWS = 12  # samples of the pile, to weigh drawing now
CLOSE = 0.3  # in log-odds of winning: a move that looks this much worse than the best is dropped


# The chances of what the search is after, from the scores, the gain to come and the turns left in the round.
Aim = Callable[[Scores, float, int], float]


class Search:
    def __init__(self, rules: tuple[Edition, Draw], aim: Aim, rng: Random, checkpoint: Checkpoint) -> None:
        self.columns = fitted(rules)
        self.chances = aim
        self.rng = rng
        self.checkpoint = checkpoint

    def glance(self, table: Table) -> float:
        if final := table.final_scores():
            return self.chances(final, 0, 0)
        tiles = min(table.hand.bit_count(), *[rival.size for rival in table.rivals])
        return self.chances(table.scores, outlook(table, self.columns), tiles)

    def after_own_turn(self, table: Table, replies: int) -> float:
        """The chances over a sample of so many replies from the rivals; with none, at a glance."""
        self.checkpoint()
        if not replies or table.final_scores():
            return self.glance(table)
        chances, going_on = 0.0, [(1.0, table)]
        for seat in range(1, len(table.scores)):
            turns = []
            for odds, before in going_on:
                self.checkpoint()
                turns += [(odds * then, (turn, before)) for then, turn in rival_turns(before, seat)]
            going_on = []
            for odds, (turn, before) in thinned(turns, replies, self.rng):
                after = turn.played(before, seat)
                if final := after.final_scores():
                    chances += odds * self.chances(final, 0, 0)
                else:
                    going_on.append((odds, after))
        return chances + sum(odds * self.follow_up(after) for odds, after in going_on)

    def follow_up(self, table: Table) -> float:
        if table.hand & table.layout.wanted():
            return self.best_lay(table, table.hand, 0)
        return self.drawing(table, FORCED_DRAWS, 0)

    def best_lay(self, table: Table, tiles: Tiles, replies: int) -> float:
        choices = [table.after_lay(*lay) for lay in sorted(table.layout.lays(tiles))[-FOLLOW_UPS:]]
        if replies:
            return self.after_own_turn(max(choices, key=self.glance), replies)
        self.checkpoint()
        return max(map(self.glance, choices))

    def drawing(self, table: Table, samples: int, replies: int) -> float:
        return sum(
            odds * (self.best_lay(after, tile, replies) if tile else self.after_own_turn(after, replies))
            for odds, after, tile in own_draws(table, samples, self.rng)
        )

    def worth(self, table: Table, move: Move, replies: int) -> float:
        if not isinstance(move, Lay):  # a draw, since a pass is never one choice among several
            return self.drawing(table, CHOSEN_DRAWS if replies else 2 * CHOSEN_DRAWS, replies // 4)
        tile, cell = BIT[move.tile], spot(move.cell)
        return self.after_own_turn(table.after_lay(table.layout.points(tile, cell), tile, cell), replies)

    def best(self, table: Table, moves: Sequence[Move], siftings: Sequence[tuple[int, int]]) -> Move:
        worths = {move: self.worth(table, move, 0) for move in moves}
        for count, replies in siftings:
            ranked = sorted(worths, key=worths.__getitem__, reverse=True)[:count]
            best = worths[ranked[0]]
            ranked = [move for move in ranked if worths[move] > best - CLOSE * max(best * (1 - best), 0.01)]
            if len(ranked) == 1:
                return ranked[0]
            worths = {move: self.worth(table, move, replies) for move in ranked}
        return max(worths, key=worths.__getitem__)


def best_move(view: View, rng: Random, checkpoint: Checkpoint) -> Move:
    search = Search((view.options.edition, view.options.draw), Chances(view).of_winning, rng, checkpoint)
    return search.best(Table.of(view), legal(view), SIFTINGS)


def points_lost(view: View, move: Move, others: Sequence[Move], replies: int, checkpoint: Checkpoint) -> float:
    """Of the lead to expect at the round's end, beside the best of the others. Each is weighed with the same luck."""

    def lead(scores: Scores, gain: float, _tiles: int) -> float:
        return scores[0] + gain - max(scores[1:])

    def worth(each: Move) -> float:
        return Search((view.options.edition, view.options.draw), lead, Random(0), checkpoint).worth(
            table, each, replies
        )

    table = Table.of(view)
    return max(map(worth, others)) - worth(move)


def kindest_lay(view: View, lays: Sequence[Lay], rng: Random) -> Move:
    """The one that helps the others most. It takes a few milliseconds, so it needs no checkpoint."""
    # These are the weights of a player who never draws by choice, whatever the rules allow.
    search = Search((view.options.edition, Draw.WHEN_STUCK), Chances(view).of_losing, rng, never_abandon)
    return search.best(Table.of(view), lays, SIFTINGS_TO_LOSE)
