"""The Triominos table: left and right choose a tile, up and down go through its places."""

from functools import partial

from ecrans.language import N_, _, _n, signed
from ecrans.paint.canvas import Action as Click
from ecrans.paint.canvas import Canvas
from ecrans.paint.look import look
from ecrans.paint.text import Text
from ecrans.table.tabletop import Scene, Table, Tabletop
from ecrans.triominos import panel, sheets
from ecrans.triominos.rack import paint_rack
from ecrans.triominos.tiles import FRESH, LARGE, LIT, SMALL, Piece, laid
from ecrans.triominos.viewport import Viewport
from ecrans.triominos.words import spelled_out, tile_points
from ecrans.ui.keys import Key, arrows, key
from regles.rules import Events
from regles.triominos.board import Cell, Tile, around, corners
from regles.triominos.model import (
    DRAW_PENALTY,
    MOST_DRAWS,
    PASS_PENALTY,
    Action,
    Bridge,
    Hexagons,
    Laid,
    Lay,
    Move,
    View,
)
from regles.triominos.rules import RULES

_FLASHES = 5


class TriominosTabletop(Tabletop[View, Move]):
    def __init__(self, scene: Scene[View], table: Table | None = None) -> None:
        self._viewport = Viewport()
        super().__init__(scene, table)

    def show(self, scene: Scene[View]) -> None:
        super().show(scene)
        self._legal = RULES.legal(self.view) if scene.active else []
        self._lays: dict[Tile, list[Lay]] = {}
        for lay in sorted(
            (move for move in self._legal if isinstance(move, Lay)), key=lambda lay: (lay.tile, lay.cell)
        ):
            self._lays.setdefault(lay.tile, []).append(lay)
        self._previews = {lay: RULES.preview(self.view, lay) for lays in self._lays.values() for lay in lays}
        self._tile = next(iter(self._lays), None)
        self._place = 0
        self._viewport.follow()

    def point_at(self, move: Move) -> None:
        self._choose(move.tile if isinstance(move, Lay) else None)
        if isinstance(move, Lay):
            self._place = self._lays[move.tile].index(move)

    def beats(self) -> int:
        return _FLASHES if self._figure(self.newest) else 0

    # Choosing

    @property
    def _places(self) -> list[Lay]:
        return self._lays.get(self._tile, []) if self._tile else []

    @property
    def _lay(self) -> Lay | None:
        return self._places[self._place] if self._places else None

    def _choose(self, tile: Tile | None) -> None:
        self._tile, self._place = tile, 0
        self._viewport.follow()

    def _step_tile(self, right: int, _down: int) -> None:
        """Over the tiles that fit nowhere. A click on one of those says why."""
        if tiles := list(self._lays):
            self._choose(tiles[(tiles.index(self._tile) + right) % len(tiles)] if self._tile in tiles else tiles[0])

    def _step_place(self, _right: int, down: int) -> None:
        self._place = (self._place + down) % max(len(self._places), 1)
        self._viewport.follow()

    def _click_tile(self, tile: Tile) -> None:
        if tile in self._lays:
            self._choose(tile)
        elif not self.view.board.tiles:
            self.table.refuse(_("A round opens with the highest triple, or else with the best tile."))
        elif self.view.drawn not in (None, tile):
            self.table.refuse(_("After a draw, only the tile just drawn may be laid."))
        else:
            self.table.refuse(_("{tile} fits nowhere: every corner that it touches must match.", tile=tile))

    def _click_place(self, lay: Lay) -> None:
        """The first click spells out the points, and the second lays."""
        if lay == self._lay:
            self.table.play(lay)
        else:
            self._place = self._places.index(lay)

    def _draw(self) -> None:
        draw = partial(self.table.play, Action.DRAW)
        if self._lay and Action.DRAW in self._legal:
            question = N_(
                "You have a tile that fits. Draw anyway, for {points}? You could then lay only the tile drawn."
            )
            self.table.ask(lambda: _(question, points=signed(DRAW_PENALTY)), lambda: _("Draw"), draw)
        else:
            draw()

    def choosing_keys(self) -> list[Key]:
        draw_keys = _(N_("d p", "the keys that draw a tile"))
        if lay := self._lay:
            confirm = key("enter", _("Lay"), partial(self.table.play, lay))
        elif Action.DRAW in self._legal:
            confirm = key("enter", _("Draw"), self._draw)
        else:
            confirm = key("enter", _("Pass"), partial(self.table.play, Action.PASS))
        return [
            arrows("left right", _("Tile") if len(self._lays) > bool(lay) else "", self._step_tile),
            arrows("up down", _("Place") if len(self._places) > 1 else "", self._step_place),
            confirm,
            key(draw_keys, _("Draw") if lay and Action.DRAW in self._legal else "", self._draw),
        ]

    def looking_keys(self, *, arrows_free: bool) -> list[Key]:
        viewport, names = self._viewport, self.scene.names
        pan = _("Pan") if viewport.overflows else ""

        def score_sheet(room: int) -> list[Text]:
            return sheets.score_sheet(self.scene.past(), names, room)

        reference = partial(sheets.reference, self.view, names)
        return [
            key("z", _("Zoom") if look().filled else "", viewport.switch_zoom),
            *([arrows("left up down right", pan, viewport.pan)] if arrows_free else []),
            key("s", _("Scores"), lambda: self.table.read(lambda: _("Score sheet"), score_sheet, "s")),
            key("i", _("Details"), lambda: self.table.read(lambda: _("Details"), reference, "i")),
            arrows("shift+left shift+up shift+down shift+right", pan * (not arrows_free), viewport.pan),
        ]

    def wheel(self, right: int, down: int) -> bool:
        self._viewport.pan(right, down)
        return True

    # Words

    def status(self, room: int) -> str:
        view = self.view
        goal = _("LAST ROUND") if view.last_round else _("Target {target}", target=view.options.target)
        return " · ".join((_("Round {number}", number=view.round), goal, _("Pile {count}", count=view.pile_size)))

    def instruction(self) -> str:
        if not self.view.board.tiles:
            return _("you open the round.")
        if not self._lay:
            return _("draw a tile.") if Action.DRAW in self._legal else _("you must pass.")
        return _("lay the tile that you drew.") if self.view.drawn else _("choose a tile and its place.")

    def detail(self) -> Text:
        view = self.view
        if lay := self._lay:
            place = _("Place {number} of {count}: ", number=self._place + 1, count=len(self._places))
            if not view.board.tiles:
                place = (
                    _("You hold the highest triple: ")
                    if lay.tile.triple
                    else _("No triple, and yours is the best tile: ")
                )
            return (place, "accent"), (spelled_out(self._previews[lay]), "text")
        told = [_("You drew {tile}, which fits nowhere.", tile=view.drawn)] if view.drawn else []
        if not told and not self._lays:
            told.append(_("None of your tiles fits."))
        if Action.DRAW in self._legal:
            left, points = min(MOST_DRAWS - view.draws, view.pile_size), signed(DRAW_PENALTY)
            told.append(
                _n(
                    "You may draw {count} tile, for {points}.",
                    "You may draw up to {count} tiles, for {points} each.",
                    left,
                    points=points,
                )
            )
        else:
            told.append(_("No draw is left, and passing scores {points}.", points=signed(PASS_PENALTY)))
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
        tiles, lay = self.view.board.tiles, self._lay
        fresh = [event.cell for events in self.scene.recent for event in events if isinstance(event, Laid)]
        lit = self._figure(self._previews[lay]) if lay else []
        if self.beat is not None and self.beat % 2 == 0:
            lit = self._figure(self.newest)
        # The two marks are alike, so a figure is shown alone.
        over = {cell: laid(cell, tiles[cell], *((LIT, "★") if lit else (FRESH, "•"))) for cell in lit or fresh}
        over |= {ghost.cell: Piece((), "ghost", signed(tile_points(self._previews[ghost]))) for ghost in self._places}
        if lay:
            over[lay.cell] = Piece(lay.digits, "chosen")
        clicks: dict[Cell, Click] = {ghost.cell: partial(self._click_place, ghost) for ghost in self._places}
        focus = lay.cell if lay and self.beat is None else next(reversed(tiles), None)
        self._viewport.paint(canvas, self.view.board, over, focus, clicks, overview=overview)

    def paint_board(self, canvas: Canvas) -> None:
        self._paint_cloth(canvas, overview=True)

    def paint(self, canvas: Canvas) -> None:
        holder, roomy = self.holder, canvas.height >= 32
        hand = None if holder is None else self.view.hands[holder]
        # With no hand to show, the board takes its room, and shrinks if it must to be seen whole.
        rack = 0 if hand is None else (LARGE if roomy else SMALL) + 1
        columns, upper = panel.WIDTH + 4 * roomy, canvas.height - rack - (roomy and rack > 0)
        others = panel.open_hands(self.scene, holder, canvas.width - columns - 2)[: upper - 3 * SMALL]
        rows = upper - len(others)
        self._paint_cloth(canvas.area(0, 0, canvas.width - columns, rows), overview=hand is None)
        panel.paint_panel(canvas.area(canvas.width - columns, 0, height=upper), self.scene)
        for y, line in enumerate(others, rows):
            canvas.write(1, y, line)
        if hand is not None:
            choice = (self._lays, self._tile, self._click_tile) if self.scene.active else ()
            paint_rack(canvas.area(0, canvas.height - rack), hand, *choice)


TABLETOP = TriominosTabletop
