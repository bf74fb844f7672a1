"""A hand of Triple Triad in its column, the cards overlapping as much as they must."""

from typing import NamedTuple

from ecrans.drawing.canvas import Canvas
from ecrans.i18n import _
from ecrans.triple_triad.card import card_picture, face_of
from regles.triple_triad.model import View
from regles.triple_triad.options import Rule


class HandSlot(NamedTuple):
    """A target of the pointer, in the hand of the player who is choosing."""

    slot: int


def remarks(view: View, seat: int, slot: int) -> list[tuple[str, str]]:
    """What sets a card apart in its hand: its mark, and what the mark means."""
    found = []
    if (seat, slot) == (view.to_move, view.forced):
        found.append(("!", _("must be played now")))
    if view.swap and view.swap[seat] == slot:
        found.append(("⇄", _("came by the Swap")))
    if seat == view.seat and slot in view.exposed[seat] and Rule.OPEN not in view.options:
        found.append(("◉", _("your opponent sees it")))
    return found


def paint_hand(canvas: Canvas, view: View, seat: int, tallest: int, chosen: int | None) -> None:
    """The chosen card takes the rows that are left over. A column stays free beside the grid's row numbers."""
    held = view.held[seat]
    rows = min(canvas.height // max(len(held), 1), tallest)
    columns = canvas.width - 1 - canvas.width % 2
    y = 0
    for slot in held:
        height = min(canvas.height - rows * (len(held) - 1), tallest) if slot == chosen else rows
        marks = "".join(f"{mark} " for mark, _meaning in remarks(view, seat, slot))
        face = face_of(view.hands[seat][slot], seat)._replace(
            marks=marks and f" {marks}"[-6:], cursor=slot == chosen, in_hand=True
        )
        canvas.blit((canvas.width - columns) * seat, y, card_picture(face, columns, height))
        if chosen is not None:
            canvas.area(0, y, height=height).clickable(HandSlot(slot))
        y += height
