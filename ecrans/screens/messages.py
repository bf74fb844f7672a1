"""What a screen asks of the app."""

from pathlib import Path

from textual.message import Message

from jeux.match import Match
from jeux.players import Level


class SetUp(Message):
    def __init__(self, game: str) -> None:
        super().__init__()
        self.game = game


class Deal(Message):
    """Deals a new match, and plays it. With `phones`, the join screen opens first."""

    def __init__(self, match: Match, *, phones: bool = False) -> None:
        super().__init__()
        self.match, self.phones = match, phones


class Play(Message):
    """A match gets a new save, and a path goes on in its own, with other `levels` in its seats if they are given."""

    def __init__(self, match: Match | Path, levels: list[Level | None] | None = None) -> None:
        super().__init__()
        self.match, self.levels = match, levels


class Analyse(Message):
    """Opens the analysis board: empty, or on a copy of a match after so many of its steps."""

    def __init__(self, match: Match | None = None, steps: int | None = None) -> None:
        super().__init__()
        self.match, self.steps = match, steps


class OpenReview(Message):
    def __init__(self, match: Match) -> None:
        super().__init__()
        self.match = match


class OpenEvening(Message):
    """Goes on with the unfinished games night, or else proposes one."""


class PlayEvening(Message):
    """Plays the next match of the games night."""


class OpenPhones(Message):
    """Opens the join screen for the match being played."""
