"""What every computer player promises, in every game."""

import os
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

import pytest

from jeux.computer import choose, regret
from jeux.game import Game
from jeux.match import Match, Played
from jeux.players import Level, Player
from jeux.registry import GAME_NAMES, game_named
from jeux.thinking import Abandoned, Regret, never_abandon
from regles.field import Field
from regles.refusal import Illegal
from tests.support.matches import dealt, play
from tests.support.reshuffling import reshuffle

every_game = pytest.mark.parametrize("name", GAME_NAMES)
every_level = pytest.mark.parametrize("level", Level)


def begin(game: Game, seed: int) -> Match:
    players = [Player(str(seat)) for seat in range(game.rules.seats[0])]
    return dealt(game, players, game.rules.read_options(Field({})), seed)


@cache
def random_match(name: str) -> Match:
    match, rng = begin(game_named(name), seed=1), Random(1)
    while not match.over:
        if match.to_move is None:
            match.next_round()
        else:
            match.play(rng.choice(match.legal()))
    return match


def decisions(name: str, most: int) -> list[Any]:
    """The mover's views, spread over a match, where there is a choice."""
    match = random_match(name)
    views = [match.rules.view(step.state, step.state.to_move) for step in match.steps]
    views = [view for view in views if len(match.rules.legal(view)) > 1]
    return views[len(views) // most // 2 :: len(views) // most or 1][:most]


def chosen_moves() -> Iterator[str]:
    for name in GAME_NAMES:
        for view in decisions(name, 2 if name == "triple-triad" else 6):
            yield from (str(choose(game_named(name), view, level)) for level in Level)


@pytest.mark.slow
@every_game
@every_level
def test_a_level_plays_a_whole_round_within_the_rules(name: str, level: Level) -> None:
    match = begin(game_named(name), seed=2)
    while match.to_move is not None:
        move = choose(match.game, match.view(match.to_move), level if match.to_move == 0 else Level.EASY)
        assert move in match.legal()
        match.play(move)


@pytest.mark.slow
@every_game
@every_level
def test_reshuffling_the_hidden_pieces_and_the_pile_gives_the_same_move(name: str, level: Level) -> None:
    game = game_named(name)
    for view in decisions(name, 2):
        one, other = (reshuffle(name, view, Random(seed)) for seed in (1, 2))
        assert one != other
        moves = [choose(game, game.rules.view(state, view.seat), level) for state in (one, other)]
        assert moves[0] == moves[1]


@pytest.mark.slow
def test_the_same_view_gives_the_same_move_in_any_process() -> None:
    root = Path(__file__).parents[2]
    environment = os.environ | {"PYTHONPATH": str(root)}
    printed = [
        subprocess.check_output([sys.executable, __file__], env=environment | {"PYTHONHASHSEED": seed}, text=True)
        for seed in ("1", "2")
    ]
    assert printed[0].strip()
    assert printed[0] == printed[1]


@every_game
@pytest.mark.parametrize("patience", [0, 3])
def test_a_raising_checkpoint_stops_the_expert(name: str, patience: int) -> None:
    game, calls = game_named(name), count()
    match = begin(game, seed=3)
    while len(match.legal()) == 1:
        match.play(match.legal()[0])

    def checkpoint() -> None:
        if next(calls) == patience:
            raise Abandoned

    with pytest.raises(Abandoned):
        choose(game, match.view(match.to_move), Level.EXPERT, checkpoint)


@every_game
def test_there_is_no_move_when_nobody_is_to_move(name: str) -> None:
    match = random_match(name)
    with pytest.raises(Illegal):
        choose(match.game, match.view(0), Level.NORMAL)


@every_game
def test_a_regret_names_another_legal_move_and_only_once_the_match_is_over(name: str) -> None:
    match = random_match(name)
    marks = ((position, regret(match, position)) for position in reversed(range(len(match.steps))))
    position, mark = next((position, mark) for position, mark in marks if mark and position < len(match.steps) - 1)
    step = match.steps[position]
    assert isinstance(step, Played)
    assert mark.cost > 0
    assert mark.better != step.move
    assert mark.better in match.rules.legal(match.view(step.seat, position))
    assert regret(match.fork(position + 1), position) is None


def hindsight(match: Match, position: int, move: Any) -> Regret | None:
    seat = match.view(None, position).to_move
    return match.game.computer.regret(match.view(seat, position, face_up=True), move, never_abandon)


@cache
def hint_that_hindsight_blames(name: str) -> tuple[Match, Any]:
    """A match that has reached such a position, and the hint."""
    for seed in range(30):
        match = play(begin(game_named(name), seed), moves=4, seed=seed)
        while match.to_move is not None:
            move = match.legal()[0]
            if any(hindsight(match, len(match.steps), each) for each in match.legal()):
                move = choose(match.game, match.view(match.to_move), Level.EXPERT)
                if (found := hindsight(match, len(match.steps), move)) and not found.given_up:
                    return match, move
            match.play(move)
    raise AssertionError("no such position")


def regret_after(match: Match, move: Any) -> Regret | None:
    fork = match.fork(position := len(match.steps))
    fork.play(move)
    return regret(play(fork), position)


@pytest.mark.slow
@every_game
def test_a_move_that_the_hint_gives_is_never_a_mistake(name: str) -> None:
    found = regret_after(*hint_that_hindsight_blames(name))
    assert found is None or found.hindsight


def test_in_sword_another_card_of_the_hinted_suit_is_no_mistake() -> None:
    match, hint = hint_that_hindsight_blames("sword")
    twins = [move for move in match.legal() if move != hint and move.card.suit is hint.card.suit]
    assert twins
    for twin in twins:
        assert hindsight(match, len(match.steps), twin)
        assert regret_after(match, twin).hindsight


def test_the_review_asks_for_a_hint_only_before_marking_and_from_the_movers_view(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    match, asked = random_match("sword"), []

    def spy(game: Game, view: Any, *_: Any) -> Any:
        asked.append(view)
        return game.rules.legal(view)[0]

    monkeypatch.setattr("jeux.computer.choose", spy)
    played = {position: step for position, step in enumerate(match.steps) if isinstance(step, Played)}
    for position in played:
        regret(match, position)
    assert asked
    assert asked == [match.view(step.seat, at) for at, step in played.items() if hindsight(match, at, step.move)]


if __name__ == "__main__":
    print(*chosen_moves(), sep="\n")
