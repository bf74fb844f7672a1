"""A hand of Triple Triad in its column, the cards overlapping as much as they must."""

from typing import NamedTuple

from ecrans.drawing.canvas import Canvas
from ecrans.i18n import _
from ecrans.triple_triad.card import CLOSED_ROWS, card_picture, face_of, is_large, strip_picture
from regles.triple_triad.model import View
from regles.triple_triad.options import Rule


class HandSlot(NamedTuple):
    """A target of the pointer, in a hand that has the cursor or can be given it."""

    seat: int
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


def _heights(count: int, columns: int, rows: int, tallest: int) -> tuple[list[int], int]:
    """The rows of each card, and those between two cards."""
    each = min(rows // count, tallest)
    if not is_large(columns, each):
        each = min(each, CLOSED_ROWS)
    elif is_large(columns, each - 1) and (each + 1) * count - 1 > rows:
        each -= 1
    if each < CLOSED_ROWS:  # they overlap, and the last one shows its lower edge if it can
        return [each] * (count - 1) + [each + (each * count < rows)], 0
    return [each] * count, int((each + 1) * count - 1 <= rows)


def paint_hand(canvas: Canvas, view: View, seat: int, tallest: int, chosen: int | None) -> None:
    """A column stays free beside the grid. No card moves when another is chosen."""
    if not (held := view.held[seat]):
        return
    columns = canvas.width - 1 - canvas.width % 2
    heights, gap = _heights(len(held), columns, canvas.height, tallest)
    y = 0
    for index, (slot, height) in enumerate(zip(held, heights, strict=True)):
        marks = "".join(mark for mark, _meaning in remarks(view, seat, slot))
        face = face_of(view.hands[seat][slot], seat)._replace(
            marks=marks and f" {marks} ", cursor=slot == chosen, in_hand=True
        )
        if heights[0] < CLOSED_ROWS - 1:
            picture = strip_picture(face, columns, height, flipped=index % 2 != seat)
        else:
            picture = card_picture(face, columns, height)
        canvas.blit((canvas.width - columns) * seat, y, picture)
        if chosen is not None:
            canvas.area(0, y, height=height).clickable(HandSlot(seat, slot))
        y += height + gap
