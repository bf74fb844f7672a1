"""What the opponent's hidden cards may be."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, combinations
from math import exp, sqrt
from random import Random
from typing import NamedTuple

from jeux.triple_triad.cards.catalogue import cards_of
from jeux.triple_triad.solver.world import hidden_slots
from regles.triple_triad.model import HAND, Card, View
from regles.triple_triad.options import Edition, Rule

_KEEPS_COLOUR = 3  # the odds that a player laid a card of their colour, rather than one of the other


_NEVER_SEEN = 2  # how many more cards an opponent is taken to have than have been seen


class _Deal(NamedTuple):
    """A kind of deal. Strengths are summed ranks."""

    share: float
    lead_spread: float  # how far one hand usually is above the other
    spread: float  # how far a card then is from its counterpart
    kept_weaker: float  # players who may choose lay their strong cards first


_DEALS = _Deal(0.6, 0.3, 1.2, 0.1), _Deal(0.4, 3.0, 2.5, 1.7)  # matched hands, and uneven ones


class _Account(NamedTuple):
    unmatched: tuple[int, ...]
    lead: float  # of the opponent's cards over the mover's
    lead_spread: float
    deal: _Deal


def _strength(card: Card) -> int:
    return sum(card.ranks)


@cache
def _by_strength(edition: Edition) -> list[Card]:
    return sorted(cards_of(edition), key=_strength)


def _card_like(strength: float, edition: Edition, rng: Random) -> Card:
    cards = _by_strength(edition)
    above = min(bisect(cards, strength - 0.5, key=_strength), len(cards) - 1)
    found = _strength(cards[above])
    return rng.choice(cards[bisect(cards, found - 1, key=_strength) : bisect(cards, found, key=_strength)])


def hidden_cards_matter(view: View) -> bool:
    """A hidden card that will never be laid changes nothing."""
    turns = view.board.count(None) // 2
    held = view.held[1 - view.mover()]
    may_come = held[:turns] if Rule.ORDER in view.options or not turns else held
    return any(slot in may_come for slot in hidden_slots(view))


def _pairings(view: View) -> Iterator[tuple[float, list[int], tuple[int, ...]]]:
    """Each way to match the opponent's seen cards with the mover's five.

    With how likely the colours on the grid make it, the gap within each pair, and the mover's unmatched strengths.
    """
    seat = view.mover()
    held, shown = ([_strength(card) for card in view.hands[holder] if card] for holder in (seat, 1 - seat))
    laid = [(_strength(owned.card), owned.owner) for owned in view.board if owned]
    # A view does not say who laid which card.
    for own in combinations(range(len(laid)), HAND - len(held)):
        weight = _KEEPS_COLOUR ** sum(laid[at][1] == seat for at in own)
        mine = sorted(held + [laid[at][0] for at in own])
        theirs = sorted(shown + [strength for at, (strength, _) in enumerate(laid) if at not in own])
        for matched in combinations(range(HAND), len(theirs)):
            gaps = [strength - mine[at] for strength, at in zip(theirs, matched, strict=True)]
            yield weight, gaps, tuple(strength for at, strength in enumerate(mine) if at not in matched)


@lru_cache(maxsize=8)
def _accounts(view: View) -> tuple[list[_Account], list[float]]:
    """The ways to account for the cards seen, and their cumulated weights, by Bayes' rule with normal gaps."""
    accounts, weights = [], []
    for weight, gaps, unmatched in _pairings(view):
        for deal in _DEALS:
            share, lead_spread, spread, _ = deal
            doubt = 1 / (lead_spread**-2 + len(gaps) / spread**2)
            lead = doubt * sum(gaps) / spread**2
            misfit = sum(gap * gap for gap in gaps) / spread**2 - lead * lead / doubt
            accounts.append(_Account(unmatched, lead, sqrt(doubt), deal))
            weights.append(weight * share * sqrt(doubt) / lead_spread / spread ** len(gaps) * exp(-misfit / 2))
    return accounts, list(accumulate(weights))


def guess(view: View, rng: Random, seen: Sequence[Card] = ()) -> list[Card]:
    """A card of the catalogue for each hidden one.

    Hands are usually of like strength, card for card. So the opponent's seen cards are paired off with the mover's,
    and each one left over suggests a hidden one. The cards `seen` in this opponent's earlier matches are likelier.
    """
    hidden = len(hidden_slots(view))
    if not hidden:
        return []
    accounts, weights = _accounts(view)
    account = rng.choices(accounts, cum_weights=weights)[0]
    lead = rng.gauss(account.lead, account.lead_spread)
    if len(view.held[1 - view.mover()]) < HAND and Rule.ORDER not in view.options and Rule.CHAOS not in view.options:
        lead += account.deal.kept_weaker * (1 if Rule.REVERSE in view.options else -1)
    strengths = [rng.gauss(strength + lead, account.deal.spread) for strength in rng.sample(account.unmatched, hidden)]
    cards = [_card_like(strength, view.options.edition, rng) for strength in strengths]
    if seen:
        in_sight = [*view.hands[1 - view.mover()], *(owned.card for owned in view.board if owned)]
        known = [card for card in rng.sample(seen, len(seen)) if card not in in_sight]
        for slot, card in enumerate(known[:hidden]):
            if rng.random() < len(seen) / (len(seen) + _NEVER_SEEN):
                cards[slot] = card
    return cards
