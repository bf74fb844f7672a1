"""What a move leads to, in words."""

from ecrans.i18n import _
from jeux.triple_triad.computer.verdicts import Verdict
from regles.triple_triad.model import HAND


def _score(verdict: Verdict) -> str:
    mine = round(verdict.score)
    return f"{mine}–{2 * HAND - mine}"


def _tenths(chance: float) -> int:
    return int(10 * chance + 0.5)


def verdict_told(verdict: Verdict) -> str:
    """A phrase with no capital or full stop. Chances name the likeliest result."""
    if verdict.exact:
        if verdict.draw:
            return _("a draw at best")
        score = _score(verdict)
        return _("wins {score}", score=score) if verdict.win else _("loses {score} at best", score=score)
    likeliest = max(verdict.win, verdict.draw, verdict.loss)
    tenths = _tenths(likeliest)
    if likeliest == verdict.win:
        if tenths == 10:
            return _("almost always wins")
        return _("wins about {tenths} times in 10", tenths=tenths)
    if likeliest == verdict.draw:
        if tenths == 10:
            return _("almost always draws")
        return _("draws about {tenths} times in 10", tenths=tenths)
    if tenths == 10:
        return _("almost always loses")
    return _("loses about {tenths} times in 10", tenths=tenths)
