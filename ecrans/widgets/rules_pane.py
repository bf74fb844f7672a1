"""The rule book beside the table, one page at a time."""

from typing import Any, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Button

from ecrans.book.contents import Contents
from ecrans.book.topics import Topic
from ecrans.drawing.text import Line, wrap
from ecrans.game_api.entry import GameEntry
from ecrans.i18n import N_, _, _n
from ecrans.i18n.names import names_of
from ecrans.widgets.base_screen import BaseScreen, Bindings
from ecrans.widgets.book_parts import LeafBar, contents_rows, page_search, row_of
from ecrans.widgets.controls import FlatButton
from ecrans.widgets.dialogs import ChoiceDialog
from ecrans.widgets.examples import ExampleScreen, invitation
from ecrans.widgets.keys import KeyLabels, arrows, cycle, paging
from ecrans.widgets.log import EntryChosen
from ecrans.widgets.log_dialog import LogDialog
from ecrans.widgets.text import content
from ecrans.widgets.text_view import TextView
from ecrans.wording.story import log_lines
from jeux.snapshot import Snapshot

_LISTED = 8  # the latest moves that a page lists; `l` has them all


class RulesPane(Widget, KeyLabels, can_focus=True):
    """It follows the match, from the rule behind one event to the next, until someone turns a page."""

    BINDINGS: ClassVar[Bindings] = [
        *arrows("up down", "turn_page", N_("Page")),
        Binding("enter,right", "example", N_("Example")),
        Binding("space", "read_on", N_("Read on")),
        Binding("l", "uses", N_("Its moves")),
        Binding("c", "contents", N_("Contents")),
        Binding("s,slash,ctrl+f", "search", N_("Search")),
        Binding("g", "other_game(1)", N_("Game")),
        *paging("scroll_text"),
        Binding("escape,q", "close", N_("Close"), id="back"),
    ]
    screen: BaseScreen[Any]

    class Closed(Message):
        pass

    def __init__(self, game: GameEntry, snapshot: Snapshot[Any], *, past: bool = False) -> None:
        super().__init__()
        self._game, self._snapshot, self._past = game, snapshot, past
        self._contents = Contents(game, snapshot, past=past)
        self._uses: list[int] = []  # the moves that used this page's rule
        self._listed: dict[int, int] = {}  # the one on each row
        self._key: str | None = None  # the page that was turned to
        self._bar = LeafBar(lambda: self.topic.title, "accent bold")
        self.text = TextView(self._page)
        self._button = FlatButton(lambda: invitation(self.topic))

    def focus_on_click(self) -> bool:
        """A click on its arrows or its scrollbar leaves the keys to the table."""
        return False

    def compose(self) -> ComposeResult:
        yield from (self._bar, self.text, self._button)

    def on_mount(self) -> None:
        self.refresh_content()

    @property
    def topic(self) -> Topic:
        topics = self._contents.topics()
        return topics[self._key if self._key in topics else next(iter(topics))]

    def _page(self, room: int) -> list[Line]:
        lines, self._listed = self._contents.lines(self.topic, room, titled=False), {}
        if count := len(self._uses):
            used = _n("Used {count} time in this match", "Used {count} times in this match", count)
            lines += [(), *wrap(used, room, "accent bold")]
        for entry in self._uses[: -_LISTED - 1 : -1]:
            own = log_lines(self._game.words, self._snapshot.log[entry], names_of(self._snapshot.players), room)
            self._listed |= dict.fromkeys(range(len(lines), len(lines) + len(own)), entry)
            lines += own
        return lines

    def on_text_view_clicked(self, event: TextView.Clicked) -> None:
        if event.row in self._listed:
            self.post_message(EntryChosen(self._listed[event.row]))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "uses" or bool(self._uses)

    def action_uses(self) -> None:
        dialog = LogDialog(self._game.words, self._snapshot, self._uses, self.topic.title)
        self.screen.ask(dialog, lambda entry: self.post_message(EntryChosen(entry)))

    def follow(self, snapshot: Snapshot[Any]) -> None:
        before = self.topic.key
        self._snapshot = snapshot
        if self._contents.game is self._game:
            self._contents = Contents(self._game, snapshot, past=self._past)
        self.refresh_content(rewind=self.topic.key != before)

    def turn_to(self, game: GameEntry, key: str | None) -> None:
        self._contents = Contents(game, self._snapshot if game is self._game else None, past=self._past)
        self._key = key
        if self.is_mounted:
            self.refresh_content(rewind=True)
            self.screen.refresh_bars()

    def refresh_content(self, *, rewind: bool = False) -> None:
        self.border_title = content(_("{game} · rules", game=self._contents.game.title))
        self._uses = self._contents.uses(self.topic)
        self._button.display = bool(self.topic.examples)
        for part in (self._bar, self.text, self._button):
            part.redraw()
        if rewind:
            self.text.rewind()

    def key_label(self, binding: Binding) -> str:
        if binding.action == "example" and not self.topic.examples:
            return ""
        if binding.action == "read_on":
            return "" if not self.text.overflows else _("Top") if self.text.at_the_end else _("Read on")
        return super().key_label(binding)

    def _open(self, topic: Topic) -> None:
        self.turn_to(topic.game, topic.key)

    def action_turn_page(self, _right: int, down: int) -> None:
        self.turn_to(self._contents.game, cycle(list(self._contents.topics()), self.topic.key, down))

    def action_other_game(self, step: int) -> None:
        self.turn_to(cycle(list(self.screen.app.games.values()), self._contents.game, step), None)

    def action_scroll_text(self, pages: int) -> None:
        self.text.action_turn(pages)

    def action_read_on(self) -> None:
        self.text.read_on()

    def action_contents(self) -> None:
        cursor = row_of(contents_rows(self._contents), self.topic.key)
        dialog = ChoiceDialog(
            lambda: _("Contents"), lambda: contents_rows(self._contents), cursor=cursor, space_chooses=False
        )
        self.screen.ask(dialog, self._open)

    def action_search(self) -> None:
        self.screen.ask(page_search(self.screen.app.games.values(), self._contents.game), self._open)

    @on(Button.Pressed)
    def action_example(self) -> None:
        if self.topic.examples:
            self.screen.ask(ExampleScreen(self.topic), lambda _close: self.action_close())

    def action_close(self) -> None:
        self.post_message(self.Closed())

    def on_leaf_bar_clicked(self, event: LeafBar.Clicked) -> None:
        if event.step:
            self.action_turn_page(0, event.step)
        else:
            self.action_contents()
