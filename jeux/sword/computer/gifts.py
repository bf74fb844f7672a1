"""Choosing a gift without looking ahead."""

from functools import lru_cache

from jeux.sword.computer.tally import FINISHED, NEEDS, ONE, Tally, count, gifts, tally
from regles.sword.model import Cards, Move, Suit, View
from regles.sword.turn import legal, next_player


def spare(card: Tally, hand: Tally, laid: int) -> int:
    """How many more of this suit the hand holds than its owner's sword still needs."""
    return count(hand, card) - NEEDS[laid:].count(card)


def needed_suits(hand: Cards, sword: Cards) -> set[Suit]:
    """The suits in hand of which the sword still needs every card."""
    return {card.suit for card in hand if spare(ONE[card.suit], tally(hand), len(sword)) <= 0}


def _wait(card: Tally, laid: int) -> int:
    """The cards that a sword needs before this one; more than any when it never will."""
    return NEEDS[laid:].index(card) if card in NEEDS[laid:] else FINISHED


def harm(card: Tally, hand: Tally, laid: int, theirs: int) -> tuple[bool, int, int]:
    """Lowest for the best gift: a card that one's own sword can spare, and that the next player needs last or never."""
    extra = spare(card, hand, laid)
    return extra <= 0, -_wait(card, theirs), -extra


def choices(view: View) -> dict[Tally, Move]:
    """One legal move for each suit, since ranks never matter, the least harmful first."""
    seat = view.mover()
    hand, laid = tally(view.hands[seat] or ()), len(view.swords[seat])
    theirs = len(view.swords[next_player(view.swords, seat)])
    moves = {ONE[move.card.suit]: move for move in reversed(legal(view)) if move.card}
    return {card: moves[card] for card in sorted(sorted(moves), key=lambda card: harm(card, hand, laid, theirs))}


def plain_move(view: View) -> Move:
    """What the normal player does, and what the table proposes to a person."""
    return next(iter(choices(view).values()), None) or legal(view)[0]


@lru_cache(maxsize=1 << 16)
def plain_gift(hand: Tally, laid: int, theirs: int) -> Tally:
    """The normal player's gift, or 0 for a pass. `laid` and `theirs` count the cards in the two swords."""
    return min(gifts(hand, laid), key=lambda card: harm(card, hand, laid, theirs), default=0)


@lru_cache(maxsize=1 << 16)
def shrewd_gift(hand: Tally, laid: int, theirs: int) -> Tally:
    """The expert's later gifts in its search: it will part with a card needed much later, and hope for another."""

    def cost(card: Tally) -> float:
        loss = 0 if spare(card, hand, laid) > 0 else 8 * 0.7 ** (_wait(card, laid) + count(hand, card) - 1)
        return loss + 0.4 ** _wait(card, theirs)

    return min(gifts(hand, laid), key=cost, default=0)
