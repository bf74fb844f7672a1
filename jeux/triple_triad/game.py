"""Triple Triad in the registry."""

from jeux.game import Game
from jeux.lazy import lazy
from regles.triple_triad.rules import RULES


class TripleTriad(Game):
    rules = RULES
    computer = lazy("jeux.triple_triad.computer.player:COMPUTER_PLAYER")
    collection = lazy("jeux.triple_triad.collection.rules:COLLECTION_RULES")
    puzzles = lazy("jeux.triple_triad.puzzles:PUZZLES")
    spell_out = lazy("jeux.triple_triad.cards.naming:spelt_out")
    can_resign = can_analyse = True


GAME = TripleTriad()
