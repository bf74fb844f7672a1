"""A winner's pick among the loser's cards."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from jeux.profiles.model import Claim, Fault, Outcome, Profile, Profiles
from jeux.triple_triad.collection.awards import with_trade
from jeux.triple_triad.collection.owning import Collection
from jeux.triple_triad.collection.stakes import Trade, Transfer, trade
from regles.refusal import Illegal

_WINNER, _LOSER = 0, 1  # the sides of a claim


def has_paid(loser: Profile, match: str) -> bool:
    """An older copy of the winner's file may ask again."""
    return bool((receipt := loser.receipt(match)) and receipt.lost)


def _claimed_from(claim: Claim, profiles: Profiles) -> Collection | None:
    """None, which never runs out, for the computer and for a profile that has been deleted since."""
    if claim.loser is None or claim.loser not in profiles:
        return None
    # An edited file may hold a claim on its own profile, which gives nothing.
    loser = profiles[claim.loser]
    return {} if claim in loser.claims or has_paid(loser, claim.match) else loser.cards


def try_pick(claim: Claim, profiles: Profiles, cards: Sequence[str]) -> Trade:
    """What picking these cards would give, as the loser's collection now stands."""
    return trade((None, _claimed_from(claim, profiles)), [Transfer(_LOSER, card) for card in cards])


def due(claim: Claim, profiles: Profiles) -> int:
    """How many cards the winner can still pick."""
    return min(claim.count, len(try_pick(claim, profiles, claim.cards).made))


def pick(profiles: Profiles, winner: str, key: str, cards: Sequence[str]) -> list[Profile]:
    """Honours a claim, once. Refuses cards that the loser can no longer give."""
    if winner not in profiles or not (claim := profiles[winner].claim(key)):
        raise Illegal(Fault.PICK_OUTDATED)
    done = try_pick(claim, profiles, cards)
    if not set(cards) <= set(claim.cards) or not len(done.made) == len(cards) == due(claim, profiles):
        raise Illegal(Fault.PICK_OUTDATED)
    if len(cards) < claim.count:
        done = try_pick(claim, profiles, [*cards, *(card for card in claim.cards if card not in cards)])
    paid = replace(profiles[winner], claims=tuple(other for other in profiles[winner].claims if other != claim))
    if claim.rival in paid.tour:
        holds = tuple((Counter(paid.tour[claim.rival].holds) - Counter(cards)).elements())
        paid = replace(paid, tour=paid.tour | {claim.rival: replace(paid.tour[claim.rival], holds=holds)})
    paid = with_trade(paid, _WINNER, key, done, Outcome.WON)
    if claim.loser is None or claim.loser not in profiles:
        return [paid.with_receipt(replace(paid.receipts[-1], owed_by=claim.loser))]
    if claim.loser == winner or has_paid(profiles[claim.loser], key):
        return [paid]
    return [paid, with_trade(profiles[claim.loser], _LOSER, key, done, Outcome.LOST)]


def collect_debts(profiles: Profiles) -> list[Profile]:
    """Deleting a profile for the time of a pick must not let both sides keep the card."""
    changed = dict(profiles)
    for winner in profiles.values():
        for receipt in winner.receipts:
            if receipt.owed_by and receipt.owed_by in profiles:
                loser = changed[receipt.owed_by]
                done = trade((None, loser.cards), [Transfer(_LOSER, card) for card in receipt.won])
                if not has_paid(loser, receipt.match):
                    changed[loser.id] = with_trade(loser, _LOSER, receipt.match, done, Outcome.LOST)
                changed[winner.id] = changed[winner.id].with_receipt(replace(receipt, owed_by=None))
    return [profile for profile in changed.values() if profile != profiles[profile.id]]
