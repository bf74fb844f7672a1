"""The album's pages: a grid of places, of which only those in sight are drawn."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import ClassVar, NamedTuple

from textual.binding import Binding
from textual.message import Message

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import width
from ecrans.i18n import N_
from ecrans.triple_triad.card import HEIGHT, WIDTH
from ecrans.triple_triad.names import series_name
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.keys import arrows
from ecrans.widgets.picture import Picture
from jeux.triple_triad.cards.catalogue import Entry

PlacePainter = Callable[[Canvas, Entry, bool], None]  # its last row is for a label; True under the cursor
# Columns and rows of a place, the largest first. The first that gives a page of `_LEAST` is taken.
_PLACES = ((17, 9), (15, 8), (WIDTH, HEIGHT + 1), (WIDTH, HEIGHT))
_LEAST = (5, 4)


class Turn(NamedTuple):
    page: int


class Pages(Picture, can_focus=True):
    BINDINGS: ClassVar[Bindings] = [
        *arrows("left up down right", "step", N_("Card")),
        Binding("pagedown,space", "page_down", N_("Next page"), show=False),
        Binding("pageup", "page_up", N_("Previous page"), show=False),
        Binding("home", "go(0)"),
        Binding("end", "go(9999)"),
    ]

    class Moved(Message):
        pass

    class Chosen(Message):
        """The card under the cursor has been clicked."""

    def __init__(self, paint_place: PlacePainter) -> None:
        super().__init__()
        self._paint_place = paint_place
        self.items: Sequence[Entry] = ()
        self._cursor, self._by_series, self._paginated_for = 0, False, (0, 0)
        self._pages = [range(0)]
        self._place, self._across, self._down = _PLACES[-1], 1, 1

    @property
    def item(self) -> Entry | None:
        return self.items[self._cursor] if self.items else None

    @property
    def _page(self) -> int:
        return next((number for number, page in enumerate(self._pages) if self._cursor in page), 0)

    def show(self, items: Sequence[Entry], card: str | None, *, by_series: bool) -> None:
        """The cursor goes to `card`, or else to the first. With `by_series`, each series starts a page."""
        self.items, self._by_series = items, by_series
        self._cursor = next((index for index, entry in enumerate(items) if entry.id == card), 0)
        self._paginate()

    def _paginate(self) -> None:
        self._paginated_for = columns, rows = self.size
        for self._place in _PLACES:
            self._across, self._down = columns // (self._place[0] + 1), (rows - 1) // self._place[1]
            if self._across >= _LEAST[0] and self._down >= _LEAST[1]:
                break
        self._pages, start, size = [], 0, max(self._across * self._down, 1)
        for _series, run in groupby(self.items, lambda entry: self._by_series and (entry.set, bool(entry.extra))):
            whole = range(start, start := start + len(list(run)))
            self._pages += (whole[first : first + size] for first in range(0, len(whole), size))
        self._pages = self._pages or [range(0)]

    def _paint_edge(self, line: Canvas) -> None:
        """What the page holds, and a rule that shows its place in the album and answers a click."""
        page, count = self._page, len(self._pages)
        names = {series_name(self.items[index]) for index in self._pages[page]}
        line.put(0, 0, names.pop() if len(names) == 1 else "", "accent bold")
        figure = f"{page + 1}/{count}"
        line.write(line.width, 0, figure, "dim", align="right")
        left = line.width // 2 - 4
        rule = line.area(left, 0, line.width - left - 2 * width(str(count)) - 2)
        if count == 1:
            return
        track = rule.inset(3)
        track.put(0, 0, "─" * track.width, "line")
        track.put(page * (track.width - 1) // (count - 1), 0, "●", "accent")
        for x in range(track.width):
            track.area(x, 0, 1).clickable(Turn(round(x * (count - 1) / (track.width - 1))))
        for x, sign, step in ((0, "◀", -1), (rule.width - 3, "▶", 1)):
            rule.put(x + 1, 0, sign, "accent" if 0 <= page + step < count else "line")
            rule.area(x, 0, 3).clickable(Turn(page + step))

    def paint(self, canvas: Canvas) -> None:
        if self._paginated_for != self.size:
            self._paginate()
        (columns, rows), page = self._place, self._pages[self._page]
        sheet = canvas.centred(self._across * (columns + 1) - 1, self._down * rows + 1)
        if page:
            self._paint_edge(sheet.area(0, 0, height=1))
        for index in page:
            y, x = divmod(index - page.start, self._across)
            place = sheet.area(x * (columns + 1), 1 + y * rows, columns, rows)
            self._paint_place(place, self.items[index], index == self._cursor)
            place.clickable(index)

    def action_go(self, index: int) -> None:
        self._cursor = max(min(index, len(self.items) - 1), 0)
        self.redraw()
        self.post_message(self.Moved())

    def _turn_to(self, number: int, place: int | None = None) -> None:
        """By default the cursor keeps its place on the page."""
        if self.items and 0 <= number < len(self._pages):
            page = self._pages[number]
            place = self._cursor - self._pages[self._page].start if place is None else place
            self.action_go(page[min(place, len(page) - 1)])

    def action_step(self, right: int, down: int) -> None:
        number = self._page
        page = self._pages[number]
        row, column = divmod(self._cursor - page.start, self._across)
        if right:
            self.action_go(self._cursor + right)
        elif 0 <= (row + down) * self._across < len(page):
            self._turn_to(number, (row + down) * self._across + column)
        elif down > 0:
            self._turn_to(number + 1, column)
        elif number:
            self._turn_to(number - 1, (len(self._pages[number - 1]) - 1) // self._across * self._across + column)

    def action_page_down(self) -> None:
        self._turn_to(self._page + 1)

    def action_page_up(self) -> None:
        self._turn_to(self._page - 1)

    on_mouse_scroll_down, on_mouse_scroll_up = action_page_down, action_page_up

    # While a search is typed, up and down go through what it finds.

    def action_cursor_down(self) -> None:
        self.action_step(1, 0)

    def action_cursor_up(self) -> None:
        self.action_step(-1, 0)

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        event.stop()
        if isinstance(event.target, Turn):
            self._turn_to(event.target.page)
        elif event.target == self._cursor:
            self.post_message(self.Chosen())
        elif isinstance(event.target, int):
            self.action_go(event.target)
