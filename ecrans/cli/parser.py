"""The commands, their flags and their help."""

import argparse
import re
from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from typing import Any

from ecrans.i18n import LANGUAGES, N_, _
from jeux.players import Level
from jeux.registry import GAME_NAMES
from regles.field import fold

# argparse's own messages, which it looks up through its module's `_`.
_ARGPARSE = (
    N_("usage: "),
    N_("options"),
    N_("positional arguments"),
    N_("show this help message and exit"),
    N_("%(prog)s: error: %(message)s\n"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("the following arguments are required: %s"),
    N_("unrecognized arguments: %s"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
    N_("invalid %(type)s value: %(value)r"),
    N_("expected one argument"),
)


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_others: Any, **_named: Any) -> None:
        from importlib.metadata import version  # slow to import

        print(f"trilude {version('trilude')}")
        parser.exit()


def _game(text: str) -> str:
    return "-".join(fold(text).replace("_", " ").split())


def _games(text: str) -> list[str]:
    games = [_game(each) for each in text.split(",") if each.strip()] or [""]
    for game in (game for game in games if game not in GAME_NAMES):
        known = ", ".join(GAME_NAMES)
        raise argparse.ArgumentTypeError(
            _("{value} is unknown; the choices are {known}", value=repr(game), known=known)
        )
    return games


def _theme(text: str) -> str:
    return _game(text).replace("-", "_")


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(_("{value} is not a date, like 2027-01-31", value=repr(text))) from None


def _address(text: str) -> tuple[str, int]:
    found = re.fullmatch(r"(?:\[([0-9a-fA-F:]+)\]|([0-9a-zA-Z.-]+)):([0-9]{1,5})", text.strip())
    if not found or int(found[3]) >= 1 << 16:
        raise argparse.ArgumentTypeError(
            _("{value} is not an address and a port, like 192.168.1.20:8733", value=repr(text))
        )
    return found[1] or found[2], int(found[3])


def language_flag(argv: Sequence[str]) -> str | None:
    """Read ahead of the rest, since the help and the errors are translated."""
    words = [word for argument in argv for word in argument.split("=", 1)]
    codes = [fold(word) for flag, word in pairwise(words) if flag == "--lang"]
    return codes[-1] if codes and codes[-1] in LANGUAGES else None


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """Before Python 3.12, argparse drops the files or the words that follow a flag."""
    parser = _parser()
    arguments, rest = parser.parse_known_args(argv)
    if arguments.command == "play" and arguments.players is not None and not arguments.plain:
        parser.error(_("--players goes with --plain"))
    if getattr(arguments, "listen", None) and not arguments.phones:
        parser.error(_("--listen goes with --phones"))
    if getattr(arguments, "phones", False) and arguments.plain:
        parser.error(_("--phones does not go with --plain"))
    if arguments.command == "puzzle" and arguments.date and (arguments.theme or arguments.level):
        parser.error(_("--date does not go with --level or --theme"))
    if not rest:
        return arguments
    if arguments.command == "puzzle" and arguments.game is None and len(rest) == 1 and not rest[0].startswith("-"):
        arguments.game = _game(rest[0])
        return arguments
    words = getattr(arguments, "files", getattr(arguments, "topic", None))
    if words is None or any(word.startswith("-") for word in rest):
        return parser.parse_args(argv)  # which refuses them
    if arguments.command == "rules" and arguments.game is None:
        arguments.game = _game(rest.pop(0))
    words.extend(rest)
    return arguments


def _parser() -> argparse.ArgumentParser:
    vars(argparse)["_"] = lambda message: _(message) if message in _ARGPARSE else message
    top = argparse.ArgumentParser(
        "trilude",
        description=_("Triple Triad, Triominos and Sword at one keyboard. With no command, opens the home screen."),
        epilog=_("Set TRILUDE_HOME to keep saves, profiles and settings in one folder of your choice."),
        allow_abbrev=False,
    )
    top.add_argument("--version", action=_Version, nargs=0, help=_("show the version and exit"))
    commands = top.add_subparsers(dest="command", title=_("commands"), metavar=_("COMMAND"), prog="trilude")

    def command(name: str, summary: str, example: str) -> argparse.ArgumentParser:
        epilog = _("Example: {command}", command=f"trilude {name} {example}".strip())
        return commands.add_parser(name, help=summary, description=summary, epilog=epilog, allow_abbrev=False)

    games = ", ".join(GAME_NAMES)
    play = command("play", _("Set up a match and play it."), "triominos --seed 7")
    play.add_argument("game", type=_game, choices=list(GAME_NAMES), metavar=_("GAME"), help=games)
    play.add_argument("--seed", type=int, metavar="N", help=_("fixes every deal and the opener"))

    resume = command("resume", _("Go on with the unfinished match played last, or with a copy of a file."), "")
    resume.add_argument("file", nargs="?", metavar=_("FILE"), help=_("a game record; it is never written"))

    evening = command("evening", _("Play a games night: several games, and one cup."), "--players Ana,Bo,Cy")
    evening.add_argument("--players", metavar=_("LIST"), help=_("starts a new night for these two to six names"))
    evening.add_argument("--games", type=_games, default=[], metavar=_("LIST"), help=_("all three by default"))
    evening.add_argument("--seed", type=int, metavar="N", help=_("fixes every deal and the opener"))
    for each in (play, resume, evening):
        each.add_argument(
            "--plain", action="store_true", help=_("play in lines of text, for a screen reader or a script")
        )
        each.add_argument("--phones", action="store_true", help=_("hold the hands on phones, which join by a code"))
        listen = _("with --phones: the address to listen on; port 0 is any free one")
        each.add_argument("--listen", type=_address, metavar=_("HOST:PORT"), help=listen)
    players = _("with --plain: names and levels of the computer, such as Ana,Bo,easy")
    play.add_argument("--players", metavar=_("LIST"), help=players)

    analyse = command("analyse", _("Follow a Triple Triad match from elsewhere, and see what each move is worth."), "")
    analyse.add_argument("file", nargs="?", metavar=_("FILE"), help=_("a game record; it is never written"))

    puzzle = command("puzzle", _("Solve the day's puzzle, or practise."), "triominos")
    puzzle.add_argument("game", nargs="?", type=_game, metavar=_("GAME"), help="triple-triad, triominos")
    puzzle.add_argument("--date", type=_day, metavar=_("YYYY-MM-DD"), help=_("today by default"))
    puzzle.add_argument("--level", type=int, choices=(1, 2, 3), help=_("practise at this level"))
    puzzle.add_argument("--theme", type=_theme, metavar=_("TOPIC"), help=_("practise one idea, such as plus or bridge"))
    puzzle.add_argument("--player", metavar=_("NAME"), help=_("whose streak it counts for"))
    puzzle.add_argument(
        "--plain", action="store_true", help=_("play in lines of text, for a screen reader or a script")
    )
    puzzle.add_argument("--json", action="store_true", help=_("only print it, with its solutions"))

    rules = command("rules", _("Print the rule book, one game's part of it, or one topic."), "triple-triad plus")
    rules.add_argument("game", nargs="?", type=_game, metavar=_("GAME"), help=games)
    rules.add_argument("topic", nargs="*", metavar=_("TOPIC"), help=_("any name of a rule, in French or English"))

    standings = command("standings", _("Print everyone's cups and wins."), "--evening")
    standings.add_argument("--evening", action="store_true", help=_("the table of the latest games night instead"))
    standings.add_argument("--json", action="store_true", help=_("print one line of JSON for each person"))
    saves = command("saves", _("List the saved matches, the latest first."), "--json")
    replay = command("replay", _("Replay records, and tell each move with its reason."), "match.json")
    hint = command("hint", _("Give the computer's move for the seat to move, from its view alone."), "match.json")
    solve = command("solve", _("Give the result of a round of Triple Triad under best play."), "match.json")
    for reader in (replay, hint, solve):
        reader.add_argument("files", nargs="+", metavar=_("FILE"), help=_("a game record; it is never written"))
    levels = [level.value for level in Level]
    hint.add_argument("--level", type=fold, choices=levels, default=Level.EXPERT, help=_("expert by default"))
    solve.add_argument("--all", action="store_true", help=_("give the result after every legal move"))
    for printer in (saves, replay, hint, solve):
        printer.add_argument("--json", action="store_true", help=_("print one line of JSON for each file"))
    for each in (top, *commands.choices.values()):
        each.add_argument("--lang", type=fold, choices=sorted(LANGUAGES), help=_("the language, for this launch"))
    return top
