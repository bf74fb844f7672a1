"""Swords and stacks of cards in SVG."""

from collections.abc import Sequence

from ecrans.game_api.phone_view import Drawing, Shape, colour, label, moved, shape, sign
from ecrans.sword.names import rank_name
from regles.sword.model import SUIT_OF, SWORD, Card, Cards, Part, Suit

SWORD_HEIGHT = 312
# Paths, since a phone would draw the characters as emoji.
_PIPS = {
    Suit.DIAMONDS: "M12 0q4 7 10 12-6 5-10 12-4-7-10-12 6-5 10-12z",
    Suit.CLUBS: "M8 10a5.4 5.4 0 1 1 8 0 5.2 5.2 0 1 1-3 7q0 4 3 6H8q3-2 3-6a5.2 5.2 0 1 1-3-7z",
    Suit.HEARTS: "M12 23C6 17 1 13 1 8a5.6 5.6 0 0 1 11-2 5.6 5.6 0 0 1 11 2c0 5-5 9-11 15z",
    Suit.SPADES: "M12 0c5 6 11 9 11 14a5 5 0 0 1-10 2q0 5 3 7H8q3-2 3-7a5 5 0 0 1-10-2c0-5 6-8 11-14z",
}
_RED = (Suit.DIAMONDS, Suit.HEARTS)
# From the grip up: each card's outline and its middle. The origin is the sword's point.
_PIECES = (
    ("M-20 266h40v26l-20 20-20-20z", 0, 283),
    ("M-20 232h40v32h-40z", 0, 248),
    ("M-1 200v30h-42l-11-15 11-15z", -25, 215),
    ("M1 200v30h42l11-15-11-15z", 25, 215),
    ("M-1 132v66h-27v-52l5-14z", -14, 167),
    ("M1 132v66h27v-52l-5-14z", 14, 167),
    ("M-23 98h46v32h-46z", 0, 114),
    ("M-23 64h46v32h-46z", 0, 80),
    ("M0 0l23 38v24h-46v-24z", 0, 46),
)
_METALS = {Part.GRIP: "leather", Part.GUARD: "brass", Part.FORTE: "iron", Part.FOIBLE: "steel", Part.POINT: "steel"}


def _ink(suit: Suit) -> str:
    return "red" if suit in _RED else "ink"


def laid_card(place: int, card: Card, edge: str | None = None, paper: str = "") -> Shape:
    outline, x, y = _PIECES[place]
    metal = shape(
        "path", d=outline, fill=colour(paper or _METALS[SWORD[place]]), stroke=edge and colour(edge), stroke_width=3
    )
    across, down = (0, 10) if SWORD[place] is Part.FORTE else (9, 0)  # the hearts lie side by side
    rank = label(rank_name(card), x - across, y - down, 17, _ink(card.suit), 18)
    return shape("g", metal, rank, sign(_PIPS[card.suit], x + across, y + down, 16, _ink(card.suit)))


def _empty_place(place: int, *, awaited: bool) -> Shape:
    (outline, x, y), suit = _PIECES[place], SUIT_OF[SWORD[place]]
    if awaited:
        hollow = shape("path", d=outline, fill="#0006", stroke=colour("mark"), stroke_width=2.5, stroke_dasharray="5 3")
    else:
        hollow = shape("path", d=outline, fill="#0004", stroke=colour("ghost"))
    pip = sign(
        _PIPS[suit], x, y, 21 if awaited else 16, "rose" if suit in _RED else "silver", opacity=1 if awaited else 0.45
    )
    return shape("g", hollow, pip)


def sword_shapes(sword: Cards, fresh: Sequence[int], *, building: bool) -> list[Shape]:
    laid = [
        moved(0, 0, laid_card(place, card, "amber"), motion="fresh") if place in fresh else laid_card(place, card)
        for place, card in enumerate(sword)
    ]
    return [
        *laid,
        *(_empty_place(place, awaited=building and place == len(sword)) for place in range(len(sword), len(SWORD))),
    ]


def stack_drawing(suit: Suit, cards: Cards, note: str) -> Drawing:
    """One suit of a hand, since ranks never matter. The card on top is the one that would be played."""

    def card(step: int, **paint: object) -> Shape:
        return shape("rect", x=4 + 4 * step, y=12 - 4 * step, width=64, height=72, rx=8, **paint)

    if cards:
        shapes = [
            card(step, fill=colour("ivory"), stroke=colour("faded")) for step in reversed(range(min(len(cards), 3)))
        ]
        shapes += [label(rank_name(cards[0]), 17, 24, 17, _ink(suit)), sign(_PIPS[suit], 36, 50, 34, _ink(suit))]
        shapes += [
            shape("circle", cx=65, cy=73, r=14, fill=colour("raised")),
            label(f"×{len(cards)}", 65, 73, 15, "white", 25),
        ]
    else:
        shapes = [
            card(0, fill="none", stroke=colour("line"), stroke_dasharray="5 4"),
            sign(_PIPS[suit], 36, 48, 26, "line"),
        ]
    return Drawing((0, 0, 80, 102), [*shapes, label(note, 40, 95, 13, "text", 68)])
