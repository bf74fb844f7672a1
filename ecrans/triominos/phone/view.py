"""What a phone shows of Triominos: a board that pans, and the rack."""

from ecrans.drawing.text import plain
from ecrans.game_api.phone_view import (
    Box,
    Button,
    Choice,
    Drawing,
    PhoneView,
    Piece,
    Place,
    Row,
    Scene,
    Shape,
    colour,
    label,
    moved,
    shape,
)
from ecrans.i18n import _, _n, signed
from ecrans.triominos import prompts
from ecrans.triominos.choice import ByEye, Cursor
from ecrans.triominos.phone.sheets import SHEETS
from ecrans.triominos.phone.tiles import (
    SIDE,
    centre_of,
    point_of,
    tile_drawing,
    tile_shape,
    towards_corners,
    triangle,
)
from ecrans.triominos.table import TriominosTable
from ecrans.triominos.words import spelled_out, tile_points
from jeux.snapshot import Snapshot
from regles.triominos.board import ORIGIN, Board, Cell, Tile, corners, differing
from regles.triominos.model import Action, Laid, Lay, Move, View
from regles.triominos.turn import preview

_LEAST = 4 * SIDE  # across the board, so that the first tiles are not huge
_TAP_SIZE = 0.7 * SIDE  # a triangle is narrower than its side


def _tile_key(tile: Tile) -> str:
    return "".join(map(str, tile))


def _cell_key(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def _extent(board: Board) -> Box:
    points = {point_of(corner) for cell in board.places or (ORIGIN,) for corner in corners(cell)}
    (left, width), (top, height) = (
        ((min(along) + max(along) - size) / 2, size)
        for along in zip(*points, strict=True)
        for size in [max(max(along) - min(along) + SIDE / 5, _LEAST)]
    )
    return left, top, width, height


def _board(table: TriominosTable) -> Drawing:
    board, marked = table.view.board, table.figure(table.newest) or table.fresh
    newest = [event.cell for event in table.newest if isinstance(event, Laid)]
    tiles = {
        cell: tile_shape(cell, digits, "gleam" if cell in marked else "ivory") for cell, digits in board.tiles.items()
    }
    rings = [
        triangle(cell, 0.93, fill="none", stroke=colour("amber"), stroke_width=5, stroke_linejoin="round")
        for cell in marked
    ]
    laid = [moved(0, 0, tile, motion="fresh") if cell in newest else tile for cell, tile in tiles.items()]
    return Drawing(_extent(board), [*laid, *rings])


def _piece(table: TriominosTable, tile: Tile) -> Piece:
    choice, playable = table.choice, tile in table.choice.tiles
    if not playable:
        text = prompts.why_not(table.view, tile) if table.choosing else ""
    elif isinstance(choice, ByEye):
        text = _("Tap a place for {tile}. A wrong try costs nothing. Tap the tile again to turn it.", tile=tile)
    else:
        text = _n(
            "{tile} fits in {count} place: tap it.",
            "{tile} fits in {count} places: tap one.",
            len(choice.cells(tile)),
            tile=tile,
        )
    return Piece(_tile_key(tile), str(tile), list(map(tile_drawing, tile.turns())), text, playable)


def _choice(table: TriominosTable, lay: Lay) -> Choice:
    events = preview(table.view, lay)
    table.point_at(lay)
    figure = [triangle(cell, 0.9, fill=colour("mark"), opacity=0.35) for cell in table.figure(events)]
    return Choice(
        str(lay),
        _tile_key(lay.tile),
        spelled_out(events) if table.view.board.tiles else plain(table.detail()),
        _cell_key(lay.cell),
        _("Lay") if len(table.choice.cells(lay.tile)) == 1 else "",
        badge=[
            label(signed(tile_points(events)), *centre_of(lay.cell), 27, "gold" if len(events) > 1 else "white", 50)
        ],
        preview=[*figure, tile_shape(lay.cell, lay.digits, "chosen")],
        notable=len(events) > 1,
    )


def _buttons(table: TriominosTable) -> list[Button]:
    """By eye the button is always there, or it would tell whether a tile fits."""
    choice, searching = table.choice, isinstance(table.choice, ByEye)
    if not searching and choice.instead not in table.snapshot.legal:
        return []
    question = prompts.draw_anyway() if choice.lays and not searching else ""
    return [Button(str(choice.instead), _("Draw") if choice.instead is Action.DRAW else _("Pass"), question)]


class TriominosPhoneView(PhoneView[View, Move]):
    def scene(self, snapshot: Snapshot[View], *, by_eye: bool) -> Scene:
        table, view = TriominosTable(snapshot, by_eye=by_eye), snapshot.view
        choice, searching = table.choice, isinstance(table.choice, ByEye)
        instruction = detail = ""
        if searching:
            instruction, detail = table.instruction(), prompts.cost_of_not_laying(choice)
        elif choice.tiles:
            instruction = table.instruction()
        elif table.choosing:
            instruction, detail = table.instruction(), plain(table.detail())
        lays = [] if searching else [lay for places in choice.lays.values() for lay in places.values()]
        cells = view.board.places if searching else dict.fromkeys(lay.cell for lay in lays)
        forced = choice.tiles if len(choice.tiles) == 1 and (view.drawn or not view.board.tiles) else []
        return Scene(
            board=_board(table),
            hand=[_piece(table, tile) for tile in (() if view.seat is None else view.hands[view.seat] or ())],
            status=prompts.status(view),
            notes=[_n("{count} tile", "{count} tiles", count) for count in view.hand_sizes],
            instruction=instruction,
            detail=detail,
            chosen=_tile_key(forced[0]) if forced else "",
            places=[
                Place(_cell_key(cell), _("Place {number}", number=number), triangle(cell, 0.9), centre_of(cell))
                for number, cell in enumerate(cells, 1)
            ],
            choices=[_choice(table, lay) for lay in lays],
            buttons=_buttons(table) if table.choosing else [],
            has_buttons=True,
            tries=searching,
            tap_size=_TAP_SIZE,
        )

    def sheets(self, snapshot: Snapshot[View]) -> dict[str, str]:
        hands = {"hands": _("Everyone's hands")} if snapshot.view.options.open_hands else {}
        return hands | {"scores": _("Score sheet"), "unseen": _("Tiles not yet seen")}

    def sheet(self, snapshot: Snapshot[View], name: str) -> list[Row]:
        return list(SHEETS[name](snapshot))

    def tried(self, snapshot: Snapshot[View], move: Move) -> Move:
        if not isinstance(move, Lay) or move.cell not in snapshot.view.board.places:
            return move
        choice = ByEye(snapshot)
        return choice.lay(choice.attempt(Cursor(move.tile, move.cell))) or move

    def refused(self, snapshot: Snapshot[View], move: Move) -> list[Shape]:
        places = snapshot.view.board.places
        if not isinstance(move, Lay) or move.cell not in places or move.tile not in ByEye(snapshot).tiles:
            return []
        wrong = [towards_corners(move.cell, 0.8)[index] for index in differing(places[move.cell], move.digits)]
        rings = [
            shape("circle", cx=x, cy=y, r=44, fill="none", stroke=colour("digit3"), stroke_width=5) for x, y in wrong
        ]
        return [tile_shape(move.cell, move.digits, "wrong"), *rings]

    def taps(self, move: Move) -> tuple[str, str]:
        return (_tile_key(move.tile), _cell_key(move.cell)) if isinstance(move, Lay) else ("", "")


PHONE_VIEW = TriominosPhoneView()
