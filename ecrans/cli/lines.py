"""`play`, `resume` and `evening` with `--plain`."""

from argparse import Namespace
from collections.abc import Iterator, Sequence

from ecrans.cli.console import typed_lines, write_line
from ecrans.cli.faults import complain
from ecrans.cli.nights import night_asked_for, refused
from ecrans.cli.resuming import save_to_resume
from ecrans.game_api.entry import all_words
from ecrans.i18n import _
from ecrans.plain.agreements import agreements
from ecrans.plain.evening import NightInLines
from ecrans.plain.session import Session
from ecrans.registry import GAMES
from ecrans.screens.setup_choices import Choices, Seat
from ecrans.wording.evening import damage
from ecrans.wording.refusals import explain
from ecrans.wording.story import LEVELS
from ecrans.wording.unsaved import night_unsaved, rescued
from jeux.collecting import deal_decks
from jeux.denials import Denial
from jeux.game import Decks
from jeux.match import Match
from jeux.players import NAME_LIMIT, Level
from jeux.referee import Referee
from jeux.registry import game_named
from regles.field import Field, fold
from regles.refusal import Invalid, Refusal
from sauvegardes.counting import current_roster
from sauvegardes.evenings import beyond_repair
from sauvegardes.people import roster_with_ways
from sauvegardes.save import Save
from sauvegardes.settings import Settings


def _seat(choices: Choices, written: Sequence[str]) -> None:
    seats = Field(list(written), "--players").items(choices.game.rules.seats[0], choices.game.rules.seats[-1])
    levels = {fold(name): level for level in Level for name in (level, _(LEVELS[level]))}
    choices.seats = [
        Seat(computer=levels[fold(each.text())]) if fold(each.text()) in levels else Seat(each.name(NAME_LIMIT))
        for each in seats
    ]
    for index in range(len(seats)):
        if choices.taken(index, choices.name(index)):
            raise Invalid(Denial.NAME_AT_TABLE, "--players", name=choices.name(index))


def _dealt(choices: Choices, settings: Settings, seed: int | None) -> Match:
    """Where players could bring their own cards, a profile brings its best, and nothing is at stake."""
    match = Match(choices.game, choices.start(settings), choices.options, seed)
    people = choices.roster.people(match)
    decks: Decks = ()
    if choices.game.collection:
        collection = choices.game.collection
        chosen = {seat: collection.ready_deck(match.options, each) for seat, each in people.items() if not each.guest}
        decks = collection.opening_hands(match.options, people, chosen, match.chance("decks"), match.chance(1))
    deal_decks(match, people, decks)
    return match


def _run(save: Save, settings: Settings, lines: Iterator[str] | None = None, night: NightInLines | None = None) -> int:
    if not (game := GAMES[save.match.game.name]).line_view:
        save.close()
        return complain(_("{game} cannot be played in lines of text.", game=game.title))
    save.seat(roster_with_ways(settings))
    referee = Referee(save.match, save)
    try:
        commands = agreements(GAMES, referee) | (night.commands(referee, save.match) if night else {})
        Session(game, referee, lines or typed_lines(), write_line, commands).run()
    finally:
        referee.close()
        for message in rescued(save):
            complain(message)
    return 0


def evening(arguments: Namespace) -> int:
    if lost := arguments.players is None and beyond_repair():
        complain(damage(lost))
    try:
        if not (night := night_asked_for(arguments)):
            return complain(_("there is no unfinished games night. Start one, as in --players Ana,Bo,Cy"))
    except Refusal as refusal:
        return refused(arguments, refusal)
    told, lines = NightInLines(GAMES, night, write_line), typed_lines()
    try:
        told.run(lambda save: _run(save, arguments.settings, lines, told))
    except Refusal as refusal:
        return complain(explain(refusal, all_words(GAMES)))
    finally:
        night.close()
        for message in night_unsaved(night):
            complain(message)
    return 0


def play(arguments: Namespace) -> int:
    current_roster()  # a match that has yet to count does so before anyone is dealt their cards
    choices = Choices(game_named(arguments.game), arguments.settings)
    try:
        if arguments.players is not None:
            _seat(choices, arguments.players.split(","))
    except Refusal as refusal:
        complain(explain(refusal))
        return 2
    return _run(Save(_dealt(choices, arguments.settings, arguments.seed)), arguments.settings)


def resume(arguments: Namespace) -> int:
    save, faults = save_to_resume(arguments.file, analyses=False)
    for fault in faults:
        complain(fault)
    return _run(save, arguments.settings) if save else 1
