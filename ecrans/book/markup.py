"""A page's text as lines of a given width. The marks are few: *bold*, "# heading", "- item" and "label | figure"."""

import re
from collections.abc import Sequence

from ecrans.book.topics import Topic
from ecrans.drawing.text import Line, hanging, ledger, wrap
from ecrans.i18n import _

# The punctuation around bold words goes with them: a line may break wherever the pen changes.
_BOLD = re.compile(r"([^\s*]*)\*([^*]+)\*([^\s*]*(?: [:;?!»])?)")
_ITEM = re.compile(r"(-|\d+\.) (.*)")
_BLOCK_START = re.compile(r"\n(?=- |\d+\. |# |.* \| )")
_TABLE_WIDTH = 56


def emphasised(text: str, pen: str = "text") -> Line:
    """One paragraph, with its bold words."""
    marked = _BOLD.sub(r"*\1\2\3*", " ".join(text.split()))
    parts = enumerate(marked.split("*"))
    return tuple((part, f"{pen.split()[0]} bold" if index % 2 else pen) for index, part in parts if part)


def _block(block: str, room: int) -> list[Line]:
    block = " ".join(block.split())
    if block.startswith("# "):
        return list(wrap(block[2:], room, "accent bold"))
    if item := _ITEM.fullmatch(block):
        return hanging("• " if item[1] == "-" else f"{item[1]} ", "accent", emphasised(item[2]), room)
    label, bar, figure = block.partition(" | ")
    return ledger([(label, figure)], min(room, _TABLE_WIDTH)) if bar else list(wrap(emphasised(block), room))


def set_text(text: str, room: int) -> list[Line]:
    lines: list[Line] = []
    for paragraph in text.strip().split("\n\n"):
        heading, _break, rest = paragraph.partition("\n") if paragraph.startswith("# ") else ("", "", paragraph)
        blocks = filter(None, (heading, *_BLOCK_START.split(rest)))
        lines += [(), *(line for block in blocks for line in _block(block, room))]
    return lines[1:]


def aside(title: str, lines: Sequence[Line], pen: str, room: int) -> list[Line]:
    """A passage set apart by a bar in the margin."""
    return [(("│ ", pen), *line) for line in (*wrap(title, room - 2, f"{pen} bold"), *lines)]


def set_topic(topic: Topic, room: int) -> list[Line]:
    """All of a page but its title and its examples."""
    facts = topic.game.rule_book.facts(topic.key)
    facts += [_("In the video games: {name}", name=topic.video)] if topic.video else []
    parts = [
        list(wrap(emphasised(topic.summary, "text bold"), room)),
        topic.addition and list(wrap(_("This page is ours: Trilude adds it to the game."), room, "seat5 bold")),
        topic.text and set_text(topic.text, room),
        topic.tip and aside(_("Tip"), set_text(topic.tip, room - 2), "good", room),
        topic.ours
        and aside(_("Our ruling, where the rules are silent"), set_text(topic.ours, room - 2), "seat5", room),
        [line for fact in facts for line in wrap(fact, room, "dim")],
    ]
    return [line for part in parts if isinstance(part, list) and part for line in ((), *part)][1:]
