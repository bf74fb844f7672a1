"""Cards side by side, drawn as at the table."""

from collections.abc import Sequence

from ecrans.drawing.canvas import DASHED, HEAVY, Canvas, Painter
from ecrans.i18n import _
from ecrans.triple_triad.card import HEIGHT, WIDTH, Face, card_picture, face_of
from ecrans.widgets.picture import Picture
from jeux.profiles.model import Profile
from jeux.triple_triad.cards.catalogue import catalogue
from jeux.triple_triad.collection.owning import owns
from regles.triple_triad.model import HAND

_SIZES = ((29, 18), (25, 14), (21, 13), (19, 10), (17, 9), (15, 9), (WIDTH, HEIGHT))


def largest_card(columns: int, rows: int) -> tuple[int, int]:
    return next((size for size in _SIZES if size[0] <= columns and size[1] <= rows), _SIZES[-1])


class Spread(Picture):
    """A row of cards under a list, which keeps most of the window."""

    def __init__(self, painter: Painter, id: str | None = None, caption: int = 0) -> None:
        super().__init__(painter, id=id, rows=lambda _columns: caption + self._card_rows())

    def _card_rows(self) -> int:
        columns, rows = self.app.size
        return largest_card(columns // HAND - 1, (rows - 4) // 3)[1]


def face_named(card: str, owner: int = 0) -> Face:
    """A card that this release does not know shows its back."""
    return face_of(catalogue()[card].card if card in catalogue() else None, owner)


def deck_faces(profile: Profile, cards: Sequence[str], seat: int = 0) -> list[Face]:
    return [
        face_named(card, seat) if owns(profile, card) else face_named(card, 1 - seat)._replace(note=_("Lost"))
        for card in cards
    ]


def paint_spread(canvas: Canvas, faces: Sequence[Face], places: int = HAND, cursor: int | None = None) -> None:
    """The places beyond the faces are empty. A place's target is its index."""
    columns, rows = largest_card((canvas.width + 1) // places - 1, canvas.height)
    row = canvas.centred(places * (columns + 1) - 1, rows)
    for index in range(places):
        place = row.area(index * (columns + 1), 0, columns)
        if index < len(faces):
            place.blit(0, 0, card_picture(faces[index]._replace(cursor=index == cursor), columns, rows))
        else:
            place.frame(*((HEAVY, "accent") if index == cursor else (DASHED, "line")))
        place.clickable(index)
