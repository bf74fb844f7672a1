"""Following each card through Sudden Death. Two cards may be alike, so they go by where they were dealt."""

from collections.abc import Sequence
from typing import NamedTuple

from jeux.match import Dealt, Step
from regles.triple_triad.model import HAND

Origin = tuple[int, int]  # a seat and a slot of the first round, after any Swap


class Whereabouts(NamedTuple):
    hands: list[list[Origin]]  # by seat and slot in the round under way, played or not
    laid: dict[int, Origin]  # by cell
    colours: dict[Origin, int]  # whose each card is now


def whereabouts(steps: Sequence[Step]) -> Whereabouts:
    hands = won = [[(seat, slot) for slot in range(HAND)] for seat in range(2)]
    laid: dict[int, Origin] = {}
    for step in steps:
        if isinstance(step, Dealt):
            hands, laid = won, {}
            continue
        laid[step.move.cell] = hands[step.seat][step.move.slot]
        won = [
            [laid[cell] for cell, placed in enumerate(step.state.board) if placed and placed.owner == seat]
            + [hands[seat][slot] for slot, card in enumerate(step.state.hands[seat]) if card]
            for seat in range(2)
        ]
    return Whereabouts(hands, laid, {origin: seat for seat, hand in enumerate(won) for origin in hand})
