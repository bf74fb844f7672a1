"""What a phone shows of Triple Triad: the other hand above the grid, and one's own below."""

from ecrans.game_api.phone_view import (
    Choice,
    Drawing,
    PhoneView,
    Piece,
    Place,
    Scene,
    Shape,
    colour,
    label,
    moved,
    shape,
    sign,
)
from ecrans.i18n import _, _n, signed
from ecrans.triple_triad.face import Face
from ecrans.triple_triad.grid import faces_after, faces_at_rest, faces_before
from ecrans.triple_triad.hand import held_face
from ecrans.triple_triad.names import card_name, kind_name
from ecrans.triple_triad.phone.cards import CRESTS, HEIGHT, WIDTH, card_shape, name_plate
from ecrans.triple_triad.table import TripleTriadTable
from ecrans.triple_triad.words import preview_told
from jeux.snapshot import Snapshot
from regles.triple_triad.captures import shift
from regles.triple_triad.model import CELLS, HAND, Captured, Card, CardType, Move, Placed, View
from regles.triple_triad.rules import RULES

_GAP, _MARGIN = 4, 8
_GRID = 3 * WIDTH + 2 * _GAP, 3 * HEIGHT + 2 * _GAP
_FAR = 0.56  # the scale of the other hand
_ABOVE = _FAR * HEIGHT + _MARGIN


def _corner(cell: int) -> tuple[int, int]:
    return cell % 3 * (WIDTH + _GAP), cell // 3 * (HEIGHT + _GAP)


def _outline(cell: int, **paint: object) -> Shape:
    x, y = _corner(cell)
    return shape("rect", x=x + 1, y=y + 1, width=WIDTH - 2, height=HEIGHT - 2, rx=10, **paint)


def _empty_cell(view: View, cell: int) -> list[Shape]:
    (x, y), element = _corner(cell), view.elements[cell]
    shapes = [
        _outline(cell, fill="#0004", stroke=colour(element or "ghost")),
        label(CELLS[cell], x + 16, y + 13, 13, "chalk"),
    ]
    if element:
        shapes.append(sign(CRESTS[element], x + 50, y + 34, 30, element))
        shapes.append(label(kind_name(element), x + 50, y + 96, 13, element, 90))
    return shapes


def _laid(cell: int, face: Face, motion: str | None = None) -> Shape:
    return moved(*_corner(cell), card_shape(face._replace(label=CELLS[cell])), motion=motion)


def _type_counts(view: View) -> list[str]:
    shifts = ((kind, shift(view.options, view.board, Card((), type=kind))) for kind in CardType)
    return [f"{kind_name(kind)} {signed(by)}" for kind, by in shifts if by]


def _board(table: TripleTriadTable, other: int) -> Drawing:
    view, faces = table.view, faces_after(table.view, table.newest, None)
    motions = {
        each.cell: "fresh" if isinstance(each, Placed) else "flipped"
        for each in table.newest
        if isinstance(each, Placed | Captured)
    }
    shapes = [each for cell in range(len(CELLS)) if cell not in faces for each in _empty_cell(view, cell)]
    shapes += [_laid(cell, face._replace(note=""), motions.get(cell)) for cell, face in faces.items()]
    # Apart, so that the page can hide them while a move is being chosen.
    noted = (moved(*_corner(cell), *name_plate(face)) for cell, face in faces.items() if face.note)
    shapes.append(shape("g", *noted, class_="last-move"))
    pitch = _GRID[0] / HAND
    left = (_GRID[0] - pitch * (len(view.held[other]) - 1) - _FAR * WIDTH) / 2
    shapes += [
        moved(left + index * pitch, -_ABOVE, card_shape(held_face(view, other, slot)), scale=_FAR)
        for index, slot in enumerate(view.held[other])
    ]
    return Drawing((-_MARGIN, -_ABOVE - _MARGIN, _GRID[0] + 2 * _MARGIN, _GRID[1] + _ABOVE + 2 * _MARGIN), shapes)


def _choice(table: TripleTriadTable, move: Move) -> Choice:
    view, events = table.view, RULES.preview(table.view, move)
    where, told = preview_told(events)
    at_rest, (x, y) = faces_at_rest(view), _corner(move.cell)
    changed = {cell: face for cell, face in faces_before(view, events).items() if face != at_rest.get(cell)}
    taken = sum(isinstance(event, Captured) for event in events)
    badge = []
    if taken:
        badge.append(shape("rect", x=x + 8, y=y + 56, width=84, height=26, rx=13, fill=colour("mark")))
        badge.append(label(_n("+{count} card", "+{count} cards", taken), x + 50, y + 69, 15, "ink", 76))
    if (face := changed[move.cell]).ground and face.shift:
        badge.append(label(signed(face.shift), x + 81, y + 34, 17, "good" if face.shift > 0 else "wrong"))
    dashes = _outline(move.cell, fill="none", stroke=colour("white"), stroke_width=4, stroke_dasharray="9 6")
    return Choice(
        str(move),
        str(move.slot + 1),
        where + " ".join(told),
        CELLS[move.cell],
        badge=badge,
        preview=[*(_laid(cell, face) for cell, face in changed.items()), dashes],
        notable=bool(taken),
    )


def _piece(table: TripleTriadTable, seat: int, slot: int) -> Piece:
    details, playable = table.in_hand(seat, slot), slot in table.slots
    picture = Drawing((0, 0, WIDTH, HEIGHT), [card_shape(held_face(table.view, seat, slot))])
    forced = table.view.hands[seat][table.slots[0]] if table.choosing and not playable else None
    text = _("The card that you must play now is {card}.", card=card_name(forced)) if forced else details
    return Piece(str(slot + 1), details, [picture], text, playable)


class TripleTriadPhoneView(PhoneView[View, Move]):
    def scene(self, snapshot: Snapshot[View], *, by_eye: bool) -> Scene:
        table, view, seat = TripleTriadTable(snapshot), snapshot.view, snapshot.view.seat or 0
        forced = len(table.slots) == 1
        return Scene(
            board=_board(table, 1 - seat),
            hand=[_piece(table, seat, slot) for slot in view.held[seat]],
            status=" · ".join((table.status(200), *_type_counts(view))),
            notes=[_("{count} in hand", count=len(held)) for held in view.held],
            instruction=table.instruction() if forced else _("tap a card, then a cell."),
            chosen=str(table.slots[0] + 1) if forced else "",
            places=[
                Place(
                    CELLS[cell],
                    CELLS[cell],
                    _outline(cell),
                    (_corner(cell)[0] + WIDTH / 2, _corner(cell)[1] + HEIGHT / 2),
                )
                for cell in sorted({move.cell for move in snapshot.legal})
            ],
            choices=[_choice(table, move) for move in snapshot.legal],
        )

    def taps(self, move: Move) -> tuple[str, str]:
        return str(move.slot + 1), CELLS[move.cell]


PHONE_VIEW = TripleTriadPhoneView()
