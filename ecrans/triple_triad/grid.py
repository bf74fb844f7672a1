"""The 3×3 grid, with what a move takes marked on it."""

from typing import NamedTuple

from ecrans.drawing.canvas import HEAVY, ROUND, Canvas
from ecrans.drawing.look import cached
from ecrans.i18n import _, _n
from ecrans.triple_triad.card import HEIGHT, WIDTH, Face, card_picture, face_of
from ecrans.triple_triad.signs import CREST_ROWS, Badge, badge_of, put_crest
from ecrans.triple_triad.words import cause_name
from regles.rules import Events
from regles.triple_triad.captures import shift
from regles.triple_triad.model import CELLS, Board, Captured, Cause, Placed, Triggered, View, facing

Faces = dict[int, Face]
_TOWARDS = "↑→↓←"
_WIDEST = 31


class GridCell(NamedTuple):
    """A target of the pointer."""

    cell: int


def card_size(columns: int, rows: int) -> tuple[int, int]:
    """The largest card whose grid fits."""
    wide = min((columns - 4) // 3, (rows - 1) // 3 * 2 + 1, _WIDEST)
    wide = max(wide - (wide + 1) % 2, WIDTH)
    return wide, max(min((rows - 1) // 3, wide * 5 // 8), HEIGHT)


def grid_size(card: tuple[int, int]) -> tuple[int, int]:
    return 3 * card[0] + 4, 3 * card[1] + 1


def waves(events: Events) -> list[int]:
    return sorted({event.wave for event in events if isinstance(event, Captured)})


def _light(faces: Faces, cell: int, side: int, by: Cause) -> None:
    """Same and Plus read the printed rank. The basic rule and the Combo read the effective one."""
    face = faces[cell]
    if by in (Cause.SAME, Cause.PLUS):
        faces[cell] = face._replace(matched=(*face.matched, side))
    else:
        faces[cell] = face._replace(lit=(*face.lit, side))


def _mark(faces: Faces, events: Events, lit_waves: list[int]) -> None:
    """Lights the ranks that decide, and writes on each card taken what took it."""
    for event in events:
        if isinstance(event, Triggered) and 0 in lit_waves:
            for contact in event.contacts:
                _light(faces, event.cell, contact.side, event.by)
                if contact.cell is not None:
                    _light(faces, contact.cell, facing(contact.side), event.by)
        elif isinstance(event, Captured) and event.wave in lit_waves:
            _light(faces, event.source, event.side, event.by)
            _light(faces, event.cell, facing(event.side), event.by)
            cause = _("Taken") if event.by is Cause.BASIC else cause_name(event.by)
            faces[event.cell] = faces[event.cell]._replace(note=f"{_TOWARDS[facing(event.side)]} {cause}")


def faces_at_rest(view: View, counted: Board | None = None) -> Faces:
    """Types are counted on the board in view, unless another is given."""
    return {
        cell: face_of(owned.card, owned.owner, shift(view.options, counted or view.board, owned.card, ground), ground)
        for cell, (owned, ground) in enumerate(zip(view.board, view.elements, strict=True))
        if owned
    }


def faces_before(view: View, preview: Events) -> Faces:
    """The card about to be played, in its cell, and the cards that it would turn."""
    faces, placed = faces_at_rest(view), preview[0]
    assert isinstance(placed, Placed)
    taken = sum(isinstance(event, Captured) for event in preview)
    note = _n("+{count} card", "+{count} cards", taken) if taken else ""
    face = face_of(placed.card, placed.seat, placed.shift, view.elements[placed.cell])
    faces[placed.cell] = face._replace(cursor=True, note=note)
    _mark(faces, preview, waves(preview))
    return faces


def _without(view: View, cell: int) -> Board:
    """A card counts towards its type only once its own move is over."""
    return tuple(None if index == cell else each for index, each in enumerate(view.board))


def faces_explained(view: View, move: Events) -> Faces:
    """The move just played, with every rank that counted lit."""
    if not move or not isinstance(placed := move[0], Placed):
        return faces_at_rest(view)
    faces = faces_at_rest(view, _without(view, placed.cell))
    _mark(faces, move, waves(move))
    faces[placed.cell] = faces[placed.cell]._replace(cursor=True)
    return faces


def faces_after(view: View, move: Events, beat: int | None) -> Faces:
    """The move just played. Each beat of its animation shows one wave about to turn, and the earlier ones turned."""
    faces, order = faces_at_rest(view), waves(move)
    if not move or not isinstance(placed := move[0], Placed):
        return faces
    if beat is None:
        _mark(faces, move, order)
        faces = {cell: face._replace(lit=(), matched=()) for cell, face in faces.items()}
    else:
        faces = faces_at_rest(view, _without(view, placed.cell))
        _mark(faces, move, order[beat : beat + 1])
        for event in move:
            if isinstance(event, Captured) and event.wave in order[beat:]:
                faces[event.cell] = faces[event.cell]._replace(owner=1 - event.seat)
    faces[placed.cell] = faces[placed.cell]._replace(marks=" ● ")
    return faces


@cached(64)
def _empty_cell(size: tuple[int, int], ground: Badge | None, cursor: bool) -> Canvas:
    """Its element keeps above the middle row, so that two lines can be written from there."""
    cell = Canvas(*size, "panel")
    inside = cell.frame(*((HEAVY, "accent") if cursor else (ROUND, ground.kind if ground else "line")))
    if ground:
        y = (cell.height - 1) // 2 - 2
        if y >= CREST_ROWS:
            put_crest(inside.area(0, y - CREST_ROWS, height=CREST_ROWS), ground.kind, (ground.kind, "text"))
        inside.write(inside.width // 2, y, ground.within(inside.width), f"{ground.kind} bold", align="centre")
    return cell


def cell_area(canvas: Canvas, cell: int, size: tuple[int, int]) -> Canvas:
    return canvas.area(1 + cell % 3 * (size[0] + 1), 1 + cell // 3 * size[1], *size)


def paint_grid(canvas: Canvas, view: View, faces: Faces, size: tuple[int, int], cursor: int | None) -> None:
    """`canvas` is `grid_size(size)` large. Its first row is left for the players."""
    canvas.fill("panel")
    for cell, element in enumerate(view.elements):
        area = cell_area(canvas, cell, size)
        if face := faces.get(cell):
            area.blit(0, 0, card_picture(face._replace(cursor=face.cursor or cell == cursor, label=CELLS[cell]), *size))
        else:
            area.blit(0, 0, _empty_cell(size, badge_of(element) if element else None, cell == cursor))
            area.put(1, 0, CELLS[cell], "dim")
        area.clickable(GridCell(cell))
