"""What the rest of a round promises to the player who has just moved, judged without looking further."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt, tanh
from operator import mul
from typing import NamedTuple

from jeux.triominos.computer.layout import BIT, Tiles, each, tiles_of, total_of
from jeux.triominos.computer.table import Table
from jeux.triominos.computer.weights import WEIGHTS
from regles.triominos.board import Tile
from regles.triominos.options import Draw, Edition


def _edges(tile: Tile) -> set[tuple[int, int]]:
    return {(tile.low, tile.middle), (tile.middle, tile.high), (tile.high, tile.low)}


# For each tile, those that can lie against one of its sides.
_PARTNERS = {
    bit: tiles_of(other for other in BIT if other != tile and any(edge[::-1] in _edges(other) for edge in _edges(tile)))
    for tile, bit in BIT.items()
}
_TRIPLES = tiles_of(tile for tile in BIT if tile.triple)


class Features(NamedTuple):
    """What the outlook is made of. Each sign has a weight, in points of lead, at each stage of the round."""

    base: float
    tiles: float
    shortest_rival: float  # tiles in the shortest other hand
    race: float  # from -1 to 1: who is nearer to going out
    total: float
    total_at_risk: float  # the hand's total, as far as a rival is winning the race
    rival_stuck: float  # the odds that the next player has nothing to lay
    rival_misses: float  # the same, and that their first draw fails too
    rival_stuck_in_close_race: float
    rival_goes_out: float  # the odds that someone does, before this player's next turn
    rival_nearly_out: float  # the odds that someone gets down to one tile
    rival_bonus: float  # bridges and hexagons that rivals hold the tile for, on average
    pile_bonus: float  # those whose tile is in the pile
    pile_bonus_for_rival: float  # the same, as far as the next player will be drawing
    pile_bonus_for_me: float
    best_bonus: float  # the largest that this player holds the tile for: nobody else can take it
    other_bonuses: float
    playable: float  # tiles in hand that fit now
    stuck: float  # none does
    one_place: float  # a single cell takes them, and a rival could fill it
    stuck_in_close_race: float
    next_in_line: float  # tiles that do not fit yet, but would beside one that does
    paired: float  # tiles that can lie against another of the hand
    awkward: float  # tiles that do not fit, each counting more when few tiles left can lie against it
    openness: float  # the share of unseen tiles that fit
    pile_empty: float
    rival_only_passes: float  # the next player is stuck, but has no draws to pay for
    pile: float  # tiles in it
    places: float  # cells that take a tile of the hand, each counting less than the one before
    two_bonuses: float  # two tiles of the hand earn one, and there is time to lay both
    triples: float
    partners: float  # for each tile, those of the hand that it can lie against
    rival_total: float  # the next player's hand, as far as this player is winning the race
    rival_playable: float  # tiles in that hand that fit now, on average
    board: float  # cells that some tile left would fit
    playable_value: float  # the mean of the tiles in hand that fit
    playable_in_close_race: float  # their share of the hand


@lru_cache(maxsize=4096)
def _survey(hand: Tiles) -> tuple[int, int, int, tuple[tuple[Tiles, Tiles], ...]]:
    """A hand's total, its tiles that have a partner in it, those partners, and each tile with all of its own."""
    tiles = tuple((tile, _PARTNERS[tile]) for tile in each(hand))
    held = [(partners & hand).bit_count() for _, partners in tiles]
    return total_of(hand), sum(map(bool, held)), sum(held), tiles


def features(table: Table) -> Features:
    layout, hand, rivals, unseen, pile, _ = table
    wanted = places = best_bonus = bonuses = earning = 0
    rival_bonus = pile_bonus = 0.0
    for fitting, bonus, _ in layout.places.values():
        wanted |= fitting
        if fitting & hand:
            places += 1
            if bonus:
                bonuses += bonus
                earning |= fitting & hand
                best_bonus = max(best_bonus, bonus)
        elif bonus and fitting & layout.left:
            held = min(sum([1 - rival.odds_of_lacking(fitting) for rival in rivals]), 1)
            rival_bonus += bonus * held
            pile_bonus += bonus * (1 - held)

    total, paired, partners_held, tiles = _survey(hand)
    playable, next_in_line, awkward = hand & wanted, 0, 0.0
    for tile, partners in tiles:
        if not tile & playable:
            next_in_line += bool(partners & playable)
            awkward += 4 / (2 + (partners & layout.left).bit_count())

    rival_stuck = rivals[0].odds_of_lacking(wanted)
    shortest, nobody_out, nobody_near = 99, 1.0, 1.0
    for rival in rivals:
        size = rival.size
        shortest = min(shortest, size)
        if size == 1:
            nobody_out *= rival.odds_of_lacking(wanted)
        elif size == 2:
            nobody_near *= rival.odds_of_lacking(wanted)

    race = tanh((shortest - len(tiles) - 0.5) / sqrt(shortest + len(tiles)))
    close = 1 - race * race
    openness = (wanted & unseen).bit_count() / (unseen.bit_count() or 1)
    pile_bonus_per_draw = pile_bonus / (pile + 3)
    return Features(
        1,
        len(tiles),
        shortest,
        race,
        total,
        total * (1 - race) / 2,
        rival_stuck,
        rival_stuck * (1 - openness),
        rival_stuck * close,
        1 - nobody_out,
        1 - nobody_near,
        rival_bonus,
        pile_bonus,
        pile_bonus_per_draw * rival_stuck,
        pile_bonus_per_draw * (not playable),
        best_bonus * nobody_out,
        (bonuses - best_bonus) * nobody_out,
        playable.bit_count(),
        not playable,
        places == 1 and not bonuses,
        close * nobody_out * (not playable),
        next_in_line,
        paired,
        awkward,
        openness,
        not pile,
        rival_stuck * (not pile),
        pile,
        sqrt(places),
        (earning.bit_count() > 1) * nobody_out * nobody_near,
        (hand & _TRIPLES).bit_count(),
        partners_held,
        rivals[0].total() * (1 + race) / 2,
        rivals[0].holding(wanted) + (rivals[0].shown & wanted).bit_count(),
        len(layout.places),
        total_of(playable) / (playable.bit_count() or 1),
        close * playable.bit_count() / len(tiles),
    )


STAGES = 5


def stage(table: Table) -> int:
    """The column of the weights: by the tiles in hand (1, 2, up to 4, up to 8, more), for two players then more."""
    tiles = table.hand.bit_count()
    return (tiles > 1) + (tiles > 2) + (tiles > 4) + (tiles > 8) + STAGES * (len(table.rivals) > 1)


Columns = Sequence[Sequence[float]]  # for each stage, the weight of each feature


def fitted(rules: tuple[Edition, Draw]) -> Columns:
    return list(zip(*(WEIGHTS[rules][name] for name in Features._fields), strict=True))


def outlook(table: Table, columns: Columns) -> float:
    """The points that the player should gain on the average rival by the end of the round."""
    gain: float = sum(map(mul, columns[stage(table)], features(table)))
    return gain
