"""The picture of a sword: nine places, from the grip up to the point. Each is dark until its card is laid."""

from typing import NamedTuple

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import cached, look
from ecrans.drawing.text import width
from ecrans.sword.names import SIGNS
from ecrans.sword.pips import RED, on_dark, on_light, put_pip
from ecrans.sword.shapes import POMMEL, SLOPE, Extent, Shape, extents
from regles.sword.model import Suit

# Left and right, so that the light falls from one side.
_METALS = (*[("hide",) * 2, ("leather",) * 2], *[("brass", "bronze")] * 2, *[("steel", "iron")] * 5)
_BLADE = "678"  # the places that lie end to end in one metal
_SOCKETS = {True: ("garnet", "wine"), False: ("slate", "flint")}  # by whether the suit is red


class Slot(NamedTuple):
    suit: Suit
    rank: str = ""  # of its card, once there is one
    lit: bool = False  # the next to be filled, or glinting
    fresh: bool = False

    @property
    def pen(self) -> str:
        return on_light(self.suit) if self.rank or self.lit else on_dark(self.suit)


def _paper(places: tuple[Slot, ...], owner: str, right: bool) -> str:
    if owner == " ":
        return "felt"
    if owner == POMMEL:
        return ("brass", "bronze")[right] if places[0].rank else _SOCKETS[False][right]
    place, index = places[int(owner)], int(owner)
    if place.lit:
        return "chosen"
    return _METALS[index][right] if place.rank else _SOCKETS[place.suit in RED][index == 0 if index < 2 else right]


def _paint_cell(canvas: Canvas, x: int, y: int, places: tuple[Slot, ...], shape: Shape) -> None:
    right = x >= canvas.width // 2
    above, below = shape.owner(x, 2 * y), shape.owner(x, 2 * y + 1)
    upper, lower = _paper(places, above, right), _paper(places, below, right)
    if shape.lines[2 * y][x] == SLOPE:
        canvas.put(x, y, look().slopes[right] if look().filled else "/\\"[right], upper if look().colours else "chalk")
    elif not look().filled:
        paper = upper if above != " " else lower
        empty = any(paper in papers for papers in _SOCKETS.values())
        texture = " " if look().colours else "░" if empty else "▒" if paper == "chosen" else " "
        if above != " " or below == POMMEL:
            canvas.put(x, y, texture, "chalk", paper if texture == " " else "felt")
    elif upper != lower:
        canvas.put(x, y, "▄", lower, upper)
    elif above != below:
        canvas.put(x, y, "─", "felt", upper)
    else:
        under = shape.owner(x, 2 * y + 2) if 2 * y + 2 < len(shape.lines) else " "
        seam = below in _BLADE and under != below and _paper(places, under, right) == lower and not shape.pips
        canvas.put(x, y, "▁" if seam else " ", "felt", upper)


def _paint_suit(canvas: Canvas, place: Slot, extent: Extent, *, large: bool) -> None:
    left, top, right, bottom = extent
    dot, foot = "•" * place.fresh, (bottom - 1) // 2
    if large:
        # The rank goes under the suit; on the guard, whose knobs are round, it goes on the bar.
        on_guard = place.suit is Suit.CLUBS
        corner = (right + 3 if left < canvas.width // 2 else left - 5, extent.row + 1) if on_guard else (left, foot)
        put_pip(canvas, left + right, (top + bottom) // 2, place.suit, place.pen)
        canvas.put(*corner, place.rank + dot, f"{place.pen} bold")
        return
    label = place.rank + SIGNS[place.suit]
    x = (left + right - width(label)) // 2
    if not look().colours and not place.rank:
        canvas.put(x - 1, extent.row, f" {label} "[: right - x + 1], "chalk bold", "felt")
    else:
        canvas.put(x, extent.row, label + dot, f"{place.pen} bold")


@cached(512)
def _row(places: tuple[Slot, ...], shape: Shape, y: int) -> Canvas:
    row = Canvas(shape.size[0], 1, "felt")
    sword = row.shifted(0, -y)
    for x in range(row.width):
        _paint_cell(sword, x, y, places, shape)
    return row


@cached(64)
def sword_picture(places: tuple[Slot, ...], shape: Shape) -> Canvas:
    canvas = Canvas(*shape.size, "felt")
    for y in range(canvas.height):
        # A row is known by the few places that it crosses, so a card that is laid has only its own rows drawn.
        owners = "".join(shape.lines[2 * y : 2 * y + 3]).replace(POMMEL, "0")
        crossed = (
            Slot(each.suit, "A" * bool(each.rank), each.lit) if str(index) in owners else Slot(each.suit)
            for index, each in enumerate(places)
        )
        canvas.blit(0, y, _row(tuple(crossed), shape, y))
    for place, extent in zip(places, extents(shape), strict=True):
        _paint_suit(canvas, place, extent, large=shape.pips and look().filled)
    return canvas
