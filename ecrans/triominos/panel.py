"""The panel beside the Triominos board: scores, hand sizes, the latest moves and the scoring table."""

from collections.abc import Sequence
from itertools import chain, groupby, islice, takewhile

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import fit, width
from ecrans.i18n import _, _n, signed
from ecrans.i18n.names import Name, names_of
from ecrans.triominos.sheets import scoring_table
from ecrans.triominos.words import bonus_name, tile_points
from jeux.snapshot import Moved, RoundOpened, Snapshot
from regles.rules import Events
from regles.triominos.board import Tile
from regles.triominos.model import Drew, Laid, Scored, View
from regles.triominos.options import MOST_DRAWS

WIDTH = 24


def _latest(snapshot: Snapshot[View], count: int) -> list[Events]:
    """This round's latest moves. A turn's draws count as one."""
    entries = takewhile(lambda entry: not isinstance(entry, RoundOpened), reversed(snapshot.log))
    newest = islice((entry.events for entry in entries if isinstance(entry, Moved)), count * MOST_DRAWS)
    moves = list(newest)[::-1]
    runs = groupby(moves, key=lambda events: events[0].seat if isinstance(events[0], Drew) else events)
    return [tuple(chain.from_iterable(run)) for _key, run in runs][-count:]


def _brief(events: Events, names: Sequence[Name]) -> tuple[str, str, str]:
    """A move in a few words, its points, and its player's pen."""
    first = events[0]
    assert isinstance(first, Scored)
    if isinstance(first, Laid):
        what = " ".join((str(Tile.of(first.digits)), *filter(None, map(bonus_name, events[1:2]))))
    else:
        what = _n("drew {count} tile", "drew {count} tiles", len(events)) if isinstance(first, Drew) else _("passed")
    points = tile_points(events)
    return what, signed(points) if points or isinstance(first, Laid) else "", names[first.seat].pen


def _paint_lines(canvas: Canvas, y: int, lines: list[tuple[str, str, str]]) -> int:
    """Under a rule, if they all fit."""
    if not lines or y + len(lines) >= canvas.height:
        return y
    canvas.put(0, y, "─" * canvas.width, "line")
    for row, (what, figure, pen) in enumerate(lines, y + 1):
        canvas.put(0, row, fit(what, canvas.width - width(figure) - 1), pen)
        canvas.write(canvas.width, row, figure, pen, align="right")
    return y + 1 + len(lines)


def paint_panel(canvas: Canvas, snapshot: Snapshot[View]) -> None:
    view, names = snapshot.view, names_of(snapshot.players)
    inside = canvas.fill("panel").inset(1)
    gap = int(inside.height >= 3 * view.players + 14)
    y = gap
    for seat, name in enumerate(names):
        inside.put(0, y, fit(name.signed, inside.width), f"{name.pen} bold")
        inside.put(0, y + 1, "▶" if seat == view.to_move else "", "accent bold")
        inside.put(2, y + 1, _n("{count} tile", "{count} tiles", view.hand_sizes[seat]), "dim")
        inside.write(inside.width, y + 1, str(view.scores[seat]).replace("-", "−"), f"{name.pen} bold", align="right")
        y += 2 + gap
    count = min(inside.height - y - 1, view.players + 1)
    y = _paint_lines(inside, y, [_brief(events, names) for events in _latest(snapshot, count)] if count > 0 else [])
    table = [(what, figure, "dim") for what, figure in scoring_table(view.options)]
    for rows in (table, table[:5], table[1:4]):
        if len(rows) < inside.height - y:
            _paint_lines(inside, inside.height - len(rows) - 1, rows)
            break
