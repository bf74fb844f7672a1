"""The course of a match of Sword, and what each player sees of it."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from regles.refusal import Illegal, Why
from regles.rules import Events, Rules, check_dealt, credited, take, with_item, without
from regles.sword import notation, turn
from regles.sword.model import (
    DECK,
    HAND,
    OPTIONS,
    PLAYERS,
    Card,
    Cards,
    Deal,
    Drew,
    Gave,
    Gold,
    Laid,
    Move,
    Options,
    Stalled,
    State,
    View,
)

_DECK_ORDER = {card: index for index, card in enumerate(DECK)}


def _in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_DECK_ORDER.__getitem__))


def _hand_sizes(first: int) -> list[int]:
    return [HAND + 1 if seat == first else HAND for seat in range(PLAYERS)]


class Sword(Rules[Options, Deal, State, Move, View]):
    name = "sword"
    seats = range(PLAYERS, PLAYERS + 1)
    options = OPTIONS

    legal = staticmethod(turn.legal)
    preview = staticmethod(turn.preview)
    read_options = staticmethod(notation.read_options)
    read_deal = staticmethod(notation.read_deal)
    write_deal = staticmethod(notation.write_deal)
    read_move = staticmethod(notation.read_move)

    def new(self, players: int, options: Options) -> State:
        return State(options=options, scores=(0,) * PLAYERS)

    def hands_open(self, options: Options) -> bool:
        return options.open_hands

    def is_last_round(self, state: State) -> bool:
        return state.round == state.options.rounds

    def deal(self, state: State, rng: Random, decks: Sequence[Sequence[Any]] = ()) -> Deal:
        first = (state.first + 1) % PLAYERS if state.round else rng.randrange(PLAYERS)
        cards = list(DECK)
        rng.shuffle(cards)
        hands = tuple(take(cards, size) for size in _hand_sizes(first))
        return Deal(first, hands, tuple(cards))

    def start(self, state: State, deal: Deal) -> State:
        state.check_between_rounds()
        if state.round and deal.first != (due := (state.first + 1) % PLAYERS):
            raise Illegal(Why.WRONG_OPENER, "deal.first", value=deal.first, seat=due)
        check_dealt(deal.hands, deal.pile, _hand_sizes(deal.first), DECK)
        return State(
            options=state.options,
            scores=state.scores,
            round=state.round + 1,
            to_move=deal.first,
            first=deal.first,
            hands=tuple(map(_in_order, deal.hands)),
            pile=deal.pile,
        )

    def play(self, state: State, move: Move) -> tuple[State, Events]:
        seat = state.mover()
        view = self.view(state, seat, face_up=True)
        events = tuple(
            Drew(seat, state.pile[0]) if isinstance(event, Drew) else event for event in turn.preview(view, move)
        )
        hands, swords, pile, scores = list(state.hands), state.swords, state.pile, state.scores
        if move.card:
            hands[seat] = without(hands[seat], move.card)
        round_ends = False
        for event in events:
            match event:
                case Laid(card=card):
                    swords = with_item(swords, seat, (*swords[seat], card))
                case Gave(to=holder, card=Card() as card):
                    hands[holder] = _in_order((*hands[holder], card))
                case Drew():
                    hands[seat], pile = _in_order((*hands[seat], pile[0])), pile[1:]
                case Gold():
                    scores = credited(scores, seat, event.coins)
                    round_ends = len(event.missing) == 1
                case Stalled():
                    round_ends = True
        still_to_give = isinstance(events[-1], Laid)
        return replace(
            state,
            scores=scores,
            to_move=None if round_ends else seat if still_to_give else turn.next_player(swords, seat),
            over=round_ends and self.is_last_round(state),
            swords=swords,
            hands=tuple(hands),
            pile=pile,
            may_lay=not still_to_give,
            idle=state.idle + 1 if turn.is_idle(view) and not isinstance(events[0], Laid) else 0,
            history=state.history + events,
        ), events

    def view(self, state: State, seat: int | None, *, face_up: bool = False) -> View:
        shown = face_up or state.options.open_hands
        return View(
            seat=seat,
            scores=state.scores,
            round=state.round,
            to_move=state.to_move,
            over=state.over,
            options=state.options,
            first=state.first,
            swords=state.swords,
            hands=tuple(hand if shown or holder == seat else None for holder, hand in enumerate(state.hands)),
            hand_sizes=tuple(map(len, state.hands)),
            pile_size=len(state.pile),
            may_lay=state.may_lay,
            idle=state.idle,
            history=state.history if shown else tuple(event.seen_by(seat) for event in state.history),
        )

    def secrets(self, view: View) -> int:
        in_sight = {card for cards in (*view.swords, *view.hands) for card in cards or ()}
        given = {event.card for event in view.history if isinstance(event, Gave)}
        return len(set(DECK) - in_sight - given)


RULES = Sword()
