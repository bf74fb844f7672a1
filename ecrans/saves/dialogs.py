"""What can be done with one save: export it, recover it, or give an absent friend's seat to the computer."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from ecrans.language import _, _n
from ecrans.refusals import as_sentence
from ecrans.setup.choices import KINDS
from ecrans.setup.rows import turned
from ecrans.setup.start import open_match, sit_down
from ecrans.ui.dialogs import Ask, Choice
from ecrans.ui.menu import Row
from ecrans.ui.page import Page
from ecrans.ui.shell import Shell
from jeux.match import Match, Played
from jeux.record import read_record
from jeux.triple_triad.collection.terms import terms_of
from regles.refusal import Refusal
from sauvegardes import shelf
from sauvegardes.files import read_file
from sauvegardes.save import Save, recoveries
from sauvegardes.shelf import Entry


def ask_export(page: Page, entry: Entry) -> None:
    content = read_file(entry.path)

    def accept(text: str) -> str | None:
        try:
            target = shelf.export(content, text.strip(), entry.path.name)
        except Refusal as refusal:
            return as_sentence(refusal)
        page.notice = _("Exported to {file}. The file holds every hand.", file=target)
        return None

    page.shell.push(
        Ask(page.shell, lambda: _("Export to this file or folder"), str(Path("~", entry.path.name)), accept)
    )


def _length(match: Match) -> str:
    return _n("{count} move", "{count} moves", sum(isinstance(step, Played) for step in match.steps))


def offer_recovery(shell: Shell, entry: Entry) -> None:
    """What is recovered goes on in a new save, so the damaged file is never written."""
    previous, partial_match = recoveries(entry.path)

    def rows() -> list[Row]:
        offers = ((_("The previous copy"), previous), (_("The moves before the bad one"), partial_match))
        return [Row(label, partial(open_match, shell, match), _length(match)) for label, match in offers if match]

    if previous or partial_match:
        shell.push(Choice(shell, lambda: _("Recover"), rows))
    else:
        shell.page.refuse(_("Nothing can be recovered from this file, and it has no previous copy."))


def offer_seats(shell: Shell, entry: Entry) -> None:
    match = read_record(read_file(entry.path))
    if terms_of(match).stake:
        shell.page.refuse(_("Cards are at stake, so everyone keeps their seat."))
        return
    players = match.players

    def change(seat: int, step: int) -> None:
        players[seat] = replace(players[seat], computer=turned(list(KINDS), players[seat].computer, step))

    def resume() -> None:
        try:
            save = Save.open(entry.path)
        except Refusal as refusal:
            shell.page.refuse(as_sentence(refusal))
        else:
            save.match.players = players
            sit_down(shell, save)

    def rows() -> list[Row]:
        hint = _("The computer can take the seat of someone who is not here, and give it back later.")
        seats = [
            Row(player.name, None, _(KINDS[player.computer]), partial(change, seat), hint)
            for seat, player in enumerate(players)
        ]
        return [*seats, Row(""), Row(_("Resume"), resume, hint=hint, verb=_("Resume"))]

    shell.push(Choice(shell, lambda: _("Who is playing?"), rows))
