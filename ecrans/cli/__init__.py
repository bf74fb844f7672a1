"""The `trilude` command. Only the commands that open the app import Textual."""

import errno
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence

from ecrans.cli.output import spell_what_cannot_be_encoded
from ecrans.cli.parser import language_flag, parse
from ecrans.i18n import LANGUAGES, Translator, _, system_language
from regles.field import fold
from sauvegardes.settings import Settings


def _command(name: str | None, plain: bool) -> Callable[[Namespace], int]:
    """Each import is there for launch time: a command loads only its own module."""
    if name in ("replay", "hint", "solve"):
        from ecrans.cli import records

        return {"replay": records.replay, "hint": records.hint, "solve": records.solve}[name]
    if name == "rules":
        from ecrans.cli.rules import rules

        return rules
    if name == "saves":
        from ecrans.cli.saves import saves

        return saves
    if plain:
        from ecrans.cli import lines

        return lines.play if name == "play" else lines.resume
    from ecrans.cli import launch

    return {None: launch.home, "play": launch.play, "resume": launch.resume, "analyse": launch.analyse}[name]


def _run(argv: Sequence[str]) -> int:
    settings = Settings()
    remembered = fold(settings["language"].otherwise("").text())
    Translator(language_flag(argv) or (remembered if remembered in LANGUAGES else system_language())).install()
    arguments = parse(argv)
    arguments.settings = settings
    return _command(arguments.command, getattr(arguments, "plain", False))(arguments)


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
        from ecrans.cli.faults import complain, report  # for launch time

        if not isinstance(error, OSError) or not (_pipe_closed(error) or error.errno == errno.ENOSPC):
            return report(error)
        # The reader has seen enough, or there is no room. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1 if _pipe_closed(error) else complain(_("the output could not be written: the disk is full."))
