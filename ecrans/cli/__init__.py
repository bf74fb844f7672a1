"""The `trilude` command. Only the commands that open the app import Textual."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from ecrans.cli.parser import language_flag, parse
from ecrans.language import LANGUAGES, _, set_language, system_language
from regles.field import fold
from sauvegardes.settings import Settings

# Each command is the function of its name in one of these modules.
_MODULES = {
    "home": "launch",
    "play": "launch",
    "resume": "launch",
    "rules": "rules",
    "saves": "saves",
    "replay": "records",
    "hint": "records",
    "solve": "records",
}


def _run(argv: Sequence[str]) -> int:
    settings = Settings()
    remembered = fold(settings["language"].otherwise("").text())
    set_language(language_flag(argv) or (remembered if remembered in LANGUAGES else system_language()))
    arguments = parse(argv)
    arguments.settings = settings
    command = arguments.command or "home"
    status: int = getattr(import_module(f"ecrans.cli.{_MODULES[command]}"), command)(arguments)
    return status


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        try:
            return _run(sys.argv[1:] if argv is None else argv)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from ecrans.cli.faults import complain, report

        if not isinstance(error, OSError) or error.errno not in (errno.EPIPE, errno.ENOSPC):
            return report(error)
        # The reader has seen enough, or there is no room. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1 if error.errno == errno.EPIPE else complain(_("the output could not be written: the disk is full."))
