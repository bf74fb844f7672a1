"""From choosing an opponent to the deal: the rules that are new, then the deck."""

from collections.abc import Callable, Mapping, Sequence

from ecrans.i18n.names import names_of
from ecrans.terminal.app import TerminalApp
from ecrans.triple_triad.collection.picker import PickerScreen
from ecrans.triple_triad.tour.new_rule import NewRuleDialog
from jeux.match import Match
from jeux.profiles.model import Profile
from jeux.triple_triad.tour.challenge import tour_hands, tour_terms
from jeux.triple_triad.tour.progress import new_rules, rivalry, rules_met
from jeux.triple_triad.tour.rivals import Rival, summit
from regles.triple_triad.model import Card
from regles.triple_triad.options import Rule
from sauvegardes.counting import current_roster


def _pages_to_read(profile: Profile, rival: Rival) -> list[str]:
    """The Combo has no box to tick, and comes with the first rule that can start one."""
    pages: list[str] = [*new_rules(profile, rival)]
    if rival.again and not any(any(rivalry(profile, each).tally) for each in summit(rival.edition)):
        return ["stakes"]
    starters = {Rule.SAME, Rule.PLUS}
    return [*pages, "combo"] if starters & set(pages) and not starters & rules_met(profile) else pages


def start_challenge(app: TerminalApp, match: Match, rival: Rival, play: Callable[[], object]) -> None:
    people = current_roster().people(match)
    if 0 not in people or people[0].guest:  # the profile has been deleted, or the record is not one of ours
        return
    profile, unmet = people[0], _pages_to_read(people[0], rival)
    match.notes = tour_terms(rival).to_notes()  # a rematch of an older save may come with others

    def picked(chosen: Mapping[int, Sequence[Card]] | None) -> None:
        if chosen is not None:
            match.next_round(tour_hands(rival, profile, chosen.get(0, ()), match.chance("decks")))
            play()

    def go_on(agreed: bool | None = True) -> None:
        if not agreed:
            return
        if unmet:
            app.push_screen(NewRuleDialog(unmet.pop(0), rival.options), go_on)
        else:
            names = list(names_of(match.players))
            app.push_screen(PickerScreen(rival.options, match.stake, names, {0: profile}, rival), picked)

    go_on()
