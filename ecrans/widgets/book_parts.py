"""What the rules pane and the whole book share: a bar to leaf with, the contents, and the search."""

from collections.abc import Iterable

from textual import events
from textual.message import Message

from ecrans.book.contents import Contents
from ecrans.book.search import search
from ecrans.book.topics import Topic
from ecrans.drawing.text import Line, centred
from ecrans.game_api.entry import GameEntry
from ecrans.i18n import _
from ecrans.widgets.menu import Row
from ecrans.widgets.search_dialog import SearchDialog
from ecrans.widgets.text import Lines, Wording


class LeafBar(Lines):
    """A title between two arrows."""

    class Clicked(Message):
        def __init__(self, step: int) -> None:
            super().__init__()
            self.step = step  # -1 or 1 on an arrow, and 0 on the title

    def __init__(self, title: Wording, pen: str = "text bold") -> None:
        super().__init__()
        self._title, self._pen = title, pen

    def lines(self, room: int) -> list[Line]:
        return [((" ‹  ", "text bold"), (centred(self._title(), room - 8), self._pen), ("  › ", "text bold"))]

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self.post_message(self.Clicked(-1 if event.x < 3 else int(event.x >= self.size.width - 3)))


def contents_rows(contents: Contents) -> list[Row[Topic]]:
    rows: list[Row[Topic]] = []
    for section in contents.sections():
        rows += [Row(section.title), *(Row(topic.title, topic) for topic in section.topics)]
    return rows


def row_of(rows: list[Row[Topic]], key: str) -> int:
    return next((index for index, row in enumerate(rows) if row.item and row.item.key == key), 0)


def found_pages(games: Iterable[GameEntry], first: GameEntry | None, text: str) -> list[Row[Topic]]:
    """It looks through every game, starting with `first`."""
    topics = search(sorted(games, key=lambda game: game is not first), text)
    return [Row(topic.title, topic, topic.game.title, topic.summary) for topic in topics]


def page_search(games: Iterable[GameEntry], first: GameEntry) -> SearchDialog[Topic]:
    return SearchDialog(
        lambda: _("A rule's name, in French or English, or any word"), lambda text: found_pages(games, first, text)
    )
