"""What the shared code needs from a game."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from regles.field import Field
from regles.rules import AnyRules

if TYPE_CHECKING:  # for launch time
    from jeux.profiles.collection_rules import CollectionRules
    from jeux.thinking import ComputerPlayer

Decks = Sequence[Sequence[Any]]  # by seat, the pieces that players bring


class Game(Struct, frozen=True):
    """Each part beside the rules is a function that imports it, so that replaying a record loads only the rules."""

    rules: AnyRules
    computer: Callable[[], "ComputerPlayer[Any, Any]"]
    collection: Callable[[], "CollectionRules"] | None = None  # for a game where players bring their own cards
    can_resign: bool = False
    can_analyse: bool = False
    # From the options and a deal as written, the deal with its pieces in full, where a record may only name them.
    spell_out: Callable[[Any, Field], Field] = lambda _options, deal: deal

    @property
    def name(self) -> str:
        return self.rules.name
