"""A winner's pick among the loser's cards."""

from collections.abc import Sequence

from msgspec.structs import replace

from jeux.profiles.model import Claim, Fault, Outcome, Profile, Profiles
from jeux.triple_triad.collection.awards import with_trade
from jeux.triple_triad.collection.owning import Collection
from jeux.triple_triad.collection.stakes import Trade, Transfer, trade
from regles.refusal import Illegal

_WINNER, _LOSER = 0, 1  # the sides of a claim


def _claimed_from(claim: Claim, profiles: Profiles) -> Collection | None:
    if claim.loser is None:
        return None
    # An edited file may hold a claim on its own profile, which gives nothing.
    loser = profiles.get(claim.loser)
    return loser.cards if loser and claim not in loser.claims else {}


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
    changed = [with_trade(paid, _WINNER, key, done, Outcome.WON)]
    if claim.loser is not None and claim.loser != winner and claim.loser in profiles:
        changed.append(with_trade(profiles[claim.loser], _LOSER, key, done, Outcome.LOST))
    return changed
