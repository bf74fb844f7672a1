"""People side by side, each as their emblem over their name."""

from collections.abc import Sequence

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.emblems import COLUMNS, ROWS, paint_emblem
from ecrans.drawing.text import centred
from ecrans.i18n.names import Name


def paint_portraits(canvas: Canvas, names: Sequence[Name], across: int) -> None:
    """In rows of `across` at most, as large as they fit."""
    down = -(-len(names) // across)
    columns = min(canvas.width // across, 30)
    times = max(min((canvas.height // down - 1) // ROWS, columns // (COLUMNS + 1), 2), 1)
    rows = min(ROWS * times + 2, canvas.height // down)
    stage = canvas.centred(canvas.width, rows * down)
    for row in range(down):
        these = names[row * across : (row + 1) * across]
        line = stage.area(0, row * rows, height=rows).centred(columns * len(these), rows)
        for index, name in enumerate(these):
            place, label = line.area(index * columns, 0, columns), min(rows - 1, ROWS * times)
            paint_emblem(place.area(0, 0, height=label), name)
            place.put(0, label, centred(name, columns - 1), "ink bold", name.paper)
