"""A card's four ranks in large figures."""

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import look
from ecrans.drawing.pixels import put_pixels
from ecrans.triple_triad.face import Face
from ecrans.triple_triad.signs import CREST_ROWS

# From 1 to A. Two rows of pixels make a row of cells.
_SMALL = (
    ".#. ### ### #.# ### ### ### ### ### .#.",
    "##. ..# ..# #.# #.. #.. ..# #.# #.# #.#",
    ".#. ### .## ### ### ### ..# ### ### ###",
    ".#. #.. ..# ..# ..# #.# ..# #.# ..# #.#",
    "### ### ### ..# ### ### ..# ### ### #.#",
)
_MEDIUM = (
    "..##. ####. ####. ##.## ##### .###. ##### .###. .###. .###.",
    ".###. ...## ...## ##.## ##... ##... ...## ##.## ##.## ##.##",
    "..##. ...## ...## ##.## ####. ####. ...## ##.## ##.## ##.##",
    "..##. ..##. .###. ##### ...## ##.## ..##. .###. ##.## #####",
    "..##. .##.. ...## ...## ...## ##.## ..##. ##.## .#### ##.##",
    "..##. ##... ...## ...## ...## ##.## .##.. ##.## ...## ##.##",
    ".#### ##### ####. ...## ####. .###. .##.. .###. .###. ##.##",
)
_MEDIUM_FROM = (25, 13)


def _put_rank(patch: Canvas, font: tuple[str, ...], rank: int, light: str | None, low: bool) -> None:
    """A figure leaves half a row of its patch free: above it if `low`."""
    if light and look().colours:
        patch.fill(light)
    elif light:  # a figure in reverse would run into the dark round its patch
        for x in (0, patch.width - 1):
            patch.area(x, 0, 1).fill(patch.paper_at(x, 0), "┃", "white bold")
    bitmap = [row.split()[rank - 1] for row in font]
    blank = ["." * len(bitmap[0])] * low
    put_pixels(patch, patch.width // 2, (patch.height - 1) // 2, [*blank, *bitmap], {"#": "ink" if light else "white"})


def paint_numerals(field: Canvas, face: Face) -> Canvas:
    """One against each side of the field. Returns the room between them."""
    roomy = field.width >= _MEDIUM_FROM[0] and field.height >= _MEDIUM_FROM[1]
    font, across, down = (_MEDIUM, 7, 4) if roomy else (_SMALL, 5, 3)
    centre, middle = (field.width - across) // 2, (field.height - down) // 2
    edge = min(centre - across, 0)
    places = ((centre, 0), (field.width - across - edge, middle), (centre, field.height - down), (edge, middle))
    tight = field.height - 2 * down in (1, 2, CREST_ROWS)  # the half rows are needed in the middle, not by the frame
    tight &= not (face.cursor and field.height - 2 * down < CREST_ROWS)  # a figure would run into a light frame
    level = (field.height - down) % 2 == 1
    for side, ((x, y), low) in enumerate(zip(places, (not tight, level, tight, level), strict=True)):
        _put_rank(field.area(x, y, across, down), font, face.rank(side), face.light(side), low)
    return field.inset(across, down)
