"""What every screen has: a title bar, a prompt and a footer round its body."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple, TypeVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.events import ScreenResume
from textual.message import Message
from textual.screen import Screen

from ecrans.drawing.text import Text, spans
from ecrans.game_api.entry import GameEntry, all_words
from ecrans.i18n import N_, _
from ecrans.terminal.app import TerminalApp
from ecrans.terminal.screen import TerminalScreen
from ecrans.widgets.keys import KeyBar, KeyLabels, key_hints
from ecrans.widgets.prompt import Prompt
from ecrans.widgets.title_bar import TitleBar
from ecrans.wording.refusals import as_sentence
from regles.refusal import Refusal

ResultT = TypeVar("ResultT")
AnswerT = TypeVar("AnswerT")
Bindings = list[BindingType]

BACK = Binding("escape,q", "back", N_("Back"), id="back")
RULES = Binding("question_mark,f1", "rules", N_("Rules"), id="rules")
PHONES = Binding("ctrl+t", "app.phones", N_("Play with phones"), id="phones")
MENU = Binding("m", "app.menu", N_("Menu"), show=False, id="menu")


class MenuAction(NamedTuple):
    label: str
    action: Callable[[], object]


def breakpoints(**steps: int) -> list[tuple[int, str]]:
    """From `wide=120` columns up to the next step, the screen has the class `-wide` for the style sheet."""
    return [(least, f"-{name}") for name, least in steps.items()]


class BaseScreen(TerminalScreen[ResultT], KeyLabels, inherit_bindings=False):
    """Keep state, not sentences: `refresh_content` puts the state into words again when the language changes."""

    BINDINGS: ClassVar[Bindings] = [MENU]
    app: TerminalApp

    class OpenBook(Message):
        def __init__(self, game: GameEntry, topic: str, options: object) -> None:
            super().__init__()
            self.game, self.topic, self.options = game, topic, options

    def __init__(self, prompt: Prompt | None = None) -> None:
        super().__init__()
        self.title_bar = TitleBar(self.heading, self.status, lambda: self.alarm() or self.app.announcement())
        self.prompt, self.key_bar = prompt or Prompt(), KeyBar(menu=not self.is_modal)
        # Left to Textual, each new file would have the whole style sheet parsed again.
        for kind in reversed(type(self).__mro__):
            if (path := vars(kind).get("CSS_PATH")) and not self.app.stylesheet.has_source(str(path)):
                self.app.stylesheet.read(path)
        # Textual would set these classes only after a first frame, laid out for the smallest window.
        for length, steps in zip(self.app.size, (self.HORIZONTAL_BREAKPOINTS, self.VERTICAL_BREAKPOINTS), strict=True):
            self.add_class(*[name for least, name in steps or () if least <= length][-1:], update=False)
        self.notice: Text = ""  # takes the prompt's place until the next press

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield from self.compose_body()
        yield self.prompt
        yield self.key_bar

    def compose_body(self) -> ComposeResult:
        yield from ()

    def on_mount(self) -> None:
        # Only a layout tells whether a text scrolls or a board pans, and so which keys the footer shows.
        self.screen_layout_refresh_signal.subscribe(self, lambda _screen: self.refresh_bars())

    @on(ScreenResume)
    def _resumed(self, event: ScreenResume) -> None:
        if not self.stack_updates:  # the widgets of a new screen have just been styled
            event.refresh_styles = False
            self.app.stylesheet.apply(self)

    def on_screen_resume(self) -> None:
        self.app.click_boundary()
        self.refresh_content()
        if not self.focused and self.AUTO_FOCUS:
            # Now, and not after the first frame, whose footer would lack this widget's keys.
            self.set_focus(
                next((each for each in self.query(self.AUTO_FOCUS) if each.focusable and each.display), None)
            )
        self.redraw()

    def on_descendant_focus(self) -> None:
        self.refresh_bars()

    on_text_view_scrolled = on_descendant_focus

    def on_option_list_option_highlighted(self) -> None:
        self.redraw()

    # What a screen says

    @property
    def game_in_sight(self) -> GameEntry | None:
        """The screen's `game`, if it has one. A search finds its rules first."""
        return getattr(self, "game", None)

    def heading(self) -> str:
        """By default its `TITLE`, which may name the game in sight."""
        return _(self.TITLE or "Trilude", game=self.game_in_sight and self.game_in_sight.title)

    def status(self, room: int) -> str:
        """For the right of the title bar, which has `room` columns left."""
        return ""

    def alarm(self) -> str:
        """Takes the title bar's place."""
        return ""

    def prompt_text(self) -> Text:
        """For the prompt, unless there is a notice. By default, the hint of the row that has the cursor."""
        return getattr(self.focused, "hint", "")

    def refresh_content(self) -> None:
        """Fills the lists and the forms. Other widgets ask for what they show."""

    def refresh_prompt(self) -> None:
        self.prompt.show(spans(self.notice, "accent") if self.notice else self.prompt_text())

    def refresh_bars(self) -> None:
        if not self.app.too_small:
            self.title_bar.redraw()
            self.refresh_prompt()
            self.key_bar.show(key_hints(self))

    def redraw(self) -> None:
        """Each of our widgets asks again for its text or its picture."""
        self.refresh_bars()
        for widget in self.walk_children():
            if redraw := getattr(widget, "redraw", None):
                redraw()

    def refresh_all(self) -> None:
        self.refresh_content()
        self.redraw()

    def say(self, notice: Text) -> None:
        self.notice = notice
        self.refresh_bars()

    def sentence(self, refusal: Refusal) -> str:
        return as_sentence(refusal, all_words(self.app.games))

    def refuse(self, reason: str | Refusal) -> None:
        self.say(((reason if isinstance(reason, str) else self.sentence(reason), "bad bold"),))

    def attempt(self, action: Callable[[], object]) -> bool:
        """Whether the action was done. If it was refused, the prompt says why."""
        try:
            action()
        except Refusal as refusal:
            self.refuse(refusal)
            return False
        return True

    # Input

    def before_press(self) -> None:
        self.prompt.say_ignored(False)
        if self.notice:
            self.say("")

    def drop_curtain(self) -> bool:
        """Hides what only one of the people may see. True has the screens over this one closed."""
        return False

    def welcome(self, people: Sequence[str]) -> None:
        """These people, by their ids, have just joined on phones."""

    def menu_actions(self) -> list[MenuAction]:
        """What the menu and the search offer beside the keys."""
        return []

    def before_search(self) -> None:
        """Ctrl+P is about to list the keys that work."""

    def press_key(self, key: str) -> None:
        """Does what a key does, for the footer, the menu and the search."""
        if not (active := self.active_bindings.get(key)):
            return
        if active.binding.id == "curtain":
            self.refuse(_("To lift the curtain, press Space or click the bar just above."))
        else:
            self.app.call_later(self.app.run_action, active.binding.action, active.node)

    def on_key_bar_clicked(self, event: KeyBar.Clicked) -> None:
        self.press_key(event.key)

    def start_worker(self, work: Callable[[], Any], group: str) -> None:
        """`work` is async. It takes the place of the group's last worker, and ends with the screen."""
        self.run_worker(work, group=group, exclusive=True)

    def ask(self, screen: Screen[AnswerT], answered: Callable[[AnswerT], object]) -> None:
        """Opens a dialog or another screen. `answered` is not called if that is left with no answer."""

        def closed(answer: AnswerT | None) -> None:
            if answer is not None and answer is not False:
                answered(answer)

        self.app.push_screen(screen, closed)

    def action_back(self) -> None:
        self.dismiss()

    def open_book(self, game: GameEntry, topic: str = "", options: object = None) -> None:
        self.post_message(self.OpenBook(game, topic, options))

    def show_rule(self, game: GameEntry, topic: str) -> bool:
        """Whether this screen has shown the page itself. If not, the book is opened."""
        return False
