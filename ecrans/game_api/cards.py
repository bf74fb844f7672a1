"""What shared screens show of a game whose players own cards."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Text
from jeux.match import Match
from jeux.profiles.model import Profile


class ProfileAction(NamedTuple):
    label: str
    screen: Callable[[], Any]
    value: str = ""


class Pack(NamedTuple):
    """Cards that a new profile may start with, by their ids."""

    name: str
    cover: str
    cards: tuple[str, ...]


class ProfileCards(ABC):
    topic: str  # its page in the rule book

    @abstractmethod
    def lines(self, profile: Profile, room: int) -> list[Text]: ...

    @abstractmethod
    def actions(self, profile: Profile) -> list[ProfileAction]: ...

    @abstractmethod
    def cards_moved(self, profile: Profile, match: Match) -> list[Any]:
        """The screens that show what the profile has lost in that match, and won back."""

    @abstractmethod
    def cards_won(self, profile: Profile, match_key: str) -> Any:
        """The screen where the profile picks its cards from that match, or else sees them."""

    @abstractmethod
    def picture_rows(self, profile: Profile, columns: int, rows: int) -> int:
        """How many rows the picture under the lines takes, of this much room."""

    @abstractmethod
    def paint(self, profile: Profile, canvas: Canvas) -> None: ...

    @abstractmethod
    def packs(self) -> list[Pack]: ...

    @abstractmethod
    def paint_cards(self, cards: Sequence[str], canvas: Canvas) -> None:
        """In rows, as large as they can be."""
