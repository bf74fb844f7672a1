"""A Triominos puzzle in words: its gaps as riddles for the line mode, and its idea once it is solved."""

from collections.abc import Iterator
from itertools import product
from typing import TYPE_CHECKING

from ecrans.i18n import N_, _, _n, listed
from ecrans.triominos.edges import touching
from regles.triominos.board import Board, Cell, Corner, Digits, Tile, around, corners, dashed, mirror_fits, sides
from regles.triominos.model import Bridge, Hexagons, Lay, View
from regles.triominos.turn import gaps_of, legal, points_of

if TYPE_CHECKING:
    from jeux.puzzles import Idea


_IDEAS = {
    "bridge": N_("a bridge from the {beside} across to a {tip}. The {other} is higher, but scores only {less}"),
    "hexagon": N_("the sixth tile round a {centre} closes a hexagon. The {other} is higher, but scores only {less}"),
    "hole": N_("filling a hole closes two hexagons at once. The {other} is higher, but scores only {less}"),
    "mirror": N_("tiles never flip. The {mirror} is the wrong way round for its hexagon, so the bridge scores most"),
    "open ring": N_("a hexagon needs all six tiles. The {other} goes in a ring that lacks some: a bridge, for {less}"),
    "low tile": N_("a low tile in a hexagon beats a high one on a bridge. The {other} scores only {less}"),
    "two hexagons": N_("look further than the first hexagon. The {other} closes one too, for only {less}"),
    "high bridge": N_("a high tile on a bridge can beat a hexagon. The {other} closes one, for only {less}"),
    "three bridges": N_("three bridges can be made, so the highest tile decides. The {other} comes next, with {less}"),
    "twins": N_("two hexagons lack the same numbers, and the {tile} is the right way round for only one"),
    "mirrored hole": N_(
        "the {mirror} is the wrong way round for the hole. Of two bridges, the {other} scores only {less}"
    ),
}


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
    side, beside = touching(board, gap)[0]
    (tip,) = set(corners(gap)).difference(corners(next(cell for cell in board.tiles if cell in sides(gap))))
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


def idea_told(idea: "Idea") -> str:
    (best,), view, board = idea.solutions, idea.view, idea.view.board
    lays = (move for move in legal(view) if isinstance(move, Lay))
    second = max(lays, key=lambda lay: (lay.tile != best.tile, points_of(view, lay)))
    facts: dict[str, object] = {"tile": best.tile, "other": second.tile, "less": points_of(view, second)}
    for tile, cell in product(view.hands[view.mover()] or (), gaps_of(view)):
        if mirror_fits(board.places[cell], tile):
            facts["mirror"] = tile
    if centres := board.hexagons_closed_by(best.cell):
        facts["centre"] = board.digits[centres[0]]
    else:
        facts["beside"], _side, facts["tip"] = _span(board, best.cell)
    return _("The idea: {idea}.", idea=_(_IDEAS[idea.name], **facts))
