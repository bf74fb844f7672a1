"""What a move leads to, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ecrans.i18n import _
from regles.triple_triad.model import HAND

if TYPE_CHECKING:  # the solver's tables would lengthen the launch
    from jeux.triple_triad.computer.verdicts import Verdict


def _score(verdict: Verdict) -> str:
    mine = round(verdict.score)
    return f"{mine}–{2 * HAND - mine}"


def _tenths(chance: float) -> int:
    return int(10 * chance + 0.5)


def verdict_told(verdict: Verdict) -> str:
    """A phrase with no capital or full stop. Chances name the likeliest result."""
    if verdict.exact:
        if verdict.draw:
            return _("holds a draw")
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


def verdict_sentence(verdict: Verdict) -> str:
    told = verdict_told(verdict)
    return f"{told[0].upper()}{told[1:]}."


def _result_fell(played: Verdict, best: Verdict) -> str:
    if best.win and played.draw:
        return _("This move turned a win into a draw.")
    if best.win and played.loss:
        return _("This move turned a win into a loss.")
    if best.draw:
        return _("This move turned a draw into a loss.")
    if played.win:
        return _("This move wins {score} instead of {best}.", score=_score(played), best=_score(best))
    return _("This move loses {score} instead of {best}.", score=_score(played), best=_score(best))


def fall_told(played: Verdict, best: Verdict) -> str:
    """What a review says of a move beside the best one. Empty if only the average margin suffers."""
    if played.exact and best.exact:
        return _result_fell(played, best)
    wins, losses = (
        {"before": round(100 * before), "after": round(100 * after)}
        for before, after in ((best.win, played.win), (best.loss, played.loss))
    )
    fewer_wins, more_losses = wins["before"] - wins["after"], losses["after"] - losses["before"]
    if fewer_wins > 0 and fewer_wins >= more_losses:
        return _("The chance of a win fell from {before}% to {after}%.", **wins)
    return _("The risk of a loss rose from {before}% to {after}%.", **losses) if more_losses > 0 else ""


def chances(verdict: Verdict) -> dict[str, float]:
    """In hundredths that add up to 1."""
    win, not_lost = round(100 * verdict.win), round(100 * (verdict.win + verdict.draw))
    return {"win": win / 100, "draw": (not_lost - win) / 100, "loss": (100 - not_lost) / 100}
