"""A few words in large capitals."""

import unicodedata
from collections.abc import Sequence

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import look
from ecrans.drawing.pixels import enlarged, put_pixels

# Five dots by seven, a row after another.
_TALL = {
    "A": ".###. #...# #...# ##### #...# #...# #...#",
    "B": "####. #...# #...# ####. #...# #...# ####.",
    "C": ".###. #...# #.... #.... #.... #...# .###.",
    "D": "####. #...# #...# #...# #...# #...# ####.",
    "E": "##### #.... #.... ####. #.... #.... #####",
    "F": "##### #.... #.... ####. #.... #.... #....",
    "G": ".###. #...# #.... #.### #...# #...# .###.",
    "H": "#...# #...# #...# ##### #...# #...# #...#",
    "I": "### .#. .#. .#. .#. .#. ###",
    "J": "..### ...#. ...#. ...#. ...#. #..#. .##..",
    "K": "#...# #..#. #.#.. ##... #.#.. #..#. #...#",
    "L": "#.... #.... #.... #.... #.... #.... #####",
    "M": "#...# ##.## #.#.# #.#.# #...# #...# #...#",
    "N": "#...# ##..# ##..# #.#.# #..## #..## #...#",
    "O": ".###. #...# #...# #...# #...# #...# .###.",
    "P": "####. #...# #...# ####. #.... #.... #....",
    "Q": ".###. #...# #...# #...# #.#.# #..#. .##.#",
    "R": "####. #...# #...# ####. #.#.. #..#. #...#",
    "S": ".#### #.... #.... .###. ....# ....# ####.",
    "T": "##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#..",
    "U": "#...# #...# #...# #...# #...# #...# .###.",
    "V": "#...# #...# #...# #...# #...# .#.#. ..#..",
    "W": "#...# #...# #...# #.#.# #.#.# ##.## #...#",
    "X": "#...# #...# .#.#. ..#.. .#.#. #...# #...#",
    "Y": "#...# #...# .#.#. ..#.. ..#.. ..#.. ..#..",
    "Z": "##### ....# ...#. ..#.. .#... #.... #####",
    "0": ".###. #...# #..## #.#.# ##..# #...# .###.",
    "1": ".#. ##. .#. .#. .#. .#. ###",
    "2": ".###. #...# ....# ...#. ..#.. .#... #####",
    "3": "####. ....# ....# .###. ....# ....# ####.",
    "4": "...#. ..##. .#.#. #..#. ##### ...#. ...#.",
    "5": "##### #.... ####. ....# ....# #...# .###.",
    "6": ".###. #.... #.... ####. #...# #...# .###.",
    "7": "##### ....# ...#. ..#.. .#... .#... .#...",
    "8": ".###. #...# #...# .###. #...# #...# .###.",
    "9": ".###. #...# #...# .#### ....# ....# .###.",
    "&": ".##.. #..#. #.#.. .#... #.#.# #..#. .##.#",
    "-": "... ... ... ### ... ... ...",
    "'": "# # . . . . .",
    "!": "# # # # # . #",
    ".": ". . . . . . #",
    " ": ".. .. .. .. .. .. ..",
}
# Five dots high, for a name that is too long for those: the letters, then the other signs in the same order.
_SHORT_LETTERS = (
    ".#. ##. .## ##. ### ### .### #.# # ..# #.# #.. #...# #..# ### ### ###. ##. ### ### #.# #.# #...# #.# #.# ###",
    "#.# #.# #.. #.# #.. #.. #... #.# # ..# #.# #.. ##.## ##.# #.# #.# #.#. #.# #.. .#. #.# #.# #...# #.# #.# ..#",
    "### ##. #.. #.# ##. ##. #.## ### # ..# ##. #.. #.#.# #.## #.# ### #.#. ##. ### .#. #.# #.# #.#.# .#. .#. .#.",
    "#.# #.# #.. #.# #.. #.. #..# #.# # #.# #.# #.. #...# #..# #.# #.. #.#. #.# ..# .#. #.# #.# ##.## #.# .#. #..",
    "#.# ##. .## ##. ### #.. .### #.# # .#. #.# ### #...# #..# ### #.. #### #.# ### .#. ### .#. #...# #.# .#. ###",
)
_SHORT_SIGNS = (
    "### .#. ### ### #.# ### ### ### ### ### .#.. .. # # . .",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# #.#. .. # # . .",
    "#.# .#. ### .## ### ### ### ..# ### ### .#.. ## . # . .",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# #.#. .. . . . .",
    "### ### ### ### ..# ### ### ..# ### ### .### .. . # # .",
)
_SHORT_ROWS = [f"{letters} {signs}".split() for letters, signs in zip(_SHORT_LETTERS, _SHORT_SIGNS, strict=True)]
_SHORT = dict(zip(_TALL, map(" ".join, zip(*_SHORT_ROWS, strict=True)), strict=True))
_ABOVE = {"\u0301": "..##.", "\u0300": ".##..", "\u0302": ".###.", "\u0303": ".###.", "\u0308": ".#.#."}
_CEDILLA = "\u0327"
_SPELT = str.maketrans({"Œ": "OE", "Æ": "AE", "’": "'"})


def _bitmap(text: str, font: dict[str, str]) -> list[str]:
    """Empty if a character has no large form. Two rows above the letters and one below are for accents."""
    letters: list[list[str]] = []
    for character in unicodedata.normalize("NFD", text.upper().translate(_SPELT)):
        if character in font:
            rows = font[character].split()
            blank = "." * len(rows[0])
            letters.append([blank, blank, *rows, blank])
        elif letters and (character in _ABOVE or character == _CEDILLA):
            columns = len(letters[-1][0])
            mark = _ABOVE.get(character, "..#..")[max(5 - columns, 0) // 2 :][:columns]
            letters[-1][-1 if character == _CEDILLA else 0] = mark
        else:
            return []
    rows = [".".join(row) for row in zip(*letters, strict=True)]
    inked = [index for index, row in enumerate(rows) if "#" in row]
    return rows[inked[0] : inked[-1] + 1] if inked else []


def _stacked(lines: Sequence[str], font: dict[str, str]) -> list[str]:
    bitmaps = [_bitmap(line, font) for line in lines]
    if not all(bitmaps):
        return []
    columns = max(len(bitmap[0]) for bitmap in bitmaps)
    return [row.center(columns, ".") for bitmap in bitmaps for row in ("", *bitmap)][1:]


def lettered(text: str, columns: int, rows: int) -> list[str]:
    """The largest that fits on one or two lines, if any. Dots are a cell wide: fonts draw thinner ones raggedly."""
    dots = rows if look().ascii else 2 * rows
    breaks = sorted((at for at, sign in enumerate(text, 1) if sign in " -"), key=lambda at: abs(2 * at - len(text)))
    layouts = [[text], *([text[: at - 1], text[at:]] for at in breaks[:1])]
    bitmaps = filter(None, (_stacked(lines, font) for lines in layouts for font in (_TALL, _SHORT)))
    fitting = (enlarged(each, min(columns // len(each[0]), dots // len(each))) for each in bitmaps)
    return next(filter(None, fitting), [])


def put_large(canvas: Canvas, text: str, role: str, paper: str | None) -> bool:
    """Centred, and as large as fits, on a clear patch of any `paper`. Returns whether it could be drawn."""
    if not (bitmap := lettered(text, canvas.width, canvas.height)):
        return False
    patch = canvas.centred(len(bitmap[0]), len(bitmap) if look().ascii else (len(bitmap) + 1) // 2)
    if paper:
        canvas.centred(patch.width + 4, patch.height + 1).fill(paper)
    if look().ascii:
        for y, row in enumerate(bitmap):
            patch.put(0, y, row.replace(".", " "), f"{role} bold")
    else:
        put_pixels(patch, patch.width // 2, (len(bitmap) - 1) // 4, bitmap, {"#": role})
    return True
