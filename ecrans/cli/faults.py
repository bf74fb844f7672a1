"""What is said when something goes wrong."""

import errno
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import suppress

from ecrans.i18n import _
from sauvegardes.folders import log_file


def complain(message: str) -> int:
    with suppress(OSError):  # the terminal may be gone
        print(f"trilude: {message}", file=sys.stderr)
    return 1


def _traces(error: BaseException, seen: set[int]) -> Iterator[str]:
    """What led to the error, then the error."""
    seen.add(id(error))
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for cause in (error.__cause__ or error.__context__, *members):
        if cause is not None and id(cause) not in seen:
            yield from _traces(cause, seen)
    code = errno.errorcode.get(error.errno or 0, "") if isinstance(error, OSError) else ""
    yield f"Traceback:\n{''.join(traceback.format_tb(error.__traceback__))}{type(error).__name__} {code}".rstrip()


def report(error: BaseException) -> int:
    """Logs an internal error and its causes. Their texts and the local variables stay out: they may hold a hand."""
    path = log_file()
    trace = "\nwhich led to:\n".join(_traces(error, set()))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as log:
            log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')}\n{trace}\n\n")
    except OSError:
        return complain(_("an internal error occurred, and the log {log} could not be written.", log=path))
    return complain(_("an internal error occurred. The details are in {log}", log=path))
