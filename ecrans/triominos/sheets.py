"""What a Triominos scorer keeps on paper: the score sheet, the scoring table, and the tiles not yet seen."""

from collections.abc import Sequence
from itertools import groupby, zip_longest

from ecrans.drawing.text import Line, Sum, Text, ledger, width, wrap_within
from ecrans.i18n import _, signed
from ecrans.i18n.names import Name
from regles.rules import Events
from regles.triominos.model import Award, Bridge, Hexagons, Scored, View
from regles.triominos.options import Options
from regles.triominos.turn import unseen


def scoring_table(options: Options) -> list[Sum]:
    scoring = options.scoring

    def cost(points: int) -> str:
        return signed(points) if points else _("free")

    one, two, three = scoring.hexagons
    sums = [
        (_("A tile"), _("its sum") if scoring.any_tile is None else signed(scoring.any_tile)),
        (_("Bridge"), signed(scoring.bridge)),
        (_("Hexagon"), signed(one)),
        (_("Each draw"), cost(scoring.draw)),
        (_("Passing"), cost(scoring.passing)),
        (_("Last tile laid"), signed(scoring.going_out)),
        (_("Two hexagons"), signed(two)),
        (_("Three hexagons"), signed(three)),
    ]
    if scoring.passing_early != scoring.passing:
        sums.append((_("Pass, pile empty"), cost(scoring.passing_early)))
    if not scoring.opens_by_lot:
        sums += [(_("Opening triple"), signed(scoring.triple)), (_("Opening 0-0-0"), signed(scoring.triple_zero))]
    return sums


def entries(moves: Sequence[Events]) -> list[tuple[int, int, bool]]:
    """For each turn of a round, and for what the other hands paid: a seat, its points, and whether it made a figure."""
    scored = (event for events in moves for event in events if isinstance(event, Scored))
    turns = [list(run) for _key, run in groupby(scored, key=lambda event: (event.seat, isinstance(event, Award)))]
    return [
        (turn[0].seat, sum(each.points for each in turn), any(isinstance(each, Bridge | Hexagons) for each in turn))
        for turn in turns
    ]


def score_sheet(rounds: Sequence[Sequence[Events]], names: Sequence[Name], room: int) -> list[Text]:
    """A column for each player: each turn's points, then the running total."""
    column = min(room // len(names), 23)

    def row(cells: Sequence[Line]) -> Line:
        return tuple(span for cell in cells for span in ((" " * (column - width(cell)), "text"), *cell))

    headings = [wrap_within(name.signed, column - 1, 2, f"{name.pen} bold") for name in names]
    header = [row(cells) for cells in zip_longest(*headings, fillvalue=())]
    totals = [0] * len(names)
    sheets: list[list[Text]] = []
    for number, moves in enumerate(rounds, 1):
        columns: list[list[Line]] = [[] for _name in names]
        for seat, points, figure in entries(moves):
            totals[seat] += points
            pen = "bad" if points < 0 else "good" if figure else "dim"
            columns[seat].append(((signed(points), pen), (f"{totals[seat]:>6}".replace("-", "−"), "text bold")))
        title = ((_("Round {number}", number=number), "accent bold"),)
        sheets.append([title, *header, *(row(cells) for cells in zip_longest(*columns, fillvalue=())), ""])
    legend = ((_("In each column: the turn's points, then the total."), "dim"),)
    return [*(line for sheet in reversed(sheets) for line in sheet), legend]


def reference(view: View, names: Sequence[Name], room: int) -> list[Text]:
    """The scoring table, the hands that are face up, and what is still to come."""
    lines: list[Text] = [*ledger([(_("Scoring"), ""), *scoring_table(view.options)], min(room, 40)), ""]
    tiles = unseen(view)
    lines.append(((_("Not yet seen ({count})", count=len(tiles)), "accent bold"),))
    lines += ["  ".join(map(str, group)) for _low, group in groupby(tiles, key=lambda tile: tile.low)]
    for seat, hand in enumerate(view.hands):
        if hand and seat != view.seat:
            lines += ["", ((names[seat].signed, f"{names[seat].pen} bold"),), "  ".join(map(str, hand))]
    return lines
