"""Triple Triad's collection, as the shared code reaches it."""

from collections.abc import Sequence

from jeux.match import Dealt
from jeux.profiles.collection_rules import CollectionRules
from jeux.profiles.model import Fault, Profile
from jeux.profiles.played import PlayedMatch
from jeux.triple_triad.collection import awards, claims, hands
from jeux.triple_triad.collection.owning import borrows, short_sets
from jeux.triple_triad.collection.stakes import Stake
from jeux.triple_triad.collection.terms import read_terms
from regles.field import Json
from regles.refusal import Invalid
from regles.triple_triad.model import Card


class TripleTriadCollection(CollectionRules):
    opening_hands = staticmethod(hands.opening_hands)
    ready_deck = staticmethod(hands.ready_deck)
    borrows = staticmethod(borrows)
    collect_debts = staticmethod(claims.collect_debts)
    award = staticmethod(awards.award)
    pick = staticmethod(claims.pick)

    def check(self, profile: Profile) -> None:
        if profile.cards and not profile.guest and (short := short_sets(profile.cards)):
            raise Invalid(Fault.TOO_FEW_CARDS, "cards", set=short[0])

    def risks_cards(self, notes: Json) -> bool:
        return read_terms(notes).stake not in (None, Stake.PRIZE)

    def brought(self, match: PlayedMatch, seat: int) -> Sequence[Card]:
        opening = match.steps[0]
        assert isinstance(opening, Dealt)
        return tuple(opening.deal.hands[seat])

    def stake(self, notes: Json) -> str | None:
        stake = read_terms(notes).stake
        return stake.value if stake else None


COLLECTION_RULES = TripleTriadCollection()
