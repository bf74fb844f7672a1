"""Triominos in the book."""

from collections.abc import Mapping
from random import Random

from msgspec.structs import replace

from ecrans.game_api.rule_book import RuleBook
from ecrans.i18n import signed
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
from regles.triominos.options import MOST_DRAWS, Edition, Options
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
    Drew: "draw",
    Laid: "laying",
}


def _tiles(written: str) -> Hand:
    return tuple(Tile.of(tuple(map(int, digits))) for digits in written.split())


class TriominosRuleBook(RuleBook):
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
        options = view.options
        chosen = {
            "edition": options.edition is not Edition.CLASSIC,
            "highest": options.highest != Options().highest,
            "open_hands": options.open_hands,
        }
        ending = "rounds" if options.rounds else "target"
        always = ["scoring", "laying", "bridge", "hexagon", "draw", "passing", "going_out", ending]
        return [*always, *(key for key, in_force in chosen.items() if in_force)]

    def variants(self, options: Options) -> list[str]:
        leaflet = ["leaflet"] if options.scoring.opens_by_lot else []
        return [*leaflet, options.edition, options.draw, *(["rounds"] if options.rounds else [])]

    def figures(self, options: Options) -> Mapping[str, object]:
        scoring = options.scoring
        end = {"length": options.rounds or 0, "target": options.target}
        costs = {
            "draw": scoring.draw,
            "passing": scoring.passing,
            "lost_turn": MOST_DRAWS * scoring.draw + scoring.passing,
        }
        gains = {name: getattr(scoring, name) for name in ("triple", "triple_zero", "any_tile", "bridge", "going_out")}
        hexagons = dict(zip(("hexagon", "two_hexagons", "three_hexagons"), scoring.hexagons, strict=True))
        return end | {name: -points for name, points in costs.items()} | gains | hexagons

    def under(self, state: State, written: Json, options: Options) -> State:
        options = replace(options, highest=state.options.highest, open_hands=False)
        if short := written.get("short"):
            scores = tuple(options.target - points for points in short)
            return replace(state, options=replace(options, rounds=None), scores=scores)
        # No other example may happen to reach a low target.
        return replace(state, options=replace(options, target=max(options.target, state.options.target)))

    def outcome(self, before: State, after: State) -> Mapping[str, object]:
        points = after.scores[0] - before.scores[0]
        return {"points": signed(points) if points else "0"}


RULE_BOOK = TriominosRuleBook()
