"""Lines fit for a screen reader: no drawing, no padding, and no sign that it would skip or spell out."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from ecrans.book.demo import said
from ecrans.book.example import Example
from ecrans.book.topics import Topic
from ecrans.drawing.text import Sum, plain
from ecrans.i18n import _

_SIGNS = {"·": ",", "−": "-", "–": "-", "×": "x", "…": "...", "\u00a0": " ", "\u202f": " "}


def spoken(text: str) -> str:
    letters = (
        _("a sign") if unicodedata.category(each) == "So" or each == "⇄" else _SIGNS.get(each, each) for each in text
    )
    return " ".join("".join(letters).split()).replace(" ,", ",")


def ledger_lines(sums: Sequence[Sum]) -> Iterator[str]:
    """A line for each heading, with the figures that come under it."""
    groups: list[list[str]] = []
    for label, figure in sums:
        if figure.strip() and groups:
            groups[-1].append(_("{place}: {reason}", place=label.removeprefix("★ "), reason=figure))
        else:
            groups.append([f"{label} {figure}".strip().rstrip(".")])
    return (". ".join(group) + "." for group in groups)


def _passage(text: str) -> Iterator[str]:
    for line in filter(None, text.replace("*", "").splitlines()):
        label, bar, figure = re.sub("^[#-] ", "", line).partition(" | ")
        yield _("{place}: {reason}", place=label, reason=figure) if bar else label


def page_lines(topic: Topic) -> Iterator[str]:
    """An example is told with no picture."""
    yield from (topic.title, *_passage(topic.summary), *_passage(topic.text))
    for title, text in ((_("Tip"), topic.tip), (_("Our ruling, where the rules are silent"), topic.ours)):
        yield from (title, *_passage(text)) if text else ()
    yield from topic.game.rule_book.facts(topic.key)
    for name, caption in topic.examples.items():
        example = Example(topic.game, name, topic.options)
        yield _("Example: {title}", title=caption.title)
        yield from (plain(said(example, frame, caption)) for frame in example.frames)
