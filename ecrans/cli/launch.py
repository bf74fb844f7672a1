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
from typing import TYPE_CHECKING

from ecrans.cli.faults import complain, report
from ecrans.cli.output import needs_ascii
from ecrans.i18n import _, language
from sauvegardes.settings import Settings

if TYPE_CHECKING:
    from ecrans.app import Trilude

# Every import inside a function is there for launch time.

_PRELOAD_AFTER = 0.1  # seconds
_LAST_WORDS = 2  # seconds that the terminal gets to be restored after a signal


def _has_terminal() -> bool:
    attached = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
    return attached and os.environ.get("TERM") != "dumb"


def _no_terminal() -> int:
    return complain(
        _("playing needs a terminal that can draw. To play in lines of text, try: trilude play GAME --plain")
    )


def _trust_the_terminal() -> None:
    """Textual would keep an exported size for good, and take an empty NO_COLOR for a wish."""
    with suppress(OSError):
        if all(os.get_terminal_size()):  # a serial line has no size of its own
            for name in ("COLUMNS", "LINES"):
                os.environ.pop(name, None)
    if not os.environ.get("NO_COLOR"):
        os.environ.pop("NO_COLOR", None)


def _run(settings: Settings, opening: Callable[["Trilude"], object]) -> int:
    # Collecting while Textual is imported frees nothing, and costs a tenth of the launch.
    gc.disable()
    from ecrans.app import Trilude

    def open_app(app: Trilude) -> None:
        for name in ("SIGTERM", "SIGHUP", "SIGINT") if sys.platform != "win32" else ():
            asyncio.get_running_loop().add_signal_handler(signal.Signals[name], signalled, signal.Signals[name])
        opening(app)
        app.call_after_refresh(app.set_timer, _PRELOAD_AFTER, app.preload)
        gc.freeze()
        gc.enable()

    def signalled(number: int) -> None:
        app.leave(128 + number)
        # A terminal that has gone can block the writes that restore it. The match is saved by now.
        deadline = threading.Timer(_LAST_WORDS, os._exit, [128 + number])
        deadline.daemon = True
        deadline.start()

    _trust_the_terminal()
    app = Trilude(settings, language(), open_app, needs_ascii=needs_ascii(sys.stderr))
    try:
        with suppress(OSError):  # the terminal has gone
            app.run()
    finally:
        app.translator.install()
        app.close_match()
    for message in app.exit_messages:
        complain(message)
    return report(app.crash) if app.crash else app.return_code or 0


def home(arguments: Namespace) -> int:
    return _run(arguments.settings, lambda _app: None) if _has_terminal() else _no_terminal()


def play(arguments: Namespace) -> int:
    def open_setup(app: "Trilude") -> None:
        app.phones_next, app.listen = arguments.phones, arguments.listen
        app.set_up(arguments.game, arguments.seed)

    return _run(arguments.settings, open_setup) if _has_terminal() else _no_terminal()


def resume(arguments: Namespace) -> int:
    from ecrans.cli.resuming import save_to_resume

    save, faults = save_to_resume(arguments.file)
    if save is None:
        return max(map(complain, faults))

    def open_table(app: "Trilude") -> None:
        app.phones_next, app.listen = arguments.phones, arguments.listen
        screen = app.play(save)
        if faults:
            damaged = _("A more recent save is damaged. The saves screen shows what can be recovered.")
            screen.notice = ((damaged, "bad bold"),)

    try:
        return _run(arguments.settings, open_table) if _has_terminal() else _no_terminal()
    finally:
        save.close()


def analyse(arguments: Namespace) -> int:
    from ecrans.cli.resuming import match_to_analyse
    from ecrans.screens.messages import Analyse

    match, fault = match_to_analyse(arguments.file) if arguments.file is not None else (None, "")
    if fault:
        return complain(fault)
    return _run(arguments.settings, lambda app: app.on_analyse(Analyse(match))) if _has_terminal() else _no_terminal()
