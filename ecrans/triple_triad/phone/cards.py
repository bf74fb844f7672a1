"""A Triple Triad card in SVG."""

from functools import lru_cache

from ecrans.game_api.phone_view import Shape, colour, label, shape, sign
from ecrans.i18n import signed
from ecrans.triple_triad.face import Face
from ecrans.triple_triad.frames import metal
from ecrans.triple_triad.names import rank_name, stars
from ecrans.triple_triad.signs import Kind
from regles.triple_triad.model import CardType, Element

WIDTH, HEIGHT = 100, 108
_RANKS = ((50, 17), (83, 47), (50, 76), (17, 47))
# A card with no element and no type has the crest of its stars.
CRESTS: dict[Kind | int, str] = {
    Element.FIRE: "M12 1c1 5 7 8 7 14a7 7 0 0 1-14 0c0-3 2-5 3-7 1 2 1 3 2 3 2-3 1-7 2-10z",
    Element.ICE: "M12 0l2 8.5L22 6l-6 6 6 6-8-2.5-2 8.5-2-8.5L2 18l6-6-6-6 8 2.5z",
    Element.THUNDER: "M14 1 4 14h6l-2 9L20 9h-7z",
    Element.EARTH: "M1 21 9 4l5 10 3-4 6 11z",
    Element.POISON: "M12 2a9 8 0 0 0-5 15v5h10v-5a9 8 0 0 0-5-15zM7 9h4v4H7zM13 9h4v4h-4z",
    Element.WIND: "M2 7h12a2 2 0 1 0-2-2h-2a4 4 0 1 1 4 4H2zM2 11h20v2H2zM2 15h14a4 4 0 1 1-4 4h2a2 2 0 1 0 2-2H2z",
    Element.WATER: "M12 1c4 6 8 10 8 14a8 8 0 0 1-16 0c0-4 4-8 8-14z",
    Element.HOLY: "M12 0l3 9 9 3-9 3-3 9-3-9-9-3 9-3z",
    CardType.PRIMAL: "M12 0l6 7v10l-6 7-6-7V7z",
    CardType.SCION: "M3 3h18v9c0 6-5 9-9 11-4-2-9-5-9-11z",
    CardType.BEASTMAN: "M2 4q5 7 3 17Q0 13 2 4zM10 1q7 9 4 22Q8 13 10 1zM18 3q6 8 4 17-5-7-4-17z",
    CardType.GARLEAN: "M4 2h4v3h2V2h4v3h2V2h4v7l-3 2v8l3 3H4l3-3v-8L4 9z",
    1: "M12 7l5 5-5 5-5-5z",
    2: "M12 3l7 9-7 9-7-9z",
    3: "M6 4h12l5 6-11 12L1 10z",
    4: "M12 1l3 8h8l-6 5 2 9-7-5-7 5 2-9-6-5h8z",
    5: "M1 5l6 6 5-9 5 9 6-6-3 13H4zM4 20h16v2H4z",
}


def _rank(face: Face, side: int) -> list[Shape]:
    (x, y), lit = _RANKS[side], face.light(side)
    changed = face.rank(side) - face.printed[side]
    pen = "ink" if lit else "good" if changed > 0 else "wrong" if changed < 0 else "white"
    disc = [shape("circle", cx=x, cy=y, r=14, fill=colour(lit))] if lit else []
    return [*disc, label(rank_name(face.rank(side)), x, y, 26, pen)]


def name_plate(face: Face) -> list[Shape]:
    """A note takes the name's place."""
    paper, pen = ("mark", "ink") if face.note else (f"deep{face.owner}", "white")
    plate = shape("rect", x=5, y=89, width=90, height=14, rx=5, fill=colour(paper))
    return [plate, label(face.note or face.name, 50, 96, 11, pen, 86)]


def _front(face: Face) -> list[Shape]:
    kind = face.kinds[0].kind if face.kinds else None
    shapes = [shape("circle", cx=50, cy=47, r=17, fill=colour(f"deep{face.owner}"))]
    shapes.append(sign(CRESTS[kind or face.stars or 1], 50, 47, 23, kind or metal(face)))
    shapes += [each for side in range(4) for each in _rank(face, side)]
    shapes += [*name_plate(face), label(face.label, 16, 24, 12, "silver")]
    shapes.append(label(stars(face.stars), 22, 11, 7, "gold", 30))
    if face.ground:
        shapes.append(sign(CRESTS[face.ground.kind], 16, 77, 14, face.ground.kind))
    if face.shift:
        shapes.append(label(signed(face.shift), 82, 77, 13, "good" if face.shift > 0 else "wrong"))
    return [*shapes, label(face.marks.strip(), 83, 15, 14, "gold", 24)]


@lru_cache(512)
def card_shape(face: Face) -> Shape:
    """The second seat's cards have a double border, since colour is never the only sign."""
    edge = colour(f"edge{face.owner}")
    body = [
        shape("rect", x=1, y=3, width=WIDTH - 2, height=HEIGHT - 2, rx=10, fill="#0007"),
        shape(
            "rect",
            x=1,
            y=1,
            width=WIDTH - 2,
            height=HEIGHT - 2,
            rx=10,
            fill=colour(f"card{face.owner}+3"),
            stroke=edge,
            stroke_width=2,
        ),
        shape("path", d="M2 70V11q0-9 9-9h75z", fill="#fff1"),
    ]
    if face.owner:
        body.append(shape("rect", x=4.5, y=4.5, width=WIDTH - 9, height=HEIGHT - 9, rx=7, fill="none", stroke=edge))
    back = [sign(CRESTS[2], 50, 54, size, f"{role}{face.owner}") for size, role in ((90, "deep"), (40, "edge"))]
    return shape("g", *body, *(_front(face) if face.printed else back))
