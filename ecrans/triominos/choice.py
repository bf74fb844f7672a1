"""The move being chosen: a tile, then its place. Guided, only those that fit are offered; by eye, all of them are."""

from typing import NamedTuple

from ecrans.triominos.edges import lettered, round_the_board
from jeux.snapshot import Snapshot
from regles.triominos.board import Cell, Tile, differing
from regles.triominos.model import Action, Lay, Move, View
from regles.triominos.turn import may_draw


class Cursor(NamedTuple):
    tile: Tile | None  # None to draw or to pass
    cell: Cell | None = None  # by eye, None until a place is chosen
    turn: int = 0  # by eye, an index in the tile's turns
    tried: bool = False  # by eye, it has been refused as it lies


class Guided:
    def __init__(self, snapshot: Snapshot[View]) -> None:
        self.view = snapshot.view
        lays = sorted((move for move in snapshot.legal if isinstance(move, Lay)), key=lambda lay: (lay.tile, lay.cell))
        self.lays: dict[Tile, dict[Cell, Lay]] = {}
        for lay in lays:
            self.lays.setdefault(lay.tile, {})[lay.cell] = lay
        self.tiles = list(self.lays)  # those that may be taken

    @property
    def instead(self) -> Action:
        """What is done when no tile is laid."""
        return Action.DRAW if may_draw(self.view) else Action.PASS

    def cells(self, tile: Tile | None) -> list[Cell]:
        return list(self.lays[tile]) if tile else []

    def first_cursor(self) -> Cursor:
        return self.take(self.tiles[0], Cursor(None)) if self.tiles else Cursor(None)

    def take(self, tile: Tile, before: Cursor) -> Cursor:
        return Cursor(tile, self.cells(tile)[0])

    def cursor_on(self, move: Move) -> Cursor:
        return Cursor(move.tile, move.cell) if isinstance(move, Lay) else Cursor(None)

    def lay(self, cursor: Cursor) -> Lay | None:
        return self.lays[cursor.tile][cursor.cell] if cursor.tile and cursor.cell else None


class ByEye(Guided):
    """Nothing here depends on what fits, until a move is tried."""

    def __init__(self, snapshot: Snapshot[View]) -> None:
        super().__init__(snapshot)
        view = snapshot.view
        self.tiles = [view.drawn] if view.drawn else list(view.hands[view.mover()] or ())
        self.letters = lettered(round_the_board(view.board))

    def cells(self, tile: Tile | None) -> list[Cell]:
        return list(self.letters)

    def take(self, tile: Tile, before: Cursor) -> Cursor:
        return Cursor(tile, before.cell)

    def cursor_on(self, move: Move) -> Cursor:
        if not isinstance(move, Lay):
            return Cursor(None)
        return Cursor(move.tile, move.cell, move.tile.turns().index(move.digits))

    def lay(self, cursor: Cursor) -> Lay | None:
        return Lay(cursor.tile.turns()[cursor.turn], cursor.cell) if cursor.tile and cursor.cell else None

    def attempt(self, cursor: Cursor) -> Cursor:
        """The tile gets the last turn that a hand would give it: the one that leaves the fewest corners wrong."""
        assert cursor.tile and cursor.cell
        pattern, turns = self.view.board.places[cursor.cell], cursor.tile.turns()
        best = min(range(len(turns)), key=lambda turn: (len(differing(pattern, turns[turn])), turn != cursor.turn))
        return cursor._replace(turn=best, tried=True)
