"""Puzzles: made from a seed and proved, one a day or as many as are wanted."""

from collections.abc import Callable, Sequence
from datetime import date
from random import Random
from typing import Any, NamedTuple

from jeux.computer import best_reply
from jeux.exercise import Answer, Exercise
from jeux.game import Game
from jeux.match import Match, fresh_seed
from jeux.players import Level, Player
from jeux.puzzle_maker import PLAYERS, PuzzleMaker
from jeux.thinking import Checkpoint, never_abandon
from regles.rules import Events

LEVELS = (1, 2, 3)
_WEEK = (1, 1, 2, 2, 2, 3, 3)  # from Monday


class Idea(NamedTuple):
    name: str
    view: Any  # of the position to solve
    after: Any  # the other player's, after the first move
    solutions: Sequence[Any]
    before: Sequence[Events]  # the solver's moves, up to the one that shows it
    showing: Events
    replies: Sequence[Events]  # all the other player's moves


class Puzzle(Exercise):
    def __init__(
        self, game: Game, idea: str, level: int, rng: Random, checkpoint: Checkpoint, day: date | None = None
    ) -> None:
        assert game.puzzles
        self._maker, self._idea, self.level, self.day = game.puzzles, idea, level, day
        self.theme = self._maker.ideas[idea]
        super().__init__(self._maker.make(idea, level, rng, checkpoint))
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
            regret = self._maker.regret(match.view(self.seat), move, checkpoint)
            return self._refuted(move, regret, checkpoint) if plays_on else Answer(match.trial(position, move), regret)
        line = match.trial(position, move)
        if plays_on and not line.over:
            line.play(best_reply(line, checkpoint))
        return Answer(line, solved=line.over or not plays_on)

    def idea(self, solved: Match) -> Idea:
        moves = solved.moves_from(self._start)
        showing = self._maker.showing(self._idea, moves)
        assert showing, "every solution has been proved to show it"
        view = solved.view(self.seat, self._start)
        before = [move.events for move in moves[: moves.index(showing)] if move.seat == self.seat]
        replies = [move.events for move in moves if move.seat != self.seat]
        after = solved.view(1 - self.seat, self._start + 1)
        return Idea(self._idea, view, after, self._maker.solutions(view), before, showing.events, replies)


def level_of(day: date) -> int:
    return _WEEK[day.weekday()]


def _week(maker: PuzzleMaker, rng: Random) -> list[str]:
    """Its ideas, from Monday. No two are the same or alike."""
    while True:
        ideas, week = list(maker.ideas), list[str]()
        rng.shuffle(ideas)
        for level in _WEEK:
            week.append(next(each for each in ideas if each in maker.ideas_at(level) and each not in week))
        if all(len(alike.intersection(week)) < 2 for alike in maker.alike):
            return week


def daily(game: Game, day: date, checkpoint: Checkpoint = never_abandon) -> Puzzle:
    assert game.puzzles
    idea = _week(game.puzzles, Random(f"{game.name}/{day.isocalendar()[:2]}"))[day.weekday()]
    return Puzzle(game, idea, level_of(day), Random(f"{game.name}/{day}"), checkpoint, day)


def practising(games: Sequence[Game], theme: str | None, level: int) -> Callable[[Checkpoint], Puzzle]:
    """Makes a new puzzle at each call, of any of these games."""
    return lambda checkpoint: practice(games[(seed := fresh_seed()) % len(games)], theme, level, seed, checkpoint)


def practice(game: Game, theme: str | None, level: int, seed: int, checkpoint: Checkpoint = never_abandon) -> Puzzle:
    assert game.puzzles
    rng, maker = Random(seed), game.puzzles
    ideas = [idea for idea in maker.ideas_at(level) if theme in (None, maker.ideas[idea])]
    return Puzzle(game, rng.choice(ideas or [str(theme)]), level, rng, checkpoint)
