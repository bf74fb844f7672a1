"""A rule's page of the book, shown before the first match of a tour that uses it."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Button

from ecrans.book.markup import aside, emphasised, set_text
from ecrans.book.topics import Topic, topics_of
from ecrans.drawing.text import Line, wrap
from ecrans.i18n import N_, _
from ecrans.triple_triad.card_screen import STYLES
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.controls import Buttons, FlatButton
from ecrans.widgets.dialogs import Dialog
from ecrans.widgets.text_view import TextView
from jeux.triple_triad.collection.terms import CARD_GAME
from regles.triple_triad.options import Options


class NewRuleDialog(Dialog[bool]):
    CSS_PATH = STYLES
    AUTO_FOCUS = "TextView"
    BINDINGS: ClassVar[Bindings] = [
        Binding("enter", "go_on", N_("Got it")),
        Binding("question_mark,f1", "book", N_("Open the book"), id="rules"),
    ]

    def __init__(self, rule: str, options: Options) -> None:
        super().__init__(lambda: _("A new rule: {rule}", rule=self._topic.title))
        self._rule, self._options = rule, options

    @property
    def _topic(self) -> Topic:
        return topics_of(self.app.games[CARD_GAME])[self._rule]

    def compose_body(self) -> ComposeResult:
        yield TextView(self._page, can_focus=True)
        got_it = FlatButton(lambda: _("Got it"), id="yes", current=True)
        yield Buttons(got_it, FlatButton(lambda: _("Open the book"), id="book-page"))

    def on_mount(self) -> None:
        self.app.boundary()

    def _page(self, room: int) -> list[Line]:
        topic = self._topic
        summary = wrap(emphasised(topic.summary, "text bold"), room)
        tip = aside(_("Tip"), set_text(topic.tip, room - 2), "good", room) if topic.tip else []
        return [*summary, (), *set_text(topic.text, room), (), *tip, ()]

    @on(Button.Pressed, "#yes")
    def action_go_on(self) -> None:
        self.app.boundary()
        self.dismiss(True)

    @on(Button.Pressed, "#book-page")
    def action_book(self) -> None:
        self.open_book(self.app.games[CARD_GAME], self._rule, self._options)
