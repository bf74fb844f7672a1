"""Triominos in the registry."""

from jeux.game import Game
from jeux.thinking import ComputerPlayer
from regles.triominos.model import Move, View
from regles.triominos.rules import RULES


def _computer() -> ComputerPlayer[View, Move]:
    from jeux.triominos.computer.player import COMPUTER_PLAYER  # here for launch time

    return COMPUTER_PLAYER


GAME = Game(RULES, _computer)
