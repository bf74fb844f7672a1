"""What a game adds to the table: its board, its hand, and its way of choosing a move."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, Protocol

from msgspec import Struct

from ecrans.paint.canvas import Action, Canvas
from ecrans.paint.text import Text
from ecrans.ui.keys import Key
from regles.rules import Events, MoveT, ViewT


class Scene(Struct, Generic[ViewT], frozen=True):
    """All that a tabletop is told. It never meets the state, so it cannot leak it."""

    view: ViewT
    names: tuple[str, ...]
    recent: tuple[Events, ...] = ()  # the moves to mark on the board, as the viewer saw them; the last is the newest
    active: bool = False  # the viewer is choosing a move
    past: Callable[[], Sequence[Sequence[Events]]] = tuple  # every move of the match so far, round by round


class Table(Protocol):
    """What a tabletop may ask of the page that it lies on."""

    def play(self, move: Any) -> None: ...

    def refuse(self, reason: str) -> None: ...

    def ask(self, question: Callable[[], str], verb: Callable[[], str], agreed: Action) -> None: ...

    def read(self, title: Callable[[], str], paragraphs: Callable[[int], Sequence[Text]], opener: str) -> None: ...


class Tabletop(ABC, Generic[ViewT, MoveT]):
    """With no table it is only a picture: `paint_board`, `point_at` and `beat` still work."""

    def __init__(self, scene: Scene[ViewT], table: Table | None = None) -> None:
        self._table = table
        self.beat: int | None = None  # the frame of the newest move's animation; None at rest
        self.show(scene)

    @property
    def table(self) -> Table:
        assert self._table, "a picture takes no input"
        return self._table

    def show(self, scene: Scene[ViewT]) -> None:
        """A new position. If the viewer is to choose, the cursor goes to something legal."""
        self.scene, self.view = scene, scene.view

    @property
    def newest(self) -> Events:
        return self.scene.recent[-1] if self.scene.recent else ()

    @property
    def holder(self) -> int | None:
        """Whose hand lies in front: the viewer's, or for onlookers the mover's."""
        return self.view.to_move if self.view.seat is None else self.view.seat

    @abstractmethod
    def beats(self) -> int:
        """How many frames the newest move's animation has."""

    @abstractmethod
    def paint(self, canvas: Canvas) -> None:
        """The board, the players and the hand, in 80×19 or more."""

    @abstractmethod
    def paint_board(self, canvas: Canvas) -> None:
        """The board alone, as large as fits in 44×19 or more."""

    @abstractmethod
    def status(self, room: int) -> str:
        """For the title bar."""

    @abstractmethod
    def instruction(self) -> str:
        """What the viewer should do now, on one line."""

    @abstractmethod
    def detail(self) -> Text:
        """What the move under the cursor would do, or why it is not allowed, on two lines."""

    @abstractmethod
    def choosing_keys(self) -> list[Key]:
        """While the viewer is choosing a move."""

    def looking_keys(self, *, arrows_free: bool) -> list[Key]:
        """For looking at the table, whoever is to move. `arrows_free`: nothing else wants the arrows."""
        return []

    def wheel(self, right: int, down: int) -> bool:
        """True if the board took the mouse wheel."""
        return False

    @abstractmethod
    def point_at(self, move: MoveT) -> None:
        """Puts the cursor on a legal move, so that Enter plays it."""
