"""A Triominos phone's own sheets: the scores, the tiles not yet seen, and the open hands."""

from collections.abc import Iterator

from ecrans.game_api.phone_view import Row
from ecrans.i18n import _, signed
from ecrans.i18n.names import names_of
from ecrans.triominos.phone.tiles import tile_drawing
from ecrans.triominos.sheets import entries, scoring_table
from jeux.snapshot import Snapshot
from regles.triominos.model import View
from regles.triominos.turn import unseen


def _scores(snapshot: Snapshot[View]) -> Iterator[Row]:
    """Each turn's points and the total that they made, the newest first."""
    names, totals = names_of(snapshot.players), list(snapshot.view.scores)
    for number, moves in reversed(list(enumerate(snapshot.rounds, 1))):
        yield _("Round {number}", number=number)
        for seat, points, figure in reversed(entries(moves)):
            yield f"{names[seat]} {signed(points)}{' ★' * figure}", str(totals[seat]).replace("-", "−")
            totals[seat] -= points
    yield _("Scoring")
    yield from scoring_table(snapshot.view.options)


def _unseen(snapshot: Snapshot[View]) -> Iterator[Row]:
    tiles = unseen(snapshot.view)
    yield _("Not yet seen ({count})", count=len(tiles))
    yield [tile_drawing(tuple(tile)) for tile in tiles]


def _hands(snapshot: Snapshot[View]) -> Iterator[Row]:
    for name, hand in zip(names_of(snapshot.players), snapshot.view.hands, strict=True):
        yield from (name, [tile_drawing(tuple(tile)) for tile in hand or ()])


SHEETS = {"scores": _scores, "unseen": _unseen, "hands": _hands}
