"""What a finished match does to collections: a trade, a claim left to the winner, or a reward."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from jeux.profiles.model import Claim, Outcome, Profile, Receipt, Rivalry
from jeux.profiles.played import PlayedMatch
from jeux.profiles.results import outcome_of
from jeux.profiles.seats import match_key, seated
from jeux.triple_triad.collection.owning import reward
from jeux.triple_triad.collection.stakes import Stake, Trade, Transfer, after, at_stake, best_first, trade
from jeux.triple_triad.collection.terms import can_stake, terms_of
from regles.triple_triad.model import HAND

MOST_HELD = 2  # under One, or a player who keeps trying would be stripped of the cards that could win


def with_trade(profile: Profile, seat: int, key: str, done: Trade, outcome: Outcome) -> Profile:
    def own(transfers: Sequence[Transfer]) -> tuple[str, ...]:
        return tuple(card for giver, card in transfers if giver == seat)

    won = tuple(card for giver, card in done.made if giver != seat)
    receipt = Receipt(key, outcome, won, own(done.made), own(done.spared), own(done.gone))
    if earlier := profile.receipt(key):
        receipt = replace(receipt, back=earlier.back)
    return replace(profile, cards=after(profile.cards, seat, done.made)).with_receipt(receipt)


def _with_reward(profile: Profile, match: PlayedMatch, seat: int) -> Profile:
    key = match_key(match)
    card = reward(profile.cards, match.options.edition, match.lowest_level(1 - seat), Random(f"{key}/{seat}"))
    return with_trade(profile, seat, key, Trade((Transfer(1 - seat, card),)), Outcome.WON)


def earns_reward(match: PlayedMatch, seat: int) -> bool:
    """An unaided win. Resigning cannot rob the winner of it, nor hand it over before the grid is half full."""
    return outcome_of(match, seat) is Outcome.WON and not match.aid(seat) and len(match.steps) > HAND


def held_after(holds: Sequence[str], taken: Sequence[str], stake: Stake | None) -> tuple[str, ...]:
    """An opponent of a tour that would hold too many cards keeps the best, so weak ones are no shield."""
    return tuple(best_first((*holds, *taken))[: MOST_HELD if stake in (Stake.ONE, Stake.PRIZE) else HAND])


def _with_rivalry(profile: Profile, rival: str, match: PlayedMatch, seat: int) -> Profile:
    """A beaten opponent returns what it held."""
    key, outcome = match_key(match), outcome_of(match, seat)
    before, receipt = profile.tour.get(rival, Rivalry()), profile.receipt(key) or Receipt(key, outcome)
    holds = held_after(() if outcome is Outcome.WON else before.holds, receipt.lost, terms_of(match).stake)
    returned = Counter((*before.holds, *receipt.lost)) - Counter(holds)
    kept = returned & Counter(receipt.lost)  # not worth taking
    receipt = replace(
        receipt, lost=tuple((Counter(receipt.lost) - kept).elements()), back=tuple((returned - kept).elements())
    )
    tour = profile.tour | {rival: Rivalry(before.tally.plus(outcome), holds)}
    return replace(profile, cards=dict(Counter(profile.cards) + returned), tour=tour).with_receipt(receipt)


def _play_for_cards(match: PlayedMatch, by_seat: dict[int, Profile], wanted: list[Transfer], count: int) -> set[int]:
    """Makes the trade in `by_seat`, or leaves the winner a claim. Returns the seats that it brings cards to."""
    key, collections = match_key(match), [by_seat[seat].cards if seat in by_seat else None for seat in range(2)]
    done = trade(collections, wanted, count)
    if count < len(wanted) and (winner := match.state.winners[0]) in by_seat and done.made:
        loser = by_seat[1 - winner].id if 1 - winner in by_seat else None
        cards = tuple(card for _giver, card in wanted)
        claim = Claim(key, loser, match.players[1 - winner].name, cards, count, terms_of(match).rival)
        by_seat[winner] = replace(by_seat[winner], claims=(*by_seat[winner].claims, claim))
    else:
        for seat, profile in by_seat.items():
            by_seat[seat] = with_trade(profile, seat, key, done, outcome_of(match, seat))
    return {1 - transfer.giver for transfer in done.made}


def award(match: PlayedMatch, by_seat: Mapping[int, Profile]) -> list[Profile]:
    """No card is traded unless every profile that sat down is in `by_seat`. A winner who gets none is rewarded."""
    profiles, stake, paid = dict(by_seat), terms_of(match).stake, set[int]()
    if stake and can_stake(match.players) and len(profiles) == len(seated(match.players)):
        paid = _play_for_cards(match, profiles, *at_stake(match, stake))
    for seat, profile in profiles.items():
        if rival := terms_of(match).rival:
            profiles[seat] = _with_rivalry(profile, rival, match, seat)
        elif earns_reward(match, seat) and seat not in paid:
            profiles[seat] = _with_reward(profile, match, seat)
    return list(profiles.values())
