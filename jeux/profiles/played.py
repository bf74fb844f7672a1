"""A match as profiles read it."""

from typing import Any, Protocol

from jeux.players import Aid, Level, Player
from regles.field import Json
from regles.rules import AnyRules, Position


class PlayedMatch(Protocol):
    """`Match` fits it. Profiles cannot import that class, since a match holds a `Game`, which refers to them."""

    id: str
    rules: AnyRules
    players: list[Player]
    options: Any
    notes: Json
    steps: list[Any]

    @property
    def state(self) -> Position: ...

    def aid(self, seat: int) -> Aid | None: ...

    def lowest_level(self, seat: int) -> Level | None: ...
