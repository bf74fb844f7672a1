"""Where the two hands of a match come from."""

from collections.abc import Mapping, Sequence

from ecrans.screens.messages import Play
from ecrans.terminal.app import TerminalApp
from ecrans.wording.players import names_of
from jeux.collecting import deal_decks
from jeux.match import Match
from jeux.triple_triad.collection.hands import opening_hands
from jeux.triple_triad.collection.terms import terms_of
from regles.triple_triad.model import Card
from regles.triple_triad.options import Rule
from sauvegardes.counting import current_roster


def bring_decks(app: TerminalApp, match: Match) -> None:
    """Asks the people of a match that is yet to be dealt, if its terms say so."""
    people = current_roster().people(match)

    def picked(chosen: Mapping[int, Sequence[Card]] | None) -> None:
        if chosen is not None:
            deal_decks(match, people, opening_hands(match.options, people, chosen, match.chance("decks")))
            app.post_message(Play(match))

    if people and terms_of(match).own_decks and Rule.RANDOM not in match.options:
        from ecrans.triple_triad.collection.picker import PickerScreen  # so that guests' matches start sooner

        names = list(names_of(match.players))
        app.push_screen(PickerScreen(match.options, match.stake, names, people), picked)
    else:
        picked({})
