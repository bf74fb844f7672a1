"""Triple Triad's picture on the home screen."""

from ecrans.drawing.canvas import Canvas
from ecrans.triple_triad.card import Face, card_picture


def paint_emblem(canvas: Canvas) -> None:
    size = (
        (21, 13)
        if canvas.width >= 44 and canvas.height >= 13
        else (15, 8)
        if canvas.width >= 32 and canvas.height >= 10
        else (11, 5)
    )
    stage = canvas.fill("panel").centred(2 * size[0] + 1, size[1])
    for owner, ranks in enumerate(((9, 8, 2, 6), (10, 5, 7, 3))):
        face = Face(owner, ranks, ranks, stars=4 + owner, lit=(1 + 2 * owner,))
        stage.blit(owner * (size[0] + 1), 0, card_picture(face, *size))
