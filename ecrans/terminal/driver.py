"""Reading a POSIX terminal."""

import os
import select
from codecs import getincrementaldecoder
from collections.abc import Iterable

from textual import events
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

from ecrans.terminal.escapes import EscapeSplitter, KeyName

_ESCAPE_WAIT, _POLL = 0.05, 0.1  # seconds


class PosixDriver(LinuxDriver):
    """Textual's driver, except that Escape is never lost and that a byte which is not UTF-8 is passed over."""

    def run_input_thread(self) -> None:
        parser, splitter = XTermParser(), EscapeSplitter()
        decode = getincrementaldecoder("utf-8")("ignore").decode

        def deliver(pieces: Iterable[str | KeyName]) -> None:
            for piece in pieces:
                for event in parser.feed(piece) if isinstance(piece, str) else [events.Key(piece.key, None)]:
                    self.process_message(event)

        while not self.exit_event.is_set():
            # Not `selectors`' default, which cannot wait for a terminal on macOS.
            if not select.select([self.fileno], [], [], _ESCAPE_WAIT if splitter.waiting else _POLL)[0]:
                deliver(splitter.flush())
            elif data := os.read(self.fileno, 4096):
                deliver(splitter.feed(decode(data)))
            else:
                self.exit_event.wait(_POLL)  # the terminal has gone, and a signal will say so
            for event in parser.tick():
                self.process_message(event)
