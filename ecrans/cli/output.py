"""What the output can show, and how the rest is spelled."""

import codecs
import io
import os
import sys
import unicodedata
from typing import TextIO

from ecrans.drawing.text import to_ascii

SPELL = "trilude-spell"  # the name of the codec error handler
# Where a sentence has more room than a cell of a picture, or a letter has no accent to drop.
_SPELLINGS = {"→": "->", "←": "<-", "⇄": "<->", "…": "...", "·": "-", "æ": "ae", "Æ": "AE", "ß": "ss"}
_SPELLINGS |= dict(zip("øØłŁđĐı", "oOlLdDi", strict=True))


def _spelled(character: str) -> str:
    spelling = _SPELLINGS.get(character) or to_ascii(character)
    if spelling.isascii():
        return spelling
    if unicodedata.combining(character):
        return ""
    return "??" if unicodedata.east_asian_width(character) in "WF" and character.isprintable() else "?"


def _spell(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_spelled, error.object[error.start : error.end])), error.end


def spell_what_cannot_be_encoded() -> None:
    """On stdout and stderr. What their encoding has, accents included, is left as it is."""
    codecs.register_error(SPELL, _spell)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=SPELL)


def narrow_encoding(stream: TextIO | None) -> str | None:
    """The stream's encoding, unless it is one of Unicode's."""
    name = codecs.lookup(getattr(stream, "encoding", None) or "utf-8").name
    return None if name.startswith("utf") else name


def _narrow_locale() -> bool:
    """By its name, since Python writes UTF-8 under the C locale and under one that is not installed."""
    characters = os.environ.get("LC_CTYPE")
    if sys.flags.utf8_mode and characters == "C.UTF-8":  # Python has set it
        characters = None
    name = os.environ.get("LC_ALL") or characters or os.environ.get("LANG") or ""
    encoding = name.partition(".")[2].lower()
    return name in ("C", "POSIX") or (bool(encoding) and not encoding.startswith("utf"))


def _linux_console() -> bool:
    """Its usual fonts have accents, but draw all four suits and the blocks alike."""
    return os.environ.get("TERM", "").partition("-")[0] == "linux"


def needs_ascii(stream: TextIO | None) -> bool:
    return _linux_console() or bool(narrow_encoding(stream)) or (sys.platform != "win32" and _narrow_locale())


def legible(text: str) -> str:
    """With its signs spelled on the Linux console, where they can be encoded but not told apart."""
    if not _linux_console():
        return text
    return "".join(_spelled(each) if unicodedata.category(each) in ("So", "Sm") else each for each in text)
