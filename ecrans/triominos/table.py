"""The Triominos table: the board, the scores and a rack. Its cursor is a tile and one of that tile's places."""

from functools import partial
from typing import NamedTuple

from ecrans.drawing.canvas import Box, Canvas
from ecrans.drawing.text import Text
from ecrans.i18n import _, _n, signed
from ecrans.table import Part, Table
from ecrans.triominos import panel
from ecrans.triominos.rack import paint_backs, paint_rack
from ecrans.triominos.tiles import FRESH, LARGE, LIT, SMALL, Piece, laid
from ecrans.triominos.viewport import Viewport
from ecrans.triominos.words import spelled_out, tile_points
from jeux.snapshot import Snapshot
from regles.rules import Events
from regles.triominos.board import Cell, Tile, around, corners
from regles.triominos.model import Action, Bridge, Hexagons, Laid, Lay, Move, View
from regles.triominos.options import MOST_DRAWS, Options
from regles.triominos.rules import RULES

_FLASHES = 5


class Cursor(NamedTuple):
    tile: Tile | None  # None to draw or to pass
    place: int = 0


class TriominosTable(Table[View, Move, Cursor]):
    def __init__(self, snapshot: Snapshot[View]) -> None:
        self.viewport = Viewport()
        super().__init__(snapshot)

    def show(self, snapshot: Snapshot[View]) -> None:
        lays = sorted((move for move in snapshot.legal if isinstance(move, Lay)), key=lambda lay: (lay.tile, lay.cell))
        self.lays: dict[Tile, list[Lay]] = {}
        for lay in lays:
            self.lays.setdefault(lay.tile, []).append(lay)
        self._previews = {lay: RULES.preview(snapshot.view, lay) for lay in lays}
        self.viewport.follow()
        super().show(snapshot)

    def first_cursor(self) -> Cursor:
        return Cursor(next(iter(self.lays), None))

    def point_at(self, move: Move) -> None:
        self.cursor = Cursor(move.tile, self.lays[move.tile].index(move)) if isinstance(move, Lay) else Cursor(None)
        self.viewport.follow()

    def beats(self) -> int:
        return _FLASHES if self._figure(self.newest) else 0

    @property
    def places(self) -> list[Lay]:
        return self.lays[self.cursor.tile] if self.cursor.tile else []

    @property
    def lay(self) -> Lay | None:
        return self.places[self.cursor.place] if self.places else None

    @property
    def may_draw(self) -> bool:
        return Action.DRAW in self.snapshot.legal

    # Words

    def status(self, room: int) -> str:
        view = self.view
        goal = _("LAST ROUND") if view.last_round else _("Target {target}", target=view.options.target)
        return " · ".join((_("Round {number}", number=view.round), goal, _("Pile {count}", count=view.pile_size)))

    def instruction(self) -> str:
        if not self.view.board.tiles:
            return _("you open the round.")
        if not self.lay:
            return _("draw a tile.") if self.may_draw else _("you must pass.")
        return _("lay the tile that you drew.") if self.view.drawn else _("choose a tile and its place.")

    def detail(self) -> Text:
        view = self.view
        if lay := self.lay:
            place = _("Place {number} of {count}: ", number=self.cursor.place + 1, count=len(self.places))
            if not view.board.tiles:
                place = (
                    _("You hold the highest triple: ")
                    if lay.tile.triple
                    else _("No triple, and yours is the best tile: ")
                )
            return (place, "accent"), (spelled_out(self._previews[lay]), "text")
        told = [_("You drew {tile}, which fits nowhere.", tile=view.drawn)] if view.drawn else []
        if not told and not self.lays:
            told.append(_("None of your tiles fits."))
        if self.may_draw:
            left, points = min(MOST_DRAWS - view.draws, view.pile_size), signed(Options().scoring.draw)
            told.append(
                _n(
                    "You may draw {count} tile, for {points}.",
                    "You may draw up to {count} tiles, for {points} each.",
                    left,
                    points=points,
                )
            )
        else:
            told.append(_("No draw is left, and passing scores {points}.", points=signed(Options().scoring.passing)))
        return " ".join(told)

    # Pictures

    def _figure(self, events: Events) -> list[Cell]:
        """The tiles of the hexagons or the bridge that a move makes."""
        for event in events:
            if isinstance(event, Hexagons | Bridge):
                centres = event.centres if isinstance(event, Hexagons) else corners(event.cell)
                return [cell for centre in centres for cell in around(centre) if cell in self.view.board.tiles]
        return []

    def _paint_cloth(self, canvas: Canvas, *, overview: bool) -> None:
        tiles, lay = self.view.board.tiles, self.lay
        fresh = [event.cell for move in self.snapshot.recent for event in move.events if isinstance(event, Laid)]
        lit = self._figure(self._previews[lay]) if lay else []
        if self.beat is not None and self.beat % 2 == 0:
            lit = self._figure(self.newest)
        # The two marks are alike, so a figure is shown alone.
        over = {cell: laid(cell, tiles[cell], *((LIT, "★") if lit else (FRESH, "•"))) for cell in lit or fresh}
        over |= {ghost.cell: Piece((), "ghost", signed(tile_points(self._previews[ghost]))) for ghost in self.places}
        if lay:
            over[lay.cell] = Piece(lay.digits, "chosen")
        targets = {ghost.cell: ghost for ghost in self.places}
        focus = lay.cell if lay and self.beat is None else next(reversed(tiles), None)
        self.viewport.paint(canvas, self.view.board, over, focus, targets, overview=overview)

    def paint_board(self, canvas: Canvas) -> None:
        self._paint_cloth(canvas, overview=True)

    def _paint_cloth_and_open_hands(self, canvas: Canvas) -> None:
        others = panel.open_hands(self.snapshot, self.holder, canvas.width - 2)[: canvas.height - 3 * SMALL]
        rows = canvas.height - len(others)
        self._paint_cloth(canvas.area(0, 0, height=rows), overview=False)
        for y, line in enumerate(others, rows):
            canvas.write(1, y, line)

    def _paint_hand(self, canvas: Canvas) -> None:
        if (holder := self.holder) is None:
            return
        if (hand := self.view.hands[holder]) is None:
            paint_backs(canvas, self.view.hand_sizes[holder])
        else:
            paint_rack(canvas, hand, self.lays if self.choosing else None, self.cursor.tile)

    def parts(self, width: int, height: int) -> dict[str, Part]:
        rack, gap, columns = (LARGE + 1, 1, panel.WIDTH + 4) if height >= 32 else (SMALL + 1, 0, panel.WIDTH)
        upper = height - rack - gap
        return {
            "board": Part(Box(0, 0, width - columns, upper), self._paint_cloth_and_open_hands),
            "scores": Part(Box(width - columns, 0, columns, upper), partial(panel.paint_panel, snapshot=self.snapshot)),
            "hand": Part(Box(0, height - rack, width, rack), self._paint_hand),
        }
