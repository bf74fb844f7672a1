"""The course of a match of Triominos, and what each player sees of it."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from regles.rules import Event, Events, Rules, check_dealt, credited, take, with_item, without
from regles.triominos import notation, turn
from regles.triominos.board import box
from regles.triominos.model import (
    Action,
    Blocked,
    Collected,
    Deal,
    Drew,
    Lay,
    Move,
    OwnHand,
    Scored,
    State,
    TargetReached,
    View,
    hand_size,
    total,
)
from regles.triominos.options import OPTIONS, BlockedAward, Options


class Triominos(Rules[Options, Deal, State, Move, View]):
    name = "triominos"
    seats = range(2, 7)
    options = OPTIONS

    legal = staticmethod(turn.legal)
    preview = staticmethod(turn.preview)
    read_options = staticmethod(notation.read_options)
    read_deal = staticmethod(notation.read_deal)
    write_deal = staticmethod(notation.write_deal)
    read_move = staticmethod(notation.read_move)

    def new(self, players: int, options: Options) -> State:
        return State(options=options, scores=(0,) * players)

    def hands_open(self, options: Options) -> bool:
        return options.open_hands

    def opens_by_lot(self, options: Options) -> bool:
        return options.scoring.opens_by_lot

    def is_last_round(self, state: State) -> bool:
        return state.last_round

    def deal(self, state: State, rng: Random, decks: Sequence[Sequence[Any]] = ()) -> Deal:
        tiles = list(box(state.options.highest))
        rng.shuffle(tiles)
        hands = tuple(take(tiles, hand_size(state.players)) for _ in range(state.players))
        return Deal(hands, tuple(tiles), rng.randrange(state.players) if state.options.scoring.opens_by_lot else None)

    def start(self, state: State, deal: Deal) -> State:
        state.check_between_rounds()
        check_dealt(deal.hands, deal.pile, [hand_size(state.players)] * state.players, box(state.options.highest))
        return State(
            options=state.options,
            scores=state.scores,
            round=state.round + 1,
            to_move=turn.opener(deal.hands) if deal.first is None else deal.first,
            hands=tuple(tuple(sorted(hand)) for hand in deal.hands),
            pile=deal.pile,
            last_round=state.round + 1 == state.options.rounds,
        )

    def play(self, state: State, move: Move) -> tuple[State, Events]:
        seat = state.mover()
        events: list[Event] = list(turn.preview(self.view(state, seat), move))
        state = replace(state, history=(*state.history, (seat, move)))
        if move is Action.DRAW:
            tile = state.pile[0]
            hands = with_item(state.hands, seat, tuple(sorted((*state.hands[seat], tile))))
            state = replace(state, hands=hands, pile=state.pile[1:], draws=state.draws + 1, drawn=tile)
            return _scored(state, [Drew(seat, state.options.scoring.draw, tile)])

        state = replace(state, to_move=(seat + 1) % state.players, draws=0, drawn=None)
        if isinstance(move, Lay):
            hands = with_item(state.hands, seat, without(state.hands[seat], move.tile))
            state = replace(state, hands=hands, board=state.board.with_tile(move.cell, move.digits))
            if not state.hands[seat]:
                state, events = replace(state, to_move=None), events + _gone_out(state, seat)
            elif state.board.wanted().isdisjoint(tile for tiles in (*state.hands, state.pile) for tile in tiles):
                state, events = replace(state, to_move=None), events + _blocked(state)
        return _scored(state, events)

    def view(self, state: State, seat: int | None, *, face_up: bool = False) -> View:
        # The hands are counted in front of everyone when a round ends.
        shown = face_up or state.options.open_hands or state.to_move is None
        return View(
            seat=seat,
            scores=state.scores,
            round=state.round,
            to_move=state.to_move,
            over=state.over,
            options=state.options,
            board=state.board,
            hands=tuple(hand if shown or holder == seat else None for holder, hand in enumerate(state.hands)),
            hand_sizes=tuple(map(len, state.hands)),
            pile_size=len(state.pile),
            draws=state.draws,
            drawn=state.drawn if shown or seat == state.to_move else None,
            last_round=state.last_round,
            history=state.history,
        )

    def secrets(self, view: View) -> int:
        return len(turn.unseen(view))


def _collected(state: State, seat: int, payers: Sequence[int], own_total: int = 0) -> list[Event]:
    return [
        Collected(seat, total(state.hands[each]) - own_total, each, state.hands[each], own_total) for each in payers
    ]


def _others(state: State, *seats: int) -> list[int]:
    return [other for other in range(state.players) if other not in seats]


def _gone_out(state: State, seat: int) -> list[Event]:
    return _collected(state, seat, _others(state, seat)) if state.options.scoring.collects_hands else []


def _blocked(state: State) -> list[Event]:
    totals, award = tuple(map(total, state.hands)), state.options.scoring.blocked
    lowest = [seat for seat, points in enumerate(totals) if points == min(totals)]
    events: list[Event] = [Blocked(totals, tuple(sorted(state.pile)))]
    for seat in lowest:
        if award is BlockedAward.DIFFERENCES:
            events += _collected(state, seat, _others(state, *lowest), totals[seat])
        elif award is BlockedAward.OTHERS_LESS_OWN:
            events += [*_collected(state, seat, _others(state, seat)), OwnHand(seat, -totals[seat], state.hands[seat])]
    return events


def _scored(state: State, events: list[Event]) -> tuple[State, Events]:
    scores, target = state.scores, state.options.target
    for event in events:
        if isinstance(event, Scored):
            scores = credited(scores, event.seat, event.points)
    last_round = state.last_round or (state.options.rounds is None and max(scores) >= target)
    if last_round and not state.last_round:
        events.append(TargetReached(scores.index(max(scores)), target))
    over = last_round and state.to_move is None
    return replace(state, scores=scores, last_round=last_round, over=over), tuple(events)


RULES = Triominos()
