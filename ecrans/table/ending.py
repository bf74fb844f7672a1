"""The end of a round or a match: the final board, and the arithmetic line by line."""

from collections.abc import Sequence
from typing import Any

from ecrans.games import words_of
from ecrans.language import _
from ecrans.paint.canvas import Canvas
from ecrans.paint.text import Line, width, wrap
from ecrans.table.tabletop import Tabletop
from ecrans.ui.reader import Reader
from ecrans.words import Sum

BOARD_WIDTH = 44


def ledger(sums: Sequence[Sum], room: int) -> list[Line]:
    """Figures in a column on the right. A line with no figure is a heading or a remark."""
    lines: list[Line] = []
    for label, figure in sums:
        if not figure:
            lines += [*([()] if lines else []), *wrap(label, room, "accent bold")]
            continue
        *first, last = wrap(label, room - width(figure) - 2)
        gap = room - width(last) - width(figure) - 2
        lines += [*first, (*last, (f" {'·' * gap} ", "line"), (figure, "text bold"))]
    return lines


def paint_ending(canvas: Canvas, game: str, top: Tabletop[Any, Any], reader: Reader, gains: Sequence[Sum]) -> None:
    """`gains` is what the match changed for its players' profiles."""
    columns = min(canvas.width - BOARD_WIDTH, max(canvas.width // 3, 36), 60)
    top.paint_board(canvas.area(0, 0, canvas.width - columns))
    view, names = top.view, top.scene.names
    ranking = sorted(range(view.players), key=lambda seat: -view.scores[seat])
    sums = [
        (_("Final score") if view.over else _("Score so far"), ""),
        *((f"{'★ ' * (seat in view.winners)}{names[seat]}", str(view.scores[seat])) for seat in ranking),
        *gains,
        *words_of(game).arithmetic(top.scene.past()[-1], names),
    ]
    panel = canvas.area(canvas.width - columns + 2, 0, columns - 2)
    lines = ledger(sums, panel.width - 2)
    reader.paint_lines(panel.area(0, max((panel.height - len(lines)) // 3, 0)), lines)
