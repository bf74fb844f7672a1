"""The picture of a Triple Triad card, at any size from three rows up."""

from typing import NamedTuple

from ecrans.drawing.canvas import DOUBLE, HEAVY, ROUND, Canvas
from ecrans.drawing.look import cached, look
from ecrans.drawing.pixels import put_pixels
from ecrans.drawing.text import fit, width
from ecrans.i18n import signed
from ecrans.triple_triad.names import kind_name, own_name, rank_name
from regles.triple_triad.captures import effective
from regles.triple_triad.model import Card

WIDTH, HEIGHT = 13, 6
_LARGE_COLUMNS, _LARGE_ROWS, _FULL_ROWS = 21, 8, 13
_LARGE_RANKS = (
    ".#. ### ### #.# ### ### ### ### ### .#.",
    "##. ..# ..# #.# #.. #.. ..# #.# #.# #.#",
    ".#. ### .## ### ### ### ..# ### ### ###",
    ".#. #.. ..# ..# ..# #.# ..# #.# ..# #.#",
    "### ### ### ..# ### ### ..# ### ### #.#",
)
_BORDERS = (ROUND, DOUBLE)  # by owner, since colour is never the only sign


class Face(NamedTuple):
    """All that a card shows, in the player's language. With no ranks, its back."""

    owner: int
    printed: tuple[int, ...] = ()
    ranks: tuple[int, ...] = ()  # effective
    name: str = ""
    stars: int = 0
    kind: str = ""
    short_kind: str = ""
    lit: tuple[int, ...] = ()  # the sides whose ranks decide a capture
    note: str = ""
    marks: str = ""
    cursor: bool = False
    in_hand: bool = False


def face_of(card: Card | None, owner: int, shift: int = 0) -> Face:
    if card is None:
        return Face(owner)
    kinds = [kind for kind in (card.element, card.type) if kind]
    kind = " ".join(map(kind_name, kinds))
    shifted = f"{kind} {signed(shift)}".strip()
    short = kind_name(kinds[0], short=True) if kinds else ""
    return Face(
        owner,
        card.ranks,
        effective(card, shift),
        own_name(card),
        card.stars or 0,
        shifted if shift else kind,
        f"{short} {signed(shift)}".strip() if shift else short,
    )


def _kind(face: Face, room: int) -> str:
    return face.kind if width(face.kind) <= room else face.short_kind


def _paint_ranks(canvas: Canvas, face: Face, middle: int) -> None:
    """On the border. The printed rank follows in brackets when it differs, since Same and Plus read it."""
    for side, (rank, printed) in enumerate(zip(face.ranks, face.printed, strict=True)):
        lit = side in face.lit
        pen, soft, paper = ("ink bold", "ink", "mark") if lit else ("white bold", "silver", None)
        was = f"({rank_name(printed)})" if printed != rank else ""
        if side == 1:
            canvas.write(canvas.width, middle, ((was or " ", soft), (rank_name(rank), pen)), paper=paper, align="right")
        elif side == 3:
            canvas.write(0, middle, ((rank_name(rank), pen), (was or " ", soft)), paper=paper)
        else:
            y = 0 if side == 0 else canvas.height - 1
            canvas.write(canvas.width // 2 - 1, y, ((f" {rank_name(rank)}", pen), (f"{was} ", soft)), paper=paper)


def _paint_overlapped(canvas: Canvas, face: Face) -> None:
    centre, stars = canvas.width // 2, "★" * face.stars
    canvas.write(centre, 1, fit(face.name, canvas.width - 4), "white", align="centre")
    if canvas.height == 3:
        canvas.put(1, 0, stars, "gold")
        canvas.put(1, 2, _kind(face, centre - 2), "gold bold")
    else:
        kind = _kind(face, canvas.width - 3 - face.stars)
        canvas.write(centre, 2, ((stars, "gold"), (f" {kind}".rstrip(), "gold bold")), align="centre")
    _paint_ranks(canvas, face, 1)


def _paint_plain(canvas: Canvas, face: Face) -> None:
    centre, middle = canvas.width // 2, (canvas.height - 1) // 2
    canvas.write(centre, middle - 1, _kind(face, canvas.width - 2), "gold", align="centre")
    canvas.write(centre, middle, "★" * face.stars, "gold", align="centre")
    rows = canvas.height - middle - 2 - bool(face.note)
    canvas.inset(1).paragraph(middle + 1, face.name, "white", rows, "centre")
    canvas.write(centre, canvas.height - 2, fit(face.note, canvas.width - 2), "gold bold", align="centre")
    _paint_ranks(canvas, face, middle)


def _paint_large(canvas: Canvas, face: Face) -> None:
    centre, middle = canvas.width // 2, canvas.height // 2
    places = ((centre, 2), (canvas.width - 4, middle), (centre, canvas.height - 3), (3, middle))
    for side, ((x, y), rank, printed) in enumerate(zip(places, face.ranks, face.printed, strict=True)):
        if side in face.lit:
            canvas.area(x - 2, y - 1, 5, 3).fill("mark")
        bitmap = [row.split()[rank - 1] for row in _LARGE_RANKS]
        put_pixels(canvas, x, y, bitmap, {"#": "ink" if side in face.lit else "white"})
        if printed != rank:
            canvas.put(*((x - 1, y - 2) if side % 2 else (x + 3, y)), f"({rank_name(printed)})", "silver")
    canvas.put(2, 1, "★" * face.stars, "gold")
    if canvas.height < _FULL_ROWS:
        # In a hand the ranks fill the middle, so the name goes on the border.
        canvas.write(canvas.width - 2, 1, _kind(face, centre - 4), "gold bold", align="right")
        canvas.write(
            centre,
            canvas.height - 1,
            face.name and f" {fit(face.name, canvas.width - 4)} ",
            "white bold",
            align="centre",
        )
        return
    canvas.write(centre, middle - 2, _kind(face, canvas.width - 12), "gold", align="centre")
    name = canvas.inset(6 - any(width(word) > canvas.width - 12 for word in face.name.split()))
    name.paragraph(middle - (width(face.name) > name.width), face.name, "white bold", 3, "centre")
    canvas.write(centre, middle + 2, fit(face.note, canvas.width - 2), "gold bold", align="centre")


@cached(256)
def card_picture(face: Face, columns: int = WIDTH, rows: int = HEIGHT) -> Canvas:
    canvas = Canvas(columns, rows, f"card{face.owner}")
    inside = canvas.frame(*((HEAVY, "gold") if face.cursor else (_BORDERS[face.owner], f"edge{face.owner}")))
    if not face.ranks:
        inside.inset(1).fill(f"card{face.owner}", "░", f"edge{face.owner}")
    elif rows < 5:
        _paint_overlapped(canvas, face)
    elif columns >= _LARGE_COLUMNS and rows >= (_LARGE_ROWS if face.in_hand else _FULL_ROWS) and not look().ascii:
        _paint_large(canvas, face)
    else:
        _paint_plain(canvas, face)
    canvas.write(columns - 1, 0, face.marks, "gold bold", align="right")
    return canvas
