"""The computer's move, for any game, from one seat's view alone."""

from importlib import import_module
from random import Random
from typing import Any

from jeux.games import PACKAGES, Game
from jeux.match import Match, Played
from jeux.players import Level
from jeux.thinking import Checkpoint, Mind, Regret, carry_on


def _mind(game: Game) -> Mind[Any, Any]:
    mind: Mind[Any, Any] = import_module(f"jeux.{PACKAGES[game.name]}.mind").MIND
    return mind


def choose(game: Game, view: Any, level: Level, checkpoint: Checkpoint = carry_on) -> Any:
    """The same view always gives the same move. Refuses when nobody is to move."""
    view.mover()
    moves = game.rules.legal(view)
    if len(moves) == 1:
        return moves[0]
    # Views hold no sets, so their repr is the same in every process; it includes the round's number.
    mind, rng = _mind(game), Random(repr(view))
    if level is Level.EXPERT:
        return mind.expert(view, rng, checkpoint)
    return mind.normal(view, rng) if level is Level.NORMAL else mind.easy(view, rng)


def regret(match: Match, position: int, checkpoint: Checkpoint = carry_on) -> Regret | None:
    """What the move made from `position` cost. It sees every hand, so it judges finished matches only."""
    step = match.steps[position]
    if not match.over or not isinstance(step, Played):
        return None
    return _mind(match.game).regret(match.view(step.seat, position, face_up=True), step.move, checkpoint)
