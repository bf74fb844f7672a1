"""The picture of a Triple Triad card, at any size from three rows up."""

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import cached, look
from ecrans.drawing.text import Line, Span, fit, width, wrap_name
from ecrans.i18n import signed
from ecrans.triple_triad.face import Face, face_of
from ecrans.triple_triad.frames import metal, paint_frame, paint_rim, paint_sparks, trim_of
from ecrans.triple_triad.names import rank_name
from ecrans.triple_triad.numerals import paint_numerals
from ecrans.triple_triad.signs import put_crest

__all__ = ["CLOSED_ROWS", "HEIGHT", "WIDTH", "Face", "card_picture", "face_of", "is_large", "strip_picture"]

WIDTH, HEIGHT = 13, 6
CLOSED_ROWS = 5  # with fewer, a card has no lower edge
# The least room for large figures, a name plate, spaced stars and a rim of metal.
_LARGE, _PLATE_ROWS, _AIRY_COLUMNS, _RIM = (15, 8), 13, 25, (33, 21)


def is_large(columns: int, rows: int) -> bool:
    """Whether a card of this size has its ranks in large figures."""
    return columns >= _LARGE[0] and rows >= _LARGE[1] and not look().ascii


def _kinds(face: Face, room: int) -> Line:
    """The card's own element and type: their signs, and their names if there is room."""
    line: list[Span] = []
    for badge in face.kinds:
        text = badge.within((room + 1) // len(face.kinds) - 1)
        sign = text[0] if not text[0].isalpha() else ""
        line += [(" " * bool(line) + sign, f"{badge.kind}_sign"), (text[len(sign) :], "white")]
    return tuple(line)


def _paint_modifier(row: Canvas, face: Face) -> int:
    """On the right, on the grid's own paper, as if the cell showed through. Returns its width."""
    by = signed(face.shift) if face.shift else ""
    line: Line = ((by, "good bold" if face.shift > 0 else "bad bold"),)
    if face.ground:
        ground = face.ground.within(row.width - width(by) - 1)
        gap = " " * (bool(by) and width(ground + by) < row.width)
        line = ((ground + gap, f"{face.ground.kind} bold"), *line)
    if 0 < width(line) <= row.width - 2:
        line = ((" ", "text"), *line, (" ", "text"))
    row.write(row.width, 0, line, paper="panel", align="right")
    return width(line)


def _paint_name(room: Canvas, face: Face, pen: str = "white") -> int:
    """Returns the number of its lines."""
    lines = wrap_name(face.name, room.width, room.height)
    for y, line in enumerate(lines):
        room.put((room.width - width(line) + 1) // 2, y, line, pen)
    return len(lines)


def _on_edge(canvas: Canvas, y: int, text: str, pen: str, paper: str | None = None) -> None:
    """Set into the frame, with a space on each side if there is room."""
    if text:
        padded = f" {text} " if width(text) <= canvas.width - 4 else fit(text, canvas.width - 2)
        canvas.put((canvas.width - width(padded) + 1) // 2, y, padded, pen, paper)


def _name_on_edge(canvas: Canvas, y: int, face: Face) -> None:
    _on_edge(canvas, y, "".join(wrap_name(face.name, canvas.width - 2, 1)), trim_of(face).text)


def _paint_diamond(canvas: Canvas, face: Face, reach: int, pen: str = "white bold") -> None:
    """The four ranks close together, in the middle."""
    x, y = canvas.width // 2, canvas.height // 2
    for side, (right, down) in enumerate(((0, -1), (reach, 0), (0, 1), (-reach, 0))):
        light = face.light(side)
        canvas.put(x + right, y + down, rank_name(face.rank(side)), "ink bold" if light else pen, light)


def _paint_back(inside: Canvas, owner: int) -> None:
    inside.fill(f"card{owner}", "░", f"edge{owner}")
    if inside.height >= HEIGHT - 3:
        inside.centred(5, 1).fill(f"deep{owner}").put(2, 0, "◆", f"edge{owner}")


def _paint_held(canvas: Canvas, face: Face) -> None:
    """Four or five rows. The ranks keep off the edges, where those of the next card in a hand would meet them."""
    closed, trim = canvas.height >= CLOSED_ROWS, trim_of(face)
    inside = paint_frame(canvas, face, closed=closed)
    _name_on_edge(canvas, 0, face)
    _paint_diamond(inside, face, 2)
    inside.write(1, 0, _kinds(face, inside.width // 2 - 3))
    inside.write(inside.width, 0, face.marks, "gold bold", align="right")
    _paint_modifier(inside.area(inside.width // 2 + 1, inside.height - 1), face)
    if closed:
        _on_edge(canvas, canvas.height - 1, face.note or "★" * face.stars, trim.star)
    else:
        inside.put(0, 2, "★" * face.stars, "gold")


def _paint_small(canvas: Canvas, face: Face) -> None:
    """Each rank is on its edge, against the one that it fights."""
    inside = paint_frame(canvas, face)
    centre, middle = canvas.width // 2, (canvas.height - 1) // 2
    signs = width(_kinds(face, 0))
    taken = _paint_modifier(inside.area(signs + bool(signs), 0), face)
    if taken:
        inside.write(0, 0, _kinds(face, inside.width - taken - 1))
    else:
        inside.write(inside.width // 2, 0, _kinds(face, inside.width), align="centre")
    canvas.write(centre, middle, "★" * face.stars, "gold", align="centre")
    _paint_name(inside.area(0, middle, height=inside.height - middle - bool(face.note)), face)
    canvas.write(centre, canvas.height - 2, fit(face.note, inside.width), "gold bold", align="centre")
    tabs = (
        (centre - 1, 0, " {} "),
        (canvas.width - 2, middle, " {}"),
        (centre - 1, canvas.height - 1, " {} "),
        (0, middle, "{} "),
    )
    for side, (x, y, tab) in enumerate(tabs):
        light = face.light(side)
        pen, paper = ("ink bold", light) if light else ("white bold", f"card{face.owner}")
        canvas.put(x, y, tab.format(rank_name(face.rank(side))), pen, paper)
    canvas.write(canvas.width - 1, 0, face.marks, trim_of(face).text, align="right")


def _paint_plate(plate: Canvas, face: Face) -> None:
    """The name, and under it the element or the type if a row is left."""
    plate.fill(f"deep{face.owner}")
    if (used := _paint_name(plate, face, "white bold")) < plate.height:
        flourish = ((f"{'─' * face.stars} • {'─' * face.stars}", metal(face)),)
        plate.write(plate.width // 2, used, _kinds(face, plate.width) or flourish, align="centre")


def _paint_large(canvas: Canvas, face: Face) -> None:
    inside, trim, last = paint_frame(canvas, face), trim_of(face), canvas.height - 1
    plate = min(max(canvas.height - _PLATE_ROWS + 1, 0), 2)
    field = inside.area(0, 0, height=inside.height - plate)
    paint_sparks(field, face)
    heart = paint_numerals(field, face)
    corner = (field.width + heart.width) // 4  # the columns on each side of the top rank
    subject, pen = (face.kinds[0].kind, f"{face.kinds[0].kind}_sign") if face.kinds else (face.stars, metal(face))
    crest = put_crest(heart, subject, (pen, "gleam"))
    if not crest or len(face.kinds) > 1:
        field.write(1, 0, _kinds(face, corner - 1))
    _paint_modifier(field.area(field.width - corner, field.height - 1), face)
    field.write(field.width, 0, face.marks, "gold bold", align="right")
    stars = (" " * (canvas.width >= _AIRY_COLUMNS)).join("★" * face.stars)
    if plate:
        _paint_plate(inside.area(0, field.height), face)
    else:
        _name_on_edge(canvas, last, face)
    if face.note and not plate:
        field.put(0, field.height - 1, stars[:corner], "gold")
    else:
        _on_edge(canvas, 0, stars, trim.star)
    _on_edge(canvas, last if plate else 0, face.note, "gold bold", "tray")


@cached(256)
def card_picture(face: Face, columns: int = WIDTH, rows: int = HEIGHT) -> Canvas:
    if rows < CLOSED_ROWS - 1:
        return strip_picture(face, columns, rows, flipped=False)
    canvas = Canvas(columns, rows)
    if not face.ranks:
        _paint_back(paint_frame(canvas, face, closed=rows >= CLOSED_ROWS), face.owner)
        canvas.write(columns - 1, 0, face.marks, trim_of(face).text, align="right")
    elif is_large(columns, rows):
        _paint_large(paint_rim(canvas, face) if columns >= _RIM[0] and rows >= _RIM[1] else canvas, face)
    elif rows < CLOSED_ROWS or face.in_hand:
        _paint_held(canvas, face)
    else:
        _paint_small(canvas, face)
    return canvas


@cached(64)
def strip_picture(face: Face, columns: int, rows: int, *, flipped: bool) -> Canvas:
    """The top three rows of a card under another, or four with its lower edge.

    The ranks take all three rows, on the left or `flipped` to the right, so that a hand can keep them apart.
    """
    canvas, trim = Canvas(columns, rows), trim_of(face)
    inside = paint_frame(canvas, face, closed=rows > 3)
    words = canvas.area(1 if flipped else 6, 0, columns - 7, 3)
    if not face.ranks:
        _paint_back(inside, face.owner)
        canvas.write(columns - 1, 0, face.marks, trim.text, align="right")
        return canvas
    patch = canvas.area(columns - 6 if flipped else 1, 0, 5, 3)
    inside.fill(f"deep{face.owner}")
    _paint_diamond(patch.fill(trim.paper if face.cursor else f"card{face.owner}+3"), face, 1, trim.text)
    marks = face.marks.replace(" ", "")
    signs = [*((text, trim.text if face.cursor else pen) for text, pen in _kinds(face, 0)), (marks, trim.text)]
    words.put(0, 0, "★" * face.stars + " " * bool(face.stars), trim.star)
    words.write(
        words.width, 0, ((" " * (0 < width(signs) < words.width - face.stars), trim.text), *signs), align="right"
    )
    _paint_name(words.area(0, 1), face)
    return canvas
