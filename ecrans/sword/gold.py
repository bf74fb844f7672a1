"""Gold coins, in piles of five."""

from collections.abc import Sequence

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import look
from ecrans.drawing.pixels import enlarged, put_pixels
from ecrans.drawing.text import fit_name
from ecrans.i18n import _n
from ecrans.i18n.names import Name

_PILE = 5
_EDGES = ("wgg", "aaz")  # one coin on another, so that they can be counted
_ROLES = {"w": "gleam", "g": "gold", "a": "amber", "z": "bronze"}


def paint_piles(canvas: Canvas, coins: int, most: int = 0) -> None:
    """On the canvas's last row. They grow taller, and then thinner, if `most` coins would not fit."""
    most, pixels = max(most, coins, 1), 2 * canvas.height
    if not look().filled:
        for coin in range(min(coins, canvas.width * canvas.height)):
            canvas.put(coin % canvas.width, canvas.height - 1 - coin // canvas.width, "●", "gold")
        return
    ways = [(2, 3, _PILE), (2, 3, pixels // 2), (1, 3, _PILE), (1, 3, pixels), (1, 2, pixels), (1, 1, pixels)]
    times, across, high = next(
        (
            way
            for way in ways
            if 0 < way[0] * way[2] <= pixels and most <= canvas.width // (way[0] * way[1] + 1) * way[2]
        ),
        ways[-1],
    )
    piles = [min(coins - first, high) for first in range(0, coins, high)]
    pitch = times * across + 1
    left = max((canvas.width + 1 - pitch * len(piles)) // 2, 0)
    for index, count in enumerate(piles):
        pile = enlarged([_EDGES[coin % 2][:across] for coin in range(count)], times)
        bitmap = ["." * (pitch - 1)] * (pixels - len(pile)) + pile
        put_pixels(canvas, left + index * pitch + (pitch - 1) // 2, (pixels - 1) // 4, bitmap, _ROLES)


def paint_fortunes(canvas: Canvas, names: Sequence[Name], scores: Sequence[int]) -> None:
    """Everyone's piles, over their names."""
    share = canvas.fill("tray").width // len(names)
    for seat, (name, coins) in enumerate(zip(names, scores, strict=True)):
        own = canvas.area(seat * share, 0, share)
        paint_piles(own.area(0, 0, height=own.height - 2), coins, max(scores))
        own.write(share // 2, own.height - 2, fit_name(name.signed, share - 1), f"{name.paper} bold", align="centre")
        own.write(share // 2, own.height - 1, _n("{count} coin", "{count} coins", coins), "gold bold", align="centre")
