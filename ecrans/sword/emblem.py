"""Sword's picture on the home screen: a sword lying on the cloth."""

from ecrans.paint.canvas import Canvas
from ecrans.paint.look import look

# Each part from the left: its columns, its rows, its paper, its suits and their pen.
_PARTS = (
    (5, 1, "hide", "♦ ♦", "red bold"),
    (3, 5, "brass", "♣", "ink bold"),
    (4, 3, "iron", "♥", "red bold"),
    (8, 1, "steel", "♠ ♠ ♠", "ink bold"),
)


def paint_emblem(canvas: Canvas) -> None:
    scale = 2 if canvas.width >= 44 else 1
    stage = canvas.fill("felt").centred(21 * scale, 5 if scale == 1 else 11)
    x, middle = 0, stage.height // 2
    for columns, rows, paper, suits, pen in _PARTS:
        height = rows if scale == 1 else 2 * rows + 1
        part = stage.area(x, middle - height // 2, columns * scale, height).fill(paper)
        for y in {1: (0,), 3: (0, 2), 5: (1, 3), 7: (2, 4), 11: (2, 8)}[height] if len(suits) == 1 else (height // 2,):
            part.write(part.width // 2, y, suits.replace(" ", " " * (2 * scale - 1)), pen, align="centre")
        x += part.width
    stage.put(x, middle, "▶" if scale == 1 or not look().filled else "█▶", "steel")
