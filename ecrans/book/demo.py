"""A page's examples, stepped through one frame at a time."""

from typing import NamedTuple

from ecrans.book.example import Example, Frame
from ecrans.book.markup import emphasised
from ecrans.book.topics import Caption, Topic, with_figures
from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Line, width, wrap
from ecrans.game_api.table import BOARD_SIZE, TABLE_SIZE
from ecrans.i18n import N_, _, language

SIZE = (TABLE_SIZE[0], TABLE_SIZE[1] + 3)  # the least room for an example and its words
_STEPS = {
    "before": N_("Before", "example"),
    "move": N_("The move", "example"),
    "refused": N_("Not allowed", "example"),
    "deal": N_("The deal", "example"),
    "after": N_("After", "example"),
}
_WORDS_ROWS = 11  # under the picture, when the window is tall


def said(example: Example, frame: Frame, caption: Caption) -> Line:
    """The page's words for the first and last frames, and the engine's for those between."""
    if frame.kind == "refused":
        return ((_("Not allowed: {reason}", reason=frame.told[0].lower() + frame.told[1:]), "bad"),)
    if frame.told:
        return ((frame.told, "good"),)
    return emphasised(caption.before if frame.kind == "before" else with_figures(caption.after, example.outcome))


class ExampleStep(NamedTuple):
    """Where a click leads."""

    number: int  # of the example
    step: int


class Demo:
    def __init__(self, topic: Topic) -> None:
        self.topic = topic
        self.number = self.step = 0
        self._made: dict[tuple[int, str], Example] = {}

    @property
    def count(self) -> int:
        return len(self.topic.examples)

    @property
    def caption(self) -> Caption:
        return list(self.topic.examples.values())[self.number]

    @property
    def example(self) -> Example:
        topic, occasion = self.topic, (self.number, language())
        if occasion not in self._made:
            self._made[occasion] = Example(topic.game, list(topic.examples)[self.number], topic.options)
        return self._made[occasion]

    @property
    def finished(self) -> bool:
        return (self.number, self.step) == (self.count - 1, len(self.example.frames) - 1)

    def go(self, number: int, step: int = 0) -> None:
        self.number = number % self.count
        self.step = step % len(self.example.frames)

    def place(self, by: int) -> ExampleStep:
        """From the end of one example to the start of the next, and round again."""
        step = self.step + by
        return (
            ExampleStep(self.number, step)
            if 0 <= step < len(self.example.frames)
            else ExampleStep(self.number + by, min(by, 0))
        )

    def advance(self, by: int) -> None:
        self.go(*self.place(by))

    def next_label(self) -> str:
        """What one more step shows."""
        frames = self.example.frames
        if self.step + 1 < len(frames):
            kind = frames[self.step + 1].kind
            return _(_STEPS["move" if kind == "refused" else kind])
        return _("Again") if self.finished else _("Next example")

    def heading(self) -> str:
        if self.count == 1:
            return _("Example: {title}", title=self.caption.title)
        return _(
            "Example {number}/{count}: {title}", number=self.number + 1, count=self.count, title=self.caption.title
        )

    def _story(self, room: int, rows: int) -> list[Line]:
        """What has been said so far, or as much of its end as fits."""
        lines: list[Line] = []
        for frame in self.example.frames[self.step :: -1]:
            more = [
                *wrap(said(self.example, frame, self.caption), room),
                *([()] if lines and rows > _WORDS_ROWS else []),
            ]
            if lines and len(more) + len(lines) > rows:
                break
            lines = more + lines
        return lines

    def _paint_steps(self, canvas: Canvas) -> None:
        frames = self.example.frames
        middle = min(max(self.step, 1), len(frames) - 2)
        x = 0
        for step in (0, middle, len(frames) - 1):
            label = _(_STEPS["move" if frames[step].kind == "refused" else frames[step].kind])
            if step == middle and len(frames) > 3:
                label += f" {middle}/{len(frames) - 2}"
            current = step == self.step
            text = f"{'▶' if current else ' '}{label} "
            canvas.area(x, 0, width(text), 1).clickable(ExampleStep(self.number, step))
            x = canvas.put(x, 0, text, *(("ink bold", "mark") if current else ("dim", "panel"))) + 1

    def _paint_words(self, canvas: Canvas, y: int) -> None:
        if self.step == 0 and (piece := self.example.piece()):
            if canvas.height >= BOARD_SIZE[1]:
                canvas.blit(0, y + len(self._story(canvas.width, canvas.height)) + 1, piece)
            else:
                canvas.blit(0, y, piece)
                canvas = canvas.area(piece.width + 2, 0)
        for row, line in enumerate(self._story(canvas.width, canvas.height - y), y):
            canvas.write(0, row, line)

    def paint(self, canvas: Canvas, *, headed: bool) -> None:
        """In `SIZE` or more. `headed`: there is no title bar to say which example this is."""
        example = self.example
        if canvas.height >= TABLE_SIZE[1] + _WORDS_ROWS:
            picture = canvas.area(0, 0, height=canvas.height - _WORDS_ROWS)
            words = canvas.area(1, picture.height + 1, min(canvas.width - 2, 100))
        elif example.with_hands:
            picture, words = canvas.area(0, 0, height=TABLE_SIZE[1]), canvas.area(1, TABLE_SIZE[1], canvas.width - 2)
        else:
            picture = canvas.area(0, 0, max(BOARD_SIZE[0], canvas.width - 50))
            words = canvas.area(picture.width + 1, 1, canvas.width - picture.width - 2)
        example.paint(picture, example.frames[self.step])
        del picture.spots[:]  # the table in an example is only a picture
        y = 0
        if words.height >= _WORDS_ROWS - 1:
            if headed:
                y = words.paragraph(0, self.heading(), "accent bold")
                words.area(0, 0, height=y).clickable(ExampleStep(self.number + 1, 0))
            self._paint_steps(words.area(0, y))
            y += 2
        self._paint_words(words, y)
