"""The three swords on the cloth, each with its owner's name, coins and cards."""

from collections.abc import Sequence
from typing import NamedTuple

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import look
from ecrans.drawing.text import Line, fit_name, width
from ecrans.i18n import _n
from ecrans.i18n.names import Name
from ecrans.sword.blade import Slot, sword_picture
from ecrans.sword.gold import paint_piles
from ecrans.sword.names import SIGNS, part_name
from ecrans.sword.pips import on_dark, on_light, put_pip
from ecrans.sword.shapes import Shape, extents, shape_within
from regles.sword.model import SWORD, Cards, Suit

_LABELS = 8  # columns for the names of the parts
_ROOMY = 22  # columns of a seat from which there is room beside its sword


class Forge(NamedTuple):
    """What the board shows of one seat."""

    name: Name
    places: tuple[Slot, ...]
    awaited: int | None  # the next place to fill
    coins: int
    cards: int
    hand: Cards | None  # when it is to be shown here
    to_move: bool
    target: Suit | None  # what a click on the sword chooses


def _holdings(forge: Forge, room: int) -> Line:
    coin, cards = ("● ", "accent"), (f" · {_n('{count} card', '{count} cards', forge.cards)}", "dim")
    coins = (_n("{count} coin", "{count} coins", forge.coins), "accent bold")
    short = (f"× {forge.coins}", "accent bold")
    lines = ((coin, coins, cards), (coin, short, cards), (coin, coins), (coin, short), ())
    return next(line for line in lines if width(line) <= room)


def _paint_open_hand(canvas: Canvas, hand: Cards) -> None:
    for row, suit in enumerate(Suit):
        count = sum(card.suit is suit for card in hand)
        pen, paper = (f"{on_light(suit)} bold", "ivory") if count else ("chalk", None)
        canvas.put(0, row * (1 + (canvas.height > 24)), f" {SIGNS[suit]} × {count:<2}", pen, paper)


def _paint_awaited(cloth: Canvas, shape: Shape, place: int, suit: Suit) -> None:
    """The next suit, large, beside a sword that is too small to show it so. The origin is the sword's top middle."""
    places = extents(shape)
    above_guard, below_guard = places[2].row - 4, places[2].row + 1 + (shape.size[1] - places[2].row > 4)
    top = below_guard if place < 2 else max(min(places[place].row - 1, above_guard), 0)
    left = places[6].right - shape.size[0] // 2 + 1 + (place >= 2)
    put_pip(cloth, 2 * left + 7, 2 * top + 3, suit, on_dark(suit))


def _paint_forge(cloth: Canvas, forge: Forge, shape: Shape, top: int) -> None:
    middle, (columns, rows) = cloth.width // 2, shape.size
    left, places = middle - columns // 2, extents(shape)
    cloth.blit(left, top, sword_picture(forge.places, shape))
    if forge.target:
        cloth.area(left, top, columns, rows).clickable(forge.target)
    under_guard = top + (places[2].bottom + 1) // 2 + (rows > 16)
    if cloth.width < _ROOMY:
        return
    paint_piles(cloth.area(1, under_guard, left + places[0].left - 2, top + rows - under_guard), forge.coins)
    if forge.hand is not None:
        _paint_open_hand(cloth.area(max(left + places[6].left - 8 - (rows > 16), 0), top + 1), forge.hand)
    if forge.awaited is not None and look().filled and not shape.pips:
        _paint_awaited(cloth.shifted(middle, top), shape, forge.awaited, forge.places[forge.awaited].suit)


def paint_forges(canvas: Canvas, forges: Sequence[Forge]) -> None:
    labels = _LABELS if canvas.width >= 60 else 0
    cloth, plates = canvas.area(0, 0, height=canvas.height - 2).fill("felt"), canvas.area(0, canvas.height - 2)
    plates.fill("panel")
    columns = min((canvas.width - labels) // len(forges), 56)
    shape, tight = shape_within(columns, cloth.height - (cloth.height > 14)), shape_within(columns, cloth.height)
    if tight.pips and not shape.pips:  # large suits are worth more than a row of margin
        shape = tight
    left = (canvas.width - labels - len(forges) * columns) // 2 + labels
    top = (cloth.height - shape.size[1] + 1) // 2
    for seat, forge in enumerate(forges):
        _paint_forge(cloth.area(left + seat * columns, 0, columns), forge, shape, top)
        middle, turn = left + seat * columns + columns // 2, "▶ " if forge.to_move else ""
        name = (fit_name(forge.name.signed, columns - 1 - len(turn)), f"{forge.name.pen} bold")
        plates.write(middle, 0, ((turn, "accent"), name), align="centre")
        plates.write(middle, 1, _holdings(forge, columns - 2), align="centre")
    for part in dict.fromkeys(SWORD) if labels else ():
        rows = [extent.row for extent, each in zip(extents(shape), SWORD, strict=True) if each is part]
        cloth.put(left - labels + 1, top + (min(rows) + max(rows) + 1) // 2, part_name(part), "chalk")
