"""Sword in the registry."""

from jeux.game import Game
from jeux.lazy import lazy
from regles.sword.rules import RULES


class Sword(Game):
    rules = RULES
    computer = lazy("jeux.sword.computer.player:COMPUTER_PLAYER")


GAME = Sword()
