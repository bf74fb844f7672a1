"""The end of a match of Sword: a whole sword, the winner's coins counted out, and a shower of gold."""

from math import ceil

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import look
from ecrans.drawing.pixels import enlarged, put_pixels
from ecrans.game_api.celebration import Celebration
from regles.sword.model import View

_SWORD = (
    "............bb..........................................",
    "............bb..........................................",
    ".bb.........bbssssssssssssssssssssssssssssssssssssssss..",
    "bbbbhhllhhllbbssssssssssssssssssssssssssssssssssssssssss",
    "zzzzhhllhhllzziiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii",
    ".zz.........zziiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii..",
    "............zz..........................................",
    "............zz..........................................",
)
_OUTLINE = ("     ║                   ", "o═♦♦═♣═♥♥══♠♠♠══════════>", "     ║                   ")
_COIN = (".gg.", "gwgz", "gggz", ".zz.")
_TUMBLING = (_COIN, (".gg.", ".gz.", ".gz.", ".zz."), _COIN, ("....", "gwgg", "zzzz", "...."))
_ROLES = {"s": "steel", "i": "iron", "b": "brass", "z": "bronze", "h": "hide", "l": "leather"}
_GOLD = {"g": "gold", "w": "white", "z": "bronze"}


def _paint_coins(canvas: Canvas, coins: int, shown: int) -> None:
    """Large if all of them fit so, else small; the rest are left to the score."""
    large = look().filled and coins <= canvas.width // 5 * ((canvas.height + 1) // 3)
    columns, rows = (5, 3) if large else (2, 1)
    across = canvas.width // columns
    for coin in range(shown):
        line, place = divmod(coin, across)
        x = (canvas.width - columns * min(across, coins - line * across)) // 2 + columns * place
        if large:
            put_pixels(canvas, x + 2, rows * line, _COIN, _GOLD)
        else:
            canvas.put(x, line, "●", "gold")


class SwordCelebration(Celebration):
    def paint_trophy(self, canvas: Canvas, view: View, progress: float) -> None:
        scale = 2 if canvas.height >= 14 and canvas.width >= 2 * len(_SWORD[0]) else 1
        stage, coins = canvas.centred(canvas.width, 7 * scale + 1), max(view.scores)
        stage.centred(scale * len(_SWORD[0]) + 2, stage.height).fill("tray")
        if look().filled:
            put_pixels(stage, stage.width // 2, 2 * scale - 1, enlarged(_SWORD, scale), _ROLES)
        else:
            for row, line in enumerate(_OUTLINE, 2 * scale - 1):
                stage.write(stage.width // 2, row, line, "white bold", align="centre")
        _paint_coins(stage.area(0, 4 * scale + 1), coins, ceil(coins * progress))

    def paint_piece(self, canvas: Canvas, kind: int, turn: int) -> None:
        if look().filled and kind % 3 == 0:
            put_pixels(canvas, 2, 0, _TUMBLING[turn % 4], _GOLD)
        else:
            canvas.put(0, 0, "●•"[turn % 2], "gold")


CELEBRATION = SwordCelebration()
