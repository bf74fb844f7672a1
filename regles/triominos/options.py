"""The options of Triominos, and what each edition scores."""

from enum import StrEnum, auto

from msgspec import Struct

from regles.options import Option, by_name
from regles.triominos.board import HIGHEST, Tile

MOST_DRAWS = 3


class Edition(StrEnum):
    CLASSIC = auto()
    BOXED = auto()
    JUNIOR = auto()


class Draw(StrEnum):
    WHEN_STUCK = auto()
    FREELY = auto()


class BlockedAward(StrEnum):
    """What the lowest hand of a blocked round scores."""

    DIFFERENCES = auto()  # its difference with each other hand
    OTHERS_LESS_OWN = auto()  # all the other hands, less its own once
    NOTHING = auto()


class Scoring(Struct, frozen=True, kw_only=True):
    """Every figure of an edition. Nothing else in Trilude holds one."""

    opens_by_lot: bool  # with any tile; else the highest triple opens
    triple: int = 0  # on top of the opening tile
    triple_zero: int = 0
    any_tile: int | None = None  # None for the sum of its numbers
    bridge: int
    bridge_by_two_sides: bool
    hexagons: tuple[int, int, int]  # for one, two and three at once
    draw: int
    passing: int  # after three draws
    passing_early: int  # when the pile has run out before that
    going_out: int
    collects_hands: bool  # going out scores the other hands too
    blocked: BlockedAward

    def tile(self, tile: Tile) -> int:
        return tile.value if self.any_tile is None else self.any_tile

    def passing_after(self, draws: int) -> int:
        return self.passing if draws == MOST_DRAWS else self.passing_early


SCORINGS = {
    Edition.CLASSIC: Scoring(
        opens_by_lot=False,
        triple=10,
        triple_zero=40,
        bridge=40,
        bridge_by_two_sides=True,
        hexagons=(50, 100, 150),
        draw=-5,
        passing=-10,
        passing_early=-10,
        going_out=25,
        collects_hands=True,
        blocked=BlockedAward.DIFFERENCES,
    ),
    Edition.BOXED: Scoring(
        opens_by_lot=True,
        bridge=40,
        bridge_by_two_sides=False,
        hexagons=(50, 60, 70),
        draw=-5,
        passing=-10,
        passing_early=0,
        going_out=25,
        collects_hands=True,
        blocked=BlockedAward.OTHERS_LESS_OWN,
    ),
    Edition.JUNIOR: Scoring(
        opens_by_lot=True,
        any_tile=1,
        bridge=1,
        bridge_by_two_sides=False,
        hexagons=(1, 2, 3),
        draw=0,
        passing=0,
        passing_early=0,
        going_out=5,
        collects_hands=False,
        blocked=BlockedAward.NOTHING,
    ),
}

OPTIONS = by_name(
    Option("highest", range(5, HIGHEST + 1), default=5),
    Option("target", range(50, 2001), default=400),
    Option.flag("open_hands"),
    Option("edition", tuple(Edition), default=Edition.CLASSIC, since=2),
    Option("draw", tuple(Draw), default=Draw.FREELY, since=2, proposed=Draw.WHEN_STUCK),
    Option("rounds", range(1, 31), default=None, since=2),
)


class Options(Struct, frozen=True):
    highest: int = OPTIONS["highest"].default
    target: int = OPTIONS["target"].default
    open_hands: bool = OPTIONS["open_hands"].default
    edition: Edition = OPTIONS["edition"].default
    draw: Draw = OPTIONS["draw"].default
    rounds: int | None = OPTIONS["rounds"].default  # when given, the target is ignored

    @property
    def scoring(self) -> Scoring:
        return SCORINGS[self.edition]
