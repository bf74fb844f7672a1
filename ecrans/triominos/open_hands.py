"""The other players' hands, when they are face up: a row of small tiles for each, under the board."""

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import fit, width
from ecrans.i18n.names import names_of
from ecrans.triominos.rack import RackTile, paint_rack
from jeux.snapshot import Snapshot
from regles.triominos.model import View

_BOARD_ROWS = 9  # the least that is left to the board
_SHIFT = 3  # columns, for every other hand, so that its tips come under the gaps of the one above
_NAME = 12  # columns at most


def open_hands_rows(view: View, room: int) -> int:
    """It does not depend on the hands' sizes, so the board keeps its own."""
    if None in view.hands:
        return 0
    others = view.players - 1
    return others * (4 if 4 * others <= room // 4 else 2 if 2 * others <= room - _BOARD_ROWS else 1)


def paint_open_hands(canvas: Canvas, snapshot: Snapshot[View], holder: int | None) -> None:
    view, names = snapshot.view, names_of(snapshot.players)
    others = [seat for seat in range(view.players) if seat != holder][: view.players - 1]
    rows = canvas.fill("panel").height // len(others)
    longest = max(view.hand_sizes[seat] for seat in others)
    room = min(
        max(canvas.width - 6 * longest - 2 - _SHIFT, 5),
        _NAME,
        max(width(names[seat]) for seat in others),
    )
    for index, seat in enumerate(others if rows else ()):
        row = canvas.area(0, index * rows, height=rows)
        row.put(1, rows - 1, fit(names[seat], room), f"{names[seat].pen} bold")
        tiles = [RackTile(tuple(tile), "sand" if index % 2 else "ivory") for tile in view.hands[seat] or ()]
        rack = row.area(room + 2, 0).fill("tray")
        paint_rack(rack.area(_SHIFT * (index % 2), 0), tiles)
