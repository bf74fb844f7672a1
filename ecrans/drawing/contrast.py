"""Contrast between two colours, as the Web Content Accessibility Guidelines measure it."""

from rich.color import Color, blend_rgb

ENOUGH = 7  # for large print
_WHITE, _BLACK = "color(231)", "color(16)"


def _luminance(colour: str) -> float:
    parts = Color.parse(colour).get_truecolor().normalized
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def standing_out(pen: str, paper: str) -> str:
    """The pen, taken towards white or black as far as it must be. One of 256 colours goes all the way."""
    end = max(_WHITE, _BLACK, key=lambda each: contrast(each, paper))
    ends = [Color.parse(each).get_truecolor() for each in (pen, end)]
    steps = [blend_rgb(ends[0], ends[1], tenths / 10).hex for tenths in range(1, 11)] if pen.startswith("#") else []
    return next((each for each in (pen, *steps) if contrast(each, paper) >= ENOUGH), end)
