"""A match as a graph. Each column is a position, and a click on it goes there."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import fit, width
from ecrans.i18n.names import Name
from ecrans.screens.review.timeline import Marks

_LEGEND = 20  # columns
_HALVES = {(True, True): "█", (True, False): "▀", (False, True): "▄"}


class Graph(NamedTuple):
    title: str
    names: Sequence[Name]
    standings: Mapping[int, tuple[int, ...]]  # by position, as far as they are known
    length: int
    position: int
    marks: Marks
    duel: bool  # what one gains the other loses, so only the lead is drawn


def _paint_column(column: Canvas, halves: range, pen: str) -> None:
    """`halves` count half rows from the top."""
    for y in {half // 2 for half in halves}:
        column.put(0, y, _HALVES[2 * y in halves, 2 * y + 1 in halves], pen)


def _paint_lead(column: Canvas, graph: Graph, standing: tuple[int, ...], widest: int) -> None:
    """Up from the middle for the first seat, and down for the other."""
    middle, lead = column.height // 2, standing[0] - standing[1]
    halves = -(-abs(lead) * 2 * middle // widest)
    column.put(0, middle, "─", "dim")
    if lead > 0:
        _paint_column(column, range(2 * middle - halves, 2 * middle), graph.names[0].pen)
    else:
        _paint_column(column, range(2 * middle + 2, 2 * middle + 2 + halves), graph.names[1].pen)


def _paint_scores(plot: Canvas, graph: Graph, positions: Sequence[int]) -> None:
    scores = [score for standing in graph.standings.values() for score in standing]
    low, high = min((0, *scores)), max((1, *scores))
    for seat, name in enumerate(graph.names):
        known = [(x, graph.standings[at][seat]) for x, at in enumerate(positions) if at in graph.standings]
        heights = [(x, (high - score) * (2 * plot.height - 1) // (high - low)) for x, score in known]
        for (x, half), (_before, last) in zip(heights, [*heights[:1], *heights], strict=False):
            _paint_column(plot.area(x, 0, 1), range(min(half, last), max(half, last) + 1), name.pen)
        for x, half in heights[2 * seat + 2 :: 16]:  # so that a line is known without its colour
            plot.put(x, half // 2, name.sign, f"{name.pen} bold")


def _paint_legend(legend: Canvas, graph: Graph) -> None:
    standing = graph.standings.get(graph.position)
    seats = range(len(graph.names))
    order = seats if graph.duel or not standing else sorted(seats, key=lambda seat: -standing[seat])
    for row, seat in enumerate(order):
        name, figure = graph.names[seat], f" ({standing[seat]})".replace("-", "−") if standing else ""
        y = (legend.height // 4, legend.height - 1 - legend.height // 4)[row] if graph.duel else row
        legend.put(1, y, fit(name.signed, legend.width - 1 - width(figure)) + figure, f"{name.pen} bold")


def paint_graph(canvas: Canvas, graph: Graph) -> None:
    inside = canvas.frame()
    canvas.put(2, 0, f" {graph.title} ", "text bold")
    plot = inside.area(0, 0, inside.width - _LEGEND, inside.height - 1)
    if graph.duel:
        plot = plot.area(0, 0, plot.width, plot.height - 1 + plot.height % 2)
    positions = [x * graph.length // plot.width + 1 for x in range(plot.width)]
    for position in graph.marks:  # where a column is several positions, it stands for the mistake among them
        positions[min(-(-(position - 1) * plot.width // graph.length), plot.width - 1)] = position
    positions[-1] = graph.length
    nearest = min(positions, key=lambda each: abs(each - graph.position))
    widest = max([4, *(abs(each[0] - each[1]) for each in graph.standings.values())])
    for x, position in enumerate(positions):
        column = inside.area(x, 0, 1)
        column.clickable(position)
        if position == nearest:
            column.fill("panel").put(0, inside.height - 1, "▲", "accent bold")
        if graph.duel and position in graph.standings:
            _paint_lead(plot.area(x, 0, 1), graph, graph.standings[position], widest)
    if not graph.duel:
        _paint_scores(plot, graph, positions)
    for position, (mark, pen) in graph.marks.items():
        if position in positions:
            inside.put(positions.index(position), inside.height - 1, mark, pen)
    _paint_legend(inside.area(plot.width, 0, _LEGEND, plot.height if graph.duel else inside.height), graph)
