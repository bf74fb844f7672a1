"""A game's table: a snapshot, the cursor that chooses a move on it, and how the two are drawn and told.

It needs no Textual, so the rule book prints its examples with the same code that the screens use.
"""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple, TypeVar, cast

from ecrans.drawing.canvas import Box, Canvas, Painter
from ecrans.drawing.text import Text
from ecrans.i18n import _
from ecrans.i18n.names import Name, names_of
from jeux.snapshot import Snapshot
from regles.rules import Events, MoveT, ViewT

CursorT = TypeVar("CursorT")
BOARD_SIZE, TABLE_SIZE = (44, 19), (80, 19)  # the least room for the board alone, and for the whole table


class Part(NamedTuple):
    """The board, a hand or a panel: where it lies, and what draws it."""

    box: Box
    paint: Painter
    # If given, all that it shows of the cursor. A cursor key that leaves this the same does not repaint it.
    cursor: tuple[object, ...] = ()


class Table(ABC, Generic[ViewT, MoveT, CursorT]):
    PICTURES_SCORES = False  # the results use `paint_scores` in place of a list

    def __init__(self, snapshot: Snapshot[ViewT], *, by_eye: bool = False) -> None:
        self.beat: int | None = None  # the frame of the newest move's animation; None at rest
        self.by_eye = by_eye  # in a game that offers it: nothing is shown of a move before it is tried
        self.in_puzzle = False  # only what can solve it is offered
        self.explaining = False  # the newest move stays lit, with all that counted in it
        self.show(snapshot)

    def show(self, snapshot: Snapshot[ViewT]) -> None:
        self.snapshot, self.view = snapshot, snapshot.view
        self.cursor = self.first_cursor()

    @property
    def names(self) -> tuple[Name, ...]:
        return names_of(self.snapshot.players)

    @property
    def choosing(self) -> bool:
        return bool(self.snapshot.legal)

    @property
    def newest(self) -> Events:
        return self.snapshot.recent[-1].events if self.snapshot.recent else ()

    @property
    def holder(self) -> int | None:
        """Whose hand lies in front: the viewer's, or for onlookers the mover's."""
        return self.view.to_move if self.view.seat is None else self.view.seat

    @abstractmethod
    def paint_board(self, canvas: Canvas) -> None:
        """The board alone, as large as fits in `BOARD_SIZE` or more."""

    # By default the cursor is a move, and the board is the only part.

    def first_cursor(self) -> CursorT:
        """On a sensible legal move, if the viewer is to choose one. Cursors are immutable."""
        return cast(CursorT, next(iter(self.snapshot.legal), None))

    def point_at(self, move: MoveT) -> None:
        """Puts the cursor on a legal move, so that Enter plays it."""
        self.cursor = cast(CursorT, move)

    def show_refused(self, move: MoveT) -> None:
        """Shows a move that is not allowed as if it had just been tried."""

    def beats(self) -> int:
        """How many frames the newest move's animation has."""
        return 0

    def columns_wanted(self, height: int) -> int:
        """For hands as large as the board. The log shows only in what is left."""
        return TABLE_SIZE[0] + 4

    def parts(self, width: int, height: int) -> dict[str, Part]:
        """By name, in `TABLE_SIZE` or more. One is the "board". They keep their places as hands come and go."""
        return {"board": Part(Box(0, 0, width, height), self.paint_board)}

    def paint(self, canvas: Canvas) -> None:
        for part in self.parts(canvas.width, canvas.height).values():
            part.paint(canvas.area(*part.box))

    def paint_scores(self, canvas: Canvas) -> None:
        """In 36 columns by 6 rows or more."""

    def status(self, room: int) -> str:
        """For the title bar."""
        return _("Round {number}", number=self.view.round)

    def instruction(self) -> str:
        """What the viewer should do now, on one line."""
        return _("choose a move.")

    def detail(self) -> Text:
        """What the move under the cursor would do, or why it is not allowed, on two lines."""
        return str(self.cursor)
