"""Measures how often Triple Triad's deals give the rules nothing to act on, and how fair they are under best play.

    python -m benchmarks.deals --deals 500 --solved 16

Each figure is given for hands dealt with no regard for the rules, then for those that a match gets.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean

from msgspec.structs import replace

from jeux.players import Level
from jeux.profiles.model import NO_GUEST_DECKS
from jeux.profiles.people import new_profile
from jeux.triple_triad.cards.balanced_hands import can_fell
from jeux.triple_triad.cards.building import best_deck
from jeux.triple_triad.cards.catalogue import cards_of
from jeux.triple_triad.cards.decks import fresh_decks, matched_hand, random_hand
from jeux.triple_triad.cards.draft import after_computers, open_draft
from jeux.triple_triad.collection.hands import coming_cells, opening_hands, ready_deck
from jeux.triple_triad.collection.packs import PACKS
from jeux.triple_triad.solver import solve
from regles.triple_triad.model import ACE, HAND, Card, CardType, Deal
from regles.triple_triad.options import Edition, Options, Rule
from regles.triple_triad.rules import RULES

Hands = list[list[Card]]
Dealing = Callable[[Options, int], Hands]
Deck = Callable[[Options, int], list[Card]]


def first_deal(seed: int) -> Random:
    return Random(f"{seed}/1")


def dealt(dealing: Dealing, options: Options, seed: int) -> Deal:
    return RULES.deal(RULES.new(2, options), first_deal(seed), dealing(options, seed))


def plain(options: Options, seed: int) -> Hands:
    return fresh_decks(options, Random(seed))


def suited(options: Options, seed: int) -> Hands:
    return opening_hands(options, {}, {}, Random(seed), first_deal(seed))


def facing(deck: Deck) -> tuple[Dealing, Dealing]:
    """The computer's hand against this deck: with no regard for the rules, and as a match deals it."""

    def before(options: Options, seed: int) -> Hands:
        return [deck(options, seed), matched_hand(deck(options, seed), options.edition, Random(seed))]

    def after(options: Options, seed: int) -> Hands:
        return opening_hands(options, {0: NO_GUEST_DECKS}, {0: deck(options, seed)}, Random(seed), first_deal(seed))

    return before, after


def one_type(options: Options, seed: int) -> list[Card]:
    kind = list(CardType)[seed % len(CardType)]
    return best_deck([card for card in cards_of(options.edition) if card.type is kind], options)


def starting(options: Options, _seed: int) -> list[Card]:
    return ready_deck(options, new_profile("Alice", next(iter(PACKS.values()))))


def drawn(options: Options, seed: int) -> list[Card]:
    return random_hand(cards_of(options.edition), Random(f"{seed}/hand"))


def drafted(levels: Sequence[Level]) -> Dealing:
    """Seat 0 is the first to pick when the levels are the same."""

    def dealing(options: Options, seed: int) -> Hands:
        draft = after_computers(open_draft(options, Random(seed), coming_cells(options, first_deal(seed))), levels)
        seat = draft.first if levels[0] is levels[1] else 0
        return [draft.hand(seat), draft.hand(1 - seat)]

    return dealing


def cards(deal: Deal) -> list[Card]:
    return [card for hand in deal.hands for card in hand]


def no_pair(deal: Deal) -> bool:
    return max(Counter(card.type for card in cards(deal) if card.type).values(), default=0) < 2


def no_element(deal: Deal) -> bool:
    return not any(card.element for card in cards(deal))


def no_home(deal: Deal) -> bool:
    return not any(card.element and card.element in (deal.elements or ()) for card in cards(deal))


def aceless_hand(deal: Deal) -> bool:
    return not all(any(ACE in card.ranks for card in hand) for hand in deal.hands)


def no_fall(deal: Deal) -> bool:
    return not (can_fell(deal.hands[0], deal.hands[1]) and can_fell(deal.hands[1], deal.hands[0]))


IDLE: tuple[tuple[str, Options, Callable[[Deal], bool]], ...] = (
    ("Ascension, no two cards of a type", Options.of([Rule.ASCENSION]), no_pair),
    ("Ascension in FFXIV, no two cards of a type", Options.of([Rule.ASCENSION], Edition.FF14), no_pair),
    ("Descension, no two cards of a type", Options.of([Rule.DESCENSION]), no_pair),
    ("Elemental, no elemental card", Options.of([Rule.ELEMENTAL]), no_element),
    ("Elemental, no card with a cell of its element", Options.of([Rule.ELEMENTAL]), no_home),
    ("Same Wall, a hand with no A", Options.of([Rule.SAME, Rule.SAME_WALL]), aceless_hand),
    ("Fallen Ace, a hand with no 1 for an opposing A", Options.of([Rule.FALLEN_ACE]), no_fall),
)
BALANCE: tuple[tuple[str, Sequence[Rule], Sequence[Dealing]], ...] = (
    ("fresh, Ascension", [Rule.ASCENSION], (plain, suited)),
    ("fresh, Descension", [Rule.DESCENSION], (plain, suited)),
    ("fresh, Elemental", [Rule.ELEMENTAL], (plain, suited)),
    ("fresh, Fallen Ace", [Rule.FALLEN_ACE], (plain, suited)),
    ("fresh, Reverse", [Rule.REVERSE], (plain, suited)),
    ("one-type deck, Ascension", [Rule.ASCENSION], facing(one_type)),
    ("starting deck, Ascension", [Rule.ASCENSION], facing(starting)),
    ("starting deck, Descension", [Rule.DESCENSION], facing(starting)),
    ("starting deck, Reverse", [Rule.REVERSE], facing(starting)),
    ("random hand, Ascension", [Rule.ASCENSION], facing(drawn)),
    ("random hand, Descension", [Rule.DESCENSION], facing(drawn)),
    ("draft, first to pick", [], [drafted([Level.NORMAL, Level.NORMAL])]),
    ("draft, normal against easy", [], [drafted([Level.NORMAL, Level.EASY])]),
    ("draft, expert against normal, Ascension", [Rule.ASCENSION], [drafted([Level.EXPERT, Level.NORMAL])]),
)


def balance(dealing: Dealing, options: Options, count: int) -> str:
    """Seat 0's forced wins, draws and losses, and its mean lead in cards. Each seat opens half of the deals."""
    leads = []
    for seed in range(count):
        deal = replace(dealt(dealing, options, seed), first=seed // len(CardType) % 2)
        state = RULES.start(RULES.new(2, options), deal)
        leads.append(solve(RULES.view(state, deal.first, face_up=True)).scores[0] - HAND)
    won, lost = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    return f"{won:3}-{count - won - lost}-{lost} ({fmean(leads):+.2f})"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--deals", type=int, default=500, help="for each share")
    parser.add_argument("--solved", type=int, default=16, help="for each balance")
    parser.add_argument("--only", default="", help="words of the lines to measure")
    asked = parser.parse_args(arguments)
    for name, options, idle in IDLE:
        if asked.deals and asked.only in name:
            shares = (
                fmean(idle(dealt(each, options, seed)) for seed in range(asked.deals)) for each in (plain, suited)
            )
            print(f"{name:48}", *(f"{share:7.1%}" for share in shares), flush=True)
    print("Seat 0 under best play: won-drawn-lost (mean lead)")
    for name, rules, dealings in BALANCE:
        if asked.solved and asked.only in name:
            print(
                f"{name:40}", *(f"{balance(each, Options.of(rules), asked.solved):20}" for each in dealings), flush=True
            )


if __name__ == "__main__":
    main()
