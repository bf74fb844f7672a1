"""How pictures look in this terminal: the theme, the number of colours, and whether only ASCII may be drawn."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar

from rich.style import Style

from ecrans.drawing.contrast import standing_out
from ecrans.drawing.palette import LARGE_PRINT, ROLES, eight_bit
from ecrans.drawing.slopes import SLOPES, Slopes

TRUE_COLOUR = 1 << 24
_ATTRIBUTES = ("bold", "italic")
_FAINT = ("dim", "line")
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Look(NamedTuple):
    theme: str = "dark"
    colours: int = TRUE_COLOUR  # or 256, 16, 0
    ascii: bool = False
    slopes: Slopes = SLOPES["blocks"]
    letters: str = "ascii"  # with `ascii`, the encoding whose letters keep their accents
    large: bool = False  # large print

    @property
    def filled(self) -> bool:
        """Whether shapes can be blocks of colour; else they are outlines."""
        return self.colours > 0 and not self.ascii


class Display:
    """Every task of a front shares this object, so that all of them follow a change of `look`."""

    def __init__(self, look: Look) -> None:
        self.look = look

    def install(self) -> None:
        """For the running task, and for the tasks and threads that it starts."""
        _display.set(self)


_USUAL = Look()
_display: ContextVar[Display | None] = ContextVar("display", default=None)


def look() -> Look:
    display = _display.get()
    return display.look if display else _USUAL


def cached(size: int) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """Caches a function's results for each look. Pass it text already translated."""

    def decorate(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        @lru_cache(size)
        def for_look(_look: Look, arguments: Any, named: Any) -> Result:
            return function(*arguments, **dict(named))

        @wraps(function)
        def call(*arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
            return for_look(look(), arguments, tuple(named.items()))

        return call

    return decorate


def colours_of(color_system: str | None, no_color: bool) -> int:
    """From what Rich found out about the terminal."""
    return 0 if no_color or not color_system else {"truecolor": TRUE_COLOUR, "256": 256}.get(color_system, 16)


@lru_cache(4096)
def style(pen: str, paper: str, look: Look, *, words: bool = True) -> Style:
    """A pen is a role, then bold or italic: "accent bold". A paper is a role, or empty for none.

    Large print strengthens the pen of `words`, and leaves that of a shape as it is.
    """
    role, *attributes = pen.split()
    if look.large and words and role in _FAINT:
        role = "text"
    assert all(attribute in _ATTRIBUTES for attribute in attributes), pen
    if not look.colours:
        own = ROLES[role][3].replace("reverse", "")
        reverse = "reverse" if paper and ROLES[paper][3] == "reverse" else ""
        return Style.parse(" ".join((*attributes, own, reverse)).strip())
    if look.colours == 16 and not colour(role, look).startswith("bright"):
        attributes = [each for each in attributes if each != "bold"]  # such terminals show bold black as grey
    ink = colour(role, look)
    if look.large and words and look.colours > 16:
        ink = standing_out(ink, colour(paper or ("mark" if role == "ink" else "raised"), look))
    return Style.parse(" ".join((*attributes, ink, *(("on", colour(paper, look)) if paper else ()))))


def colour(role: str, look: Look) -> str:
    """As Rich spells it."""
    column = 2 if look.colours == 16 else int(look.theme == "light")
    if look.large and look.colours > 16:
        role = LARGE_PRINT.get(role.partition("+")[0], role)
    return f"color({eight_bit(role, column)})" if look.colours == 256 else ROLES[role][column]
