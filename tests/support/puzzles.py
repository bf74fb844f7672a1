"""A puzzle with a given idea."""

from random import Random

from jeux.puzzles import Puzzle
from jeux.registry import game_named
from jeux.thinking import never_abandon
from jeux.triominos.puzzles.ideas import PLANS


def tiles_puzzle(idea, seed=0):
    return Puzzle(game_named("triominos"), idea, PLANS[idea].level, Random(seed), never_abandon)
