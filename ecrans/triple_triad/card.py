"""The picture of a Triple Triad card, at any size from three rows up."""

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import cached, look
from ecrans.drawing.text import Line, Span, fit, width, wrap_name
from ecrans.triple_triad.face import Face, face_of
from ecrans.triple_triad.frames import metal, paint_frame, paint_rim, paint_sparks, trim_of
from ecrans.triple_triad.names import rank_name
from ecrans.triple_triad.numerals import paint_numerals
from ecrans.triple_triad.signs import put_crest

__all__ = ["CLOSED_ROWS", "HEIGHT", "LARGE", "STRIP_ROWS", "WIDTH", "Face", "card_picture", "face_of", "is_large"]

WIDTH, HEIGHT = 13, 6
CLOSED_ROWS, STRIP_ROWS = 5, 3  # the least for a card with a frame, and one without
_DIAMOND = 7  # columns
# The least room for large figures, a name plate, spaced stars and a rim of metal.
LARGE, _PLATE_ROWS, _AIRY_COLUMNS, _RIM = (15, 9), 13, 25, (33, 21)


def is_large(columns: int, rows: int) -> bool:
    """Whether a card of this size has its ranks in large figures."""
    return columns >= LARGE[0] and rows >= LARGE[1] and not look().ascii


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
    by = face.modifier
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
    """The ranks keep off the edges, where those of the next card in a hand would meet them."""
    inside = paint_frame(canvas, face)
    _name_on_edge(canvas, 0, face)
    _paint_diamond(inside, face, 2)
    inside.write(1, 0, _kinds(face, inside.width // 2 - 3))
    inside.write(inside.width, 0, face.marks, "gold bold", align="right")
    _on_edge(canvas, canvas.height - 1, "★" * face.stars, trim_of(face).star)
    inside.write(inside.width, inside.height - 1, face.note or face.modifier, "gold bold", align="right")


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
    subject, pen = (face.kinds[0].kind, f"{face.kinds[0].kind}_sign") if face.kinds else (face.figure, metal(face))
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


def _paint_strip(canvas: Canvas, face: Face) -> None:
    """Three rows and no frame: the ranks in a diamond, and beside them the name and the stars."""
    trim = trim_of(face)
    if not face.ranks:
        _paint_back(canvas, face.owner)
        canvas.write(canvas.width, 0, face.marks, trim.text, trim.paper, align="right")
        return
    canvas.fill(trim.paper if face.cursor else f"card{face.owner}+3")
    _paint_diamond(canvas.area(0, 0, _DIAMOND), face, 2, trim.text)
    words = canvas.area(_DIAMOND, 0).fill(trim.paper)
    if not look().colours:
        for y in range(STRIP_ROWS):
            words.put(0, y, "┃" if face.cursor else "│║"[face.owner])
        words = words.area(1, 0)
    for y, line in enumerate(wrap_name(face.name, words.width, 2)):
        words.put(0, y, line, trim.text)
    kinds = [(text, trim.text if face.cursor else pen) for text, pen in _kinds(face, 0)]
    signs = (*kinds, (face.modifier + face.note + face.marks.replace(" ", ""), trim.text))
    room = words.width - width(signs)
    words.put(0, 2, "★" * face.stars if face.stars <= room else f"{face.stars}★"[:room], trim.star)
    words.write(words.width, 2, signs, align="right")


@cached(256)
def card_picture(face: Face, columns: int = WIDTH, rows: int = HEIGHT) -> Canvas:
    canvas = Canvas(columns, rows)
    if rows < CLOSED_ROWS:
        _paint_strip(canvas, face)
        return canvas
    if not face.ranks:
        _paint_back(paint_frame(canvas, face), face.owner)
        canvas.write(columns - 1, 0, face.marks, trim_of(face).text, align="right")
    elif is_large(columns, rows):
        _paint_large(paint_rim(canvas, face) if columns >= _RIM[0] and rows >= _RIM[1] else canvas, face)
    elif face.in_hand:
        _paint_held(canvas, face)
    else:
        _paint_small(canvas, face)
    canvas.put(1, 0, face.label, "ink" if face.cursor else "silver", trim_of(face).paper)
    return canvas
