"""Finding the match that `resume` or `analyse` opens."""

from pathlib import Path

from ecrans.game_api.entry import all_words
from ecrans.i18n import _, listed
from ecrans.registry import GAMES
from ecrans.wording.refusals import explain, printable
from jeux.denials import Denial
from jeux.match import Match
from jeux.record import read_record
from jeux.registry import game_named
from regles.refusal import Illegal, Refusal, Why
from sauvegardes.files import read_file
from sauvegardes.importing import import_file
from sauvegardes.save import Save
from sauvegardes.saves import unfinished


def _told(path: object, refusal: Refusal) -> str:
    return _("{place}: {reason}", place=printable(str(path)), reason=explain(refusal, all_words(GAMES)))


def match_to_analyse(file: str) -> tuple[Match | None, str]:
    """The match, or else what is wrong with the file."""
    try:
        if not (match := read_record(read_file(Path(file)))).game.can_analyse:
            titles = listed(game.title for name, game in GAMES.items() if game_named(name).can_analyse)
            raise Illegal(Why.OTHER_GAME, "game", value=match.game.name, game=titles)
    except Refusal as refusal:
        return None, _told(file, refusal)
    return match, ""


def save_to_resume(file: str | None, *, analyses: bool = True) -> tuple[Save | None, list[str]]:
    """The match, and what was wrong with each file on the way to it. Without `analyses`, those are passed over."""
    faults: list[str] = []
    path: object = file
    try:
        if file is not None:
            if not analyses and read_record(read_file(Path(file))).analysed:
                raise Illegal(Denial.ONLY_FOR_ANALYSIS)
            return import_file(Path(file)), faults
        for entry in unfinished():
            if entry.fault:
                faults.append(_told(entry.path, entry.fault))
            elif analyses or not (entry.summary and entry.summary.analysed):
                path = entry.path
                return Save.open(entry.path), faults
        faults.append(_("there is no unfinished match to resume."))
    except Refusal as refusal:
        faults.append(_told(path, refusal))
    return None, faults
