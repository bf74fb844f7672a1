"""Triominos in the registry."""

from jeux.game import Game
from jeux.lazy import lazy
from regles.triominos.rules import RULES


class Triominos(Game):
    rules = RULES
    computer = lazy("jeux.triominos.computer.player:COMPUTER_PLAYER")


GAME = Triominos()
