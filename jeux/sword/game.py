"""Sword in the registry."""

from jeux.game import Game
from jeux.thinking import ComputerPlayer
from regles.sword.model import Move, View
from regles.sword.rules import RULES


def _computer() -> ComputerPlayer[View, Move]:
    from jeux.sword.computer.player import COMPUTER_PLAYER  # here for launch time

    return COMPUTER_PLAYER


GAME = Game(RULES, _computer)
