"""An exchange of cards, checked under the lock and written whole or not at all."""

import os
from collections.abc import Callable, Collection, Sequence

from jeux.profiles.model import Fault, Profile
from regles.refusal import Invalid
from sauvegardes.counting import current_roster
from sauvegardes.profiles import Roster, change_together
from sauvegardes.stakes import check_unpledged

Exchange = Callable[[list[Profile], str], Sequence[Profile]]  # gets the profiles as they now are, and a fresh key


def exchange(identifiers: Sequence[str], givers: Collection[str], change: Exchange) -> list[Profile]:
    """Returns the profiles as written. `givers` are the ids of those who part with a card."""
    written: list[Profile] = []

    def checked(roster: Roster) -> list[Profile]:
        for identifier in identifiers:
            if identifier not in roster.profiles:
                raise Invalid(Fault.PROFILE_DAMAGED if roster.awaits_recovery(identifier) else Fault.PROFILE_GONE)
            if identifier in givers:
                check_unpledged(roster, roster.profiles[identifier])
        written.extend(change([roster.profiles[identifier] for identifier in identifiers], os.urandom(8).hex()))
        return written

    current_roster()  # a stake that was lost and has not yet counted is paid first
    change_together(checked)
    return written
