"""Triominos in the registry."""

from jeux.game import Game
from jeux.lazy import lazy
from regles.field import Json
from regles.triominos.rules import RULES


class Triominos(Game):
    rules = RULES
    computer = lazy("jeux.triominos.computer.player:COMPUTER_PLAYER")
    puzzles = lazy("jeux.triominos.puzzles.maker:PUZZLES")

    def evening_options(self, people: int) -> Json:
        return {"rounds": 2 if people <= 3 else 1}


GAME = Triominos()
