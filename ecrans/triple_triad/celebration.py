"""The end of a match of Triple Triad: the cards of the grid turn over to the winner, under a shower of stars."""

from math import ceil

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.look import look
from ecrans.game_api.celebration import Celebration, is_draw
from ecrans.triple_triad.card import HEIGHT, WIDTH, Face, card_picture, face_of
from regles.triple_triad.model import View

_SIZES = ((25, 14), (21, 13), (17, 9))
_MOST = 5


class TripleTriadCelebration(Celebration):
    def paint_trophy(self, canvas: Canvas, view: View, progress: float) -> None:
        fitting = (size for size in _SIZES if canvas.width > _MOST * (size[0] + 1) and canvas.height > size[1])
        columns, rows = next(fitting, (WIDTH, HEIGHT))
        held = [[each for each in view.board if each and each.owner == seat] for seat in view.winners]
        best = [sorted(cards, key=lambda each: -sum(each.card.ranks)) for cards in held]
        shown = [each for cards in best for each in cards[: 2 if is_draw(view) else _MOST]]
        stage = canvas.centred(len(shown) * (columns + 1) - 1, rows)
        for index, (card, owner) in enumerate(shown):
            face = face_of(card, owner) if index < ceil(len(shown) * progress) else Face(1 - owner)
            stage.blit(index * (columns + 1), 0, card_picture(face, columns, rows))

    def paint_piece(self, canvas: Canvas, kind: int, turn: int) -> None:
        if look().filled and kind % 3 == 0:
            owner, edge_on = turn // 3 % 2, turn % 3 == 2
            canvas.area(int(edge_on), 0, 1 if edge_on else 3, 2).fill(f"card{owner}", "░", f"edge{owner}")
        else:
            canvas.put(0, 0, "★★•"[turn % 3], "gold")


CELEBRATION = TripleTriadCelebration()
