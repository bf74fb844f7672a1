"""Small pages that open over another: a question, a line to type, a list of choices, a sheet to read."""

from collections.abc import Callable, Sequence

from ecrans.language import LANGUAGES, _, language
from ecrans.paint.canvas import Action, Canvas
from ecrans.paint.text import Text, fit, width, wrap
from ecrans.ui.editor import Editor
from ecrans.ui.keys import Key, caps, key
from ecrans.ui.menu import Menu, Row
from ecrans.ui.page import Page
from ecrans.ui.reader import Reader
from ecrans.ui.shell import Shell

Wording = Callable[[], str]  # called at each frame, so that it follows the language
_WIDTH = 60


def paint_buttons(canvas: Canvas, buttons: Sequence[tuple[str, Action]], current: int) -> None:
    """A centred row of buttons."""
    x = (canvas.width - sum(width(label) + 6 for label, _action in buttons) + 2) // 2
    for index, (label, action) in enumerate(buttons):
        text, pen, paper = (
            (f"▶ {label}  ", "ink bold", "mark") if index == current else (f"  {label}  ", "text", "raised")
        )
        canvas.area(x, 0, width(text), 1).hot(action)
        x = canvas.put(x, 0, text, pen, paper) + 2


class Dialog(Page):
    overlay = True

    def box(self, canvas: Canvas, title: str, columns: int, rows: int) -> Canvas:
        """Draws the frame and the footer, and returns an inside of that size at most. A click outside closes."""
        canvas.hot(self.close)
        # A box nearly as wide as the window takes it all: scraps of the page on each side would only confuse.
        outer = canvas.width if canvas.width - columns < 14 else columns + 4
        box = canvas.inset(0, 1).centred(outer, rows + 2).fill("panel")
        box.hot(lambda: None)
        inside = box.frame(pen="accent").inset(1)
        if title:
            box.put(2, 0, f" {fit(title, box.width - 6)} ", "accent bold")
        return inside

    def then(self, action: Action) -> Action:
        """Closes first."""

        def close_and_act() -> None:
            self.close()
            action()

        return close_and_act


class Question(Dialog):
    def __init__(self, shell: Shell, question: Wording, verb: Wording, agreed: Action) -> None:
        super().__init__(shell)
        self._question, self._verb, self._agreed = question, verb, self.then(agreed)
        self._cancelling = False

    def _switch(self) -> None:
        self._cancelling = not self._cancelling

    def keys(self) -> list[Key]:
        enter = (_("Cancel"), self.close) if self._cancelling else (self._verb(), self._agreed)
        return [key("enter", *enter), key("escape q", _("Cancel"), self.close), key("left right tab", "", self._switch)]

    def paint(self, canvas: Canvas) -> None:
        rows = len(wrap(self._question(), _WIDTH))
        inside = self.box(canvas, "", _WIDTH, rows + 4)
        inside.paragraph(1, self._question(), align="centre")
        buttons = [(self._verb(), self._agreed), (_("Cancel"), self.close)]
        paint_buttons(inside.area(0, rows + 2), buttons, self._cancelling)
        self.paint_footer(canvas)


class Ask(Dialog):
    """`accept` takes the text, or returns why not; the text then stays, to be corrected."""

    def __init__(self, shell: Shell, title: Wording, text: str, accept: Callable[[str], str | None]) -> None:
        super().__init__(shell)
        self._title, self._accept = title, accept
        self._editor = Editor(text)

    def typed(self, text: str) -> bool:
        self._editor.insert(text)
        return True

    def _confirm(self) -> None:
        if reason := self._accept(self._editor.text):
            self.refuse(reason)
        elif self in self.shell.pages:
            self.close()

    def keys(self) -> list[Key]:
        return [key("enter", _("Confirm"), self._confirm), key("escape", _("Cancel"), self.close), *self._editor.keys()]

    def paint(self, canvas: Canvas) -> None:
        inside = self.box(canvas, self._title(), _WIDTH, 6)
        self._editor.paint(inside.area(0, 1, height=1))
        inside.paragraph(2, self.notice, rows=3)
        paint_buttons(inside.area(0, 5), [(_("Confirm"), self._confirm), (_("Cancel"), self.close)], 0)
        self.paint_footer(canvas)


class Choice(Dialog):
    """A menu that closes on the row chosen. Rows with `change` leave it open."""

    def __init__(self, shell: Shell, title: Wording, rows: Callable[[], Sequence[Row]]) -> None:
        super().__init__(shell)
        self._title, self._rows = title, rows
        self.menu = Menu(lambda: [row._replace(action=row.action and self.then(row.action)) for row in rows()])

    def keys(self) -> list[Key]:
        return [*self.menu.keys(), self.back_key()]

    def paint(self, canvas: Canvas) -> None:
        rows = self._rows()
        columns = max(width(row.label) for row in rows) + max(width(row.value) for row in rows) + 9
        hinted = 3 * any(row.hint for row in rows)
        inside = self.box(canvas, self._title(), max(columns, _WIDTH if hinted else 40), len(rows) + hinted)
        self.menu.paint(inside.area(0, 0, height=inside.height - hinted))
        inside.paragraph(inside.height - hinted + 1, self.notice or self.menu.row.hint, "dim")
        self.paint_footer(canvas)


class KeyList(Choice):
    """Every key of a page, the ones that its footer has no room for included, and the ones that work everywhere."""

    def __init__(self, shell: Shell, page: Page) -> None:
        self._page = page
        super().__init__(shell, lambda: _("Menu"), self._list)

    def _settings(self) -> None:
        from ecrans.settings import SettingsPage

        self.shell.push(SettingsPage(self.shell))

    def _list(self) -> list[Row]:
        more = self._page.more_key().shown
        keys = [binding for binding in self._page.keys() if binding.label and binding.shown != more]
        printed = [(binding, "".join(cap for cap, _action in caps(binding))) for binding in keys]
        return [
            *(Row(binding.label, None, cap) for binding, cap in printed if len(binding.shown) > 1),
            *(Row(each.label, each.actions[each.shown[0]], cap) for each, cap in printed if len(each.shown) == 1),
            Row(_("Language: {name}", name=LANGUAGES[language()]), self.shell.switch_language, "Ctrl+L"),
            Row(_("Settings"), self._settings),
            Row(_("Quit"), self.shell.host.leave, "Ctrl+Q"),
        ]

    def keys(self) -> list[Key]:
        letters = (binding for binding in self._page.keys() if len(binding.shown[0]) == 1)
        shortcuts = [key(each.shown[0], "", self.then(each.actions[each.shown[0]])) for each in letters]
        return [*self.menu.keys(), self.back_key("escape m"), *shortcuts]


class Sheet(Dialog):
    """Something to read. `paragraphs` gets the width that it may use. The key that opened it closes it too."""

    def __init__(
        self, shell: Shell, title: Wording, paragraphs: Callable[[int], Sequence[Text]], opener: str = "", top: int = 0
    ) -> None:
        super().__init__(shell)
        self._title, self._paragraphs, self._opener = title, paragraphs, opener
        self._reader = Reader(top)

    def keys(self) -> list[Key]:
        return [*self._reader.keys(), self.back_key(f"escape enter q {self._opener}")]

    def paint(self, canvas: Canvas) -> None:
        room = min(canvas.width - 6, 100)
        lines = [line for paragraph in self._paragraphs(room) for line in wrap(paragraph, room)]
        columns = max(width(self._title()) + 2, *map(width, lines))
        self._reader.paint_lines(self.box(canvas, self._title(), max(columns, 30) + 2, len(lines)), lines)
        self.paint_footer(canvas)
