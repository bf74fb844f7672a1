"""What is said when something goes wrong."""

import sys
import time
import traceback
from contextlib import suppress

from ecrans.i18n import _
from sauvegardes.folders import log_file


def complain(message: str) -> int:
    with suppress(OSError):  # the terminal may be gone
        print(f"trilude: {message}", file=sys.stderr)
    return 1


def report(error: BaseException) -> int:
    """Logs where an internal error happened. Its text and the local variables stay out: they may hold a hand."""
    path = log_file()
    trace = "".join(traceback.format_tb(error.__traceback__))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as log:
            log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')}\nTraceback:\n{trace}{type(error).__name__}\n\n")
    except OSError:
        return complain(_("an internal error occurred, and the log {log} could not be written.", log=path))
    return complain(_("an internal error occurred. The details are in {log}", log=path))
