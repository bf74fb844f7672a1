"""Triple Triad in the registry."""

from jeux.games import Game
from jeux.triple_triad.decks import fresh_decks
from regles.triple_triad.rules import RULES

GAME = Game(RULES, fresh_decks)
