"""From the bytes that a terminal sends to Textual's events. No bytes can stop it or leave it deaf."""

import re
from codecs import getincrementaldecoder
from collections.abc import Iterable, Iterator

from textual import events
from textual._xterm_parser import XTermParser
from textual.message import Message

from ecrans.terminal.escapes import EscapeSplitter, KeyName
from ecrans.terminal.kitty import usual_keys

_ESCAPE_WAIT, _POLL, _PASTE_WAIT = 0.05, 0.1, 0.5  # seconds
_BULK = 64  # bytes in one read: more than keys or the mouse send
_QUIT = re.compile(r"[\x03\x11]|\x1b\[(99|113);5u")
# An old-style mouse report ends in three raw bytes, which are not text.
_OLD_MOUSE = re.compile(rb"(?<=\x1b\[M)[^\x1b]{1,3}")
_OLD_MOUSE_BEGUN = re.compile(rb"\x1b(\[(M[^\x1b]{0,2})?)?\Z")


class InputReader:
    def __init__(self, encoding: str = "utf-8") -> None:
        self._parser, self._splitter = XTermParser(), EscapeSplitter()
        self._decode = getincrementaldecoder(encoding)("ignore").decode
        self._begun = b""  # the end of the last read, if a mouse report may have begun there
        self._paste_deadline = 0.0

    @property
    def patience(self) -> float:
        """How long to wait for bytes before calling `read` with none."""
        return _ESCAPE_WAIT if self._splitter.waiting else _POLL

    def read(self, data: bytes, now: float) -> Iterator[Message]:
        splitter, text = self._splitter, self._text(data)
        if splitter.pasting and (now > self._paste_deadline or _QUIT.fullmatch(usual_keys(text))):
            yield from self._parse(splitter.end_paste())
        # Someone who keeps trying keys must not prolong a paste that has lost its end.
        if not splitter.pasting or len(data) >= _BULK:
            self._paste_deadline = now + _PASTE_WAIT
        yield from self._parse(splitter.feed(text) if data else splitter.flush())
        yield from self._parser.tick()

    def _text(self, data: bytes) -> str:
        whole = _OLD_MOUSE.sub(lambda report: b"!" * len(report[0]), self._begun + data)
        text = self._decode(whole[len(self._begun) :])
        self._begun = begun[0] if data and (begun := _OLD_MOUSE_BEGUN.search(whole)) else b""
        return text

    def _parse(self, pieces: Iterable[str | KeyName]) -> Iterator[Message]:
        for piece in pieces:
            try:
                yield from (
                    self._parser.feed(usual_keys(piece)) if isinstance(piece, str) else [events.Key(*piece, None)]
                )
            except (ValueError, ArithmeticError):  # a number out of range in a sequence, which ends that parser
                self._renew_parser()

    def _renew_parser(self) -> None:
        old, new = self._parser, XTermParser()
        new.mouse_pixels, new.terminal_size = old.mouse_pixels, old.terminal_size
        new.terminal_pixel_size = old.terminal_pixel_size
        self._parser = new
