"""A game's options, declared once for the record, the setup screen and the book."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any

from msgspec import Struct

from regles.field import Field, Json


class Option(Struct, frozen=True):
    name: str  # in the record, and as a field of the game's `Options`
    values: Sequence[Any]  # a range, (False, True), or the members of a StrEnum
    default: Any
    multiple: bool = False  # it holds a tuple of any number of the values
    since: int = 1  # the version of the record that brought it; its default is how matches were played before
    proposed: Any = None  # for a new match, if that is not the default

    @classmethod
    def flag(cls, name: str) -> "Option":
        return cls(name, (False, True), default=False)

    def read(self, options: Field) -> Any:
        """This option's value in a record's options, or a refusal."""
        written = options[self.name]
        if written.absent:
            return self.default
        return tuple(map(self._read_value, written.items())) if self.multiple else self._read_value(written)

    def _read_value(self, written: Field) -> Any:
        if isinstance(self.values, range):
            return written.between(self.values[0], self.values[-1])
        return written.flag() if isinstance(self.default, bool) else written.keyword(self.values)

    def write(self, value: Any) -> object:
        return [_plain(each) for each in value] if self.multiple else _plain(value)


def _plain(value: object) -> object:
    return value.value if isinstance(value, Enum) else value


def by_name(*options: Option) -> Mapping[str, Option]:
    """In the order in which a record writes them."""
    return {option.name: option for option in options}


def read_values(declared: Mapping[str, Option], options: Field) -> Json:
    """Each option's value by name. Refuses a name that is not declared."""
    options.keys(declared)
    return {name: option.read(options) for name, option in declared.items()}
