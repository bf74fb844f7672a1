"""Triple Triad in the registry."""

from jeux.game import Game
from jeux.thinking import ComputerPlayer
from jeux.triple_triad.cards.decks import fresh_decks
from regles.triple_triad.model import Move, View
from regles.triple_triad.rules import RULES


def _computer() -> ComputerPlayer[View, Move]:
    from jeux.triple_triad.computer.player import COMPUTER_PLAYER  # here for launch time

    return COMPUTER_PLAYER


GAME = Game(RULES, _computer, fresh_decks)
