"""What the rules pane and the whole book share: a bar to leaf with, the contents, and the search."""

from collections.abc import Iterable

from ecrans.book.contents import Contents
from ecrans.book.search import search
from ecrans.book.topics import Topic
from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import fit
from ecrans.game_info import GameInfo
from ecrans.i18n import _
from ecrans.widgets.menu import Row
from ecrans.widgets.picture import Picture
from ecrans.widgets.search_dialog import SearchDialog


class LeafBar(Picture):
    """A title between two arrows. A click has -1 or 1 as its target on an arrow, and 0 on the title."""

    _text, _pen = "", ""

    def show(self, text: str, pen: str = "text bold") -> None:
        self._text, self._pen = text, pen
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        canvas.fill("raised").clickable(0)
        canvas.write(canvas.width // 2, 0, fit(self._text, canvas.width - 8), self._pen, align="centre")
        for x, sign, step in ((0, " ‹ ", -1), (canvas.width - 3, " › ", 1)):
            canvas.put(x, 0, sign, "text bold")
            canvas.area(x, 0, 3).clickable(step)


def contents_rows(contents: Contents) -> list[Row[Topic]]:
    rows: list[Row[Topic]] = []
    for section in contents.sections():
        rows += [Row(section.title), *(Row(topic.title, topic) for topic in section.topics)]
    return rows


def row_of(rows: list[Row[Topic]], key: str) -> int:
    return next((index for index, row in enumerate(rows) if row.item and row.item.key == key), 0)


def found_pages(games: Iterable[GameInfo], first: GameInfo | None, text: str) -> list[Row[Topic]]:
    """It looks through every game, starting with `first`."""
    topics = search(sorted(games, key=lambda game: game is not first), text)
    return [Row(topic.title, topic, topic.game.title, topic.summary) for topic in topics]


def page_search(games: Iterable[GameInfo], first: GameInfo) -> SearchDialog[Topic]:
    return SearchDialog(
        lambda: _("A rule's name, in French or English, or any word"), lambda text: found_pages(games, first, text)
    )
