"""Telling the Escape key from the start of a sequence, and from Alt, which terminals all send as the same byte."""

import re
from collections.abc import Iterator
from typing import NamedTuple

ESCAPE = "\x1b"
_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_SEQUENCE_STARTS = ("[", "O")
_ALT_O = "\x1bO"  # and the start of F1 to F4
_OPEN_SEQUENCE = re.compile(r"\x1b(\[[\d:;]{0,40})?")
_BEFORE_ESCAPE = re.compile("(?=\x1b)")


class KeyName(NamedTuple):
    key: str


def _unfinished(piece: str) -> bool:
    return piece == _ALT_O or bool(_OPEN_SEQUENCE.fullmatch(piece))


class EscapeSplitter:
    """Textual's parser would drop an Escape that another key follows closely, and keep that key alone."""

    def __init__(self) -> None:
        self._held = ""  # the end of the last read, whose meaning depends on what follows
        self.pasting = False

    @property
    def waiting(self) -> bool:
        """Whether `flush` is due if nothing comes soon. A paste is waited for until `end_paste`."""
        return bool(self._held) and not self.pasting

    def feed(self, text: str) -> Iterator[str | KeyName]:
        """Takes what one read brought. Gives text for Textual's parser, and the keys that it must not see."""
        if self._held == ESCAPE and text and not text.startswith(_SEQUENCE_STARTS):
            yield from self.flush()  # a chord would have come in one read
        pieces, self._held = [piece for piece in _BEFORE_ESCAPE.split(self._held + text) if piece], ""
        if pieces and _unfinished(pieces[-1]):
            self._held = pieces.pop()
        for piece in pieces:
            yield from filter(None, self._read(piece))

    def flush(self) -> Iterator[str | KeyName]:
        """Nothing followed, so what was held is whole."""
        if self.waiting:
            piece, self._held = self._held, ""
            yield from filter(None, self._read(piece))

    def end_paste(self) -> tuple[str | KeyName, ...]:
        """In place of an end marker that has not come."""
        self._held = ""
        return self._read(_PASTE_END)

    def _read(self, piece: str) -> tuple[str | KeyName, ...]:
        """`piece` has no Escape but at its start."""
        if piece.startswith(_PASTE_END if self.pasting else _PASTE_START):
            self.pasting = not self.pasting
            return (piece,)
        if self.pasting:  # the parser would take the text after an Escape for keys
            return (piece.removeprefix(ESCAPE),)
        after = piece[1:2]
        if piece[0] != ESCAPE or (after in _SEQUENCE_STARTS and piece != _ALT_O):
            return (piece,)
        if after == "\x7f" or (after.isprintable() and after.strip()):
            # No finger is this fast: both bytes came from one chord.
            return KeyName("alt+backspace" if after == "\x7f" else f"alt+{after.lower()}"), piece[2:]
        return KeyName("escape"), piece[1:]
