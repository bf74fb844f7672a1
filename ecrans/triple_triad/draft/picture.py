"""A draft as it is drawn: the spread in the middle, the order of picks over it, and a hand on each side."""

from collections.abc import Sequence

from ecrans.drawing.canvas import DASHED, HEAVY, Canvas
from ecrans.drawing.text import fit, width
from ecrans.i18n import _
from ecrans.triple_triad.card import CLOSED_ROWS, HEIGHT, WIDTH, card_picture, face_of
from ecrans.triple_triad.collection.spread import largest_card, paint_spread
from ecrans.triple_triad.names import card_name, kind_name, ranks_name, stars
from jeux.triple_triad.cards.draft import Draft
from regles.triple_triad.model import HAND, Card

COLUMNS, ROWS = 4, 3
_TAG_ROWS = 3  # a card of a hand, where there is no room for its picture
_WIDEST_HAND, _TALLEST_IN_HAND = 21, 10


def paint_draft(canvas: Canvas, draft: Draft, names: Sequence[str], cursor: int) -> None:
    """A card of the spread has its place as its target."""
    # A hand is about as wide as a card of the spread.
    columns, rows = largest_card((canvas.width + 4) // (COLUMNS + 2) - 1, (canvas.height - 1) // ROWS - 1)
    across, down = COLUMNS * (columns + 1) - 1, ROWS * (rows + 1) - 1
    top = 2 if canvas.height >= down + 2 else 0  # for the order of picks, which the prompt tells too
    margin = (canvas.width - across) // 2
    side = min(margin - (1 if margin < WIDTH + 3 else 3), _WIDEST_HAND)
    apart = min(margin - side, 6)
    stage = canvas.centred(across + 2 * (side + apart), max(top + down, 1 + HAND * (HEIGHT + 1)))
    middle = stage.centred(across, top + down)
    if top:
        _paint_order(middle, draft)
    for place in range(len(draft.spread)):
        row, column = divmod(place, COLUMNS)
        area = middle.area(column * (columns + 1), top + row * (rows + 1), columns, rows)
        _paint_place(area, draft, place, names, place == cursor)
    for seat, x in enumerate((0, stage.width - side)):
        _paint_hand(stage.area(x, 0, side), draft, seat, names[seat])


def paint_hands(canvas: Canvas, draft: Draft, names: Sequence[str]) -> None:
    """Once they are full, one over the other."""
    rows = largest_card((canvas.width + 1) // HAND - 1, canvas.height // 2 - 2)[1]
    stage = canvas.centred(canvas.width, 2 * rows + 3)
    for seat, name in enumerate(names):
        half = stage.area(0, seat * (rows + 2), height=rows + 1)
        half.write(half.width // 2, 0, name, f"seat{seat} bold", align="centre")
        paint_spread(half.area(0, 1), [face_of(card, seat) for card in draft.hand(seat)])


def _paint_order(canvas: Canvas, draft: Draft) -> None:
    """An arrow for each pick, towards the hand that it goes to."""
    x = (canvas.width - 2 * HAND * 4) // 2
    for turn in range(2 * HAND):
        seat = draft.seat_of(turn)
        arrow = "→" if seat else "←"
        if turn == len(draft.picks):
            canvas.put(x + 4 * turn, 0, f"[{arrow}]", "ink bold", "mark")
        elif turn < len(draft.picks):
            canvas.put(x + 4 * turn, 0, " · ", "dim")
        else:
            canvas.put(x + 4 * turn, 0, f" {arrow} ", "white bold", f"card{seat}")


def _paint_place(canvas: Canvas, draft: Draft, place: int, names: Sequence[str], cursor: bool) -> None:
    if (holder := draft.holder(place)) is not None:
        inside = canvas.frame(*((HEAVY, "accent") if cursor else (DASHED, "line")))
        inside.paragraph((inside.height - 1) // 2, names[holder], f"seat{holder}", 2, "centre")
    else:
        # The cards on offer wear the colour of whoever is to pick.
        face = face_of(draft.spread[place], draft.seat_of(len(draft.picks)))
        face = face._replace(cursor=cursor, note=_("Too rare") if draft.limit(place) else "")
        canvas.blit(0, 0, card_picture(face, canvas.width, canvas.height))
    canvas.clickable(place)


def _paint_hand(canvas: Canvas, draft: Draft, seat: int, name: str) -> None:
    label = fit(f"▶ {name}" if draft.to_pick == seat else name, canvas.width)
    canvas.write(canvas.width // 2, 0, label, f"seat{seat} bold", align="centre")
    rows = min(canvas.height // HAND - 1, _TALLEST_IN_HAND)
    pictures = canvas.width >= WIDTH and rows >= CLOSED_ROWS
    rows = rows if pictures else _TAG_ROWS
    top = 2 if canvas.height > HAND * (rows + 1) else 1
    hand = draft.hand(seat)
    for slot in range(HAND):
        area = canvas.area(0, top + slot * (rows + 1), height=rows)
        if slot >= len(hand):
            area.frame(DASHED, f"seat{seat}" if slot == len(hand) and draft.to_pick == seat else "line")
        elif pictures:
            area.blit(0, 0, card_picture(face_of(hand[slot], seat)._replace(in_hand=True), area.width, rows))
        else:
            _paint_tag(area.fill(f"card{seat}"), hand[slot])


def _paint_tag(canvas: Canvas, card: Card) -> None:
    rarity, kind = stars(card.stars), kind_name(card.element or card.type, short=True)
    if width(f"{rarity} {kind}") > canvas.width:
        rarity = f"{card.stars}★"
    lines = ((card_name(card), "white"), (ranks_name(card), "white bold"), (f"{rarity} {kind}".strip(), "gold"))
    for y, (text, pen) in enumerate(lines):
        canvas.write(canvas.width // 2, y, fit(text, canvas.width), pen, align="centre")
