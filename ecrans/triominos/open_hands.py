"""The panel beside the board when hands are face up: each other player's score, over their tiles."""

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import fit
from ecrans.i18n.names import Name, names_of
from ecrans.triominos.rack import RackTile, paint_rack
from jeux.snapshot import Snapshot
from regles.triominos.model import View


def open_hands_columns(view: View, room: int) -> int:
    """It does not depend on the hands' sizes, so the board keeps its own."""
    return max(37 if view.players > 4 else 31, room * 2 // 7)


def paint_plate(row: Canvas, name: Name, score: int) -> None:
    figure = str(score).replace("-", "−")
    row.fill(name.paper).put(1, 0, fit(name.signed, row.width - len(figure) - 3), "ink bold")
    row.write(row.width - 1, 0, figure, "ink bold", align="right")


def paint_open_hands(canvas: Canvas, snapshot: Snapshot[View], holder: int | None, dealt: int) -> None:
    view, names = snapshot.view, names_of(snapshot.players)
    others = [seat for seat in range(view.players) if seat != holder]
    rows = canvas.fill("tray").height // len(others)
    for index, seat in enumerate(others):
        own = canvas.area(0, index * rows, height=rows)
        paint_plate(own.area(0, 0, height=1), names[seat], view.scores[seat])
        paint_rack(own.area(1, 1), [RackTile(tuple(tile), "ivory") for tile in view.hands[seat] or ()], dealt)
