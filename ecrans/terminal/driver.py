"""Reading a POSIX terminal, and lending it to the shell."""

import errno
import os
import select
import signal
import sys
import termios
import time
from contextlib import suppress

from textual import constants
from textual.drivers.linux_driver import LinuxDriver

from ecrans.terminal.kitty import REPORT_BASE_KEYS
from ecrans.terminal.pauses import Cause, Pause
from ecrans.terminal.reader import InputReader

_ERASE = "\x1b[0m\x1b[H\x1b[J"
_MOUSE_PIXELS_OFF = "\x1b[?1016l"


class PosixDriver(LinuxDriver):
    """Textual's driver, with our own reader, and with the app deciding when the process stops."""

    def start_application_mode(self) -> None:
        super().start_application_mode()  # type: ignore[no-untyped-call]
        if self._writer_thread and not constants.DISABLE_KITTY_KEY:
            self.write(REPORT_BASE_KEYS)

    def stop_application_mode(self) -> None:
        self.disable_input()  # first, since the input thread is the one that turns pixels on
        if self._mouse_pixels:
            self.write(_MOUSE_PIXELS_OFF)
        self.write(_ERASE)  # a terminal with no second screen would keep the hand in sight
        super().stop_application_mode()

    def _sigtstp_application(self, *_: object) -> None:
        self.send_message(Pause(Cause.SIGNAL))

    def _sigcont_application(self, *_: object) -> None:
        self.send_message(Pause(Cause.CONTINUED))

    def pause(self, cause: Cause) -> None:
        """Gives the terminal back, and returns when the process is in the foreground again."""
        self.suspend_application_mode()
        # The app's handlers cannot run meanwhile, and `kill` must still end a stopped job.
        numbers = (signal.SIGTSTP, signal.SIGCONT, signal.SIGTERM, signal.SIGHUP)
        handlers = {number: signal.signal(number, signal.SIG_DFL) for number in numbers}
        if cause is Cause.KEY:
            os.killpg(0, signal.SIGTSTP)  # the whole job; the system ignores it if no shell could bring it back
        elif cause is Cause.SIGNAL:
            os.kill(os.getpid(), signal.SIGSTOP)
        with suppress(termios.error):
            termios.tcdrain(self.fileno)  # after `bg`, this stops the process until `fg`
        for number, handler in handlers.items():
            signal.signal(number, handler)
        self.resume_application_mode()

    def _run_input_thread(self) -> None:
        try:
            self.run_input_thread()
        except Exception as error:  # Textual would pass on only a picture of it
            self._app.call_later(self._app._handle_exception, error)

    def run_input_thread(self) -> None:
        reader = InputReader(sys.stdin.encoding)
        while not self.exit_event.is_set():
            for event in reader.read(self._bytes_within(reader.patience), time.monotonic()):
                self.process_message(event)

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
