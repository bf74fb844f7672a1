"""How pictures look in this terminal: the theme, the number of colours, and whether only ASCII may be drawn."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple, ParamSpec, TypeVar, cast

from rich.style import Style

from ecrans.paint.palette import ROLES, eight_bit

TRUE_COLOUR = 1 << 24
_ATTRIBUTES = ("bold", "italic", "underline")
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Look(NamedTuple):
    theme: str = "dark"
    colours: int = TRUE_COLOUR  # or 256, 16, 0
    ascii: bool = False

    @property
    def filled(self) -> bool:
        """Whether shapes can be blocks of colour; else they are outlines."""
        return self.colours > 0 and not self.ascii


_current = Look()
_caches: list[Any] = []


def look() -> Look:
    return _current


def set_look(new: Look) -> None:
    global _current
    if new != _current:
        _current = new
        for cached in _caches:
            cached.cache_clear()


def kept(size: int) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """Caches a function's results until the look changes. Pass it text already translated."""

    def decorate(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        cached = lru_cache(size)(function)
        _caches.append(cached)
        return cast(Callable[Arguments, Result], cached)

    return decorate


def colours_of(color_system: str | None, no_color: bool) -> int:
    """From what Rich found out about the terminal."""
    return 0 if no_color or not color_system else {"truecolor": TRUE_COLOUR, "256": 256}.get(color_system, 16)


@kept(2048)
def style(pen: str, paper: str) -> Style:
    """A pen is a role, then any of bold, italic and underline: "accent bold". A paper is a role."""
    role, *attributes = pen.split()
    assert all(attribute in _ATTRIBUTES for attribute in attributes), pen
    if not _current.colours:
        own = ROLES[role][3].replace("reverse", "")
        return Style.parse(" ".join((*attributes, own, "reverse" if ROLES[paper][3] == "reverse" else "")).strip())
    if _current.colours == 16 and not _colour(role).startswith("bright"):
        attributes = [each for each in attributes if each != "bold"]  # such terminals show bold black as grey
    return Style.parse(" ".join((*attributes, _colour(role), "on", _colour(paper))))


def _colour(role: str) -> str:
    column = 2 if _current.colours == 16 else int(_current.theme == "light")
    return f"color({eight_bit(role, column)})" if _current.colours == 256 else ROLES[role][column]
