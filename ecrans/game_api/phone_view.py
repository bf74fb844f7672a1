"""What a game shows on a phone: pictures, and the moves that a tap can make. The page knows nothing else of it."""

from abc import ABC, abstractmethod
from typing import Any, Generic

from msgspec import Struct

from ecrans.drawing.palette import ROLES
from ecrans.drawing.text import width
from jeux.snapshot import Snapshot
from regles.rules import MoveT, ViewT

Shape = tuple[Any, ...]  # an SVG element: its tag, its attributes, then its children, which are shapes or text
Box = tuple[float, float, float, float]  # x, y, width and height, in a drawing's own units
_LETTER = 0.6  # the usual width of a bold letter, to its size


def shape(tag: str, *children: Shape | str, **attributes: object) -> Shape:
    """`font_size` is written `font-size`, and `class_` is `class`."""
    values = ((name, round(value, 2) if isinstance(value, float) else value) for name, value in attributes.items())
    return tag, {name.rstrip("_").replace("_", "-"): value for name, value in values if value is not None}, *children


def colour(role: str) -> str:
    """As in the terminal's dark theme."""
    return ROLES[role][0]


def label(text: str, x: float, y: float, size: float, role: str, room: float | None = None) -> Shape:
    """Centred on a point. With `room`, a long text is made smaller, and then squeezed into that width."""
    natural = _LETTER * size * width(text)
    if room is None or natural <= room:
        return shape("text", text, x=x, y=y, font_size=size, fill=colour(role))
    squeezed = {"textLength": room, "lengthAdjust": "spacingAndGlyphs"}
    return shape("text", text, x=x, y=y, font_size=size * max(room / natural, 0.75), fill=colour(role), **squeezed)


def sign(path: str, x: float, y: float, size: float, role: str, **attributes: object) -> Shape:
    """A path that was drawn in a square of 24, centred on a point."""
    transform = f"translate({x - size / 2:g} {y - size / 2:g}) scale({size / 24:.3g})"
    return shape("path", d=path, transform=transform, fill=colour(role), **attributes)


def moved(x: float, y: float, *shapes: Shape, scale: float = 1, motion: str | None = None) -> Shape:
    """`motion` is how the shapes come in after a move: "fresh" or "flipped"."""
    inside = (shape("g", *shapes, class_=motion),) if motion else shapes
    return shape("g", *inside, transform=f"translate({x:g} {y:g}) scale({scale:g})")


class Drawing(Struct, frozen=True):
    box: Box
    shapes: list[Shape]


Row = str | tuple[str, str] | list[Drawing]  # of a sheet: a heading, a label with its figure, or pieces


class Piece(Struct, frozen=True):
    """A card, a tile or a stack in the hand. The first tap of a move is on one."""

    key: str
    label: str  # for a screen reader
    faces: list[Drawing]  # a tap on the chosen piece shows the next, as when a tile is turned
    text: str = ""  # said when it is tapped
    playable: bool = False  # if not, `text` says why


class Place(Struct, frozen=True):
    """Somewhere on the board that the second tap may be on."""

    key: str
    label: str
    outline: Shape  # with no colours: the page lights it
    centre: tuple[float, float]


class Choice(Struct, frozen=True):
    """A legal move with a piece: on a place, or else by a button."""

    move: str
    piece: str
    text: str  # what it would do, and why
    place: str = ""
    button: str = ""
    badge: list[Shape] = []  # drawn on the place while the piece is chosen
    preview: list[Shape] = []  # drawn over the board while the place is pressed, or if it is the only one
    notable: bool = False  # its text is listed as soon as the piece is chosen


class Button(Struct, frozen=True):
    """A move that needs no piece, such as a draw."""

    move: str
    label: str
    question: str = ""  # asked first


class Scene(Struct, frozen=True, kw_only=True):
    board: Drawing
    hand: list[Piece] = []
    status: str = ""  # the round, the rules, the pile
    notes: list[str] = []  # by seat, beside the score
    coins: bool = False  # the scores are gold
    instruction: str = ""  # the rest is for the player to move
    detail: str = ""
    chosen: str = ""  # the piece that starts out chosen, when there is no other
    places: list[Place] = []
    choices: list[Choice] = []
    buttons: list[Button] = []
    has_buttons: bool = False  # their row is always kept, so that the board does not move under a finger
    tries: bool = False  # by eye: there are no choices, and any playable piece may be tried on any place
    tap_size: float = 0  # for a board that pans: the width of a place, which must stay wide enough for a finger


class PhoneView(ABC, Generic[ViewT, MoveT]):
    @abstractmethod
    def scene(self, snapshot: Snapshot[ViewT], *, by_eye: bool) -> Scene:
        """From that seat's snapshot alone. By eye, nothing in it may depend on what fits."""

    def sheets(self, snapshot: Snapshot[ViewT]) -> dict[str, str]:
        """The titles of the game's own sheets, by their names."""
        return {}

    def sheet(self, snapshot: Snapshot[ViewT], name: str) -> list[Row]:
        return []

    def tried(self, snapshot: Snapshot[ViewT], move: MoveT) -> MoveT:
        """By eye, the move that is meant by "PIECE PLACE", the two keys read as a move."""
        return move

    def refused(self, snapshot: Snapshot[ViewT], move: MoveT) -> list[Shape]:
        """Drawn over the board, to show what is wrong with a try."""
        return []

    @abstractmethod
    def taps(self, move: MoveT) -> tuple[str, str]:
        """The keys of the piece and the place of a legal move, for a hint. Either may be empty."""
