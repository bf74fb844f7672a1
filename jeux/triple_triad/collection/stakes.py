"""Playing for cards: which cards a finished match puts up, and which of them can really change hands."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from itertools import combinations
from typing import NamedTuple

from jeux.match import Dealt
from jeux.profiles.played import PlayedMatch
from jeux.triple_triad.cards.catalogue import catalogue
from jeux.triple_triad.collection.owning import Collection, short_sets
from jeux.triple_triad.origins import whereabouts
from regles.triple_triad.model import HAND


class Stake(StrEnum):
    ONE = auto()
    DIFF = auto()
    DIRECT = auto()
    ALL = auto()
    PRIZE = auto()  # in a tour: One if the person wins, and nothing if the computer does


class Transfer(NamedTuple):
    giver: int
    card: str


class Trade(NamedTuple):
    made: tuple[Transfer, ...] = ()
    spared: tuple[Transfer, ...] = ()  # the giver could not field a deck without them
    gone: tuple[Transfer, ...] = ()  # the giver has lost them in another match since the deal


def forfeited(stake: Stake) -> Stake:
    """What resigning costs: the heaviest loss that the stake allows, or else it could be cheaper than playing on."""
    return Stake.ALL if stake in (Stake.DIFF, Stake.DIRECT) else stake


def strength_of(card: str) -> tuple[int, ...]:
    return (entry.stars, sum(entry.card.ranks)) if (entry := catalogue().get(card)) else ()


def best_first(cards: Iterable[str]) -> tuple[str, ...]:
    """In the order in which the computer takes them."""
    return tuple(sorted(cards, key=strength_of, reverse=True))


def at_risk(collection: Collection, hand: Sequence[str], stake: Stake, *, from_computer: bool) -> tuple[str, ...]:
    """The cards of a hand that its owner could lose."""
    wanted = [Transfer(0, card) for card in best_first(hand)] if stake is not Stake.PRIZE else []
    losable = [each.card for each in wanted if trade((collection, None), [each]).made]
    return tuple(losable[:1] if stake is Stake.ONE and from_computer else losable)


def at_stake(match: PlayedMatch, stake: Stake) -> tuple[list[Transfer], int]:
    """The cards that may change hands, the best first, and how many of them do."""
    opening, winners, scores = match.steps[0], match.state.winners, match.state.scores
    assert isinstance(opening, Dealt)
    if match.state.resigned is not None:
        stake = forfeited(stake)
    if stake is Stake.PRIZE and match.players[winners[0]].computer:
        return [], 0
    if stake is Stake.DIRECT:
        # A swapped card is only lent: it stays with its owner whatever its final colour.
        lent = set(enumerate(opening.state.swap or ()))
        colours = whereabouts(match.steps).colours
        origins = [origin for origin, seat in colours.items() if seat != origin[0] and origin not in lent]
    else:
        origins = [(1 - winners[0], slot) for slot in range(HAND)] if len(winners) == 1 else []
    cards = [(seat, opening.deal.hands[seat][slot]) for seat, slot in origins]
    # A record may hold cards of its own making, and those belong to no collection.
    entries = [(seat, card, catalogue().get(card.id or "")) for seat, card in cards]
    known = [(seat, entry) for seat, card, entry in entries if entry and entry.card.plays_like(card)]
    known.sort(key=lambda pair: strength_of(pair[1].id), reverse=True)
    count = {Stake.ONE: 1, Stake.PRIZE: 1, Stake.DIFF: abs(scores[0] - scores[1])}.get(stake, len(known))
    return [Transfer(seat, entry.id) for seat, entry in known], min(count, len(known))


def after(collection: Collection, seat: int, transfers: Sequence[Transfer]) -> dict[str, int]:
    cards = Counter(collection)
    for giver, card in transfers:
        cards[card] += -1 if giver == seat else 1
    return dict(+cards)


def trade(collections: Sequence[Collection | None], wanted: Sequence[Transfer], most: int = 2 * HAND) -> Trade:
    """As many of `wanted` as can be, up to `most`, the first ones first. The computer never runs out."""

    def leaves_decks(transfers: Sequence[Transfer]) -> bool:
        return not any(cards and short_sets(after(cards, seat, transfers)) for seat, cards in enumerate(collections))

    held: list[Transfer] = []
    gone: list[Transfer] = []
    for transfer in wanted:
        cards = collections[transfer.giver]
        if cards is None or cards.get(transfer.card, 0) > held.count(transfer):
            held.append(transfer)
        else:
            gone.append(transfer)
    # Under Direct the cards that come in can make up for those that leave, so whole sets are tried, the largest first.
    sets = (made for size in range(min(most, len(held)), 0, -1) for made in combinations(held, size))
    made = next(filter(leaves_decks, sets), ())
    if len(made) == most < len(wanted):
        return Trade(made)
    return Trade(made, tuple((Counter(held) - Counter(made)).elements()), tuple(gone))
