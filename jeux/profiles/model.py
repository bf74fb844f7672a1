"""What a profile holds."""

from collections.abc import Mapping
from datetime import date
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from jeux.players import Colour, Emblem
from regles.field import Json

GUESTS = "guests"  # the id under which guests keep their decks
MOST_DECKS = 99
RECEIPTS_KEPT = 30


class Fault(Enum):
    NAME_TAKEN = auto()
    PROFILE_GONE = auto()
    PROFILE_DAMAGED = auto()
    NO_PREVIOUS_COPY = auto()
    ALREADY_RECOVERED = auto()
    TOO_FEW_CARDS = auto()
    DECK_NAME_TAKEN = auto()
    DECK_GONE = auto()
    TOO_MANY_DECKS = auto()
    PICK_OUTDATED = auto()
    STAKE_UNFINISHED = auto()
    CARDS_GONE = auto()
    PICK_WAITING = auto()
    BOTH_HAVE_CARDS = auto()
    PACK_TAKEN = auto()
    NOT_A_DATE = auto()


class Outcome(StrEnum):
    WON = auto()
    DRAWN = auto()
    LOST = auto()


SUMMIT = "-summit"  # ends the key of the last opponent of a tour's summit


class Tally(NamedTuple):
    won: int = 0
    drawn: int = 0
    lost: int = 0

    def plus(self, outcome: Outcome) -> "Tally":
        return Tally(*(count + 1 if each is outcome else count for count, each in zip(self, Outcome, strict=True)))


Results = dict[str, Tally]  # by game


class Opponent(Struct, frozen=True):
    name: str  # when last met
    results: Results


class Rivalry(Struct, frozen=True):
    """How things stand with one opponent of a tour."""

    tally: Tally = Tally()
    holds: tuple[str, ...] = ()  # the cards that it has won from the profile, and not yet lost back


class Deck(Struct, frozen=True):
    name: str
    cards: tuple[str, ...] = ()  # in playing order; a card that was lost stays, so that the deck can say so


class Receipt(Struct, frozen=True):
    """What one match, or one exchange of cards, did to a profile."""

    match: str
    outcome: Outcome | None  # None for an exchange
    won: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    spared: tuple[str, ...] = ()  # at stake, but needed to field a deck
    gone: tuple[str, ...] = ()  # at stake, but already lost in another match
    owed_by: str | None = None  # the deleted profile that `won` came from, and that gives them up if it comes back
    back: tuple[str, ...] = ()  # that an opponent of a tour had taken, and has returned


class Claim(Struct, frozen=True):
    """Cards that a winner has yet to pick."""

    match: str
    loser: str | None  # a profile's id; None for the computer
    name: str
    cards: tuple[str, ...]
    count: int
    rival: str | None = None  # the loser's key, in a tour


class Profile(Struct, frozen=True):
    id: str
    name: str
    cards: dict[str, int] = field(default_factory=dict)  # empty until a starting pack is chosen
    decks: tuple[Deck, ...] = ()
    results: Results = field(default_factory=dict)
    opponents: dict[str, Opponent] = field(default_factory=dict)  # by "profile:ID", "guest:NAME" or "computer:LEVEL"
    counted: tuple[str, ...] = ()  # the key of every match and exchange that has counted
    receipts: tuple[Receipt, ...] = ()  # of the latest matches, the oldest first
    claims: tuple[Claim, ...] = ()
    tour: dict[str, Rivalry] = field(default_factory=dict)  # by the opponent's key
    colour: Colour | None = None  # None in a file of an earlier version, until the roster gives it one
    emblem: Emblem | None = None
    by_eye: bool = False
    large_print: bool = False
    cups: tuple[str, ...] = ()  # the ids of the games nights won
    merged: tuple[str, ...] = ()  # the ids of the profiles that turned out to be this person
    puzzles: dict[str, tuple[date, ...]] = field(default_factory=dict)  # by game, the days whose puzzle was solved
    extra: Json = field(default_factory=dict)  # other people's fields in the file

    @property
    def guest(self) -> bool:
        return self.id == GUESTS

    @property
    def trophies(self) -> list[str]:
        """The tours, by their card sets, whose summit has been won."""
        won = (key for key, rivalry in self.tour.items() if rivalry.tally.won)
        return [key.removesuffix(SUMMIT) for key in won if key.endswith(SUMMIT)]

    @property
    def cards_to_pick(self) -> int:
        return sum(min(claim.count, len(claim.cards)) for claim in self.claims)

    def receipt(self, match: str) -> Receipt | None:
        return next((receipt for receipt in self.receipts if receipt.match == match), None)

    def with_receipt(self, receipt: Receipt) -> "Profile":
        """It comes last, in place of any earlier one for the same match."""
        others = (other for other in self.receipts if other.match != receipt.match)
        return replace(self, receipts=(*others, receipt)[-RECEIPTS_KEPT:])

    def claim(self, match: str) -> Claim | None:
        return next((claim for claim in self.claims if claim.match == match), None)


Profiles = Mapping[str, Profile]  # by id
NO_GUEST_DECKS = Profile(GUESTS, GUESTS)
