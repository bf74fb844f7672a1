"""One line of text being typed."""

import unicodedata

from ecrans.paint.canvas import Canvas
from ecrans.paint.text import width
from ecrans.ui.keys import Key, arrows, key
from regles.field import is_control


class Editor:
    """The text that it starts with is selected: typing replaces it, and an arrow keeps it."""

    def __init__(self, text: str = "") -> None:
        self.text = text
        self._caret = len(text)
        self._selected = bool(text)

    def _replace(self, start: int, end: int, text: str) -> None:
        if self._selected:
            start, end = 0, len(self.text)
        head = unicodedata.normalize("NFC", self.text[: max(start, 0)] + text)
        self.text, self._caret, self._selected = head + self.text[end:], len(head), False

    def _go(self, caret: int) -> None:
        self._caret, self._selected = max(min(caret, len(self.text)), 0), False

    def insert(self, text: str) -> None:
        self._replace(self._caret, self._caret, "".join(letter for letter in text[:1024] if not is_control(letter)))

    def clear(self) -> None:
        self._replace(0, len(self.text), "")

    def keys(self) -> list[Key]:
        return [
            key("backspace", "", lambda: self._replace(self._caret - 1, self._caret, "")),
            key("delete", "", lambda: self._replace(self._caret, self._caret + 1, "")),
            key("ctrl+u", "", self.clear),
            arrows("left right", "", lambda right, _down: self._go(self._caret + right)),
            key("home", "", lambda: self._go(0)),
            key("end", "", lambda: self._go(len(self.text))),
        ]

    def paint(self, canvas: Canvas, placeholder: str = "") -> None:
        canvas.fill("base")
        before, under = self.text[: self._caret], self.text[self._caret : self._caret + 1] or " "
        x = min(canvas.width - 2 - width(before), 0)
        canvas.put(x, 0, self.text, *(("ink", "mark") if self._selected else ("text bold", None)))
        canvas.put(x + width(before), 0, under, "ink", "mark")
        if not self.text:
            canvas.put(2, 0, placeholder, "dim")
