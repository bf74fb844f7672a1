"""Telling the Escape key from the start of a sequence, and from Alt, which terminals all send as the same byte."""

import re
from collections.abc import Iterator
from typing import NamedTuple

ESCAPE = "\x1b"
_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_SEQUENCE_STARTS = "[O"
_BEFORE_ESCAPE = re.compile("(?=\x1b)")


class KeyName(NamedTuple):
    key: str


class EscapeSplitter:
    """Textual's parser would drop an Escape that another key follows closely, and keep that key alone."""

    def __init__(self) -> None:
        self.waiting = False  # the last byte read was an Escape, which may yet start a sequence
        self._pasting = False

    def feed(self, text: str) -> Iterator[str | KeyName]:
        """Takes what one read brought. Gives text for Textual's parser, and the keys that it must not see."""
        if self.waiting and text[:1] in _SEQUENCE_STARTS:
            text, self.waiting = ESCAPE + text, False
        for piece in filter(None, _BEFORE_ESCAPE.split(text)):
            yield from self.flush()
            if piece == ESCAPE:
                self.waiting = True
                continue
            if piece.startswith((_PASTE_START, _PASTE_END)):
                self._pasting = piece.startswith(_PASTE_START)
            if piece[0] != ESCAPE or piece[1] in _SEQUENCE_STARTS:
                yield piece
            elif self._pasting:
                yield piece[1:]
            elif piece[1] == "\x7f" or (piece[1].isprintable() and piece[1] != " "):
                # No finger is this fast: both bytes came from one chord.
                yield KeyName("alt+backspace" if piece[1] == "\x7f" else f"alt+{piece[1].lower()}")
                yield from filter(None, [piece[2:]])
            else:
                yield from (KeyName("escape"), piece[1:])

    def flush(self) -> Iterator[KeyName]:
        """Nothing followed the Escape, so it was the key."""
        if self.waiting and not self._pasting:
            yield KeyName("escape")
        self.waiting = False
