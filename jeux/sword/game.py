"""Sword in the registry."""

from jeux.games import Game
from regles.sword.rules import RULES

GAME = Game(RULES)
