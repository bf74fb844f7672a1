"""How Triominos is written in a record."""

import re

from regles.field import Field, Json, fold
from regles.options import read_values
from regles.refusal import Invalid, Why
from regles.triominos.board import Tile
from regles.triominos.model import Action, Deal, Foul, Hand, Lay, Move, State
from regles.triominos.options import OPTIONS, Options

_LAY = re.compile(r"([0-9]{3})\s+(-?[0-9]{1,6})\s*,\s*(-?[0-9]{1,6})")


def read_move(text: str) -> Move:
    token = fold(text)
    if token in tuple(Action):
        return Action(token)
    found = _LAY.fullmatch(token)
    if not found:
        raise Invalid(Why.NOT_A_MOVE, value=text, example='"120 0,1", "draw", "pass"')
    return Lay(tuple(map(int, found[1])), (int(found[2]), int(found[3])))


def read_options(options: Field) -> Options:
    return Options(**read_values(OPTIONS, options))


def read_deal(state: State, deal: Field) -> Deal:
    highest = state.options.highest

    def read_tile(tile: Field) -> Tile:
        token = tile.text().strip()
        if not re.fullmatch(f"[0-{highest}]{{3}}", token):
            raise tile.refuse(Foul.NOT_A_TILE, highest=highest)
        return Tile.of(tuple(map(int, token)))

    def read_tiles(tiles: Field) -> Hand:
        return tuple(map(read_tile, tiles.items()))

    first = deal["first"].between(0, state.players - 1) if state.options.scoring.opens_by_lot else None
    return Deal(tuple(map(read_tiles, deal["hands"].items())), read_tiles(deal["pile"]), first)


def write_deal(deal: Deal) -> Json:
    def write_tiles(tiles: Hand) -> list[str]:
        return ["".join(map(str, tile)) for tile in tiles]

    first = {} if deal.first is None else {"first": deal.first}
    return first | {"hands": [write_tiles(hand) for hand in deal.hands], "pile": write_tiles(deal.pile)}
