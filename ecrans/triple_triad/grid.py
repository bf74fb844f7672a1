"""The 3×3 grid, with what a move takes marked on it."""

from typing import NamedTuple

from ecrans.drawing.canvas import HEAVY, ROUND, Canvas
from ecrans.drawing.look import cached
from ecrans.i18n import _, _n
from ecrans.triple_triad.card import HEIGHT, WIDTH, Face, card_picture, face_of
from ecrans.triple_triad.names import kind_name
from ecrans.triple_triad.words import cause_name
from regles.rules import Events
from regles.triple_triad.captures import shift
from regles.triple_triad.model import Captured, Cause, Placed, Triggered, View, facing

Faces = dict[int, Face]
_TOWARDS = "↑→↓←"
_WIDEST = 31


class GridCell(NamedTuple):
    """A target of the pointer."""

    cell: int


def card_size(columns: int, rows: int, across: int) -> tuple[int, int]:
    """The largest card of which `across` fit side by side, and three one above the other."""
    wide = min((columns - 4) // across - 1, (rows - 1) // 3 * 2 + 1, _WIDEST)
    wide = max(wide - (wide + 1) % 2, WIDTH)
    return wide, max(min((rows - 1) // 3, wide * 5 // 8 - (wide >= 23)), HEIGHT)


def grid_size(card: tuple[int, int]) -> tuple[int, int]:
    return 3 * card[0] + 5, 3 * card[1] + 1


def waves(events: Events) -> list[int]:
    return sorted({event.wave for event in events if isinstance(event, Captured)})


def _light(faces: Faces, cell: int, side: int) -> None:
    faces[cell] = faces[cell]._replace(lit=(*faces[cell].lit, side))


def _mark(faces: Faces, events: Events, lit_waves: list[int]) -> None:
    """Lights the ranks that decide, and writes on each card taken what took it."""
    for event in events:
        if isinstance(event, Triggered) and 0 in lit_waves:
            for contact in event.contacts:
                _light(faces, event.cell, contact.side)
                if contact.cell is not None:
                    _light(faces, contact.cell, facing(contact.side))
        elif isinstance(event, Captured) and event.wave in lit_waves:
            _light(faces, event.source, event.side)
            _light(faces, event.cell, facing(event.side))
            cause = _("Taken") if event.by is Cause.BASIC else cause_name(event.by)
            faces[event.cell] = faces[event.cell]._replace(note=f"{_TOWARDS[facing(event.side)]} {cause}")


def faces_at_rest(view: View) -> Faces:
    return {
        cell: face_of(owned.card, owned.owner, shift(view.options, view.board, owned.card, view.elements[cell]))
        for cell, owned in enumerate(view.board)
        if owned
    }


def faces_before(view: View, preview: Events) -> Faces:
    """The card about to be played, in its cell, and the cards that it would turn."""
    faces, placed = faces_at_rest(view), preview[0]
    assert isinstance(placed, Placed)
    taken = sum(isinstance(event, Captured) for event in preview)
    note = _n("+{count} card", "+{count} cards", taken) if taken else ""
    faces[placed.cell] = face_of(placed.card, placed.seat, placed.shift)._replace(cursor=True, note=note)
    _mark(faces, preview, waves(preview))
    return faces


def faces_after(view: View, move: Events, beat: int | None) -> Faces:
    """The move just played. Each beat of its animation shows one wave about to turn, and the earlier ones turned."""
    faces, order = faces_at_rest(view), waves(move)
    if not move or not isinstance(placed := move[0], Placed):
        return faces
    if beat is None:
        _mark(faces, move, order)
        faces = {cell: face._replace(lit=()) for cell, face in faces.items()}
    else:
        _mark(faces, move, order[beat : beat + 1])
        for event in move:
            if isinstance(event, Captured) and event.wave in order[beat:]:
                faces[event.cell] = faces[event.cell]._replace(owner=1 - event.seat)
    faces[placed.cell] = faces[placed.cell]._replace(marks=" ● ")
    return faces


@cached(64)
def _empty_cell(size: tuple[int, int], element: str, pen: str, cursor: bool) -> Canvas:
    cell = Canvas(*size, "panel")
    cell.frame(*((HEAVY, "accent") if cursor else (ROUND, pen if element else "line")))
    cell.write(cell.width // 2, (cell.height - 1) // 2, element, f"{pen} bold", align="centre")
    return cell


def paint_grid(canvas: Canvas, view: View, faces: Faces, size: tuple[int, int], cursor: int | None) -> None:
    """`canvas` is `grid_size(size)` large."""
    canvas.fill("panel")
    for index in range(3):
        canvas.put(2 + index * (size[0] + 1) + size[0] // 2, 0, "abc"[index], "dim")
        canvas.put(0, 1 + index * size[1] + (size[1] - 1) // 2, "123"[index], "dim")
    for cell, element in enumerate(view.elements):
        x, y = 2 + cell % 3 * (size[0] + 1), 1 + cell // 3 * size[1]
        if face := faces.get(cell):
            canvas.blit(x, y, card_picture(face._replace(cursor=True) if cell == cursor else face, *size))
        else:
            canvas.blit(x, y, _empty_cell(size, kind_name(element), element or "dim", cell == cursor))
        canvas.area(x, y, *size).clickable(GridCell(cell))
