"""The hands that a Triple Triad match opens with, given who plays and what they chose."""

from collections.abc import Mapping, Sequence
from random import Random

from jeux.profiles.model import Profile
from jeux.triple_triad.cards.balanced_hands import Dealer, shapes_hands
from jeux.triple_triad.cards.building import best_deck
from jeux.triple_triad.cards.decks import FRESH_STARS, fresh_decks, matched_hand, random_hand
from jeux.triple_triad.collection.owning import collection_of
from regles.triple_triad.model import Card, Elements
from regles.triple_triad.options import Options, Rule
from regles.triple_triad.rules import RULES


def ready_deck(options: Options, profile: Profile) -> list[Card]:
    return best_deck(collection_of(profile, options.edition), options)


def coming_cells(options: Options, first_deal: Random | None) -> Elements:
    """The elements that the first deal will draw. The rule fixes their chances, so the hands follow them."""
    return (first_deal and RULES.deal(RULES.new(2, options), first_deal, ()).elements) or ()


def drawn_hand(options: Options, profile: Profile, rival: str | None = None) -> list[Card]:
    """Under Random. Only other cards, or a match against this opponent, draw another: declining a hand cannot."""
    played = sum(profile.tour[rival].tally) if rival in profile.tour else 0
    seed = f"{profile.id}/{rival}/{played}/{sorted(profile.cards.items())}"
    return random_hand(collection_of(profile, options.edition), Random(seed))


def opening_hands(
    options: Options,
    people: Mapping[int, Profile],
    chosen: Mapping[int, Sequence[Card]],
    rng: Random,
    first_deal: Random | None = None,
    *,
    drawn: bool = False,
) -> list[list[Card]]:
    """Both are by seat. The computer is in neither, and whoever wants a fresh hand is not in `chosen`.

    Under Random, `chosen` is used only if it was `drawn`.
    """
    if Rule.RANDOM in options and not drawn:
        chosen = {seat: random_hand(collection_of(person, options.edition), rng) for seat, person in people.items()}
    hands = {seat: list(cards) for seat, cards in chosen.items()}
    dealer = Dealer(options, rng, coming_cells(options, first_deal)) if shapes_hands(options) else None
    if not hands:
        return dealer.pair(FRESH_STARS) if dealer else fresh_decks(options, rng)
    if len(hands) == 1:
        ((seat, model),) = hands.items()
        if 1 - seat not in people and not people[seat].guest and Rule.RANDOM not in options:
            # The computer keeps pace with the collection, and so learns nothing of the deck that was picked.
            model = ready_deck(options, people[seat])
        hands[1 - seat] = dealer.against(model) if dealer else matched_hand(model, options.edition, rng)
    return [hands[0], hands[1]]
