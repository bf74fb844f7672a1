"""The computer's move, for any game, from one seat's view alone."""

from random import Random
from typing import Any

from jeux.game import Game
from jeux.match import Match, Played
from jeux.players import Level
from jeux.thinking import Advice, Checkpoint, Regret, never_abandon


def choose(game: Game, view: Any, level: Level, checkpoint: Checkpoint = never_abandon) -> Any:
    """The same view always gives the same move. Refuses when nobody is to move."""
    game.rules.check_choice(view)
    moves = game.rules.legal(view)
    if len(moves) == 1:
        return moves[0]
    # Views hold no sets, so their repr is the same in every process; it includes the round's number.
    player, rng = game.computer, Random(repr(view))
    if level is Level.EXPERT:
        return player.expert(view, rng, checkpoint)
    return player.normal(view, rng) if level is Level.NORMAL else player.easy(view, rng)


def advise(game: Game, view: Any, level: Level, checkpoint: Checkpoint = never_abandon) -> Advice:
    """That level's move, and what it leads to."""
    move = choose(game, view, level, checkpoint)
    return Advice(move, game.computer.verdict(view, move, checkpoint))


def regret(match: Match, position: int, checkpoint: Checkpoint = never_abandon) -> Regret | None:
    """What the move made from `position` cost. It sees every hand, so it judges finished matches only."""
    step = match.steps[position]
    if not match.over or not isinstance(step, Played):
        return None
    player = match.game.computer
    found = player.regret(match.view(step.seat, position, face_up=True), step.move, checkpoint)
    if not found:
        return None
    # Hindsight must not blame a player for following the hint, which saw only what they saw.
    view = match.view(step.seat, position)
    hint = choose(match.game, view, Level.EXPERT, checkpoint)
    return None if player.alike(view, step.move, hint) else player.regret_beside_hint(view, step.move, hint, found)
