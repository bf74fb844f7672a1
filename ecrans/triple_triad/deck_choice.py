"""Where the two hands of a match come from."""

from collections.abc import Mapping, Sequence

from ecrans.screens.messages import Play
from ecrans.terminal.app import TerminalApp
from ecrans.wording.players import names_of
from jeux.collecting import deal_decks
from jeux.match import Match
from jeux.triple_triad.cards.draft import open_draft
from jeux.triple_triad.collection.hands import coming_cells, opening_hands
from jeux.triple_triad.collection.terms import terms_of
from regles.triple_triad.model import Card
from regles.triple_triad.options import Rule
from sauvegardes.counting import current_roster


def bring_decks(app: TerminalApp, match: Match) -> None:
    """Asks the people of a match that is yet to be dealt, if its terms say so."""
    people, terms = current_roster().people(match), terms_of(match)

    def play(hands: Sequence[Sequence[Card]] | None) -> None:
        if hands is not None:
            deal_decks(match, people, hands)
            app.post_message(Play(match))

    def picked(chosen: Mapping[int, Sequence[Card]] | None) -> None:
        if chosen is not None:
            play(opening_hands(match.options, people, chosen, match.chance("decks"), match.chance(1)))

    if Rule.RANDOM in match.options:
        picked({})
    elif terms.draft and not terms.stake:
        from ecrans.triple_triad.draft.screen import DraftScreen  # so that other matches start sooner

        draft = open_draft(match.options, match.chance("decks"), coming_cells(match.options, match.chance(1)))
        app.push_screen(DraftScreen(draft, match.players), play)
    elif people and terms.own_decks:
        from ecrans.triple_triad.collection.picker import PickerScreen  # so that guests' matches start sooner

        names = list(names_of(match.players))
        app.push_screen(PickerScreen(match.options, match.stake, names, people), picked)
    else:
        picked({})
