"""The line mode's input and output."""

import io
import sys
from collections.abc import Iterator
from contextlib import suppress

from ecrans.cli.faults import complain
from ecrans.i18n import _

LONGEST_LINE = 1_000_000  # characters


def typed_lines() -> Iterator[str]:
    """Input that cannot be read, or has no end of line, is told of and counts as its end."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        with suppress(io.UnsupportedOperation):
            sys.stdin.reconfigure(errors="replace")
    while sys.stdin:
        try:
            line = sys.stdin.readline(LONGEST_LINE + 2)
        except OSError as error:
            complain(_("the input cannot be read: {cause}.", cause=error.strerror or error))
            return
        if len(line.rstrip("\r\n")) > LONGEST_LINE:
            complain(
                _("a line has more than {limit} characters, so the input is not read any further.", limit=LONGEST_LINE)
            )
            return
        if not line:
            return
        yield line


def write_line(line: str) -> None:
    print(line, flush=True)
