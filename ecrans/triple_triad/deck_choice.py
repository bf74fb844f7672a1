"""Where the two hands of a match come from."""

from collections.abc import Callable, Mapping, Sequence

from ecrans.i18n.names import names_of
from ecrans.screens.forfeits import after_open_stakes
from ecrans.screens.packs import with_pack
from ecrans.terminal.app import TerminalApp
from ecrans.triple_triad.collection.picker import PickerScreen
from ecrans.triple_triad.draft.screen import DraftScreen
from ecrans.triple_triad.tour.starting import start_challenge
from ecrans.widgets.base_screen import BaseScreen
from jeux.collecting import deal_decks
from jeux.match import Match
from jeux.profiles.seats import seated
from jeux.triple_triad.cards.draft import open_draft
from jeux.triple_triad.collection.hands import coming_cells, opening_hands
from jeux.triple_triad.collection.terms import terms_of
from jeux.triple_triad.tour.challenge import rival_of
from regles.triple_triad.model import Card
from regles.triple_triad.options import Rule
from sauvegardes.counting import current_roster


def deal(app: TerminalApp, match: Match, play: Callable[[], object]) -> None:
    rival = rival_of(match)
    after_open_stakes(app, match, lambda: start_challenge(app, match, rival, play) if rival else _ask(app, match, play))


def _ask(app: TerminalApp, match: Match, play: Callable[[], object]) -> None:
    """For a starting pack, a draft or decks, if the match's terms need them."""
    roster, terms = current_roster(), terms_of(match)
    people, seats = roster.people(match), seated(match.players).values() if terms.stake else ()
    if newcomer := next((each for each in map(roster.person, seats) if each and not each.cards), None):
        assert isinstance(app.screen, BaseScreen)
        with_pack(app.screen, newcomer, lambda _person: _ask(app, match, play))
        return

    def dealt(hands: Sequence[Sequence[Card]] | None) -> None:
        if hands is not None:
            deal_decks(match, people, hands)
            play()

    def picked(chosen: Mapping[int, Sequence[Card]] | None) -> None:
        if chosen is not None:
            chances = match.chance("decks"), match.chance(1)
            dealt(opening_hands(match.options, people, chosen, *chances, drawn=bool(chosen)))

    if Rule.RANDOM in match.options and not (terms.stake and people):
        picked({})
    elif terms.draft and not terms.stake:
        draft = open_draft(match.options, match.chance("decks"), coming_cells(match.options, match.chance(1)))
        app.push_screen(DraftScreen(draft, match.players), dealt)
    elif people and (terms.own_decks or terms.stake):
        names = list(names_of(match.players))
        app.push_screen(PickerScreen(match.options, match.stake, names, people), picked)
    else:
        picked({})
