"""One move of Sword as its player sees it: lay, then give or pass, then draw."""

from regles.refusal import Illegal
from regles.rules import Event, Events
from regles.sword.model import (
    IDLE_TURNS,
    PLAYERS,
    SWORD,
    Cards,
    Drew,
    Foul,
    Gave,
    Gold,
    Laid,
    Move,
    Passed,
    Stalled,
    Verb,
    View,
    kept_suits,
    missing,
    next_suit,
)


def next_player(swords: tuple[Cards, ...], seat: int) -> int:
    """Who receives from `seat` and plays next: a player with a finished sword has left."""
    following = (seat + 1) % PLAYERS
    return following if missing(swords[following]) else (following + 1) % PLAYERS


def legal(view: View) -> list[Move]:
    if view.to_move is None or view.seat != view.to_move:
        return []
    hand, sword = view.hands[view.to_move] or (), view.swords[view.to_move]
    wanted, kept = next_suit(sword), kept_suits(sword)
    return (
        [Move(Verb.LAY, card) for card in hand if view.may_lay and card.suit is wanted]
        or [Move(Verb.GIVE, card) for card in hand if card.suit not in kept]
        or [Move(Verb.PASS)]
    )


def _refusal(view: View, move: Move, due: Verb) -> Illegal:
    seat = view.mover()
    sword = view.swords[seat]
    needs = {"suit": next_suit(sword), "part": SWORD[len(sword)]}
    if move.card and move.card not in (view.hands[seat] or ()):
        return Illegal(Foul.NOT_IN_HAND, card=move.card)
    if move.verb is Verb.LAY:
        if view.may_lay:
            return Illegal(Foul.WRONG_SUIT, card=move.card, **needs)
        return Illegal(Foul.ONE_LAY_A_TURN if view.history else Foul.NO_LAY_TO_OPEN)
    if due is Verb.LAY:
        return Illegal(Foul.MUST_LAY, **needs)
    if move.card:
        return Illegal(Foul.SUIT_KEPT, suit=move.card.suit, part=kept_suits(sword)[move.card.suit])
    return Illegal(Foul.MUST_GIVE)


def is_idle(view: View) -> bool:
    """Whether the mover's turn, if it ends now, has had neither a lay nor a draw."""
    return view.may_lay and not view.pile_size


def preview(view: View, move: Move) -> Events:
    seat, allowed = view.mover(), legal(view)
    if move not in allowed:
        raise _refusal(view, move, allowed[0].verb)

    if move.verb is Verb.LAY and move.card:
        laid = Laid(seat, move.card, len(view.swords[seat]))
        if missing(view.swords[seat]) > 1:
            return (laid,)
        rivals = [(rival, missing(sword)) for rival, sword in enumerate(view.swords) if rival != seat]
        return laid, Gold(seat, tuple((rival, cards) for rival, cards in rivals if cards))

    events: list[Event] = [Gave(seat, next_player(view.swords, seat), move.card) if move.card else Passed(seat)]
    if view.pile_size:
        events.append(Drew(seat, None))
    if is_idle(view) and view.idle + 1 == IDLE_TURNS:
        events.append(Stalled(IDLE_TURNS))
    return tuple(events)
