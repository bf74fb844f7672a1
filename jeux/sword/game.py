"""Sword in the registry."""

from jeux.game import Game
from jeux.lazy import lazy
from regles.field import Json
from regles.sword.rules import RULES


class Sword(Game):
    rules = RULES
    computer = lazy("jeux.sword.computer.player:COMPUTER_PLAYER")

    def evening_options(self, people: int) -> Json:
        """Everyone at a table opens once."""
        return {"rounds": 3}


GAME = Sword()
