"""All that a Triple Triad card shows, whatever its size."""

from typing import NamedTuple

from ecrans.i18n import signed
from ecrans.triple_triad.figures import figure_of
from ecrans.triple_triad.names import own_name
from ecrans.triple_triad.signs import Badge, badge_of
from regles.triple_triad.captures import effective
from regles.triple_triad.model import Card, Element


class Face(NamedTuple):
    """In the player's language. With no ranks, the card's back."""

    owner: int
    printed: tuple[int, ...] = ()
    ranks: tuple[int, ...] = ()  # effective
    name: str = ""
    stars: int = 0
    kinds: tuple[Badge, ...] = ()  # its element and its type
    shift: int = 0
    ground: Badge | None = None  # the element of the cell under it
    figure: str = "gem"
    label: str = ""  # the name of its cell, or its number in a hand
    lit: tuple[int, ...] = ()  # the sides whose effective ranks decide a capture
    matched: tuple[int, ...] = ()  # the sides whose printed ranks fire Same or Plus
    note: str = ""
    marks: str = ""
    cursor: bool = False
    in_hand: bool = False

    @property
    def modifier(self) -> str:
        return signed(self.shift) if self.shift else ""

    def rank(self, side: int) -> int:
        """The one number on that side."""
        return (self.printed if side in self.matched else self.ranks)[side]

    def light(self, side: int) -> str | None:
        """The paper of a rank that is lit."""
        return "chosen" if side in self.matched else "mark" if side in self.lit else None


def face_of(card: Card | None, owner: int, shift: int = 0, ground: Element | None = None) -> Face:
    if card is None:
        return Face(owner)
    kinds = tuple(badge_of(kind) for kind in (card.element, card.type) if kind)
    under = badge_of(ground) if ground else None
    return Face(
        owner, card.ranks, effective(card, shift), own_name(card), card.stars or 0, kinds, shift, under, figure_of(card)
    )
