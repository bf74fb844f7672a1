"""Puzzles: made from a seed and proved, one a day or as many as are wanted."""

from collections.abc import Callable, Sequence
from datetime import date
from random import Random
from typing import Any, NamedTuple

from jeux.computer import best_reply, sequel
from jeux.exercise import Answer, Exercise
from jeux.game import Game
from jeux.match import Match, fresh_seed
from jeux.players import Level, Player
from jeux.puzzle_maker import PLAYERS
from jeux.thinking import Checkpoint, never_abandon
from regles.rules import Events

LEVELS = (1, 2, 3)
_WEEK = (1, 1, 2, 2, 2, 3, 3)  # from Monday


class Idea(NamedTuple):
    theme: str
    view: Any  # of the position to solve
    solutions: Sequence[Any]
    before: Sequence[Events]  # the solver's moves, up to the one that shows the theme
    showing: Events
    replies: Sequence[Events]  # all the other player's moves


class Puzzle(Exercise):
    def __init__(
        self, game: Game, theme: str, level: int, rng: Random, checkpoint: Checkpoint, day: date | None = None
    ) -> None:
        assert game.puzzles
        self._maker, self.theme, self.level, self.day = game.puzzles, theme, level, day
        super().__init__(self._maker.make(theme, level, rng, checkpoint))
        self._start = len(self.match.steps)

    def sit(self, player: Player | None) -> None:
        """A person, or else a guest, against the computer."""
        players = [Player("Computer", Level.EXPERT)] * len(PLAYERS)
        players[self.seat] = player or PLAYERS[self.seat]
        self.match.players = players

    @property
    def begun(self) -> bool:
        return len(self.match.steps) > self._start

    def solutions(self) -> list[Any]:
        return self._maker.solutions(self.match.view(self.seat))

    def solution(self) -> Any:
        return self.solutions()[0]

    def answer(self, move: Any, checkpoint: Checkpoint = never_abandon) -> Answer:
        match, position = self.match, len(self.match.steps)
        plays_on = match.game.computer.sees_the_end
        if move not in self.solutions():
            line = sequel(match, position, move, checkpoint) if plays_on else match.trial(position, move)
            return Answer(line, self._maker.regret(match.view(self.seat), move, checkpoint))
        line = match.trial(position, move)
        if plays_on and not line.over:
            line.play(best_reply(line, checkpoint))
        return Answer(line, solved=line.over or not plays_on)

    def idea(self, solved: Match) -> Idea:
        moves = solved.moves_from(self._start)
        showing = self._maker.showing(self.theme, moves)
        assert showing, "every solution has been proved to show it"
        view = solved.view(self.seat, self._start)
        before = [move.events for move in moves[: moves.index(showing)] if move.seat == self.seat]
        replies = [move.events for move in moves if move.seat != self.seat]
        return Idea(self.theme, view, self._maker.solutions(view), before, showing.events, replies)


def level_of(day: date) -> int:
    return _WEEK[day.weekday()]


def daily(game: Game, day: date, checkpoint: Checkpoint = never_abandon) -> Puzzle:
    """The themes take turns, in an order that changes each week."""
    assert game.puzzles
    themes = list(game.puzzles.themes)
    Random(f"{game.name}/{day.isocalendar()[:2]}").shuffle(themes)
    for level in _WEEK[: day.weekday() + 1]:
        theme = next(each for each in themes if each in game.puzzles.themes_at(level))
        themes.sort(key=theme.__eq__)  # to the back of the queue
    return Puzzle(game, theme, level, Random(f"{game.name}/{day}"), checkpoint, day)


def practising(games: Sequence[Game], theme: str | None, level: int) -> Callable[[Checkpoint], Puzzle]:
    """Makes a new puzzle at each call, of any of these games."""
    return lambda checkpoint: practice(games[(seed := fresh_seed()) % len(games)], theme, level, seed, checkpoint)


def practice(game: Game, theme: str | None, level: int, seed: int, checkpoint: Checkpoint = never_abandon) -> Puzzle:
    assert game.puzzles
    rng = Random(seed)
    return Puzzle(game, theme or rng.choice(game.puzzles.themes_at(level)), level, rng, checkpoint)
