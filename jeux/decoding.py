"""From the bytes of a file, however it was saved, to JSON values."""

import json
import math
import re
from collections import Counter
from enum import Enum, auto

from regles.field import Field, Json
from regles.refusal import Invalid, Why

SIZE_LIMIT = 1 << 20
DEPTH_LIMIT = 64
OURS = "trilude"  # the one field under which Trilude adds its own, so that it overwrites nobody's

# Each pattern matches strings too, so that what is inside one is left alone.
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_COMMENT = re.compile(rf"({_STRING})|(?://|#)[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])")
_FENCE = re.compile(r"^[ \t]*+(?:```|~~~).*$", re.MULTILINE)


class Unreadable(Enum):
    TOO_BIG = auto()
    EMPTY = auto()
    NOT_TEXT = auto()
    NOT_JSON = auto()
    WRONG_QUOTES = auto()
    TOO_DEEP = auto()
    BAD_NUMBER = auto()
    NEWER_VERSION = auto()


def _text(content: bytes) -> str:
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise
    return content.decode("cp1252")


def _object(pairs: list[tuple[str, object]]) -> Json:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise Invalid(Why.TWICE, value=Counter(key for key, _ in pairs).most_common(1)[0][0])
    return fields


def _finite(token: str) -> float:
    if not math.isfinite(number := float(token)):
        raise ValueError(token)
    return number


def _blank(text: str) -> str:
    """As long, and on as many lines, so that an error still has its place in the file."""
    return re.sub(r"[^\n]", " ", text)


def _as_json(text: str) -> str:
    """Without what people type round JSON: one Markdown fence and what is outside it, comments, trailing commas."""
    if len(fences := list(_FENCE.finditer(text))) == 2:
        text = _blank(text[: fences[0].end()]) + text[fences[0].end() : fences[1].start()]
    for pattern in (_COMMENT, _TRAILING_COMMA):
        text = pattern.sub(lambda found: found[1] or _blank(found[0]), text)
    return text


def _parse(text: str) -> object:
    parse = json.JSONDecoder(object_pairs_hook=_object, parse_float=_finite, parse_constant=_finite).decode
    try:
        return parse(text)
    except json.JSONDecodeError:
        return parse(_as_json(text))


def _check_depth(value: object) -> None:
    level = [value]
    for _ in range(DEPTH_LIMIT):
        groups = (item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list))
        if not (level := [item for group in groups for item in group]):
            return
    raise Invalid(Unreadable.TOO_DEEP, limit=DEPTH_LIMIT)


def decode(content: bytes) -> object:
    """The JSON value in `content`, or a refusal."""
    if len(content) > SIZE_LIMIT:
        raise Invalid(Unreadable.TOO_BIG)
    try:
        text = _text(content)
        if not text.strip():
            raise Invalid(Unreadable.EMPTY)
        value = _parse(text)
    except UnicodeDecodeError:
        raise Invalid(Unreadable.NOT_TEXT) from None
    except json.JSONDecodeError as error:
        quoted = error.doc[error.pos :].startswith(tuple("'“”‘’«"))
        raise Invalid(
            Unreadable.WRONG_QUOTES if quoted else Unreadable.NOT_JSON, line=error.lineno, column=error.colno
        ) from None
    except RecursionError:
        raise Invalid(Unreadable.TOO_DEEP, limit=DEPTH_LIMIT) from None
    except ValueError:
        raise Invalid(Unreadable.BAD_NUMBER) from None
    _check_depth(value)
    return value


def check_version(version: Field, newest: int) -> int:
    if version.integer() > newest:
        raise Invalid(Unreadable.NEWER_VERSION, value=version.value)
    return version.between(1, newest)


def encode(value: object, *, compact: bool = False) -> bytes:
    # A lone surrogate, kept from someone else's field, goes back out as the JSON escape that it came in as.
    return json.dumps(value, ensure_ascii=False, separators=(",", ":") if compact else None).encode(
        "utf-8", "backslashreplace"
    )
