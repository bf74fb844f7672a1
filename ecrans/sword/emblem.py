"""Sword's picture on the home screen: a sword, with the suit of each part beside it."""

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import look
from ecrans.drawing.pixels import enlarged, put_pixels

_SWORD = (
    "...........ssi",
    "..........ssii",
    ".........ssii.",
    "........ssii..",
    ".......ssii...",
    "..bb..ssii....",
    "..bbbssii.....",
    "...bbsii......",
    "....bbi.......",
    "...hhbbb......",
    "..hhh.bbb.....",
    "bbhh...bb.....",
    "bb............",
)
_ROLES = {"s": "steel", "i": "iron", "b": "brass", "h": "hide"}
_OUTLINE = ("     ║             ", "o═♦♦═♣═♥♥══♠♠♠══>", "     ║             ")


def paint_emblem(canvas: Canvas) -> None:
    x, y = canvas.fill("felt").width // 2, canvas.height // 2
    if not look().filled:
        for row, line in enumerate(_OUTLINE, y - 1):
            canvas.put(x - 8, row, line, "white bold")
        return
    scale = 2 if canvas.height >= len(_SWORD) else 1
    put_pixels(canvas, x, y, enlarged(_SWORD, scale), _ROLES)
    for sign, right, down in (("♦", -9, 2), ("♣", -7, -1), ("♥", 4, 1), ("♠", 8, -1)):
        canvas.put(x + right * scale, y + down * scale, sign, "chalk")
