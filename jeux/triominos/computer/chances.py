"""From a lead in points to the chances of winning the match."""

from math import exp, sqrt

from jeux.triominos.computer.table import Scores
from jeux.triominos.computer.weights import ROUNDS
from regles.triominos.model import View

# Rough shares of a round's points, then of the variance of its lead.
POINTS_A_TILE, POINTS_AT_THE_END = 0.09, 0.17
BLUR, BLUR_A_TILE = 0.011, 0.067  # how far off the forecast of the best score may be
VARIANCE_A_TILE = 0.1
VARIANCE_OF_AWARDS = 0.003  # hidden hands are only estimated

DOUBT = 0.01  # a match that goes on is never quite won or lost
LOGISTIC_SLOPE = 1.7  # brings the logistic curve closest to the normal one


def _logistic(x: float) -> float:
    return 1 / (1 + exp(min(-x, 500)))


class Chances:
    def __init__(self, view: View) -> None:
        options = view.options
        self.points_a_round, self.spread = ROUNDS[options.edition, options.draw]
        self.target = None if view.last_round or options.rounds else options.target
        self.rounds_left = options.rounds - view.round if options.rounds else 0

    def to_come(self, scores: Scores, tiles: int) -> tuple[float, float]:
        """The odds that another round follows this one, and how many do on average."""
        if self.target is None:
            return self.rounds_left > 0, self.rounds_left
        short = (self.target - max(scores)) / self.points_a_round
        short -= POINTS_A_TILE * tiles + POINTS_AT_THE_END * (tiles > 0)
        goes_on = _logistic(short / (BLUR + BLUR_A_TILE * sqrt(tiles)))
        return goes_on, goes_on * max(short + 0.5, 1)

    def of_winning(self, scores: Scores, gain: float, tiles: int) -> float:
        """With `gain` still to come in a round that will last about `tiles` more turns."""
        goes_on, rounds = self.to_come(scores, tiles)
        variance = VARIANCE_OF_AWARDS + VARIANCE_A_TILE * (tiles + (tiles > 0)) + rounds
        scale = self.spread * sqrt(variance) / LOGISTIC_SLOPE
        mine = scores[0] + gain
        odds_against = sum([exp(min((score - mine) / scale, 500)) for score in scores[1:]])
        doubt = DOUBT * (1 if tiles else goes_on)
        chances = doubt + (1 - 2 * doubt) / (1 + odds_against)
        # Points still count a little once the match is as good as won or lost.
        return chances + 1e-3 * (mine - max(scores[1:])) / self.spread

    def of_losing(self, scores: Scores, gain: float, tiles: int) -> float:
        return 1 - self.of_winning(scores, gain, tiles)
