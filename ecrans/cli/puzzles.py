"""`puzzle`: printed, in lines, or in the app."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from typing import TYPE_CHECKING

from ecrans.cli.console import typed_lines, write_line
from ecrans.cli.faults import complain
from ecrans.i18n import _
from ecrans.i18n.names import checked_name
from ecrans.plain.commands import Leave
from ecrans.plain.puzzle import PuzzleInLines
from ecrans.registry import GAMES
from ecrans.wording.coaching import streak_told
from ecrans.wording.refusals import explain
from jeux.decoding import OURS
from jeux.game import Game
from jeux.lazy import load
from jeux.profiles.seats import player_of
from jeux.profiles.streaks import streak
from jeux.puzzles import LEVELS, Puzzle, daily, practising
from jeux.record import write_record
from jeux.registry import GAME_NAMES, game_named
from jeux.thinking import Checkpoint, never_abandon
from regles.field import Field, Json
from regles.refusal import Refusal
from sauvegardes.people import people_called
from sauvegardes.puzzles import SETTING, count_solved, last_solver, today

if TYPE_CHECKING:
    from ecrans.app import Trilude


def _practice(arguments: Namespace, games: list[Game]) -> Callable[[Checkpoint], Puzzle]:
    return practising(games, arguments.theme, arguments.level or LEVELS[0])


def _puzzles(arguments: Namespace, games: list[Game]) -> Iterator[Puzzle]:
    if arguments.theme or arguments.level:
        return (_practice(arguments, games)(never_abandon) for _number in ([0] if arguments.json else count()))
    return (daily(game, arguments.date or today()) for game in games)


def _fields(puzzle: Puzzle) -> Json:
    record = {key: value for key, value in json.loads(write_record(puzzle.match)).items() if key != OURS}
    about = {"game": puzzle.match.game.name, "level": puzzle.level, "theme": puzzle.theme}
    dated = {"date": str(puzzle.day)} if puzzle.day else {}
    return about | dated | {"record": record, "solutions": sorted(map(str, puzzle.solutions()))}


def _in_lines(arguments: Namespace, puzzles: Iterator[Puzzle]) -> None:
    person, lines = last_solver(arguments.settings), typed_lines()
    with suppress(Leave):
        for each in puzzles:
            each.sit(player_of(person) if person else None)
            opened, told = today(), PuzzleInLines(GAMES[each.match.game.name], each, write_line)
            told.run(lines)
            if person and not told.helped and (counted := count_solved(person, each, opened)):
                told.say(_("{name}: ", name=person.name) + streak_told(streak(counted, opened)) + ".")


def _in_the_app(arguments: Namespace, games: list[Game]) -> int:
    def opening(app: "Trilude") -> None:
        app.push_screen(load("ecrans.screens.puzzles.choosing:PuzzlesScreen")(arguments.date))
        if arguments.game or arguments.theme or arguments.level:
            first, screen = next(_puzzles(arguments, games)), load("ecrans.screens.puzzles.solving:PuzzleScreen")
            app.push_screen(screen(GAMES[first.match.game.name], first, _practice(arguments, [first.match.game])))

    return int(load("ecrans.cli.launch:run_app")(arguments, opening))


def _games(arguments: Namespace) -> list[Game]:
    """Those that have what is asked for, or a refusal."""
    makers = {game: game.puzzles for game in map(game_named, GAME_NAMES) if game.puzzles}
    if arguments.game:
        Field(arguments.game, "GAME").keyword([game.name for game in makers])
    makers = {game: maker for game, maker in makers.items() if arguments.game in (None, game.name)}
    if arguments.theme:
        Field(arguments.theme, "--theme").keyword([theme for maker in makers.values() for theme in maker.themes])
    return [game for game, maker in makers.items() if arguments.theme in (None, *maker.themes)]


def puzzle(arguments: Namespace) -> int:
    try:
        games, name = _games(arguments), arguments.player and checked_name(arguments.player)
    except Refusal as refusal:
        complain(explain(refusal))
        return 2
    if arguments.json:
        for each in _puzzles(arguments, games):
            print(json.dumps(_fields(each)), flush=True)
        return 0
    for person in people_called([name] if name else []):
        with suppress(Refusal):  # it holds for this launch
            arguments.settings.change(SETTING, person.id)
    if not arguments.plain:
        return _in_the_app(arguments, games)
    try:
        _in_lines(arguments, _puzzles(arguments, games))
    except Refusal as refusal:
        return complain(explain(refusal))
    return 0
