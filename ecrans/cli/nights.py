"""The games night that `trilude evening` plays, in the app or in lines."""

from argparse import Namespace

from ecrans.cli.faults import complain
from ecrans.i18n import _
from ecrans.i18n.names import checked_name
from ecrans.screens.evening.planning import plan
from ecrans.wording.refusals import explain, reason_of
from ecrans.wording.story import LEVELS
from jeux.denials import Denial
from jeux.evening.model import check_plan
from jeux.players import Level
from jeux.registry import GAME_NAMES
from regles.field import fold
from regles.refusal import Invalid, Refusal
from sauvegardes.evenings import EveningSave, unfinished_night
from sauvegardes.people import people_called


def refused(arguments: Namespace, refusal: Refusal) -> int:
    """Says why, and returns the exit status."""
    if arguments.players is None:
        return complain(explain(refusal))
    complain(_("{place}: {reason}", place="--players", reason=reason_of(refusal)))
    return 2


def night_asked_for(arguments: Namespace) -> EveningSave | None:
    """A new one with `--players`, or else the unfinished one if there is one. Raises a refusal."""
    if arguments.players is None:
        return unfinished_night()
    names, games = [checked_name(name) for name in arguments.players.split(",")], arguments.games or list(GAME_NAMES)
    for index, name in enumerate(names):
        if fold(name) in (*Level, *(fold(_(level)) for level in LEVELS.values())):
            raise Invalid(Denial.PEOPLE_ONLY, value=name)
        if name.casefold() in map(str.casefold, names[:index]):
            raise Invalid(Denial.NAME_AT_TABLE, name=name)
    check_plan(len(names), games)
    return EveningSave(plan(arguments.settings, people_called(names), games, arguments.seed))
