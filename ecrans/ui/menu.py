"""A list of rows with a cursor, for every screen that offers choices."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ecrans.language import _
from ecrans.paint.canvas import Action, Canvas
from ecrans.paint.text import fit, width
from ecrans.ui.keys import Key, arrows, key


class Row(NamedTuple):
    """With neither `action` nor `change` it is a heading, which the cursor skips."""

    label: str
    action: Action | None = None  # Enter, Space or a click
    value: str = ""
    change: Callable[[int], object] | None = None  # left and right, with -1 and 1
    hint: str = ""  # for the prompt
    verb: str = ""  # for the footer: what Enter does
    greyed: bool = False
    topic: str = ""  # its page in the rule book

    @property
    def selectable(self) -> bool:
        return bool(self.action or self.change)


class Cursor:
    """An index in a list that scrolls to keep it in sight."""

    def __init__(self) -> None:
        self.index = 0
        self._top = 0
        self._page = 1

    def window(self, count: int, room: int) -> range:
        self._page = max(room - 1, 1)
        self.index = max(min(self.index, count - 1), 0)
        margin = int(room > 4)
        self._top = max(min(self._top, self.index - margin), self.index + margin - room + 1)
        self._top = max(min(self._top, count - room), 0)
        return range(self._top, min(self._top + room, count))

    def turn(self, pages: int) -> None:
        """`window` brings an index that has gone too far back to the end."""
        self.index = max(self.index + pages * self._page, 0)

    def keys(self, count: int, label: str = "") -> list[Key]:
        def go(index: int) -> None:
            self.index = max(min(index, count - 1), 0)

        return [
            arrows("up down", label or _("Choose"), lambda _right, down: go(self.index + down)),
            key("pageup", "", lambda: go(self.index - self._page)),
            key("pagedown", "", lambda: go(self.index + self._page)),
            key("home", "", lambda: go(0)),
            key("end", "", lambda: go(count)),
        ]


def paint_scrollbar(canvas: Canvas, shown: range, count: int, scroll: Callable[[int], object]) -> None:
    """In the last column, when there is more than is shown. A click above or below the thumb scrolls."""
    if len(shown) >= count:
        return
    bar = canvas.area(canvas.width - 1, 0).fill("panel", "│", "line")
    size = max(bar.height * len(shown) // count, 1)
    top = (bar.height - size) * shown.start // (count - len(shown))
    bar.area(0, top, 1, size).fill("panel", "┃", "dim")
    if shown.start:
        bar.put(0, 0, "▲", "accent")
        bar.area(0, 0, 1, max(top, 1)).hot(partial(scroll, -1))
    if shown.stop < count:
        bar.put(0, bar.height - 1, "▼", "accent")
        bar.area(0, min(top + size, bar.height - 1)).hot(partial(scroll, 1))


class Menu:
    """`rows` is called afresh each time, so labels follow the state and the language."""

    def __init__(self, rows: Callable[[], Sequence[Row]]) -> None:
        self._rows = rows
        self.cursor = Cursor()

    def _settled(self) -> Sequence[Row]:
        rows = self._rows()
        self.cursor.index = min(self.cursor.index, len(rows) - 1)
        if not rows[self.cursor.index].selectable:
            self._move(rows, 1)
        return rows

    @property
    def row(self) -> Row:
        return self._settled()[self.cursor.index]

    def _move(self, rows: Sequence[Row], step: int) -> None:
        following = ((self.cursor.index + step * distance) % len(rows) for distance in range(1, len(rows) + 1))
        self.cursor.index = next(index for index in following if rows[index].selectable)

    def keys(self) -> list[Key]:
        rows = self._settled()
        row = rows[self.cursor.index]
        keys = [arrows("up down", _("Choose"), lambda _right, down: self._move(rows, down))]
        if change := row.change:
            keys.append(arrows("left right", _("Change"), lambda right, _down: change(right)))
        if row.action:
            keys.append(key("enter space", row.verb or _("Confirm"), row.action))
        elif change:
            keys.append(key("enter space", "", partial(change, 1)))
        return keys + self.cursor.keys(len(rows))[1:]

    def _click(self, index: int, action: Action) -> None:
        self.cursor.index = index
        action()

    def paint(self, canvas: Canvas, spacing: int = 1) -> None:
        rows = self._settled()
        labels = [width(row.label) for row in rows if row.value]
        column = min(max(labels, default=0), canvas.width // 2) + 4
        shown = self.cursor.window(len(rows), (canvas.height + spacing - 1) // spacing)
        room = canvas.width - (len(shown) < len(rows))
        for y, index in enumerate(shown):
            self._paint_row(canvas.area(0, y * spacing, room, 1), rows[index], index, column)
        paint_scrollbar(canvas, shown, len(rows), self.cursor.turn)

    def _paint_row(self, line: Canvas, row: Row, index: int, column: int) -> None:
        if not row.selectable:
            line.put(2, 0, fit(row.label, line.width - 2), "accent bold")
            line.put(column, 0, row.value, "dim")
            return
        current = index == self.cursor.index
        if current:
            line.fill("mark").put(0, 0, "▶", "ink")
        pen, soft = ("ink bold", "ink") if current else ("dim", "dim") if row.greyed else ("text", "dim")
        line.put(2, 0, fit(row.label, (column - 2 if row.value else line.width) - 2), pen)
        action = row.action or partial(row.change or int, 1)
        line.hot(partial(self._click, index, action))
        if row.change:
            end = line.put(column, 0, f"‹ {fit(row.value, line.width - column - 4)} ›", pen)
            line.area(column - 1, 0, 3).hot(partial(self._click, index, partial(row.change, -1)))
            line.area(column + 2, 0, end - column - 1).hot(partial(self._click, index, partial(row.change, 1)))
        else:
            line.put(column, 0, fit(row.value, line.width - column), soft)
