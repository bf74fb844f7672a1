"""Reading a POSIX terminal, and lending it to the shell."""

import errno
import os
import select
import signal
import sys
import termios
import time
from contextlib import suppress
from functools import partial
from typing import Any

from textual import constants, events
from textual.drivers.linux_driver import LinuxDriver

from ecrans.terminal.kitty import REPORT_BASE_KEYS
from ecrans.terminal.pauses import Cause, Pause
from ecrans.terminal.reader import InputReader

_ERASE = "\x1b[0m\x1b[H\x1b[J"
_MOUSE_PIXELS_OFF = "\x1b[?1016l"


def _raise(error: Exception) -> None:
    raise error


class PosixDriver(LinuxDriver):
    """Textual's driver, with our own reader, and with the app deciding when the process stops."""

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        signal.signal(signal.SIGTSTP, lambda *_: self.send_message(Pause(Cause.SIGNAL)))
        signal.signal(signal.SIGCONT, lambda *_: self.send_message(Pause(Cause.CONTINUED)))

    def stop_application_mode(self) -> None:
        self.disable_input()  # first, since the input thread is the one that turns pixels on
        self.write(_MOUSE_PIXELS_OFF + _ERASE)  # a terminal with no second screen would keep the hand in sight
        super().stop_application_mode()

    @staticmethod
    def stop_process(cause: Cause) -> None:
        """Returns when the process is in the foreground again."""
        # The app's handlers cannot run meanwhile, and `kill` must still end a stopped job.
        numbers = (signal.SIGTSTP, signal.SIGCONT, signal.SIGTERM, signal.SIGHUP)
        handlers = {number: signal.signal(number, signal.SIG_DFL) for number in numbers}
        if cause is Cause.KEY:
            os.killpg(0, signal.SIGTSTP)  # the whole job; the system ignores it if no shell could bring it back
        elif cause is Cause.SIGNAL:
            os.kill(os.getpid(), signal.SIGSTOP)
        with suppress(termios.error):
            termios.tcdrain(sys.stdin.fileno())  # after `bg`, this stops the process until `fg`
        for number, handler in handlers.items():
            signal.signal(number, handler)

    def run_input_thread(self) -> None:
        try:
            if not constants.DISABLE_KITTY_KEY:
                self.write(REPORT_BASE_KEYS)
            reader = InputReader(sys.stdin.encoding)
            while not self.exit_event.is_set():
                for event in reader.read(self._bytes_within(reader.patience), time.monotonic()):
                    self.process_message(event)
        except Exception as error:  # Textual would pass on only a picture of it
            self.send_message(events.Callback(partial(_raise, error)))

    def _bytes_within(self, seconds: float) -> bytes:
        # Not `selectors`' default, which cannot wait for a terminal on macOS.
        if not select.select([self.fileno], [], [], seconds)[0]:
            return b""
        try:
            if data := os.read(self.fileno, 4096):
                return data
        except OSError as error:
            if error.errno != errno.EIO:
                raise
        self.exit_event.wait(seconds)  # the terminal has gone, and a signal will say so
        return b""
