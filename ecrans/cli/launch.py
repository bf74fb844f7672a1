"""The commands that open the app, and what keeps the terminal and the match safe however it ends."""

import asyncio
import gc
import os
import signal
import sys
import threading
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress

from ecrans.app import Trilude
from ecrans.cli.faults import complain, report
from ecrans.cli.output import needs_ascii
from ecrans.i18n import _, language

_PRELOAD_AFTER = 0.1  # seconds
_LAST_WORDS = 2  # seconds that the terminal gets to be restored after a signal


def _has_terminal() -> bool:
    attached = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
    return attached and os.environ.get("TERM") != "dumb"


def _trust_the_terminal() -> None:
    """Textual would keep an exported size for good, and take an empty NO_COLOR for a wish."""
    with suppress(OSError):
        if all(os.get_terminal_size()):  # a serial line has no size of its own
            for name in ("COLUMNS", "LINES"):
                os.environ.pop(name, None)
    if not os.environ.get("NO_COLOR"):
        os.environ.pop("NO_COLOR", None)


def run_app(arguments: Namespace, opening: Callable[[Trilude], object] | None = None) -> int:
    if not _has_terminal():
        return complain(
            _("playing needs a terminal that can draw. To play in lines of text, try: trilude play GAME --plain")
        )

    def started() -> None:
        for name in ("SIGTERM", "SIGHUP", "SIGINT") if sys.platform != "win32" else ():
            asyncio.get_running_loop().add_signal_handler(signal.Signals[name], signalled, signal.Signals[name])
        app.call_after_refresh(app.set_timer, _PRELOAD_AFTER, app.preload)
        gc.freeze()  # what has been imported is never looked through again
        gc.set_threshold(10_000)

    def signalled(number: int) -> None:
        app.leave(128 + number)
        # A terminal that has gone can block the writes that restore it. The match is saved by now.
        deadline = threading.Timer(_LAST_WORDS, os._exit, [128 + number])
        deadline.daemon = True
        deadline.start()

    _trust_the_terminal()
    phones, listen = getattr(arguments, "phones", False), getattr(arguments, "listen", None)
    app = Trilude(
        arguments.settings, language(), opening, needs_ascii=needs_ascii(sys.stderr), phones=phones, listen=listen
    )
    app.started = started
    try:
        with suppress(OSError):  # the terminal has gone
            app.run()
    finally:
        app.translator.install()
        app.close_match()
        app.close_night()
    for message in app.exit_messages:
        complain(message)
    return report(app.crash) if app.crash else app.return_code or 0


def home(arguments: Namespace) -> int:
    return run_app(arguments)


def play(arguments: Namespace) -> int:
    return run_app(arguments, lambda app: app.set_up(arguments.game, arguments.seed))
