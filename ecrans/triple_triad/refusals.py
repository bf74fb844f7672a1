"""Triple Triad's refusals in words."""

from enum import Enum

from ecrans.i18n import N_
from jeux.profiles.model import Fault
from jeux.triple_triad.cards.decks import Limit
from jeux.triple_triad.cards.naming import Misnamed
from jeux.triple_triad.collection.decks import Flaw
from jeux.triple_triad.collection.exchanges import Snag
from jeux.triple_triad.unsolvable import Unsolvable
from regles.triple_triad.model import Foul
from regles.triple_triad.options import Clash

REASONS: dict[Enum, str] = {
    Foul.NOT_A_RANK: N_('{value} is not a rank: a rank is a number from 1 to 10, or "A"'),
    Foul.CELL_TAKEN: N_("cell {cell} already holds a card"),
    Foul.ALREADY_PLAYED: N_("card {slot} has already been played"),
    Foul.FORCED_BY_ORDER: N_("under Order, the first card left must be played: card {slot}"),
    Foul.FORCED_BY_CHAOS: N_("under Chaos, the card drawn must be played: card {slot}"),
    Foul.NEEDED_BY_RULE: N_('the rule "{rule}" needs this field'),
    Foul.SWAP_NOT_SHOWN: N_("the swapped card, in slot {slot}, must be one of the three shown"),
    Foul.NOT_THE_CARDS_WON: N_("in Sudden Death a hand is the cards won, in reading order: {ranks} belongs here"),
    Foul.UNSEEN_CARD: N_("card {slot} has not been seen: name it in the deal to play it"),
    Foul.UNSEEN_IN_HAND: N_("card {slot} of seat {seat} has not been seen, and is needed for this"),
    Foul.NOT_DRAWN_YET: N_('the card that Chaos has drawn for seat {seat} is not given: add its slot to "chaos"'),
    Misnamed.UNKNOWN_CARD: N_("no card is called {value}; the nearest are {cards}"),
    Misnamed.AMBIGUOUS_CARD: N_("{value} could be several cards, so give its id: {cards}"),
    Clash.OUTSIDE_FORMAT: N_('the rule "{rule}" is not part of the format "{edition}"'),
    Clash.EXCLUDED: N_('the rules "{rule}" and "{other}" exclude each other'),
    Limit.DIFFERENT: N_("a deck holds five different cards"),
    Limit.FIVE_STARS: N_("a deck holds at most one card of five stars"),
    Limit.FOUR_STARS: N_("a deck holds at most two cards of four stars or more"),
    Limit.FULL: N_("the deck already has five cards: take one out first"),
    Fault.TOO_FEW_CARDS: N_('too few cards of the set "{set}" to field a deck'),
    Fault.DECK_NAME_TAKEN: N_("there is already a deck called {name}"),
    Fault.DECK_GONE: N_("this deck has been renamed or deleted in another window"),
    Fault.TOO_MANY_DECKS: N_("{limit} decks are the most"),
    Fault.PICK_OUTDATED: N_("these cards can no longer be taken"),
    Snag.NOTHING_CHANGES: N_("nothing would change hands: one of you must choose a card that the other does not give"),
    Snag.TOO_MANY: N_("at most {limit} cards are handed over at a time"),
    Snag.NOT_HELD: N_("{name} no longer has all of these cards"),
    Snag.NO_DECK_LEFT: N_("{name} must keep enough cards for a deck of each set"),
    Snag.NOT_MISSING: N_("{name} already has this card"),
    Snag.HOLDER_UNBEATEN: N_("you must first beat an opponent of the tour who plays this card"),
    Snag.NOT_A_DUPLICATE: N_("only duplicates can be traded in"),
    Snag.TOO_FEW_STARS: N_("this card costs {price}★, and the duplicates come to {worth}★"),
    Flaw.LOST_CARD: N_("a card was lost"),
    Flaw.INCOMPLETE: N_("fewer than five cards"),
    Flaw.OVER_LIMITS: N_("over the limits"),
    Flaw.OTHER_FORMAT: N_("not in this format"),
    Unsolvable.CHAOS: N_("under Chaos the next cards are unknown, so there is no exact result"),
}
