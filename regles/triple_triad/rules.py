"""The course of a round of Triple Triad, and what each player sees of it."""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec.structs import replace

from regles.refusal import Illegal
from regles.rules import Events, Rules, with_item
from regles.triple_triad import dealing, notation
from regles.triple_triad.captures import place
from regles.triple_triad.model import CELLS, HAND, UNSEEN, Card, Deal, Foul, Move, RoundEnded, State, View
from regles.triple_triad.options import OPTIONS, Options, Rule


class TripleTriad(Rules[Options, Deal, State, Move, View]):
    name = "triple-triad"
    seats = range(2, 3)
    options = OPTIONS

    start = staticmethod(dealing.start)
    read_options = staticmethod(notation.read_options)
    read_deal = staticmethod(notation.read_deal)
    write_deal = staticmethod(notation.write_deal)
    read_move = staticmethod(notation.read_move)

    def new(self, players: int, options: Options) -> State:
        return State(options=options, scores=(HAND, HAND))

    def deal(self, state: State, rng: Random, decks: Sequence[Sequence[Card]] = ()) -> Deal:
        return dealing.deal(state, rng, decks)

    def hands_open(self, options: Options) -> bool:
        return Rule.OPEN in options

    def play(self, state: State, move: Move) -> tuple[State, Events]:
        seat = state.mover()
        after, events = _after(self.view(state, seat), move)
        hands = with_item(state.hands, seat, with_item(state.hands[seat], move.slot, None))
        return replace(
            state, board=after.board, hands=hands, scores=after.scores, to_move=after.to_move, over=after.over
        ), events

    def view(self, state: State, seat: int | None, *, face_up: bool = False) -> View:
        held = tuple(tuple(slot for slot, card in enumerate(hand) if card) for hand in state.hands)
        forced = None
        if state.sequence and state.to_move is not None:
            left = held[state.to_move]
            forced = next((slot for slot in state.sequence[state.to_move] if slot in left), None)
        hands = tuple(
            tuple(
                card if card is not UNSEEN and (face_up or holder == seat or slot in state.exposed[holder]) else None
                for slot, card in enumerate(hand)
            )
            for holder, hand in enumerate(state.hands)
        )
        return View(
            seat=seat,
            scores=state.scores,
            round=state.round,
            to_move=state.to_move,
            over=state.over,
            resigned=state.resigned,
            options=state.options,
            first=state.first,
            board=state.board,
            elements=state.elements,
            held=held,
            hands=hands,
            exposed=state.exposed,
            swap=state.swap,
            forced=forced,
        )

    def legal(self, view: View) -> list[Move]:
        if view.to_move is None or view.seat != view.to_move:
            return []
        slots = view.held[view.to_move] if view.forced is None else (view.forced,)
        seen = (slot for slot in slots if view.hands[view.to_move][slot])
        return [Move(slot, cell) for slot in seen for cell, owned in enumerate(view.board) if not owned]

    def check_known(self, view: View, seats: Iterable[int]) -> None:
        for seat in seats:
            for slot in view.held[seat]:
                if not view.hands[seat][slot]:
                    raise Illegal(Foul.UNSEEN_IN_HAND, seat=seat, slot=slot + 1)

    def check_choice(self, view: View) -> None:
        self.check_known(view, [view.mover()])
        if Rule.CHAOS in view.options and view.forced is None and len(view.held[view.mover()]) > 1:
            raise Illegal(Foul.NOT_DRAWN_YET, seat=view.mover())

    def whole(self, state: State) -> bool:
        drawn = all(len(slots) == HAND for slots in state.sequence or ())
        return drawn and not any(UNSEEN in hand for hand in state.hands)

    def preview(self, view: View, move: Move) -> Events:
        return _after(view, move)[1]

    def secrets(self, view: View) -> int:
        hidden = sum(hand[slot] is None for hand, held in zip(view.hands, view.held, strict=True) for slot in held)
        still_to_draw = view.board.count(None) if Rule.CHAOS in view.options else 0
        return hidden + still_to_draw


def _after(view: View, move: Move) -> tuple[View, Events]:
    """The board, scores and turn after a move. They follow from the mover's view, so a preview is exact."""
    seat = view.mover()
    card = view.hands[seat][move.slot]
    if card is None:
        raise Illegal(Foul.UNSEEN_CARD if move.slot in view.held[seat] else Foul.ALREADY_PLAYED, slot=move.slot + 1)
    if view.forced not in (None, move.slot):
        reason = Foul.FORCED_BY_ORDER if Rule.ORDER in view.options else Foul.FORCED_BY_CHAOS
        raise Illegal(reason, slot=(view.forced or 0) + 1)
    if view.board[move.cell]:
        raise Illegal(Foul.CELL_TAKEN, cell=CELLS[move.cell])

    board, events = place(view.options, view.board, view.elements, seat, card, move)
    on_board = tuple(sum(1 for owned in board if owned and owned.owner == owner) for owner in range(2))
    in_hand = [len(held) - 1 if owner == seat else len(held) for owner, held in enumerate(view.held)]
    scores = tuple(on_board[owner] + in_hand[owner] for owner in range(2))
    if None in board:
        return replace(view, board=board, scores=scores, to_move=1 - seat), tuple(events)
    again = scores[0] == scores[1] and Rule.SUDDEN_DEATH in view.options
    after = replace(view, board=board, scores=scores, to_move=None, over=not again)
    return after, (*events, RoundEnded(on_board, scores, again))


RULES = TripleTriad()
