"""The real program in a pseudo-terminal, for the tests that kill it and the benchmarks that time it. POSIX only."""

import codecs
import fcntl
import os
import re
import selectors
import struct
import subprocess
import sys
import termios
import time

import pyte

TRILUDE = [sys.executable, "-m", "ecrans"]
ENTER, ESCAPE, UP, DOWN, RIGHT, LEFT = "\r", "\x1b", "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
# Keyboard-protocol and mode queries, which pyte would print.
_QUERIES = re.compile(r"\x1b\[(?:[<=>][\d;]*u|\?[\d;]*\$p)")


def hover(column, row):
    return f"\x1b[<35;{column + 1};{row + 1}M"


class Terminal:
    def __init__(self, *arguments, program=TRILUDE, size=(80, 24), **environment):
        self._master, self._slave = os.openpty()
        self._screen = pyte.Screen(*size)
        self._stream, self._drawn = pyte.Stream(self._screen), 0
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._master, selectors.EVENT_READ)
        self._modes = termios.tcgetattr(self._slave)
        self._chunks = []
        self.resize(*size)
        inherited = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")}
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            [*program, *arguments],
            **dict.fromkeys(("stdin", "stdout", "stderr"), self._slave),
            env=inherited | {"TERM": "xterm-256color", "COLORTERM": "truecolor"} | environment,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.hang_up()

    def listen(self, seconds):
        """Whether anything was written within that time."""
        if self._master is None or not self._selector.select(seconds):
            return False
        self._chunks.append(self._decoder.decode(os.read(self._master, 1 << 16)))
        return True

    @property
    def written(self):
        self._chunks[:] = ["".join(self._chunks)]
        return self._chunks[0]

    def settle(self, quiet=0.05):
        while self.listen(quiet):
            pass

    @property
    def text(self):
        self._stream.feed(_QUERIES.sub("", self.written[self._drawn :]))
        self._drawn = len(self.written)
        return "\n".join(
            "".join(row[x].data for x in range(self._screen.columns))
            for row in map(self._screen.buffer.__getitem__, range(self._screen.lines))
        )

    def expect(self, *any_of, within=30):
        """Waits until the screen shows one of these texts, and returns it."""
        deadline = time.monotonic() + within
        while time.monotonic() < deadline:
            self.settle(0)
            text = self.text
            if found := next((words for words in any_of if words in text), None):
                return found
            self.listen(0.1)
        raise AssertionError(f"none of {any_of} appeared:\n{self.text}")

    def send(self, keys):
        os.write(self._master, keys.encode(errors="surrogateescape"))

    def click(self, column, row):
        self.send("".join(f"\x1b[<0;{column + 1};{row + 1}{end}" for end in "Mm"))

    def hover(self, column, row):
        self.send(hover(column, row))

    def find(self, words):
        """The column and row where these words last are."""
        return next(
            (line.index(words), y) for y, line in reversed(list(enumerate(self.text.split("\n")))) if words in line
        )

    def resize(self, columns, rows):
        self._screen.resize(rows, columns)
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def status(self, within=20):
        """The exit status, once the program has ended."""
        deadline = time.monotonic() + within
        while self.process.poll() is None and time.monotonic() < deadline:
            self.listen(0.02) or time.sleep(0.005)
        self.settle(0)
        return self.process.wait(0.1)

    @property
    def restored(self):
        """Back on the main screen, with the cursor shown and the keyboard as it was."""
        undone = all(
            self.written.rfind(f"\x1b[?{on}") < self.written.rfind(f"\x1b[?{off}")
            for on, off in (("1049h", "1049l"), ("25l", "25h"))
        )
        return undone and termios.tcgetattr(self._master) == self._modes

    def kill(self):
        self.process.kill()
        self.process.wait()

    def hang_up(self):
        if self._master is not None:
            self._selector.close()
            os.close(self._slave)
            os.close(self._master)
            self._master = None
