"""Dealing again what a view hides, to prove that nothing depends on it."""

from regles.rules import take
from regles.sword.model import DECK, Gave
from regles.sword.model import State as SwordState
from regles.triominos.model import State as TriominosState
from regles.triominos.turn import unseen
from regles.triple_triad.dealing import SLOTS
from regles.triple_triad.model import ACE, HAND, Card
from regles.triple_triad.model import State as TripleTriadState
from regles.triple_triad.options import Rule


def _triple_triad(view, rng):
    seen = [owned.card for owned in view.board if owned] + [card for hand in view.hands for card in hand if card]

    def stranger():
        # Hands are usually of like strength, so a hidden card is pictured as a seen one turned about.
        ranks = rng.choice(seen).ranks if seen else range(1, ACE + 1)
        return Card(tuple(rng.sample(ranks, 4)))

    def playing_order(seat):
        slots = rng.sample(SLOTS, HAND) if Rule.CHAOS in view.options else SLOTS
        return tuple(sorted(slots, key=lambda slot: (seat, slot) != (view.to_move, view.forced)))

    ordered = Rule.ORDER in view.options or Rule.CHAOS in view.options
    return TripleTriadState(
        scores=view.scores,
        round=view.round,
        to_move=view.to_move,
        over=view.over,
        options=view.options,
        first=view.first,
        board=view.board,
        elements=view.elements,
        hands=tuple(
            tuple(card or (stranger() if slot in held else None) for slot, card in enumerate(hand))
            for hand, held in zip(view.hands, view.held, strict=True)
        ),
        exposed=view.exposed,
        swap=view.swap,
        sequence=(playing_order(0), playing_order(1)) if ordered else None,
    )


def _triominos(view, rng):
    tiles = unseen(view)
    rng.shuffle(tiles)
    hands = tuple(
        tuple(sorted(take(tiles, size))) if hand is None else hand
        for hand, size in zip(view.hands, view.hand_sizes, strict=True)
    )
    return TriominosState(
        scores=view.scores,
        round=view.round,
        to_move=view.to_move,
        over=view.over,
        options=view.options,
        board=view.board,
        hands=hands,
        pile=tuple(tiles),
        draws=view.draws,
        drawn=view.drawn or (rng.choice(hands[view.mover()]) if view.draws else None),
        last_round=view.last_round,
        history=view.history,
    )


def _sword(view, rng):
    in_sight = {card for cards in (*view.swords, *view.hands) for card in cards or ()}
    gifts = {event.card for event in view.history if isinstance(event, Gave)}
    given = [card for card in DECK if card not in in_sight and card in gifts]
    strangers = [card for card in DECK if card not in in_sight and card not in gifts]
    rng.shuffle(strangers)
    # A card that was given away is in a hand, never in the pile.
    pile = take(strangers, view.pile_size)
    held = given + strangers
    rng.shuffle(held)
    return SwordState(
        scores=view.scores,
        round=view.round,
        to_move=view.to_move,
        over=view.over,
        options=view.options,
        first=view.first,
        swords=view.swords,
        hands=tuple(
            tuple(sorted(take(held, size), key=DECK.index)) if hand is None else hand
            for hand, size in zip(view.hands, view.hand_sizes, strict=True)
        ),
        pile=pile,
        may_lay=view.may_lay,
        idle=view.idle,
        history=view.history,
    )


_BY_GAME = {"triple-triad": _triple_triad, "triominos": _triominos, "sword": _sword}


def reshuffle(game, view, rng):
    """A state of the game so named that gives this view, with the hidden pieces dealt at random."""
    return _BY_GAME[game](view, rng)
