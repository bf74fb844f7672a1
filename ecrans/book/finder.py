"""The search box of the book."""

from collections.abc import Callable
from functools import partial

from ecrans.book.markup import emphasised
from ecrans.book.search import search
from ecrans.book.topics import Topic
from ecrans.games import BILLINGS
from ecrans.language import _, language
from ecrans.paint.canvas import Canvas
from ecrans.ui.dialogs import Dialog
from ecrans.ui.editor import Editor
from ecrans.ui.keys import Key
from ecrans.ui.menu import Menu, Row
from ecrans.ui.shell import Shell


class Finder(Dialog):
    """It looks through every game, `game` first."""

    def __init__(self, shell: Shell, game: str, chosen: Callable[[str, str], object]) -> None:
        super().__init__(shell)
        self._games = sorted(BILLINGS, key=lambda each: each != game)
        self._chosen = chosen
        self._editor = Editor()
        self._asked: tuple[str, str] | None = None
        self._found: list[Topic] = []
        self._menu = Menu(self._rows)

    def _results(self) -> list[Topic]:
        if self._asked != (asked := (self._editor.text, language())):
            self._asked, self._found = asked, search(self._games, self._editor.text)
            self._menu.cursor.index = 0
        return self._found

    def _rows(self) -> list[Row]:
        return [
            Row(
                topic.title,
                self.then(partial(self._chosen, topic.game, topic.key)),
                BILLINGS[topic.game].title,
                hint=topic.summary,
                verb=_("Read"),
            )
            for topic in self._results()
        ]

    def typed(self, text: str) -> bool:
        self._editor.insert(text)
        return True

    def keys(self) -> list[Key]:
        return [*self._editor.keys(), *(self._menu.keys() if self._results() else ()), self.back_key("escape f1")]

    def paint(self, canvas: Canvas) -> None:
        inside = self.box(canvas, _("Search"), 68, 20)
        self._editor.paint(inside.area(0, 0, height=1), _("A rule's name, in French or English, or any word"))
        if self._results():
            self._menu.paint(inside.area(0, 2, height=inside.height - 6))
            inside.paragraph(inside.height - 3, emphasised(self._menu.row.hint, "dim"))
        else:
            inside.paragraph(2, _("No page speaks of that. Try a shorter word."), "dim")
        self.paint_footer(canvas)
