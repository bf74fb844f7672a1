"""A screen as text that holds its colours: each row, then a sign for each of its cells, and below, what they mean."""

from collections import Counter
from string import ascii_letters, digits

from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

_SIGNS = "." + ascii_letters + digits + "!#$%&*+-/:;<=>?@^_~"
_ATTRIBUTES = ("bold", "dim", "italic", "underline", "reverse")


class TextFile(SingleFileSnapshotExtension):
    file_extension = "txt"
    _write_mode = WriteMode.TEXT


def _name(colour):
    return colour.name if colour else "default"


def _seen(letter, style):
    """A blank shows its paper alone, so a change of its pen changes no snapshot."""
    paper = f"on {_name(style.bgcolor)}"
    if letter == " " and not (style.underline or style.reverse):
        return paper
    return " ".join((*(name for name in _ATTRIBUTES if getattr(style, name)), _name(style.color), paper))


def in_colour(cells):
    styles = [[_seen(*cell) for cell in row] for row in cells]
    counts = Counter(style for row in styles for style in row)
    # The commonest is a dot. The others are in alphabetical order, so they keep their signs when things only move.
    commonest = counts.most_common(1)[0][0]
    signs = {style: _SIGNS[index] for index, style in enumerate([commonest, *sorted(counts.keys() - {commonest})])}
    rows = (
        f"{''.join(letter for letter, _style in row)} | {''.join(map(signs.get, row_styles))}"
        for row, row_styles in zip(cells, styles, strict=True)
    )
    return "\n".join((*rows, "", *(f"{sign} {style}" for style, sign in signs.items()), ""))
