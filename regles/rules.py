"""The one interface behind which every game stands."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct

from regles.field import Field, Json, fold
from regles.options import Option
from regles.refusal import Illegal, Invalid, Why


class Event(Struct, frozen=True):
    """Something that a move did, with the figures that say why."""

    def seen_by(self, seat: int | None) -> Self:
        """The event without what `seat` may not know while hands are hidden."""
        return self


Events = tuple[Event, ...]


class Position(Struct, frozen=True, kw_only=True):
    """What states and views have in common, all of it public."""

    scores: tuple[int, ...]
    round: int = 0  # 0 before the first deal
    to_move: int | None = None  # None between rounds
    over: bool = False
    resigned: int | None = None  # the seat that gave the match up

    @property
    def players(self) -> int:
        return len(self.scores)

    @property
    def winners(self) -> tuple[int, ...]:
        if self.resigned is not None:
            return tuple(seat for seat in range(self.players) if seat != self.resigned)
        best = max(self.scores)
        return tuple(seat for seat, score in enumerate(self.scores) if self.over and score == best)

    def mover(self) -> int:
        if self.to_move is None:
            raise Illegal(Why.MATCH_OVER if self.over else Why.ROUND_OVER)
        return self.to_move

    def check_between_rounds(self) -> None:
        if self.over:
            raise Illegal(Why.MATCH_OVER)
        if self.to_move is not None:
            raise Illegal(Why.ROUND_UNFINISHED)


class SeatView(Position, frozen=True, kw_only=True):
    """What one seat has seen. With `seat` None, what everyone has."""

    seat: int | None


OptionsT = TypeVar("OptionsT")
DealT = TypeVar("DealT")
StateT = TypeVar("StateT", bound=Position)
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT", bound=SeatView)


class Rules(ABC, Generic[OptionsT, DealT, StateT, MoveT, ViewT]):
    """A game's rules. States, views, moves and events are immutable, and `str(move)` is a move's notation."""

    name: str
    seats: range
    options: Mapping[str, Option]

    @abstractmethod
    def new(self, players: int, options: OptionsT) -> StateT:
        """The state before the first deal."""

    @abstractmethod
    def deal(self, state: StateT, rng: Random, decks: Sequence[Sequence[Any]] = ()) -> DealT:
        """All the chance of the next round. `decks` is for games where each player brings their own pieces."""

    @abstractmethod
    def start(self, state: StateT, deal: DealT) -> StateT:
        """Opens the next round, or refuses a deal that cannot follow this state."""

    @abstractmethod
    def play(self, state: StateT, move: MoveT) -> tuple[StateT, Events]:
        """The state after a move and what it did, or a refusal."""

    @abstractmethod
    def view(self, state: StateT, seat: int | None, *, face_up: bool = False) -> ViewT:
        """What `seat` has seen. `face_up` turns every hand over, but never the pile."""

    @abstractmethod
    def legal(self, view: ViewT) -> Sequence[MoveT]:
        """Each legal move once; none unless the view is the mover's."""

    def check_choice(self, view: ViewT) -> None:
        """Refuses unless the mover's view has all that it takes to choose a move."""
        view.mover()

    def whole(self, state: StateT) -> bool:
        """Whether the deal says all that is needed to play the round out. One typed from another table may not."""
        return True

    def opens_by_lot(self, options: OptionsT) -> bool:
        """Whether chance alone chooses who opens the match, and not what the players hold."""
        return True

    def is_last_round(self, state: StateT) -> bool:
        """In a game with a `rounds` option."""
        return False

    @abstractmethod
    def preview(self, view: ViewT, move: MoveT) -> Events:
        """What the move would do, as far as the mover can know; or the refusal that `play` would give."""

    @abstractmethod
    def secrets(self, view: ViewT) -> int:
        """How many things of this round the seat has yet to learn. It falls when something is revealed."""

    @abstractmethod
    def hands_open(self, options: OptionsT) -> bool:
        """Whether everyone sees every hand."""

    @abstractmethod
    def read_options(self, options: Field) -> OptionsT: ...

    def proposed_options(self, chosen: Json | None = None) -> OptionsT:
        """For a new match. `chosen` is written as in a record, and may lack the options that came since."""
        proposed = {name: option.proposed for name, option in self.options.items() if option.proposed is not None}
        given = {fold(name): value for name, value in (chosen or {}).items() if value is not None}
        return self.read_options(Field(proposed | given))

    def version(self, options: OptionsT) -> int:
        """The lowest version of the record that holds these options."""
        changed = (option for name, option in self.options.items() if getattr(options, name) != option.default)
        return max((option.since for option in changed), default=1)

    def write_options(self, options: OptionsT, *, every: bool = False) -> Json:
        """Those of the lowest version that holds them, unless `every` one is wanted."""
        written = (option for option in self.options.values() if every or option.since <= self.version(options))
        return {option.name: option.write(getattr(options, option.name)) for option in written}

    @abstractmethod
    def read_deal(self, state: StateT, deal: Field) -> DealT: ...

    @abstractmethod
    def write_deal(self, deal: DealT) -> Json: ...

    @abstractmethod
    def read_move(self, text: str) -> MoveT: ...


AnyRules = Rules[Any, Any, Any, Any, Any]
ItemT = TypeVar("ItemT")
PointsT = TypeVar("PointsT", int, float)


def with_item(items: tuple[ItemT, ...], index: int, item: ItemT) -> tuple[ItemT, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[ItemT, ...], item: ItemT) -> tuple[ItemT, ...]:
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def credited(scores: tuple[PointsT, ...], seat: int, points: PointsT) -> tuple[PointsT, ...]:
    return with_item(scores, seat, scores[seat] + points)


def take(pieces: list[ItemT], count: int) -> tuple[ItemT, ...]:
    """Removes `count` pieces from the end of a shuffled list."""
    return tuple(pieces.pop() for _ in range(count))


def check_dealt(
    hands: Sequence[Sequence[object]], pile: Sequence[object], sizes: Sequence[int], box: Iterable[object]
) -> None:
    """Refuses a deal unless the hands have these sizes and each piece of the box is there once."""
    if len(hands) != len(sizes):
        raise Invalid(Why.WRONG_COUNT, "deal.hands", count=len(hands), low=len(sizes))
    for seat, (hand, size) in enumerate(zip(hands, sizes, strict=True)):
        if len(hand) != size:
            raise Invalid(Why.WRONG_COUNT, f"deal.hands[{seat}]", count=len(hand), low=size)
    dealt = Counter(piece for pieces in (*hands, pile) for piece in pieces)
    for piece, count in dealt.items():
        if count > 1:
            raise Invalid(Why.TWICE, "deal", value=str(piece))
    for piece in box:
        if piece not in dealt:
            raise Invalid(Why.PIECE_MISSING, "deal", value=str(piece))
