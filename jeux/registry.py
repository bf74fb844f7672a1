"""The list of games: the only shared module that names one."""

from jeux.game import Game
from jeux.lazy import load

GAME_PATHS = {
    "triple-triad": "jeux.triple_triad.game:GAME",
    "triominos": "jeux.triominos.game:GAME",
    "sword": "jeux.sword.game:GAME",
}
GAME_NAMES = GAME_PATHS.keys()


def game_named(name: str) -> Game:
    game: Game = load(GAME_PATHS[name])
    return game
