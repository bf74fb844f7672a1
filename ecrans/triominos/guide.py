"""Triominos in the book."""

from random import Random

from ecrans.guide import Guide
from regles.field import Json
from regles.rules import Event, Events, take
from regles.triominos.board import Board, Tile, box
from regles.triominos.model import (
    Blocked,
    Bridge,
    Drew,
    Hand,
    Hexagons,
    Laid,
    Lay,
    Opened,
    Passed,
    State,
    TargetReached,
    View,
    WentOut,
)
from regles.triominos.options import Options
from regles.triominos.rules import RULES

# The most telling first.
_TOPICS: dict[type[Event], str] = {
    Blocked: "blocked",
    WentOut: "going_out",
    Hexagons: "hexagon",
    Bridge: "bridge",
    TargetReached: "target",
    Opened: "opening",
    Passed: "passing",
    Drew: "drawing",
    Laid: "laying",
}


def _tiles(written: str) -> Hand:
    return tuple(Tile.of(tuple(map(int, digits))) for digits in written.split())


class TriominosGuide(Guide):
    def position(self, written: Json) -> State:
        board, options = Board(), Options()
        for lay in map(RULES.read_move, written.get("table", ())):
            assert isinstance(lay, Lay)
            board = board.with_tile(lay.cell, lay.digits)
        hands, top = [tuple(sorted(_tiles(hand))) for hand in written["hands"]], _tiles(written.get("pile", ""))
        used = {*map(Tile.of, board.tiles.values()), *top, *(tile for hand in hands for tile in hand)}
        rest = [tile for tile in box(options.highest) if tile not in used]
        Random(0).shuffle(rest)
        hands = [hand or tuple(sorted(take(rest, len(hands[0])))) for hand in hands]
        return State(
            options=options,
            scores=tuple(written.get("scores", [0] * len(hands))),
            round=1,
            to_move=0,
            board=board,
            hands=tuple(hands),
            pile=top if written.get("late") else (*top, *rest),
        )

    def behind(self, view: View, events: Events) -> list[str]:
        kinds = set(map(type, events))
        return [key for kind, key in _TOPICS.items() if kind in kinds] or ["opening"]

    def in_force(self, view: View) -> list[str]:
        changed = (name for name, option in RULES.options.items() if getattr(view.options, name) != option.default)
        chosen = [name for name in changed if name != "target"]
        return ["scoring", "laying", "bridge", "hexagon", "drawing", "passing", "going_out", "target", *chosen]


GUIDE = TriominosGuide()
