"""The computer's move, for any game, from one seat's view alone."""

from functools import cache, partial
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


def regret(match: Match, position: int, checkpoint: Checkpoint = never_abandon, instead: Any = None) -> Regret | None:
    """What the move made from `position` cost, or would `instead`. It sees every hand, so only in a finished match."""
    step = match.steps[position]
    if not match.over or not isinstance(step, Played):
        return None
    player, move = match.game.computer, step.move if instead is None else instead
    own, face_up = match.view(step.seat, position), match.view(step.seat, position, face_up=True)
    hint = cache(partial(choose, match.game, own, Level.EXPERT, checkpoint))
    if found := player.regret(face_up, move, checkpoint):
        found = player.regret_beside_hint(own, face_up, move, hint, found, checkpoint)
    return found if found and not found.hindsight else player.foreseeable(own, move, hint, checkpoint) or found


def best_reply(match: Match, checkpoint: Checkpoint = never_abandon) -> Any:
    """Of the seat to move, who sees every hand."""
    view = match.view(match.to_move, face_up=True)
    moves = match.rules.legal(view)
    return moves[0] if len(moves) == 1 else match.game.computer.best_reply(view, checkpoint)


def sequel(match: Match, position: int, move: Any, checkpoint: Checkpoint = never_abandon) -> Match:
    """A copy in which `move` is played from `position`, and then the next player's turn or the rest of the round."""
    line = match.trial(position, move)
    mover = latest = match.view(None, position).to_move
    while line.to_move is not None and (match.game.computer.sees_the_end or latest in (mover, line.to_move)):
        checkpoint()
        latest = line.play(best_reply(line, checkpoint)).seat
    return line
