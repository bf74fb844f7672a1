"""The Triominos table: the board, the scores and a rack. Its cursor is a tile and a place for it."""

from functools import partial
from typing import NamedTuple

from ecrans.drawing.canvas import Box, Canvas
from ecrans.drawing.look import look
from ecrans.drawing.text import Text
from ecrans.game_api.table import Part, Table
from ecrans.i18n import signed
from ecrans.triominos import panel, prompts
from ecrans.triominos.choice import ByEye, Cursor, Guided
from ecrans.triominos.open_hands import open_hands_columns, paint_open_hands, paint_plate
from ecrans.triominos.rack import RackTile, columns_for, paint_own_rack
from ecrans.triominos.tiles import FRESH, Piece, laid
from ecrans.triominos.viewport import ROOMY, Overlay, Viewport
from ecrans.triominos.words import tile_points
from jeux.snapshot import Snapshot
from regles.rules import Events
from regles.triominos.board import Cell, Tile, around, corners, differing
from regles.triominos.model import Bridge, Hexagons, Laid, Lay, Move, View, hand_size
from regles.triominos.turn import preview

_FLASHES = 5


class BoardCell(NamedTuple):
    """A target of the pointer, on the board."""

    cell: Cell


def _rack_rows(height: int) -> int:
    """Enough for large digits as soon as the board has room for them."""
    if not look().filled:
        return 6 if height >= 27 else 4
    return 8 if height >= 36 else 7 if height >= ROOMY + 7 else 6 if height >= ROOMY + 4 else 4


class TriominosTable(Table[View, Move, Cursor]):
    def __init__(self, snapshot: Snapshot[View], *, by_eye: bool = False) -> None:
        self.viewport = Viewport()
        super().__init__(snapshot, by_eye=by_eye)

    def show(self, snapshot: Snapshot[View]) -> None:
        # There is nothing to spot in an opening.
        searching = self.by_eye and snapshot.legal and snapshot.view.board.tiles
        self.choice = ByEye(snapshot) if searching else Guided(snapshot)
        self.viewport.follow()
        super().show(snapshot)

    def first_cursor(self) -> Cursor:
        return self.choice.first_cursor()

    def point_at(self, move: Move) -> None:
        self.cursor = self.choice.cursor_on(move)
        self.viewport.follow()

    def show_refused(self, move: Move) -> None:
        if isinstance(move, Lay) and move.cell in self.view.board.places and move.tile.turns_to(move.digits):
            self.choice = ByEye(self.snapshot)
            self.choice.letters = {}
            self.cursor = self.choice.cursor_on(move)._replace(tried=True)

    def beats(self) -> int:
        return _FLASHES if self.figure(self.newest) else 0

    @property
    def lay(self) -> Lay | None:
        return self.choice.lay(self.cursor)

    def status(self, room: int) -> str:
        return "" if self.in_puzzle else prompts.status(self.view)

    def instruction(self) -> str:
        return prompts.instruction(self.choice, self.cursor)

    def detail(self) -> Text:
        return prompts.detail(self.choice, self.cursor, in_puzzle=self.in_puzzle)

    # The board

    def figure(self, events: Events) -> list[Cell]:
        """The tiles of the hexagons or the bridge that a move makes."""
        for event in events:
            if isinstance(event, Hexagons | Bridge):
                centres = event.centres if isinstance(event, Hexagons) else corners(event.cell)
                return [cell for centre in centres for cell in around(centre) if cell in self.view.board.tiles]
        return []

    @property
    def fresh(self) -> list[Cell]:
        return [event.cell for move in self.snapshot.recent for event in move.events if isinstance(event, Laid)]

    def _marks(self, figure: list[Cell]) -> dict[Cell, Piece]:
        """The latest tiles. A figure is marked in the same colours, so it is shown alone."""
        if self.beat is not None and self.beat % 2 == 0:
            figure = self.figure(self.newest)
        return {cell: laid(cell, FRESH, "★" if figure else "•") for cell in figure or self.fresh}

    def _overlay(self) -> Overlay:
        view, choice, lay = self.view, self.choice, self.lay
        if self.explaining and self.newest and isinstance(event := self.newest[0], Laid):
            pieces = self._marks(self.figure(self.newest))
            pieces[event.cell] = Piece("chosen", signed(tile_points(self.newest)))
            return Overlay(pieces, {}, dict.fromkeys(corners(event.cell), "chosen"), {}, event.cell)
        cells = choice.cells(self.cursor.tile)
        numbers, wrong = {}, []
        if isinstance(choice, ByEye):
            pieces = self._marks([]) | {cell: Piece("felt", letter) for cell, letter in choice.letters.items()}
            if lay and self.cursor.tried:
                wrong = [corners(lay.cell)[index] for index in differing(view.board.places[lay.cell], lay.digits)]
            if lay:
                pieces[lay.cell] = Piece("wrong" if wrong else "chosen", held=lay.digits)
        elif lay:
            pieces = self._marks(self.figure(preview(view, lay)))
            for each in choice.lays[lay.tile].values():
                pieces[each.cell] = Piece("ghost", signed(tile_points(preview(view, each))))
            pieces[lay.cell] = pieces.pop(lay.cell)._replace(paper="chosen")  # last, so that its edges are drawn over
            numbers = dict(zip(corners(lay.cell), lay.digits, strict=True))
        else:
            pieces = self._marks([])
        focus = lay.cell if lay and self.beat is None else next(reversed(view.board.tiles), None)
        return Overlay(pieces, numbers, dict.fromkeys(wrong, "alarm"), {cell: BoardCell(cell) for cell in cells}, focus)

    def paint_board(self, canvas: Canvas) -> None:
        self.viewport.paint(canvas, self.view.board, self._overlay(), overview=True)

    def _paint_window(self, canvas: Canvas) -> None:
        self.viewport.paint(canvas, self.view.board, self._overlay())

    # The rack

    def _rack_tile(self, tile: Tile) -> RackTile:
        if tile == self.cursor.tile:
            return RackTile(tile.turns()[self.cursor.turn], "chosen")
        return RackTile(tuple(tile), "faded" if self.choosing and tile not in self.choice.tiles else "ivory")

    @property
    def _dealt(self) -> int:
        return hand_size(self.view.players)

    def _paint_hand(self, canvas: Canvas) -> None:
        if (holder := self.holder) is None:
            canvas.fill("tray")
        elif (hand := self.view.hands[holder]) is None:
            paint_own_rack(canvas, [RackTile((), "card0")] * self.view.hand_sizes[holder], self._dealt)
        else:
            paint_own_rack(canvas, [self._rack_tile(tile) for tile in hand], self._dealt, hand)

    def _paint_holder(self, row: Canvas) -> None:
        if self.holder is not None:
            paint_plate(row, self.names[self.holder], self.view.scores[self.holder])

    def columns_wanted(self, height: int) -> int:
        return max(columns_for(_rack_rows(height)) if look().filled else 0, super().columns_wanted(height))

    def parts(self, width: int, height: int) -> dict[str, Part]:
        rack, opened = _rack_rows(height), None not in self.view.hands and self.view.to_move is not None
        upper, side = height - rack, partial(panel.paint_panel, snapshot=self.snapshot)
        columns = panel.WIDTH + (2 if width >= 120 else 0)
        if opened:
            columns = open_hands_columns(self.view, width)
            side = partial(paint_open_hands, snapshot=self.snapshot, holder=self.holder, dealt=self._dealt)
        return {
            "board": Part(Box(0, 0, width - columns, upper - opened), self._paint_window),
            "scores": Part(Box(width - columns, 0, columns, upper), side, (None,)),
            "holder": Part(Box(0, upper - 1, width - columns, opened), self._paint_holder, (None,)),
            "hand": Part(Box(0, upper, width, rack), self._paint_hand, (self.cursor.tile, self.cursor.turn)),
        }
