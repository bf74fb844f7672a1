"""The refusals of profiles and decks, in words."""

from enum import Enum

from ecrans.language import N_
from jeux.profiles.model import Fault
from jeux.triple_triad.collection.decks import Flaw

REASONS: dict[Enum, str] = {
    Fault.NAME_TAKEN: N_("there is already a profile called {name}"),
    Fault.PROFILE_GONE: N_("this profile has been deleted"),
    Fault.PROFILE_DAMAGED: N_("a profile is damaged, and must be recovered first"),
    Fault.NO_PREVIOUS_COPY: N_("this file has no previous copy that can be read"),
    Fault.ALREADY_RECOVERED: N_("this profile is already back"),
    Fault.TOO_FEW_CARDS: N_('too few cards of the set "{set}" to field a deck'),
    Fault.DECK_NAME_TAKEN: N_("there is already a deck called {name}"),
    Fault.DECK_GONE: N_("this deck has been renamed or deleted in another window"),
    Fault.TOO_MANY_DECKS: N_("{limit} decks are the most"),
    Fault.PICK_OUTDATED: N_("these cards can no longer be taken"),
    Flaw.LOST_CARD: N_("a card was lost"),
    Flaw.INCOMPLETE: N_("fewer than five cards"),
    Flaw.OVER_LIMITS: N_("over the limits"),
    Flaw.OTHER_FORMAT: N_("not in this format"),
}
