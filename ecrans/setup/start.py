"""Bringing a match to the table."""

from pathlib import Path

from ecrans.games import part_of
from ecrans.refusals import as_sentence
from ecrans.table.page import TablePage
from ecrans.ui.shell import Shell
from jeux.game import Decks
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


def deal(shell: Shell, match: Match) -> None:
    """Deals a new match and opens it, once its players have brought their pieces, if the game has them do so."""

    def dealt(decks: Decks = ()) -> None:
        match.next_round(decks)
        open_match(shell, match)

    if match.game.collection:
        part_of(match.game.name, "decks").bring(shell, match, dealt)
    else:
        dealt()


def rematch(shell: Shell, match: Match) -> None:
    again = Match(match.game, match.players, match.options)
    again.notes = dict(match.notes)
    deal(shell, again)
