"""Each idea of a puzzle: the gaps that its board needs, and the tile that the hand has for each."""

from enum import StrEnum, auto
from typing import NamedTuple


class Shape(NamedTuple):
    """Of a gap, which is a place that would earn a bonus."""

    sides: int  # that lie against a tile
    hexagons: int


BRIDGE, NOTCH, HEXAGON, HOLE = Shape(1, 0), Shape(2, 0), Shape(2, 1), Shape(3, 2)


class Trap(StrEnum):
    CLOSE = auto()  # a tile fits, for a few points less than the answer
    HIGHER = auto()  # a higher tile than the answer fits, for a smaller bonus
    MIRROR = auto()  # a tile would score more, but is the wrong way round
    TWIN = auto()  # the answer itself has the numbers, the wrong way round


class Plan(NamedTuple):
    level: int
    answer: Shape
    traps: tuple[tuple[Shape, Trap], ...] = ()  # the first is the one that the idea is about

    @property
    def shapes(self) -> list[Shape]:
        return [self.answer, *(shape for shape, _trap in self.traps)]


PLANS = {
    "bridge": Plan(1, BRIDGE),
    "hexagon": Plan(1, HEXAGON),
    "hole": Plan(1, HOLE),
    "mirror": Plan(2, BRIDGE, ((HEXAGON, Trap.MIRROR),)),
    "open ring": Plan(2, BRIDGE, ((NOTCH, Trap.CLOSE),)),
    "low tile": Plan(2, HEXAGON, ((BRIDGE, Trap.CLOSE),)),
    "two hexagons": Plan(2, HEXAGON, ((HEXAGON, Trap.CLOSE),)),
    "high bridge": Plan(3, BRIDGE, ((HEXAGON, Trap.CLOSE), (HEXAGON, Trap.MIRROR))),
    "three bridges": Plan(3, BRIDGE, ((BRIDGE, Trap.CLOSE), (BRIDGE, Trap.CLOSE))),
    "twins": Plan(3, HEXAGON, ((HEXAGON, Trap.TWIN), (BRIDGE, Trap.HIGHER))),
    "mirrored hole": Plan(3, BRIDGE, ((HOLE, Trap.MIRROR), (BRIDGE, Trap.CLOSE))),
}
ALIKE = ({"hexagon", "hole"}, {"mirror", "twins", "mirrored hole"}, {"two hexagons", "three bridges"})
