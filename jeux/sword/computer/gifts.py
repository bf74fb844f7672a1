"""Choosing a gift without looking ahead."""

from functools import lru_cache

from jeux.sword.computer.tally import FINISHED, NEEDS, Tally, count, gifts


def spare(card: Tally, hand: Tally, laid: int) -> int:
    """How many more of this suit the hand holds than its owner's sword still needs."""
    return count(hand, card) - NEEDS[laid:].count(card)


def _wait(card: Tally, laid: int) -> int:
    """The cards that a sword needs before this one; more than any when it never will."""
    return NEEDS[laid:].index(card) if card in NEEDS[laid:] else FINISHED


def harm(card: Tally, hand: Tally, laid: int, theirs: int) -> tuple[bool, int, int]:
    """Lowest for the best gift: a card that one's own sword can spare, and that the next player needs last or never."""
    extra = spare(card, hand, laid)
    return extra <= 0, -_wait(card, theirs), -extra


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
