"""Where Triple Triad's hands come from: its rows in setup, and the decks that people bring."""

from collections.abc import Callable, Sequence

from ecrans.language import N_, _
from ecrans.setup.choices import Choices
from ecrans.setup.rows import turned
from ecrans.ui.menu import Row
from ecrans.ui.shell import Shell
from jeux.game import Decks
from jeux.match import Match
from jeux.profiles.seats import seated
from jeux.triple_triad.collection.hands import opening_hands
from jeux.triple_triad.collection.stakes import Stake
from jeux.triple_triad.collection.terms import Terms, can_stake, read_terms, terms_of
from regles.field import Json
from regles.triple_triad.model import Card
from regles.triple_triad.options import Rule
from sauvegardes.counting import current_roster

_STAKES = {
    None: (N_("No"), N_("Nobody loses a card. A profile that wins still earns one.")),
    Stake.ONE: (N_("One", "stake"), N_("The winner picks one of the loser's cards.")),
    Stake.DIFF: (N_("Diff", "stake"), N_("The winner picks as many cards as the gap between the scores.")),
    Stake.DIRECT: (N_("Direct", "stake"), N_("Each player keeps the cards that end in their colour.")),
    Stake.ALL: (N_("All", "stake"), N_("The winner takes all five of the loser's cards.")),
}


def _terms(choices: Choices) -> Terms:
    """Until someone says otherwise, guests get fresh hands and a profile brings its own cards."""
    players = choices.players()
    own_decks, stake = read_terms(choices.terms, own_decks=bool(seated(players)))
    stake = stake if can_stake(players) else None
    return Terms(own_decks or bool(stake), stake)


def notes(choices: Choices) -> Json:
    return _terms(choices).to_notes()


def rows(choices: Choices, changed: Callable[[], object]) -> list[Row]:
    own_decks, stake = _terms(choices)

    def change(name: str, value: object) -> None:
        choices.terms = choices.terms | {name: value}
        changed()

    hands = Row(_("Hands"), changed, greyed=True, topic="decks")
    if Rule.RANDOM in choices.options:
        hands = hands._replace(value=_("Drawn at random"), hint=_("Under Random, nobody picks a deck."))
    elif stake:
        hands = hands._replace(value=_("Own decks"), hint=_("The cards at stake come from the collections."))
    else:
        hint = _("Each player picks a deck.") if own_decks else _("Two hands of matched strength are dealt.")
        value = _("Own decks") if own_decks else _("Fresh hands")
        hands = Row(_("Hands"), None, value, lambda _step: change("own_decks", not own_decks), hint, topic="decks")

    name, hint = map(_, _STAKES[stake])
    stakes = Row(
        _("Play for cards"), None, name, lambda step: change("stake", turned(list(_STAKES), stake, step)), hint
    )
    if not can_stake(choices.players()):
        hint = _("This takes two profiles, or a profile and the computer.")
        stakes = Row(stakes.label, changed, _("Needs profiles"), hint=hint, greyed=True)
    return [hands, stakes._replace(topic="stakes")]


def bring(shell: Shell, match: Match, brought: Callable[[Decks], object]) -> None:
    """Finds the two hands of a match that is yet to be dealt, asking its people if the terms say so."""
    roster, profiles = current_roster(), seated(match.players)
    people = {seat: roster.owner(profiles.get(seat)) for seat in match.humans}

    def picked(chosen: dict[int, Sequence[Card]]) -> None:
        brought(opening_hands(match.options, people, chosen, match.chance("decks")))

    if people and terms_of(match).own_decks and Rule.RANDOM not in match.options:
        from ecrans.cards.picker import PickerPage

        shell.push(PickerPage(shell, match, people, picked))
    else:
        picked({})
