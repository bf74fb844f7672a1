"""The games, in the order of the home screen. No other shared module of `ecrans` names one."""

from ecrans.game_api.entry import Games
from ecrans.sword.entry import Sword
from ecrans.triominos.entry import Triominos
from ecrans.triple_triad.entry import TripleTriad

GAMES: Games = {game.name: game for game in (TripleTriad(), Triominos(), Sword())}
