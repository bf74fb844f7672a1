"""Sword in the registry."""

from jeux.game import Game
from jeux.lazy import lazy
from regles.field import Json
from regles.rules import Events
from regles.sword.model import Laid
from regles.sword.rules import RULES


class Sword(Game):
    rules = RULES
    computer = lazy("jeux.sword.computer.player:COMPUTER_PLAYER")

    def is_forced(self, events: Events) -> bool:
        """Not the ninth card: that is a whole turn, and its player gets to lay it."""
        return isinstance(events[-1], Laid)

    def evening_options(self, people: int) -> Json:
        """Everyone at a table opens once."""
        return {"rounds": 3}


GAME = Sword()
