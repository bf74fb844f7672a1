"""Cards, the sword, and what a match of Sword is made of."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from regles.options import Option, by_name
from regles.rules import Event, Events, Position, SeatView

PLAYERS = 3
HAND = 5
IDLE_TURNS = 9
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


class Suit(StrEnum):
    """In the order in which a sword needs them."""

    DIAMONDS = "D"
    CLUBS = "C"
    HEARTS = "H"
    SPADES = "S"


class Part(StrEnum):
    GRIP = auto()  # la fusée
    GUARD = auto()
    FORTE = auto()
    FOIBLE = auto()
    POINT = auto()


SUIT_OF = {
    Part.GRIP: Suit.DIAMONDS,
    Part.GUARD: Suit.CLUBS,
    Part.FORTE: Suit.HEARTS,
    Part.FOIBLE: Suit.SPADES,
    Part.POINT: Suit.SPADES,
}
# The part that each of a sword's nine cards belongs to.
SWORD = (Part.GRIP, Part.GRIP, Part.GUARD, Part.GUARD, Part.FORTE, Part.FORTE, Part.FOIBLE, Part.FOIBLE, Part.POINT)


class Card(NamedTuple):
    rank: str
    suit: Suit

    def __str__(self) -> str:
        return self.rank + self.suit


Cards = tuple[Card, ...]
DECK: Cards = tuple(Card(rank, suit) for suit in Suit for rank in RANKS)


def next_suit(sword: Cards) -> Suit | None:
    return SUIT_OF[SWORD[len(sword)]] if len(sword) < len(SWORD) else None


def missing(sword: Cards) -> int:
    return len(SWORD) - len(sword)


def kept_suits(sword: Cards) -> dict[Suit, Part]:
    """The suits that this sword's owner may no longer give, and the finished part that forbids each."""
    return {SUIT_OF[part]: part for part in (Part.GRIP, Part.GUARD) if part not in SWORD[len(sword) :]}


OPTIONS = by_name(Option("rounds", range(1, 31), default=3), Option.flag("open_hands"))


class Options(Struct, frozen=True):
    rounds: int = OPTIONS["rounds"].default
    open_hands: bool = OPTIONS["open_hands"].default


class Deal(Struct, frozen=True):
    first: int
    hands: tuple[Cards, ...]
    pile: Cards  # top first


class Verb(StrEnum):
    LAY = auto()
    GIVE = auto()
    PASS = auto()


class Move(NamedTuple):
    verb: Verb
    card: Card | None = None

    def __str__(self) -> str:
        return f"{self.verb} {self.card}" if self.card else str(self.verb)


class State(Position, frozen=True, kw_only=True):
    options: Options
    first: int = 0
    swords: tuple[Cards, ...] = ((),) * PLAYERS
    hands: tuple[Cards, ...] = ((),) * PLAYERS  # each in the order of `DECK`
    pile: Cards = ()
    may_lay: bool = False  # False once the mover has laid, and in the opener's first turn
    idle: int = 0  # turns in a row with no lay and no draw
    history: Events = ()  # of this round


class View(SeatView, frozen=True, kw_only=True):
    options: Options
    first: int
    swords: tuple[Cards, ...]
    hands: tuple[Cards | None, ...]  # None when hidden
    hand_sizes: tuple[int, ...]
    pile_size: int
    may_lay: bool
    idle: int
    history: Events  # of this round, as this seat saw it


class Laid(Event, frozen=True):
    seat: int
    card: Card
    place: int  # its index in `SWORD`


class Gave(Event, frozen=True):
    seat: int
    to: int
    card: Card | None

    def seen_by(self, seat: int | None) -> Self:
        return self if seat in (self.seat, self.to) else replace(self, card=None)


class Passed(Event, frozen=True):
    seat: int


class Drew(Event, frozen=True):
    seat: int
    card: Card | None

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, card=None)


class Gold(Event, frozen=True):
    """A finished sword, and the cards missing from each one still in play."""

    seat: int
    missing: tuple[tuple[int, int], ...]  # (seat, cards)

    @property
    def coins(self) -> int:
        return sum(cards for _, cards in self.missing)


class Stalled(Event, frozen=True):
    """The round ends because nothing moves any more."""

    turns: int


class Foul(Enum):
    NOT_A_CARD = auto()
    NOT_IN_HAND = auto()
    MUST_LAY = auto()
    NO_LAY_TO_OPEN = auto()
    ONE_LAY_A_TURN = auto()
    WRONG_SUIT = auto()
    SUIT_KEPT = auto()
    MUST_GIVE = auto()
