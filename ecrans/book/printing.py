"""The book's pages as canvases, one below the other, for a terminal or a pipe."""

from collections.abc import Iterator, Sequence

from ecrans.book.demo import said
from ecrans.book.example import Example
from ecrans.book.markup import set_topic
from ecrans.book.topics import Caption, Topic
from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Line, width, wrap
from ecrans.game_api.table import BOARD_SIZE, TABLE_SIZE
from ecrans.i18n import _


def written(lines: Sequence[Line], room: int) -> Canvas:
    canvas = Canvas(max([room, *map(width, lines)]), len(lines))
    for y, line in enumerate(lines):
        canvas.write(0, y, line)
    return canvas


def _picture(example: Example, room: int) -> Canvas:
    """The last move, with the rows that show nothing trimmed off."""
    picture = Canvas(*(TABLE_SIZE if example.with_hands and room >= TABLE_SIZE[0] else BOARD_SIZE))
    example.paint(picture, example.frames[-2])
    used = [y for y, line in enumerate(picture.lines()) if line]
    first, last = max(used[0] - 1, 0), min(used[-1] + 1, picture.height - 1)
    trimmed = Canvas(picture.width, last + 1 - first)
    trimmed.blit(0, -first, picture)
    return trimmed


def _example(example: Example, caption: Caption, room: int) -> Iterator[Canvas]:
    before, *others = (wrap(said(example, frame, caption), room) for frame in example.frames)
    yield written([*wrap(_("Example: {title}", title=caption.title), room, "accent bold"), *before, ()], room)
    yield _picture(example, room)
    yield written([(), *(line for lines in others for line in lines), ()], room)


def printed(topic: Topic, room: int) -> Iterator[Canvas]:
    title = f"── {topic.title} "
    heading: Line = ((title + "─" * (room - width(title)), "accent bold"),)
    yield written([heading, (), *set_topic(topic, room), ()], room)
    for name, caption in topic.examples.items():
        yield from _example(Example(topic.game, name, topic.options), caption, room)
