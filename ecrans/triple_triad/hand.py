"""A hand of Triple Triad beside the grid."""

from typing import NamedTuple

from ecrans.drawing.canvas import Box, Canvas
from ecrans.i18n import _
from ecrans.triple_triad.card import CLOSED_ROWS, LARGE, STRIP_ROWS, Face, card_picture, face_of, is_large
from ecrans.triple_triad.names import rank_name
from regles.triple_triad.captures import shift
from regles.triple_triad.model import HAND, View
from regles.triple_triad.options import Rule

_WIDEST = 21  # columns, for a card with small figures
FRAMED_ROWS = HAND * (CLOSED_ROWS + 1) - 1  # for a column of cards with frames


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


def _places(columns: int, rows: int, largest: tuple[int, int]) -> list[Box]:
    """One for each slot, with room between them: in two columns if that gives large figures, else in one."""
    across, down = min((columns - 1) // 2, largest[0]), min((rows - 2) // 3, largest[1])
    across -= 1 - across % 2
    if is_large(across, down):
        down = min(down, across * 5 // 8)
        x, y, _width, _height = Box(0, 0, columns, rows).centred(2 * across + 1, 3 * down + 2)
        lefts = [x, x + across + 1] * 2 + [x + (across + 1) // 2]
        return [Box(left, y + slot // 2 * (down + 1), across, down) for slot, left in enumerate(lefts)]
    down = CLOSED_ROWS if rows >= FRAMED_ROWS else STRIP_ROWS
    x, y, across, _height = Box(0, 0, columns, rows).centred(min(columns, _WIDEST), HAND * (down + 1) - 1)
    return [Box(x, y + slot * (down + 1), across, down) for slot in range(HAND)]


def held_face(view: View, seat: int, slot: int) -> Face:
    card, marks = view.hands[seat][slot], "".join(mark for mark, _meaning in remarks(view, seat, slot))
    by = shift(view.options, view.board, card) if card else 0
    return face_of(card, seat, by)._replace(marks=marks and f" {marks} ", in_hand=True)


def paint_hand(
    canvas: Canvas, view: View, seat: int, largest: tuple[int, int], chosen: int | None, *, numbered: bool = False
) -> None:
    """Each card keeps its place as the others are played. A column stays free for its number."""
    places = _places(canvas.width - 1, canvas.height, largest)
    for slot in view.held[seat]:
        x, y, across, down = places[slot]
        number = str(slot + 1) * numbered
        x += seat * is_large(across, down)
        face = held_face(view, seat, slot)._replace(cursor=slot == chosen)
        if is_large(across, down):
            face = face._replace(label=number)
        else:
            canvas.put(x + across, y, number, "accent", "raised")  # far from any rank
        canvas.blit(x, y, card_picture(face, across, down))
        if chosen is not None:
            canvas.area(x, y, across, down).clickable(HandSlot(seat, slot))


def has_large_cards(columns: int, rows: int, largest: tuple[int, int]) -> bool:
    return is_large(*_places(columns - 1, rows, largest)[0][2:])


def paint_enlarged(canvas: Canvas, view: View, seat: int, chosen: int) -> None:
    """For large print in a small window: the chosen card, and under it the hand, a line for each card."""
    across = min(canvas.width - 1 - canvas.width % 2, _WIDEST)
    column = canvas.centred(across, LARGE[1] + 2 * HAND)
    column.blit(0, 0, card_picture(held_face(view, seat, chosen)._replace(cursor=True), across, LARGE[1]))
    for slot in view.held[seat]:
        line, face = column.area(0, LARGE[1] + 1 + 2 * slot, height=1), held_face(view, seat, slot)
        ranks = (f"{arrow}{rank_name(rank)}" for arrow, rank in zip("↑→↓←", face.ranks, strict=True))
        line.fill(f"halo{seat}" if slot == chosen else f"card{seat}").clickable(HandSlot(seat, slot))
        line.write(across // 2 + 1, 0, "  ".join(ranks), "ink bold" if slot == chosen else "white bold", align="centre")
        line.put(0, 0, str(slot + 1), "accent", "base")
