"""Where the two hands of a match come from."""

from collections.abc import Callable, Mapping, Sequence

from ecrans.terminal.app import TerminalApp
from ecrans.wording.players import names_of
from jeux.game import Decks
from jeux.match import Match
from jeux.profiles.seats import seated
from jeux.triple_triad.collection.hands import opening_hands
from jeux.triple_triad.collection.terms import terms_of
from regles.triple_triad.model import Card
from regles.triple_triad.options import Rule
from sauvegardes.counting import current_roster


def bring_decks(app: TerminalApp, match: Match, brought: Callable[[Decks], object]) -> None:
    """Asks the people of a match that is yet to be dealt, if its terms say so."""
    roster, profiles = current_roster(), seated(match.players)
    people = {seat: roster.owner(profiles.get(seat)) for seat in match.humans}

    def picked(chosen: Mapping[int, Sequence[Card]] | None) -> None:
        if chosen is not None:
            brought(opening_hands(match.options, people, chosen, match.chance("decks")))

    if people and terms_of(match).own_decks and Rule.RANDOM not in match.options:
        from ecrans.triple_triad.collection.picker import PickerScreen  # so that guests' matches start sooner

        names = list(names_of(match.players))
        app.push_screen(PickerScreen(match.options, match.stake, names, people), picked)
    else:
        picked({})
