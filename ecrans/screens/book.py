"""The book with the whole window: the contents, a page, and its examples beside it or one key away."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal, Vertical
from textual.widgets import Button, OptionList

from ecrans.book import demo
from ecrans.book.contents import Contents
from ecrans.book.topics import Topic, topics_of
from ecrans.game_info import GameInfo
from ecrans.i18n import N_, _
from ecrans.widgets.base_screen import BACK, BaseScreen, Bindings
from ecrans.widgets.book_parts import LeafBar, contents_rows, page_search, row_of
from ecrans.widgets.controls import FlatButton
from ecrans.widgets.examples import ExampleScreen, ExampleView, invitation
from ecrans.widgets.form import cycle
from ecrans.widgets.keys import arrows
from ecrans.widgets.layout import set_size, show_if
from ecrans.widgets.menu import Menu
from ecrans.widgets.picture import Picture
from ecrans.widgets.text_view import TextView

_CONTENTS = 23  # columns
_NARROWEST_TEXT, _WIDEST_TEXT = 50, 78
_SHORTEST_TEXT = 16  # rows, above an example
_LARGEST = (210, 60)


class BookScreen(BaseScreen[None]):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[Bindings] = [
        *arrows("up down", "turn_page", N_("Page")),
        Binding("enter", "example", N_("Example")),
        *arrows("left right", "step", N_("Steps")),
        Binding("space", "read_on", N_("Read on")),
        Binding("s,slash,ctrl+f", "search", N_("Search")),
        Binding("tab", "other_game(1)", N_("Game")),
        Binding("shift+tab", "other_game(-1)"),
        Binding("pageup", "scroll_text(-1)"),
        Binding("pagedown", "scroll_text(1)"),
        Binding("home", "scroll_text(-9999)"),
        Binding("end", "scroll_text(9999)"),
        BACK,
        Binding("question_mark,f1", "back"),
    ]

    def __init__(self, game: GameInfo, key: str = "", options: object = None) -> None:
        """`options` are those being chosen for this game, which its pages then follow."""
        super().__init__()
        self.game, self._options = game, {game: options}
        self._key = key if key in topics_of(game) else next(iter(topics_of(game)))
        self._bar, self._menu, self.text = LeafBar(), Menu[Topic](), TextView()
        self._button, self.example = FlatButton(can_focus=False), ExampleView(self.topic, headed=True)
        self._page = Vertical(self.text, self._button, id="page")
        self._spread = Container(self._page, self.example, id="spread")
        self._menu.can_focus = False
        show_if(self.prompt, False)

    def compose_body(self) -> ComposeResult:
        contents = Vertical(self._bar, self._menu, id="contents")
        yield Container(Horizontal(contents, self._spread, id="book"), classes="centred")

    @property
    def topic(self) -> Topic:
        return topics_of(self.game, options=self._options.get(self.game))[self._key]

    def refresh_content(self) -> None:
        rows = contents_rows(Contents(self.game))
        self._bar.show(self.game.title)
        self._menu.show(rows, row_of(rows, self._key))
        self._show_page()

    def _show_page(self, *, rewind: bool = False) -> None:
        topic, contents = self.topic, Contents(self.game)
        width = min(self.app.size.width, _LARGEST[0]) - _CONTENTS
        height, (columns, rows) = min(self.app.size.height - 2, _LARGEST[1]), demo.SIZE
        beside = width >= _NARROWEST_TEXT + columns + 4
        under = not beside and width >= columns and height >= _SHORTEST_TEXT + rows and bool(topic.examples)
        text_width = min(width - columns - 1, max(width * 2 // 5, _NARROWEST_TEXT)) if beside else width
        self._spread.set_class(beside, "-beside")
        self._page.set_class(height > 30, "-airy")
        set_size(self._page, min(text_width, _WIDEST_TEXT + 4), height - rows if under else height)
        show_if(self.example, beside or under)
        show_if(self._button, bool(topic.examples) and not self.example.display)
        self._button.show(f"▶ {invitation(topic)}")
        self.example.show(topic)
        self.text.show(lambda room: contents.lines(topic, room), rewind=rewind)

    @property
    def game_in_sight(self) -> GameInfo:
        return self.game

    def heading(self) -> str:
        return _("{game} · rules", game=self.game.title)

    def key_label(self, binding: Binding) -> str:
        if binding.action == "read_on":
            return "" if not self.text.overflows else _("Top") if self.text.at_the_end else _("Read on")
        if binding.action == "example" and self.example.display:
            return self.example.demo.next_label()
        return "" if binding.action.startswith("step") and not self.example.display else super().key_label(binding)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("example", "step") or bool(self.topic.examples)

    def show_rule(self, topic: Topic) -> bool:
        self.game, self._key = topic.game, topic.key
        self.text.scroll_to(y=0, animate=False)
        self.refresh_all()
        return True

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if topic := self._menu.items[event.option_index].item:
            self._key = topic.key
            self._show_page(rewind=True)
            self.refresh_bars()

    def action_turn_page(self, _right: int, down: int) -> None:
        if down > 0:
            self._menu.action_cursor_down()
        else:
            self._menu.action_cursor_up()

    def action_other_game(self, step: int) -> None:
        self.show_rule(next(iter(topics_of(cycle(list(self.app.games.values()), self.game, step)).values())))

    @on(Picture.Clicked, "LeafBar")
    def _bar_clicked(self, event: Picture.Clicked) -> None:
        self.action_other_game(-1 if event.target == -1 else 1)

    @on(Button.Pressed)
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
        self.ask(page_search(self.app.games.values(), self.game), self.show_rule)
