"""A few words in large capitals."""

import unicodedata

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import look
from ecrans.drawing.quadrants import put_dots

# Five dots by seven, a row after another.
_LETTERS = {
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
_ABOVE = {"\u0301": "..##.", "\u0300": ".##..", "\u0302": ".###.", "\u0303": ".###.", "\u0308": ".#.#."}
_CEDILLA = "\u0327"
_SPELT = str.maketrans({"Œ": "OE", "Æ": "AE", "’": "'"})


def _bitmap(text: str) -> list[str]:
    """Empty if a character has no large form. Two rows above the letters and one below are for accents."""
    letters: list[list[str]] = []
    for character in unicodedata.normalize("NFD", text.upper().translate(_SPELT)):
        if character in _LETTERS:
            rows = _LETTERS[character].split()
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


def put_large(canvas: Canvas, text: str, role: str, paper: str | None) -> bool:
    """Centred, and as large as fits, on a clear patch of any `paper`. Returns whether it could be drawn."""
    if not (bitmap := _bitmap(text)):
        return False
    dots = 1 if look().ascii else 2  # to a cell, across and down
    across, down = canvas.width * dots // len(bitmap[0]), canvas.height * dots // len(bitmap)
    if not across or not down:
        return False
    down = min(down, max(across * 2 // 3, 1))
    across = min(across, 2 * down)
    rows = ["".join(dot * across for dot in row) for row in bitmap for _time in range(down)]
    left, top = (canvas.width * dots - len(rows[0])) // 2, (canvas.height * dots - len(rows)) // 2
    if paper:
        canvas.centred(len(rows[0]) // dots + 4, len(rows) // dots + 1).fill(paper)
    if look().ascii:
        for y, row in enumerate(rows, top):
            canvas.put(left, y, row.replace(".", " "), f"{role} bold")
    else:
        put_dots(canvas, left - left % 2, top - top % 2, rows, role)
    return True
