"""Reads decoded JSON as people type it: any letter case, stray spaces, quoted numbers, `null` for an absent field."""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum
from typing import Any, TypeVar

from regles.refusal import Invalid, Why

Json = dict[str, Any]
Keyword = TypeVar("Keyword", bound=str)

_DIRECTION_MARKS = frozenset("\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_WHOLE = re.compile(r"([+-]?[0-9]{1,15})(?:\.0*)?")  # a float holds 15 digits exactly
_FILLERS = frozenset("\u115f\u1160\u2800\u3164\uffa0")  # letters and signs that draw nothing


def fold(token: str) -> str:
    return token.strip().lower()


def is_control(character: str) -> bool:
    """Whether a terminal could take it for an order, or it could turn the text round."""
    return character in _DIRECTION_MARKS or unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")


class Field:
    """A value and the path that led to it, so that each refusal names its place."""

    __slots__ = ("path", "value")

    def __init__(self, value: object, path: str = "") -> None:
        self.value = value
        self.path = path

    @property
    def absent(self) -> bool:
        return self.value is None

    def refuse(self, reason: Enum, **facts: object) -> Invalid:
        return Invalid(Why.MISSING if self.absent else reason, self.path, value=self.value, **facts)

    def __getitem__(self, key: str) -> "Field":
        path = f"{self.path}.{key}" if self.path else key
        found = [value for name, value in self._entries() if fold(name) == key]
        if len(found) > 1:
            raise Invalid(Why.TWICE, path, value=key)
        return Field(found[0] if found else None, path)

    def _entries(self) -> list[tuple[str, object]]:
        if not isinstance(self.value, dict):
            raise self.refuse(Why.NOT_AN_OBJECT)
        return [(name, value) for name, value in self.value.items() if value is not None]

    def keys(self, known: Iterable[str]) -> list[str]:
        """The keys present, each of which must be a known one."""
        return [Field(name, self.path).keyword(known) for name, _ in self._entries()]

    def otherwise(self, default: object) -> "Field":
        return Field(default, self.path) if self.absent else self

    def items(self, fewest: int = 0, most: int | None = None) -> list["Field"]:
        if not isinstance(self.value, list):
            raise self.refuse(Why.NOT_A_LIST)
        count = len(self.value)
        if count < fewest or (most is not None and count > most):
            reason = Why.TOO_FEW if most is None else Why.WRONG_COUNT if fewest == most else Why.COUNT_OUT_OF_RANGE
            raise Invalid(reason, self.path, count=count, low=fewest, high=most)
        return [Field(item, f"{self.path}[{index}]") for index, item in enumerate(self.value)]

    def exactly(self, count: int) -> list["Field"]:
        return self.items(count, count)

    def integer(self) -> int:
        """9, 9.0 or "9"; never `true`."""
        if type(self.value) is int:
            return self.value
        if not isinstance(self.value, float | str) or not (found := _WHOLE.fullmatch(str(self.value).strip())):
            raise self.refuse(Why.NOT_A_NUMBER)
        return int(found[1])

    def between(self, low: int, high: int) -> int:
        number = self.integer()
        if not low <= number <= high:
            raise self.refuse(Why.OUT_OF_RANGE, low=low, high=high)
        return number

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self.refuse(Why.NOT_A_FLAG)
        return self.value

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.refuse(Why.NOT_TEXT)
        return self.value

    def keyword(self, known: Iterable[Keyword]) -> Keyword:
        token, choices = fold(self.text()), list(known)
        for choice in choices:
            if choice == token:
                return choice
        raise self.refuse(Why.UNKNOWN_KEYWORD, known=", ".join(choices))

    def label(self, limit: int) -> str:
        """Text that will be shown, such as a card's name."""
        if any(map(is_control, self.text())):
            raise self.refuse(Why.CONTROL_CHARACTER)
        label = unicodedata.normalize("NFC", self.text().strip())
        if len(label) > limit:
            raise self.refuse(Why.TOO_LONG, count=len(label), limit=limit)
        return label

    def name(self, limit: int) -> str:
        """A label with something to see in it."""
        name = self.label(limit)
        if all(each in _FILLERS or unicodedata.category(each) in ("Zs", "Cf", "Mn", "Me") for each in name):
            raise self.refuse(Why.BLANK)
        return name
