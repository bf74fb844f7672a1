"""A draft: two players pick their hands in turn from a common spread, and how the computer picks."""

from collections.abc import Collection, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from jeux.players import Level
from jeux.triple_triad.cards.balanced_hands import Dealer, strength
from jeux.triple_triad.cards.decks import Limit, broken_limit, stars_of
from regles.refusal import Illegal
from regles.triple_triad.model import HAND, Card, Element
from regles.triple_triad.options import Options

# Each is in the spread twice. Whichever five cards one player takes, the other seven hold a hand within the limits.
_STARS = (5, 4, 3, 3, 2, 2)
_EASY_SEES, _EXPERT_TRIES = 2, 3  # cards, at each pick


class Draft(Struct, frozen=True):
    """A place is the index of a card in the spread."""

    options: Options
    spread: tuple[Card, ...]
    first: int
    seed: int  # of the computer's picks
    picks: tuple[int, ...] = ()  # places, in the order of picking

    def seat_of(self, turn: int) -> int:
        """One pick, then two each, so that picking first is no gain."""
        return (self.first + (turn + 1) // 2) % 2

    @property
    def to_pick(self) -> int | None:
        return self.seat_of(len(self.picks)) if len(self.picks) < 2 * HAND else None

    def hand(self, seat: int) -> list[Card]:
        return [self.spread[place] for turn, place in enumerate(self.picks) if self.seat_of(turn) == seat]

    def holder(self, place: int) -> int | None:
        return self.seat_of(self.picks.index(place)) if place in self.picks else None

    def limit(self, place: int) -> Limit | None:
        """The limit that the next pick would break by taking this card."""
        return Limit.FULL if self.to_pick is None else broken_limit(self.hand(self.to_pick), self.spread[place])

    def legal(self) -> list[int]:
        return [place for place in range(len(self.spread)) if place not in self.picks and not self.limit(place)]

    def pick(self, place: int) -> "Draft":
        if limit := Limit.DIFFERENT if place in self.picks else self.limit(place):
            raise Illegal(limit)
        return replace(self, picks=(*self.picks, place))

    def undone(self, people: Collection[int]) -> "Draft | None":
        """As it was before the latest pick of one of these seats, if they have made any."""
        turns = [turn for turn in range(len(self.picks)) if self.seat_of(turn) in people]
        return replace(self, picks=self.picks[: turns[-1]]) if turns else None


def open_draft(options: Options, rng: Random, cells: Collection[Element | None] = ()) -> Draft:
    """The spread is two matched halves that suit the rules, the rarest cards first."""
    one, other = Dealer(options, rng, cells).pair(_STARS)
    spread = sorted((*one, *other), key=lambda card: -stars_of(card))
    return Draft(options, tuple(spread), rng.randrange(2), rng.getrandbits(32))


def _by_appeal(draft: Draft, places: Sequence[int]) -> list[int]:
    """The card that makes the picker's hand strongest comes first."""
    hand = draft.hand(draft.seat_of(len(draft.picks)))
    return sorted(places, key=lambda place: -strength([*hand, draft.spread[place]], draft.options))


def _looking_ahead(draft: Draft) -> int:
    """The pick that ends with the best lead in strength, when both players keep to their likeliest picks."""
    leads: dict[tuple[int | None, ...], float] = {}

    def lead(now: Draft) -> float:
        """That of seat 0."""
        if (key := tuple(map(now.holder, range(len(now.spread))))) not in leads:
            if now.to_pick is None:
                leads[key] = strength(now.hand(0), now.options) - strength(now.hand(1), now.options)
            else:
                replies = _by_appeal(now, now.legal())[:_EXPERT_TRIES]
                leads[key] = (min if now.to_pick else max)(lead(now.pick(place)) for place in replies)
        return leads[key]

    places = _by_appeal(draft, draft.legal())[: 2 * _EXPERT_TRIES]
    return (min if draft.to_pick else max)(places, key=lambda place: lead(draft.pick(place)))


def computer_pick(draft: Draft, level: Level) -> int:
    """Easy takes the better of two cards, normal the best for its hand, and the expert thinks of both hands."""
    if level is Level.EXPERT:
        return _looking_ahead(draft)
    places = draft.legal()
    if level is Level.EASY:
        places = Random(f"{draft.seed}/{draft.picks}").sample(places, min(_EASY_SEES, len(places)))
    return _by_appeal(draft, places)[0]


def after_computers(draft: Draft, levels: Sequence[Level | None]) -> Draft:
    """Once a person is to pick, or the hands are full. `levels` is by seat, with None for a person."""
    while draft.to_pick is not None and (level := levels[draft.to_pick]):
        draft = draft.pick(computer_pick(draft, level))
    return draft
