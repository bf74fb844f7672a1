"""The picture that ends a match: the winner's name, the game's trophy, and a shower of its pieces."""

from random import Random
from typing import Any

from ecrans.drawing.canvas import DOUBLE, Canvas
from ecrans.drawing.lettering import put_large
from ecrans.drawing.text import width
from ecrans.game_api.celebration import Celebration, is_draw
from ecrans.i18n import N_, _
from ecrans.i18n.names import names_of
from ecrans.wording.story import verdict
from jeux.snapshot import Snapshot

FRAMES = 40
_TROPHY_FRAMES = 22
_CELLS_A_PIECE = 45


def _paint_shower(canvas: Canvas, celebration: Celebration, frame: int) -> None:
    rng = Random(0)  # the same pieces in every frame
    count = canvas.width * canvas.height // _CELLS_A_PIECE
    for kind in range(count):
        start, speed = rng.randrange(canvas.height + 3), rng.uniform(0.35, 0.8)
        y = int(start + speed * frame) % (canvas.height + 3) - 3
        celebration.paint_piece(canvas.area(kind * (canvas.width - 2) // count, y), kind, frame // 2 + kind)


def _paint_name(canvas: Canvas, name: str, role: str) -> None:
    if not put_large(canvas.inset(2), name, role, "tray"):
        plaque = canvas.centred(width(name) + 12, 5).fill("mark")
        plaque.frame(DOUBLE, "ink").paragraph(1, name, "ink bold", align="centre")


def paint_celebration(canvas: Canvas, celebration: Celebration, snapshot: Snapshot[Any], frame: int) -> None:
    """A draw has no shower and no gold, and does not move."""
    view, names, draw = snapshot.view, names_of(snapshot.players), is_draw(snapshot.view)
    canvas.fill("tray")
    if not draw:
        _paint_shower(canvas, celebration, frame)
    stage = canvas.centred(canvas.width, 42)
    rows = stage.height * 2 // 5 + 2
    headline = _(N_("Draw", "result")) if draw else " & ".join(names[seat] for seat in view.winners)
    _paint_name(stage.area(0, 1, height=rows - 1), headline, "silver" if draw else "gold")
    stage.write(stage.width // 2, rows, f"  {verdict(view, names)}  ", "white bold", "tray", "centre")
    celebration.paint_trophy(stage.area(0, rows + 2).inset(2), view, 1 if draw else min(frame / _TROPHY_FRAMES, 1))


def podium(snapshot: Snapshot[Any]) -> str:
    ranking = sorted(zip(names_of(snapshot.players), snapshot.view.scores, strict=True), key=lambda each: -each[1])
    return _(
        "Final score: {scores}", scores=" · ".join(f"{name.sign}\u00a0{name}\u00a0({score})" for name, score in ranking)
    )
