"""Counts the rounds of Sword that stall when three people always accept the move that the table proposes.

    python -m benchmarks.sword_stalls --rounds 5000 --seed 1

For comparison, the same deals are played with a gift that only avoids the suit that the next player needs.
"""

import argparse
from collections.abc import Callable
from random import Random

from ecrans.sword.table import SwordTable
from jeux.players import Player
from jeux.snapshot import Snapshot
from regles.sword.model import PLAYERS, Move, Options, Stalled, State, View, next_suit
from regles.sword.rules import RULES
from regles.sword.turn import next_player

_PEOPLE = tuple(Player(name) for name in "ABC")


def proposed(view: View) -> Move:
    move = SwordTable(Snapshot(view, _PEOPLE, tuple(RULES.legal(view)))).cursor
    assert move
    return move


def careless(view: View) -> Move:
    legal, awaited = RULES.legal(view), next_suit(view.swords[next_player(view.swords, view.mover())])
    return next((move for move in legal if move.card and move.card.suit is not awaited), legal[0])


def stalled_rounds(choose: Callable[[View], Move], rounds: int, seed: int) -> list[State]:
    rng, opening, stalled = Random(seed), RULES.new(PLAYERS, Options()), []
    for _round in range(rounds):
        state = RULES.start(opening, RULES.deal(opening, rng))
        while state.to_move is not None:
            state, _events = RULES.play(state, choose(RULES.view(state, state.to_move)))
        if isinstance(state.history[-1], Stalled):
            stalled.append(state)
    return stalled


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for choose in (proposed, careless):
        stalled = stalled_rounds(choose, arguments.rounds, arguments.seed)
        goldless = sum(not any(state.scores) for state in stalled)
        print(f"{choose.__name__}: {len(stalled)} of {arguments.rounds} rounds stall, {goldless} with no gold won")


if __name__ == "__main__":
    main()
