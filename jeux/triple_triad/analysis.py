"""A match that is being played elsewhere, as far as it has been entered. Any entry can be changed afterwards."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from jeux.match import ANALYSIS, Dealt, Match, Played
from jeux.players import Player
from jeux.triple_triad.game import GAME
from jeux.triple_triad.origins import Origin, whereabouts
from regles.refusal import Refusal
from regles.rules import with_item
from regles.triple_triad.dealing import SLOTS, cards_won, swapped
from regles.triple_triad.model import CELLS, HAND, NO_ELEMENTS, SHOWN, UNSEEN, Card, Deal, Elements, Move, Slots, State
from regles.triple_triad.options import Options, Rule
from regles.triple_triad.rules import RULES

Hands = tuple[tuple[Card, ...], ...]
UNSEEN_HAND = (UNSEEN,) * HAND
_LAST_SLOTS = (HAND - 1, HAND - 1)  # a record with the Swap rule needs a swap, even before one is entered


def _shown(hand: Sequence[Card], given: Slots) -> Slots:
    return tuple(sorted(sorted(SLOTS, key=lambda slot: (slot not in given, hand[slot] is UNSEEN))[:SHOWN]))


class Analysis(Struct, frozen=True):
    options: Options
    first: int = 0
    hands: Hands = (UNSEEN_HAND, UNSEEN_HAND)  # of the first round, after any Swap
    swap: Slots | None = None
    elements: tuple[Elements, ...] = ()  # by round
    moves: tuple[Move, ...] = ()  # of every round
    position: int = 0  # how many of the moves are on the grid; the others have been stepped back over

    @classmethod
    def of(cls, match: Match, steps: int | None = None) -> "Analysis":
        """Standing after so many of the match's steps, or at its end."""
        deals = [step.state for step in match.steps if isinstance(step, Dealt)]
        moves = tuple(step.move for step in match.steps if isinstance(step, Played))
        position = sum(isinstance(step, Played) for step in match.steps[:steps])
        analysis = cls(
            match.options,
            deals[0].first,
            deals[0].hands,
            deals[0].swap,
            tuple(deal.elements for deal in deals),
            moves,
            position,
        )
        # A card that the first round never showed may have been named in a later one.
        for count, step in enumerate(match.steps, 1):
            if isinstance(step, Dealt):
                for origins, cards in zip(whereabouts(match.steps[:count]).hands, step.state.hands, strict=True):
                    for origin, card in zip(origins, cards, strict=True):
                        analysis = analysis.with_card(origin, card)
        return analysis

    # Entries

    def with_card(self, origin: Origin, card: Card) -> "Analysis":
        seat, slot = origin
        return replace(self, hands=with_item(self.hands, seat, with_item(self.hands[seat], slot, card)))

    def with_elements(self, round_number: int, elements: Elements) -> "Analysis":
        known = (*self.elements, *[NO_ELEMENTS] * (round_number - len(self.elements)))
        return replace(self, elements=with_item(known, round_number - 1, elements))

    def before_swap(self) -> "Analysis":
        return replace(self, hands=swapped(self.hands, self.swap), swap=None) if self.swap else self

    def with_swap(self, slots: Slots) -> "Analysis":
        """In place of any earlier one."""
        return replace(self, hands=swapped(self.before_swap().hands, slots), swap=slots)

    def with_move(self, move: Move) -> "Analysis":
        """It replaces the next of the moves that were stepped back over, and the rest can still be stepped through."""
        moves = (*self.moves[: self.position], move, *self.moves[self.position + 1 :])
        return replace(self, moves=moves, position=self.position + 1)

    def exchanged(self, seat: int, one: int, other: int) -> "Analysis":
        """Two cards of a first hand change places, and the first round's moves follow them."""

        def now(slot: int) -> int:
            return {one: other, other: one}.get(slot, slot)

        moves = tuple(
            Move(now(move.slot), move.cell) if index < len(CELLS) and (self.first + index) % 2 == seat else move
            for index, move in enumerate(self.moves)
        )
        hands = with_item(self.hands, seat, tuple(self.hands[seat][now(slot)] for slot in SLOTS))
        return replace(
            self, hands=hands, moves=moves, swap=self.swap and with_item(self.swap, seat, now(self.swap[seat]))
        )

    def with_options(self, options: Options) -> "Analysis":
        """If Order had been forgotten, the cards already played were the first of their hands."""
        analysis = replace(self, options=options)
        for index in range(min(self.position, len(CELLS))) if Rule.ORDER in options else ():
            analysis = analysis.exchanged((self.first + index) % 2, analysis.moves[index].slot, index // 2)
        return analysis

    def rematch(self) -> "Analysis":
        """The same rules and the same first hand."""
        return Analysis(self.options, hands=(self.before_swap().hands[0], UNSEEN_HAND))

    # The record

    def _deal(self, state: State, played: Sequence[Played] = ()) -> Deal:
        options, opening = self.options, state.round == 0
        hands = self.hands if opening else cards_won(state)
        swap = (self.swap or _LAST_SLOTS) if opening and Rule.SWAP in options else None
        elements = self.elements[state.round] if state.round < len(self.elements) else NO_ELEMENTS
        shown = tuple(_shown(hands[seat], swap[seat : seat + 1] if swap else ()) for seat in range(2))
        drawn = tuple(tuple(step.move.slot for step in played if step.seat == seat) for seat in range(2))
        return Deal(
            self.first,
            swapped(hands, swap) if swap else hands,
            elements if Rule.ELEMENTAL in options else None,
            swap,
            shown if Rule.THREE_OPEN in options else None,
            drawn if Rule.CHAOS in options else None,
        )

    def match(self, players: Sequence[Player]) -> Match:
        """Up to the position, or to the first move that a correction has made illegal.

        Under Chaos, the card that is played is the one that was drawn. Sudden Death is dealt at once.
        """
        match, moves = Match(GAME, players, self.options, seed=0), iter(self.moves[: self.position])
        match.notes = {ANALYSIS: True}
        while match.to_move is None and not match.over:
            before, start = match.state, len(match.steps)
            match.start_round(self._deal(before))
            with suppress(Refusal):
                while match.to_move is not None and (move := next(moves, None)):
                    match.play(move)
            played = [step for step in match.steps[start:] if isinstance(step, Played)]
            deal = self._deal(before, played)
            match.steps[start] = Dealt(match.steps[start].state, deal, {"deal": RULES.write_deal(deal)})
        return match
