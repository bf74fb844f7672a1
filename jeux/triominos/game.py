"""Triominos in the registry."""

from jeux.games import Game
from regles.triominos.rules import RULES

GAME = Game(RULES)
