"""A Triominos puzzle in words: its gaps as riddles for the line mode, and its idea once it is solved."""

from collections.abc import Iterator
from itertools import product
from typing import TYPE_CHECKING

from ecrans.i18n import _, _n, listed
from ecrans.triominos.edges import touching
from regles.triominos.board import Board, Cell, Corner, Digits, Tile, around, corners, dashed, mirror_fits, sides
from regles.triominos.model import Bridge, Hexagons, Laid, Lay, View
from regles.triominos.turn import gaps_of, legal, points_of

if TYPE_CHECKING:
    from jeux.puzzles import Idea


def _from(centre: Corner, cell: Cell) -> tuple[Corner, ...]:
    """Its corners, clockwise."""
    at = corners(cell).index(centre)
    return corners(cell)[at:] + corners(cell)[:at]


def _ring(board: Board, gap: Cell, centre: Corner) -> list[Digits]:
    """The five tiles round a centre, clockwise from the gap. Each is read from the centre."""
    following = {_from(centre, cell)[1]: _from(centre, cell) for cell in around(centre)}
    ring = [_from(centre, gap)]
    while len(ring) < len(following):
        ring.append(following[ring[-1][2]])
    return [tuple(map(board.digits.__getitem__, each)) for each in ring[1:]]


def _span(board: Board, gap: Cell) -> tuple[Tile, str, int]:
    """The tile that a bridge lies against, that side read clockwise round it, and the number that it reaches."""
    ((side, beside),) = touching(board, gap)
    (tip,) = set(corners(gap)).difference(*(corners(cell) for cell in sides(gap) if cell in board.tiles))
    return beside, side, board.digits[tip]


def _riddle(board: Board, gap: Cell, figure: Hexagons | Bridge) -> str:
    if isinstance(figure, Bridge):
        tile, side, tip = _span(board, gap)
        facts = {"points": figure.points, "side": side, "tile": tile, "tip": tip}
        return _("A bridge, for {points}: against the {side} side of {tile}, and across to a {tip}.", **facts)
    ring = _ring(board, gap, figure.centres[0])
    in_order = ring[0][1] == ring[-1][2]  # a chain whose ends are alike could be opened anywhere
    told = _n(
        "A hexagon, for {points}: round a {centre} lie {tiles}.",
        "{count} hexagons, for {points}: round a {centre} lie {tiles}.",
        len(figure.centres),
        points=figure.points,
        centre=ring[0][0],
        tiles=listed(map(dashed, ring if in_order else sorted(ring))),
    )
    return f"{told} {_('These are already in order.')}" if in_order else told


def gaps_told(view: View) -> Iterator[str]:
    """Every gap with the numbers of a tile in hand, and one more. The player works out which tile each one takes."""
    board, gaps = view.board, gaps_of(view)
    tempting = [cell for cell in gaps if board.numbers_round(cell) in (view.hands[view.mover()] or ())]
    told = [*tempting, *[cell for cell in gaps if cell not in tempting][:1]]
    if any(isinstance(gaps[cell], Hexagons) for cell in told):
        yield _("A hexagon's tiles chain like dominoes, as 0-1-2, 0-2-4 and 0-4-5 do. The sixth closes the ring.")
    if any(isinstance(gaps[cell], Bridge) for cell in told):
        yield _("A bridge reads its side backwards: against a 2-1 side and across to a 3, it takes the 1-2-3.")
    yield _("Tiles turn, and never flip: 1-2-3 is also 2-3-1 and 3-1-2, but not 3-2-1.")
    yield _("These gaps are worth a look.")
    yield from sorted({_riddle(board, cell, gaps[cell]) for cell in told})


def _gap_name(board: Board, gap: Cell, figure: Hexagons | Bridge) -> str:
    if isinstance(figure, Bridge):
        return _("the bridge from the {tile}", tile=_span(board, gap)[0])
    return _("the hexagon round a {centre}", centre=board.digits[figure.centres[0]])


def _trap(view: View, answer: Tile) -> str:
    board, gaps = view.board, gaps_of(view)
    if rivals := [x for x in legal(view) if isinstance(x, Lay) and x.cell in gaps and x.tile != answer]:
        rival = max(rivals, key=lambda lay: points_of(view, lay))
        facts = {"tile": rival.tile, "gap": _gap_name(board, rival.cell, gaps[rival.cell])}
        return _("The {tile} fits another gap, {gap}, for only {points}.", points=points_of(view, rival), **facts)
    for tile, cell in product(view.hands[view.mover()] or (), gaps):
        if tile != answer and mirror_fits(board.places[cell], tile):
            gap = _gap_name(board, cell, gaps[cell])
            return _("The {tile} is the wrong way round for another gap, {gap}.", tile=tile, gap=gap)
    return ""


def idea_told(idea: "Idea") -> str:
    laid, figure, *_rest = idea.showing
    assert isinstance(laid, Laid)
    board = idea.view.board
    if isinstance(figure, Hexagons):
        centres = listed(str(board.digits[centre]) for centre in figure.centres)
        told = _n(
            "The idea: the sixth tile round a {centres} closes a hexagon.",
            "The idea: one tile closes the hexagons round {centres}.",
            len(figure.centres),
            centres=centres,
        )
    else:
        beside, _side, tip = _span(board, laid.cell)
        told = _("The idea: a bridge from the {tile} across to a {tip}.", tile=beside, tip=tip)
    return f"{told} {_trap(idea.view, Tile.of(laid.digits))}".strip()
