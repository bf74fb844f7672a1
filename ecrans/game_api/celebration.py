"""A game's own pictures for the end of a match."""

from abc import ABC, abstractmethod
from typing import Any

from ecrans.drawing.canvas import Canvas


class Celebration(ABC):
    @abstractmethod
    def paint_trophy(self, canvas: Canvas, view: Any, progress: float) -> None:
        """In 76 columns by 8 rows or more. It builds up as `progress` goes from 0 to 1."""

    @abstractmethod
    def paint_piece(self, canvas: Canvas, kind: int, turn: int) -> None:
        """One falling piece, at the top left. `kind` tells pieces apart, and `turn` goes up as it tumbles."""


def is_draw(view: Any) -> bool:
    return bool(len(view.winners) == view.players)
