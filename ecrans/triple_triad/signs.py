"""The signs of elements and types: one character on a small card, a little picture on a large one."""

from collections.abc import Sequence
from typing import NamedTuple

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import look
from ecrans.drawing.pixels import enlarged, put_pixels
from ecrans.drawing.text import width
from ecrans.triple_triad.figures import SILHOUETTES
from ecrans.triple_triad.names import kind_name
from regles.triple_triad.model import CardType, Element

Kind = Element | CardType
CREST_COLUMNS, CREST_ROWS = 9, 4

# None is an emoji, and DejaVu Sans Mono has each at single width.
SIGNS: dict[Kind, str] = {
    Element.FIRE: "▲",
    Element.ICE: "❆",
    Element.THUNDER: "↯",
    Element.EARTH: "■",
    Element.POISON: "⊗",
    Element.WIND: "⇶",
    Element.WATER: "≈",
    Element.HOLY: "✚",
    CardType.PRIMAL: "✹",
    CardType.SCION: "❖",
    CardType.BEASTMAN: "♞",
    CardType.GARLEAN: "♜",
}
# A row after another; "o" is a highlight.
_CRESTS: dict[str, str] = SILHOUETTES | {
    Element.FIRE: "....#.... ...##.... ...###.#. .#.#####. .###o###. .##ooo##. .##ooo##. ..##o##..",
    Element.ICE: "....#.... .#..#..#. ..#.#.#.. ...ooo... ####o#### ..#.#.#.. .#..#..#. ....#....",
    Element.THUNDER: "....####. ...#o##.. ..#o##... .#######. ....###.. ...###... ...##.... ..#......",
    Element.EARTH: "......... ...o..... ..ooo.... ..#o#..o. .#####.#. .######## ######### #########",
    Element.POISON: "..#####.. .#######. .#..#..#. .#..#..#. .#######. ..##.##.. ..#####.. ..o.o.o..",
    Element.WIND: ".....##.. .......#. #######.. ......... .ooooooo. ........o #####..o. .....#...",
    Element.WATER: "....#.... ....#.... ...###... ..#####.. .#######. .#o#####. .##o####. ..#####..",
    Element.HOLY: "....#.... .o..#..o. ...###... ######### ...###... .o..#..o. ....#.... ....#....",
    CardType.PRIMAL: "....#.... ...#o#... ..#oo##.. ..#o###.. ..#o###.. ..#####.. ...###... ....#....",
    CardType.SCION: ".#######. .###o###. .##ooo##. .###o###. .###o###. ..#####.. ...###... ....#....",
    CardType.BEASTMAN: "..##.##.. ..##.##.. #.......# #..###..# ..#####.. .#######. .#######. ..##.##..",
    CardType.GARLEAN: ".#.###.#. .#.###.#. .#######. ..#####.. ..##o##.. ..#####.. ..##.##.. .###.###.",
}


class Badge(NamedTuple):
    """An element or a type, with its names in the player's language."""

    kind: Kind
    name: str
    short: str

    @property
    def sign(self) -> str:
        return self.name[:3] if look().ascii else SIGNS[self.kind]

    def within(self, room: int) -> str:
        """The sign, and as much of a name as fits. In ASCII the name stands for the sign."""
        lead = "" if look().ascii else f"{self.sign} "
        return next(
            (lead + name for name in (self.name, self.short) if width(lead + name) <= room), self.sign[: max(room, 2)]
        )


def badge_of(kind: Kind) -> Badge:
    return Badge(kind, kind_name(kind), kind_name(kind, short=True))


def put_crest(canvas: Canvas, subject: str, roles: Sequence[str]) -> bool:
    """Centred and as large as fits, in a colour and its highlight. Returns whether there was room."""
    times = min(canvas.width // CREST_COLUMNS, canvas.height // CREST_ROWS)
    if times < 1 or not look().filled or subject not in _CRESTS:
        return False
    bitmap = enlarged(_CRESTS[subject].split(), times)
    blank = ["." * len(bitmap[0])] * (canvas.height - len(bitmap) // 2)
    colours = dict(zip("#o", roles, strict=True))
    put_pixels(canvas, canvas.width // 2, (canvas.height - 1) // 2, [*blank, *bitmap, *blank], colours)
    return True
