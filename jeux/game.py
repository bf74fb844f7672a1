"""What the shared code needs from a game. Only the rules are required."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from jeux.thinking import ComputerPlayer, RandomPlayer
from regles.field import Field, Json
from regles.rules import AnyRules, Events

if TYPE_CHECKING:
    from jeux.profiles.collection_rules import CollectionRules
    from jeux.puzzle_maker import PuzzleMaker

Decks = Sequence[Sequence[Any]]  # by seat, the pieces that players bring


class Game:
    rules: AnyRules
    collection: "CollectionRules | None" = None  # for a game where players bring their own cards
    puzzles: "PuzzleMaker | None" = None
    can_resign = False
    can_analyse = False
    # From the options and a deal as written, the deal with its pieces in full, where a record may only name them.
    spell_out: Callable[[Any, Field], Field] = staticmethod(lambda _options, deal: deal)

    @property
    def name(self) -> str:
        return self.rules.name

    def evening_options(self, people: int) -> Json:
        """What keeps its leg of a games night to about twenty minutes, as a record writes options."""
        return {}

    def is_forced(self, events: Events) -> bool:
        """Whether a move leaves no choice and only starts a turn, so that a table makes it unasked."""
        return False

    @property
    def computer(self) -> ComputerPlayer[Any, Any]:
        return RandomPlayer(self.rules)
