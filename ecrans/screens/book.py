"""The book with the whole window: the contents, a page, and its examples beside it or one key away."""

from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal, Vertical
from textual.widgets import Button, OptionList

from ecrans.book.contents import Contents
from ecrans.book.topics import Topic, topics_of
from ecrans.game_api.entry import GameEntry
from ecrans.i18n import N_, _
from ecrans.screens.puzzles.solving import open_puzzle
from ecrans.widgets.base_screen import BACK, BaseScreen, Bindings, breakpoints
from ecrans.widgets.book_parts import LeafBar, contents_rows, page_search, row_of
from ecrans.widgets.controls import FlatButton
from ecrans.widgets.examples import ExampleScreen, ExampleView, invitation
from ecrans.widgets.keys import arrows, cycle, paging
from ecrans.widgets.menu import Menu
from ecrans.widgets.text_view import TextView
from jeux.puzzles import LEVELS, practising
from jeux.registry import game_named


class BookScreen(BaseScreen[None]):
    TITLE = N_("{game} · rules")
    CSS_PATH = Path(__file__).with_suffix(".tcss")
    AUTO_FOCUS = ""
    # From 103 columns an example fits under the page, and from 157 beside it.
    HORIZONTAL_BREAKPOINTS = breakpoints(narrow=0, medium=103, wide=157)
    VERTICAL_BREAKPOINTS = breakpoints(short=0, airy=33, tall=40)
    BINDINGS: ClassVar[Bindings] = [
        *arrows("up down", "turn_page", N_("Page")),
        Binding("enter", "example", N_("Example")),
        *arrows("left right", "step", N_("Steps")),
        Binding("t", "try_one", N_("Try one")),
        Binding("space", "read_on", N_("Read on")),
        Binding("s,slash,ctrl+f", "search", N_("Search")),
        Binding("tab", "other_game(1)", N_("Game")),
        Binding("shift+tab", "other_game(-1)"),
        *paging("scroll_text"),
        BACK,
        Binding("question_mark,f1", "back"),
    ]

    def __init__(self, game: GameEntry | None = None, key: str = "", options: object = None) -> None:
        """`options` are those being chosen for this game, which its pages then follow."""
        super().__init__()
        game = game or next(iter(self.app.games.values()))
        self.game, self._options = game, {game: options}
        self._key = key if key in topics_of(game) else next(iter(topics_of(game)))
        self._menu, self.example = Menu[Topic](), ExampleView(self.topic, headed=True)
        self.text = TextView(lambda room: Contents(self.game).lines(self.topic, room))
        self._try_one = FlatButton(lambda: f"★ {_('Try one')}", id="try")
        page = Vertical(
            self.text, FlatButton(lambda: f"▶ {invitation(self.topic)}", id="example"), self._try_one, id="page"
        )
        self._spread = Container(page, self.example, id="spread")
        self._menu.can_focus = False

    def compose_body(self) -> ComposeResult:
        contents = Vertical(LeafBar(lambda: self.game.title), self._menu, id="contents")
        yield Container(Horizontal(contents, self._spread, id="book"), classes="centred")

    @property
    def topic(self) -> Topic:
        return topics_of(self.game, options=self._options.get(self.game))[self._key]

    def refresh_content(self) -> None:
        rows = contents_rows(Contents(self.game))
        self._menu.show(rows, row_of(rows, self._key))
        self._show_page()

    def _show_page(self) -> None:
        self._spread.set_class(bool(self.topic.examples), "-examples")
        self.example.show(self.topic)
        self._try_one.display = self._has_puzzles

    @property
    def _has_puzzles(self) -> bool:
        return bool((maker := game_named(self.game.name).puzzles) and self._key in maker.themes)

    def key_label(self, binding: Binding) -> str:
        if binding.action == "read_on":
            return "" if not self.text.overflows else _("Top") if self.text.at_the_end else _("Read on")
        if binding.action == "example" and self.example.display:
            return self.example.demo.next_label()
        return "" if binding.action.startswith("step") and not self.example.display else super().key_label(binding)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "try_one":
            return self._has_puzzles
        return action not in ("example", "step") or bool(self.topic.examples)

    def show_rule(self, game: GameEntry, topic: str) -> bool:
        self.game, self._key = game, topic
        self.text.rewind()
        self.refresh_all()
        return True

    @on(OptionList.OptionHighlighted)
    def _turn_to(self, event: OptionList.OptionHighlighted) -> None:
        if topic := self._menu.items[event.option_index].item:
            self._key = topic.key
            self._show_page()
            self.text.rewind()

    def action_turn_page(self, _right: int, down: int) -> None:
        if down > 0:
            self._menu.action_cursor_down()
        else:
            self._menu.action_cursor_up()

    def action_other_game(self, step: int) -> None:
        game = cycle(list(self.app.games.values()), self.game, step)
        self.show_rule(game, next(iter(topics_of(game))))

    def on_leaf_bar_clicked(self, event: LeafBar.Clicked) -> None:
        self.action_other_game(event.step or 1)

    @on(Button.Pressed, "#try")
    def action_try_one(self) -> None:
        open_puzzle(self, practising([game_named(self.game.name)], self._key, LEVELS[0]))

    @on(Button.Pressed, "#example")
    def action_example(self) -> None:
        if self.example.display:
            self.example.advance(1)
        else:
            self.ask(ExampleScreen(self.topic), lambda _close: self.action_back())

    def action_step(self, right: int, _down: int) -> None:
        if self.example.display:
            self.example.advance(right)
        elif right > 0:
            self.action_example()

    def on_example_view_stepped(self) -> None:
        self.refresh_bars()

    def action_read_on(self) -> None:
        self.text.read_on()

    def action_scroll_text(self, pages: int) -> None:
        self.text.action_turn(pages)

    def action_search(self) -> None:
        self.ask(page_search(self.app.games.values(), self.game), lambda topic: self.show_rule(topic.game, topic.key))
