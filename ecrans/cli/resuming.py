"""Finding the match that `resume` opens."""

from pathlib import Path

from ecrans.game_info import all_words
from ecrans.i18n import _
from ecrans.registry import GAMES
from ecrans.wording.refusals import explain, printable
from regles.refusal import Refusal
from sauvegardes.importing import import_file
from sauvegardes.save import Save
from sauvegardes.shelf import unfinished


def save_to_resume(file: str | None) -> tuple[Save | None, list[str]]:
    """The match, and what was wrong with each file on the way to it."""
    faults: list[str] = []

    def note(path: object, refusal: Refusal) -> None:
        faults.append(_("{place}: {reason}", place=printable(str(path)), reason=explain(refusal, all_words(GAMES))))

    path: object = file
    try:
        if file is not None:
            return import_file(Path(file)), faults
        for entry in unfinished():
            if entry.fault:
                note(entry.path, entry.fault)
            else:
                path = entry.path
                return Save.open(entry.path), faults
        faults.append(_("there is no unfinished match to resume."))
    except Refusal as refusal:
        note(path, refusal)
    return None, faults
