"""Triple Triad in the registry."""

from typing import TYPE_CHECKING

from jeux.game import Game
from jeux.thinking import ComputerPlayer
from regles.field import Field
from regles.triple_triad.model import Move, View
from regles.triple_triad.options import Options
from regles.triple_triad.rules import RULES

if TYPE_CHECKING:  # for launch time
    from jeux.profiles.collection_rules import CollectionRules


def _computer() -> ComputerPlayer[View, Move]:
    from jeux.triple_triad.computer.player import COMPUTER_PLAYER  # here for launch time

    return COMPUTER_PLAYER


def _collection() -> "CollectionRules":
    from jeux.triple_triad.collection.rules import COLLECTION_RULES  # here for launch time

    return COLLECTION_RULES


def _spell_out(options: Options, deal: Field) -> Field:
    from jeux.triple_triad.cards.naming import spelt_out  # here for launch time

    return spelt_out(options.edition, deal)


GAME = Game(RULES, _computer, _collection, can_resign=True, can_analyse=True, spell_out=_spell_out)
