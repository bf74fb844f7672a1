"""Text in cells: its width, cutting it and wrapping it. Nothing here is ever read as markup."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from rich.cells import split_graphemes

from ecrans.drawing.look import cached, look
from ecrans.i18n.names import SIGNS
from regles.field import is_control

Span = tuple[str, str]  # text and pen
Line = tuple[Span, ...]
Text = str | Sequence[Span]
Sum = tuple[str, str]  # a line of arithmetic: what, and its figure (empty for a remark)

_ASCII_FOR = {
    "-": "─┄╌−–—╶╴",
    "=": "═⇄",
    "|": "│┆╎╵╷",
    "#": "║█▓■",
    "*": "━┃┏┓┗┛┳┻┣┫╸╺╹╻★•",
    "+": "☆╭╮╰╯┌┐└┘╔╗╚╝├┤┬┴┼◇",
    "/": "╱▟▛◢\ue0ba",
    "\\": "╲▙▜◣\ue0b8",
    "<": "←◀‹",
    ">": "→▶›",
    "^": "↑▲",
    "v": "↓▼",
    ".": "·…░",
    ":": "▒",
    "?": "△▽",
    "x": "×✓",
    "o": "°◉●○",
    "@": "◆",
    "%": "✦◈",
    "'": "’‘",
    '"': "«»“”",
    " ": "\u00a0\u202f▀▄▌▐▁▂▃▅▆▇",
    "d": "♦",
    "c": "♣",
    "h": "♥",
    "s": "♠",
    "oe": "œ",
    "OE": "Œ",
}
_TO_ASCII = {ord(glyph): plain for plain, glyphs in _ASCII_FOR.items() for glyph in glyphs}
_TO_ASCII |= dict(zip(map(ord, SIGNS.values()), "@(%&~^$+?)>#=", strict=True))
# French sets a space before : ; ? ! and inside « », and no line may break there, nor in a sum like (8 > 4).
_WORD = re.compile(r"(?:\([0-9A] [<>+] [0-9A]+\)|« |[^ ]| (?=[:;?!»](?: |$|[.,])))+ *| +")


def to_ascii(text: str) -> str:
    """Signs and accents go. Other scripts stay: whoever typed a name in one can display it."""
    letters = ((letter, unicodedata.normalize("NFD", letter)[0]) for letter in text.translate(_TO_ASCII))
    return "".join(base if base.isascii() else letter for letter, base in letters)


def cells(text: str) -> tuple[str, ...]:
    """One string for each column. A wide character is followed by an empty one."""
    current = look()
    return _cells(text, current.letters if current.ascii else None)


@lru_cache(8192)
def _cells(text: str, letters: str | None) -> tuple[str, ...]:
    if letters and not text.isascii():
        text = "".join(each if each.isalpha() and each.encode(letters, "ignore") else to_ascii(each) for each in text)
    if not text.isprintable():
        text = "".join("?" if is_control(character) else character for character in text)
    if text.isascii():
        return tuple(text)
    columns: list[str] = []
    for start, end, size in split_graphemes(text)[0]:
        columns += [text[start:end], ""][:size]
    return tuple(columns)


def spans(text: Text, pen: str = "text") -> Line:
    return ((text, pen),) if isinstance(text, str) else tuple(text)


def plain(text: Text) -> str:
    return text if isinstance(text, str) else "".join(part for part, _ in text)


def width(text: Text) -> int:
    return len(cells(text)) if isinstance(text, str) else sum(len(cells(part)) for part, _ in text)


def _split(text: str, room: int) -> tuple[str, str]:
    columns = cells(text)
    if 0 < room < len(columns) and not columns[room]:
        room -= 1
    return "".join(columns[:room]), "".join(columns[room:])


def fit(text: str, room: int) -> str:
    """The text, or its beginning and an ellipsis."""
    return text if width(text) <= room else _split(text, max(room - 1, 0))[0].rstrip() + "…"


def fit_name(name: str, room: int) -> str:
    """A number at its end is kept, since it is what tells two computers apart."""
    start, _space, number = name.rpartition(" ")
    return f"{fit(start, room - 2)} {number}" if start and number in tuple("123456") else fit(name, room)


def spaced(left: Line, right: Line, room: int) -> Line:
    """`right` ends at the last column, and `left` is cut or padded to meet it."""
    line, rest = [], room - width(right)
    for text, pen in left:
        line.append((part := _split(text, max(rest, 0))[0], pen))
        rest -= width(part)
    return *line, (" " * rest, line[-1][1] if line else "text"), *right


def centred(text: str, room: int) -> str:
    """Padded on both sides."""
    text = fit(text, room)
    left = room // 2 - width(text) // 2
    return " " * left + text + " " * (room - left - width(text))


@cached(2048)
def _wrap(line: Line, room: int) -> tuple[Line, ...]:
    lines: list[list[Span]] = [[]]
    used = 0
    for text, pen in line:
        for word in _WORD.findall(text):
            if used and used + width(word.rstrip()) > room:
                lines.append([])
                used = 0
                word = word.lstrip()
            while width(word.rstrip()) > room:
                head, word = _split(word, room)
                lines[-1].append((head, pen))
                lines.append([])
            if lines[-1] and lines[-1][-1][1] == pen:
                lines[-1][-1] = (lines[-1][-1][0] + word, pen)
            else:
                lines[-1].append((word, pen))
            used += width(word)
    return tuple((*row[:-1], (row[-1][0].rstrip(), row[-1][1])) if row else () for row in lines)


def wrap(text: Text, room: int, pen: str = "text") -> tuple[Line, ...]:
    return _wrap(spans(text, pen), max(room, 2))


def wrap_within(text: Text, room: int, rows: int, pen: str = "text") -> tuple[Line, ...]:
    """At most `rows` lines, the last one ending in an ellipsis if there was more."""
    lines = wrap(text, room, pen)
    if len(lines) <= rows or rows < 1:
        return lines[: max(rows, 0)]
    *first_spans, (last, last_pen) = lines[rows - 1]
    rest = f"{last} {plain(lines[rows])}…"
    return (*lines[: rows - 1], (*first_spans, (fit(rest, room - width(first_spans)), last_pen)))


def wrap_name(name: str, room: int, rows: int) -> list[str]:
    """Cut only between words, or after the hyphen or slash of a long one. An ellipsis ends a word that is too long."""
    lines: list[list[str]] = []
    for word in name.split():
        for part in [f"{word} "] if width(word) <= room else re.findall(r"[^-/]+[-/]*|[-/]+", f"{word} "):
            if lines and width("".join((*lines[-1], part)).rstrip()) <= room:
                lines[-1].append(part)
            else:
                lines.append([part])
    if len(lines) > rows > 1 and lines[rows - 1] == ["& "]:
        rows -= 1
    shown = [fit("".join(line).rstrip(), room) for line in lines[:rows]]
    if len(lines) > rows > 0:
        last = lines[rows - 1]
        shorter = ("".join(last[:count]).rstrip(" ,&-/") + "…" for count in range(len(last), 0, -1))
        shown[-1] = next((text for text in shorter if 1 < width(text) <= room), shown[-1])
    return shown


def hanging(mark: str, pen: str, text: Line, room: int) -> list[Line]:
    lines = wrap(text, room - width(mark))
    return [((" " * width(mark) if index else mark, pen), *line) for index, line in enumerate(lines)]


def wrap_all(paragraphs: Sequence[Text], room: int) -> list[Line]:
    return [line for paragraph in paragraphs for line in wrap(paragraph, room)]


SENTENCE = " "  # in the place of a figure, for a line that holds its own


def ledger(sums: Sequence[Sum], room: int) -> list[Line]:
    """Figures in a column on the right. A line with no figure is a heading or a remark."""
    lines: list[Line] = []
    for label, figure in sums:
        if not figure:
            lines += [*([()] if lines else []), *wrap(label, room, "accent bold")]
            continue
        if figure == SENTENCE:
            lines += wrap(label, room)
            continue
        *first, last = wrap(label, room - width(figure) - 2)
        gap = room - width(last) - width(figure) - 2
        lines += [*first, (*last, (f" {'·' * gap} ", "line"), (figure, "text bold"))]
    return lines
