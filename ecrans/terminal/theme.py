"""The palette as a Textual theme: each colour role is a variable of the style sheet."""

from collections.abc import Mapping

from rich.color import Color as RichColor
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

from ecrans.drawing.look import Look, colour, look
from ecrans.drawing.text import to_ascii

_ROLES = ("base", "panel", "raised", "mark", "text", "dim", "line", "accent", "good", "bad", "ink")
_FIRST_GREY = 232


def _css_colour(role: str, look: Look) -> str:
    if not look.colours:
        return "ansi_default"
    if look.colours == 16:
        return f"ansi_{colour(role, look)}"
    parsed = RichColor.parse(colour(role, look))
    if parsed.number is not None and parsed.number >= _FIRST_GREY:
        # The grey that Rich turns back into this very number, so that widgets and pictures meet with no seam.
        return "#" + f"{round((parsed.number - _FIRST_GREY + 1) * 255 / 25):02x}" * 3
    return parsed.get_truecolor().hex


def theme_of(look: Look) -> Theme:
    colours: Mapping[str, str] = {role: _css_colour(role, look) for role in _ROLES}
    # With sixteen colours, bold black shows as grey.
    cursor = "reverse bold" if not look.colours else "none" if look.colours == 16 else "bold"
    return Theme(
        f"trilude-{look.theme}",
        primary=colours["accent"],
        foreground=colours["text"],
        background=colours["base"],
        dark=look.theme == "dark",
        ansi=look.colours <= 16,
        variables={
            **colours,
            "hovered": colours["line"] if look.colours > 16 else colours["raised"],
            "cursor-style": cursor,
            "hover-style": "underline" if not look.colours else "none",
            "marked-style": "reverse" if not look.colours else "none",
            "caret-style": "reverse underline" if not look.colours else "none",
            "ansi-background": colours["base"],
            "ansi-foreground": colours["text"],
        },
    )


class LookFilter(LineFilter):
    """Takes the colours or the signs out of what Textual draws itself, such as borders and scrollbars."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        if look().ascii:
            segments = [each._replace(text="".join(to_ascii(letter)[0] for letter in each.text)) for each in segments]
        return segments if look().colours else list(Segment.remove_color(segments))
