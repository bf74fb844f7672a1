"""The `trilude` command. Only the commands that open the app import Textual."""

import errno
import os
import sys
from collections.abc import Sequence

from ecrans.cli.faults import complain, report
from ecrans.cli.output import spell_what_cannot_be_encoded
from ecrans.cli.parser import language_flag, parse
from ecrans.i18n import LANGUAGES, Translator, _, system_language
from jeux.lazy import load
from regles.field import fold
from sauvegardes.settings import Settings

# A command loads only its own module.
_COMMANDS = {
    None: "ecrans.cli.launch:home",
    "play": "ecrans.cli.launch:play",
    "resume": "ecrans.cli.reopening:resume",
    "analyse": "ecrans.cli.reopening:analyse",
    "evening": "ecrans.cli.evening:in_the_app",
    "puzzle": "ecrans.cli.puzzles:puzzle",
    "standings": "ecrans.cli.standings:standings",
    "replay": "ecrans.cli.records:replay",
    "hint": "ecrans.cli.records:hint",
    "solve": "ecrans.cli.records:solve",
    "rules": "ecrans.cli.rules:rules",
    "saves": "ecrans.cli.saves:saves",
}
_PLAIN_COMMANDS = {
    "play": "ecrans.cli.lines:play",
    "resume": "ecrans.cli.lines:resume",
    "evening": "ecrans.cli.lines:evening",
    "puzzle": _COMMANDS["puzzle"],
}


def _run(argv: Sequence[str]) -> int:
    settings = Settings()
    remembered = fold(settings["language"].otherwise("").text())
    Translator(language_flag(argv) or (remembered if remembered in LANGUAGES else system_language())).install()
    arguments = parse(argv)
    arguments.settings = settings
    command = load((_PLAIN_COMMANDS if getattr(arguments, "plain", False) else _COMMANDS)[arguments.command])
    return int(command(arguments))


def _pipe_closed(error: OSError) -> bool:
    # Windows says "invalid argument", as it does for a bad file name.
    return error.errno == errno.EPIPE or (
        sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    )


def main(argv: Sequence[str] | None = None) -> int:
    spell_what_cannot_be_encoded()
    try:
        try:
            return _run(sys.argv[1:] if argv is None else argv)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        if not isinstance(error, OSError) or not (_pipe_closed(error) or error.errno == errno.ENOSPC):
            return report(error)
        # The reader has seen enough, or there is no room. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1 if _pipe_closed(error) else complain(_("the output could not be written: the disk is full."))
