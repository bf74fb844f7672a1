"""The faces of the tours' opponents, who are fiction. Each is put together from parts, by its key."""

from random import Random

from ecrans.drawing.canvas import ROUND, Canvas
from ecrans.drawing.look import look
from ecrans.drawing.pixels import enlarged, put_pixels
from jeux.triple_triad.tour.rivals import Rival

COLUMNS, ROWS = 11, 6
# Eleven dots across, a row after another: skin, hair, clothes, dark and white. A later part covers an earlier one.
_HEAD = (
    "........... ........... ...sssss... ..sssssss.. ..sssssss.. .sssssssss. "
    ".sssssssss. ..sssssss.. ..sssssss.. ...sssss... ..ccssscc.. .ccccccccc."
)
_HAIR = (
    "........... ...hhhhh... ..hhhhhhh.. ..hh...hh.. ..h.....h..",
    "..h.h.h.h.. ..hhhhhhh.. ..hhhhhhh.. ..h.....h..",
    "....hhh.... ....hhh.... ..hhhhhhh.. .hhh...hhh. .hh.....hh.",
    "........... ..hhhhhhh.. .hhhhhhhhh. .hhhh...hh. hh.......hh hh.......hh hh.......hh hh.......hh hh.......hh",
    "..hhhhhhh.. .hhhhhhhhh. hhhhhhhhhhh hhh.....hhh hh.......hh h.........h",
    "...ccccc... ...ccccc... ccccccccccc ..h.....h.. ..h.....h..",
    "........... ...ccccc... ..ccccccccc ..hh...hh..",
    ".....w..... ....ccc.... ..ccccccc.. ..wwwwwww.. .h.......h. .h.......h.",
)
_EYES = ("...d...d...", "..wd...wd..", "..dd...dd..", ".ddwdddwdd.")
_MOUTHS = ("........... ....ddd....", "...d...d... ....ddd....", "....ddd.... ....dwd....", "......d.... ....dd.....")
_COLOURS = {
    "s": ("leather", "hide", "umber", "wrong"),
    "h": ("gold", "red", "silver", "digit5", "slate"),
    "c": tuple(f"band{number}" for number in range(8)),
}


def _parts(key: str) -> tuple[list[str], dict[str, str]]:
    rng, rows = Random(key), [list(row) for row in _HEAD.split()]
    for top, choices in ((5, _EYES), (7, _MOUTHS), (0, _HAIR)):
        for y, row in enumerate(rng.choice(choices).split(), top):
            rows[y] = [own if own != "." else under for own, under in zip(row, rows[y], strict=True)]
    colours = {part: rng.choice(roles) for part, roles in _COLOURS.items()}
    return list(map("".join, rows)), colours | {"d": "ink", "w": "white"}


def paint_portrait(canvas: Canvas, rival: Rival) -> None:
    """As large as fits. With no colours, it is an initial in a frame."""
    times = min(canvas.width // COLUMNS, canvas.height // ROWS)
    if not look().filled or not times:
        canvas.centred(5, 3).frame(ROUND, "seat1").put(1, 0, rival.name[0], "seat1 bold")
        return
    bitmap, colours = _parts(rival.again or rival.key)
    frame = canvas.centred(COLUMNS * times + 2, ROWS * times).fill("deep1")
    put_pixels(frame, frame.width // 2, (2 * ROWS * times - 1) // 4, enlarged(bitmap, times), colours)
