"""The course of a match of Triominos, and what each player sees of it."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from regles.rules import Event, Events, Rules, check_dealt, credited, take, with_item, without
from regles.triominos import notation, turn
from regles.triominos.board import box
from regles.triominos.model import (
    DRAW_PENALTY,
    OPTIONS,
    Action,
    Blocked,
    Collected,
    Deal,
    Drew,
    Lay,
    Move,
    Options,
    Scored,
    State,
    TargetReached,
    View,
    hand_size,
    total,
)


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

    def deal(self, state: State, rng: Random, decks: Sequence[Sequence[Any]] = ()) -> Deal:
        tiles = list(box(state.options.highest))
        rng.shuffle(tiles)
        hands = tuple(take(tiles, hand_size(state.players)) for _ in range(state.players))
        return Deal(hands, tuple(tiles))

    def start(self, state: State, deal: Deal) -> State:
        state.check_between_rounds()
        check_dealt(deal.hands, deal.pile, [hand_size(state.players)] * state.players, box(state.options.highest))
        return State(
            options=state.options,
            scores=state.scores,
            round=state.round + 1,
            to_move=turn.opener(deal.hands),
            hands=tuple(tuple(sorted(hand)) for hand in deal.hands),
            pile=deal.pile,
        )

    def play(self, state: State, move: Move) -> tuple[State, Events]:
        seat = state.mover()
        events: list[Event] = list(turn.preview(self.view(state, seat), move))
        state = replace(state, history=(*state.history, (seat, move)))
        if move is Action.DRAW:
            tile = state.pile[0]
            hands = with_item(state.hands, seat, tuple(sorted((*state.hands[seat], tile))))
            state = replace(state, hands=hands, pile=state.pile[1:], draws=state.draws + 1, drawn=tile)
            return _scored(state, [Drew(seat, DRAW_PENALTY, tile)])

        state = replace(state, to_move=(seat + 1) % state.players, draws=0, drawn=None)
        if isinstance(move, Lay):
            hands = with_item(state.hands, seat, without(state.hands[seat], move.tile))
            state = replace(state, hands=hands, board=state.board.with_tile(move.cell, move.digits))
            if awards := _round_end(state, seat):
                state = replace(state, to_move=None)
                events += awards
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


def _round_end(state: State, seat: int) -> list[Event]:
    """The awards if the tile that `seat` just laid ends the round; else nothing."""
    totals = tuple(map(total, state.hands))
    events: list[Event] = []
    if not state.hands[seat]:
        winners = [seat]
    elif state.board.wanted().isdisjoint(tile for tiles in (*state.hands, state.pile) for tile in tiles):
        winners = [winner for winner, points in enumerate(totals) if points == min(totals)]
        events.append(Blocked(totals, tuple(sorted(state.pile))))
    else:
        return []
    return events + [
        Collected(winner, totals[payer] - totals[winner], payer, hand, totals[winner])
        for winner in winners
        for payer, hand in enumerate(state.hands)
        if payer not in winners
    ]


def _scored(state: State, events: list[Event]) -> tuple[State, Events]:
    scores, target = state.scores, state.options.target
    for event in events:
        if isinstance(event, Scored):
            scores = credited(scores, event.seat, event.points)
    last_round = state.last_round or max(scores) >= target
    if last_round and not state.last_round:
        events.append(TargetReached(scores.index(max(scores)), target))
    over = last_round and state.to_move is None
    return replace(state, scores=scores, last_round=last_round, over=over), tuple(events)


RULES = Triominos()
