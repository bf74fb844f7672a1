"""A rule's page of the book, shown before the first match of a tour that uses it."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Button

from ecrans.book.markup import aside, emphasised, set_text
from ecrans.book.topics import Topic, topics_of
from ecrans.drawing.text import Line, wrap
from ecrans.i18n import N_, _
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.controls import FlatButton
from ecrans.widgets.dialogs import Dialog
from ecrans.widgets.text_view import TextView
from jeux.triple_triad.collection.terms import CARD_GAME
from regles.triple_triad.options import Options

_ROOM = 64  # columns


class NewRuleDialog(Dialog[bool]):
    AUTO_FOCUS = "TextView"
    BINDINGS: ClassVar[Bindings] = [
        Binding("enter", "go_on", N_("Got it")),
        Binding("question_mark,f1", "book", N_("Open the book"), id="rules"),
    ]

    def __init__(self, rule: str, options: Options) -> None:
        super().__init__(lambda: _("A new rule: {rule}", rule=self._topic.title))
        self._rule, self._options = rule, options
        self._text = TextView(can_focus=True)
        self._yes, self._book = FlatButton(id="yes", can_focus=False), FlatButton(id="book-page", can_focus=False)
        self._yes.add_class("-current")

    @property
    def _topic(self) -> Topic:
        return topics_of(self.app.games[CARD_GAME])[self._rule]

    def compose_body(self) -> ComposeResult:
        yield self._text
        yield Horizontal(self._yes, self._book, classes="buttons")

    def on_mount(self) -> None:
        self.app.boundary()

    def _lines(self) -> list[Line]:
        topic = self._topic
        summary = wrap(emphasised(topic.summary, "text bold"), _ROOM)
        tip = aside(_("Tip"), set_text(topic.tip, _ROOM - 2), "good", _ROOM) if topic.tip else []
        return [*summary, (), *set_text(topic.text, _ROOM), (), *tip, ()]

    def refresh_content(self) -> None:
        lines = self._lines()
        self.fit_box(_ROOM + 3, len(lines) + 1)
        self._text.show(lambda _room: lines)
        self._yes.show(_("Got it"))
        self._book.show(_("Open the book"))

    @on(Button.Pressed, "#yes")
    def action_go_on(self) -> None:
        self.app.boundary()
        self.dismiss(True)

    @on(Button.Pressed, "#book-page")
    def action_book(self) -> None:
        self.open_book(self.app.games[CARD_GAME], self._rule, self._options)
