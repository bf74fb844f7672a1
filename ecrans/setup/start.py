"""Bringing a match to the table."""

from pathlib import Path

from ecrans.refusals import as_sentence
from ecrans.table.page import TablePage
from ecrans.ui.shell import Shell
from jeux.match import Match
from regles.refusal import Refusal
from sauvegardes.save import Save


def sit_down(shell: Shell, save: Save) -> None:
    shell.from_home(TablePage(shell, save))


def open_match(shell: Shell, match: Match | Path) -> None:
    """A match gets a new save; a path goes on in its own. If that is refused, the page in sight says why."""
    try:
        save = Save.open(match) if isinstance(match, Path) else Save(match)
    except Refusal as refusal:
        shell.page.refuse(as_sentence(refusal))
    else:
        sit_down(shell, save)


def rematch(shell: Shell, match: Match) -> None:
    open_match(shell, Match.begin(match.game, match.players, match.options))
