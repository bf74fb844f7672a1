"""`play --plain` and `resume --plain`."""

import io
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress

from ecrans.cli.faults import complain
from ecrans.cli.resuming import save_to_resume
from ecrans.i18n import _
from ecrans.plain.session import Session
from ecrans.registry import GAMES
from ecrans.screens.setup_choices import Choices, Seat
from ecrans.wording.refusals import explain
from ecrans.wording.story import LEVELS
from ecrans.wording.unsaved import rescued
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
from sauvegardes.save import Save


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


def _dealt(choices: Choices, seed: int | None) -> Match:
    """Where players could bring their own cards, a profile brings its best, and nothing is at stake."""
    match = Match(choices.game, choices.players(), choices.options, seed)
    people = choices.roster.people(match)
    decks: Decks = ()
    if choices.game.collection:
        collection = choices.game.collection
        chosen = {seat: collection.ready_deck(match.options, each) for seat, each in people.items() if not each.guest}
        decks = collection.opening_hands(match.options, people, chosen, match.chance("decks"), match.chance(1))
    deal_decks(match, people, decks)
    return match


def _run(save: Save) -> int:
    if not (game := GAMES[save.match.game.name]).line_view:
        save.close()
        return complain(_("{game} cannot be played in lines of text.", game=game.title))
    if isinstance(sys.stdin, io.TextIOWrapper):
        with suppress(io.UnsupportedOperation):
            sys.stdin.reconfigure(errors="replace")
    referee = Referee(save.match, save)
    try:
        Session(game, referee, iter(sys.stdin or ()), lambda line: print(line, flush=True)).run()
    finally:
        referee.close()
        for message in rescued(save):
            complain(message)
    return 0


def play(arguments: Namespace) -> int:
    choices = Choices(game_named(arguments.game), arguments.settings)
    choices.roster = current_roster()
    try:
        if arguments.players is not None:
            _seat(choices, arguments.players.split(","))
    except Refusal as refusal:
        complain(explain(refusal))
        return 2
    return _run(Save(_dealt(choices, arguments.seed)))


def resume(arguments: Namespace) -> int:
    save, faults = save_to_resume(arguments.file, analyses=False)
    for fault in faults:
        complain(fault)
    return _run(save) if save else 1
