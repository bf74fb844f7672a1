"""The picture of a sword: nine places, from the grip up to the point."""

from typing import NamedTuple

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import cached, look
from ecrans.drawing.text import width
from ecrans.sword import pips
from regles.sword.model import Suit

HOLLOWS = ("hollow", "recess")  # by turns, so that the empty places can be counted
_PAPERS = ("hide", "leather", "bronze", "brass", "iron", "steel", "iron", "steel", "iron")


class Place(NamedTuple):
    label: str
    suit: Suit
    paper: str | None  # None for a card at rest, which takes its part's own


class Shape(NamedTuple):
    card: int  # the rows of an upright card
    blade: int  # its columns, an odd number
    arm: int  # the columns of each half of the guard

    @classmethod
    def within(cls, columns: int, rows: int) -> "Shape":
        card = max(min(rows * 2 // 13, (columns - 6) // 6, 6), 2)
        blade = min(2 * card + 1, pips.WIDTH + 2)
        return cls(card, blade, min(blade + card + 1, (columns - 1) // 2))

    @property
    def size(self) -> tuple[int, int]:
        return 2 * self.arm + 1, 6 * self.card + self.card // 2

    def boxes(self) -> list[tuple[int, int, int, int]]:
        """Each place's x, y, width and height, in the order of laying."""
        card, blade, arm = self
        middle, guard = arm - blade // 2, card // 2
        grip = (middle, 4 * card + guard, blade, card)
        forte = blade - (card < 4)
        return [
            (grip[0], grip[1] + card, *grip[2:]),
            grip,
            (0, 4 * card, arm, guard),
            (arm + 1, 4 * card, arm, guard),
            (arm - forte, 3 * card, forte, card),
            (arm + 1, 3 * card, forte, card),
            (middle, 2 * card, blade, card),
            (middle, card, blade, card),
            (middle, 0, blade, card),
        ]


def _paint_place(canvas: Canvas, place: Place, paper: str, *, tip: bool) -> None:
    empty, middle = paper in (*HOLLOWS, "ghost"), canvas.width // 2
    texture = " " if look().colours or not empty else "▒" if paper == "ghost" else "░"
    for y in range(canvas.height):
        half = y + 1 if tip and y < middle else None
        row = canvas.area(0, y, height=1) if half is None else canvas.area(middle - half, y, 2 * half + 1, 1)
        row.fill(paper, texture, "chalk")
        if half and look().filled:
            row.put(0, 0, "▟", paper, "felt")
            row.put(row.width - 1, 0, "▙", paper, "felt")
    pen = (
        "white bold" if paper == "ghost" else "chalk" if empty else "red bold" if place.suit in pips.RED else "ink bold"
    )
    if canvas.height >= 4 and not tip and look().filled:
        pips.put_pip(
            canvas,
            middle,
            canvas.height // 2,
            place.suit,
            pen.split()[0] if paper not in HOLLOWS else "ghost",
        )
        canvas.put(1, 0, "" if empty else place.label, pen)
        return
    y = canvas.height - 1 - (canvas.height > 3) if tip else (canvas.height - 1) // 2
    canvas.put((canvas.width - width(place.label) + 1) // 2, y, place.label, pen)


@cached(64)
def sword_picture(places: tuple[Place, ...], shape: Shape) -> Canvas:
    canvas = Canvas(*shape.size, "felt")
    papers = [place.paper or own for place, own in zip(places, _PAPERS, strict=True)]
    boxes = shape.boxes()
    for index, (place, paper, box) in enumerate(zip(places, papers, boxes, strict=True)):
        _paint_place(canvas.area(*box), place, paper, tip=index == len(places) - 1)
    # The seams down the middle of the guard and of the forte, so that the sword is of one piece.
    for left in (2, 4):
        seam = canvas.area(shape.arm, boxes[left][1], 1, boxes[left][3])
        if look().filled:
            seam.fill(papers[left + 1], "▌", papers[left])
        else:
            seam.fill("felt", "│", "chalk")
    return canvas
