"""What a review says of a poor lay, and of the better one."""

from ecrans.i18n import N_, _
from jeux.triominos.computer.flaws import Flaw, Kind

_FLAWS = {
    Kind.UNPREPARED: N_("It fails to prepare a bonus for the {tile}."),
    Kind.EXPOSED: N_("It leaves a bonus open for the {tile}, which a rival may hold."),
    Kind.TRIPLE: N_("It keeps the {tile}. A triple seldom fits, so lay it when it does."),
    Kind.CRAMPED: N_("After it, fewer tiles in hand fit: {played}, where it could be {better}."),
    Kind.CHEAP: N_("It scores {played}, where {better} could be had."),
}
_REMEDIES = {
    Kind.UNPREPARED: N_("It leaves a gap that the {tile} can fill next turn, for a bonus."),
    Kind.EXPOSED: N_("It leaves no bonus for the {tile}."),
    Kind.TRIPLE: N_("A triple would be hard to place later."),
    Kind.CRAMPED: N_("Tiles in hand that fit after it: {better}."),
}


def remedy_told(flaw: Flaw) -> str:
    return _(_REMEDIES[flaw.kind], **flaw._asdict()) if flaw.kind in _REMEDIES else ""


def flaw_told(flaw: Flaw) -> str:
    return _(_FLAWS[flaw.kind], **flaw._asdict())
