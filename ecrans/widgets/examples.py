"""A page's examples on screen."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.message import Message

from ecrans.book.demo import Demo, ExampleStep
from ecrans.book.topics import Topic, topics_of
from ecrans.drawing.canvas import Canvas
from ecrans.game_api.table import BOARD_SIZE
from ecrans.i18n import N_, _, _n
from ecrans.widgets.base_screen import BaseScreen, Bindings
from ecrans.widgets.keys import arrows
from ecrans.widgets.picture import Picture


def invitation(topic: Topic) -> str:
    return _n("See it on the table: {count} example", "See it on the table: {count} examples", len(topic.examples))


class ExampleView(Picture):
    """For a page with no example, it shows the game's emblem."""

    class Stepped(Message):
        pass

    def __init__(self, topic: Topic, *, headed: bool) -> None:
        super().__init__()
        self.demo, self._headed = Demo(topic), headed

    def show(self, topic: Topic) -> None:
        """The same page in another language keeps its place."""
        if (topic.game, topic.key) == (self.demo.topic.game, self.demo.topic.key):
            self.demo.topic = topic
        else:
            self.demo = Demo(topic)

    def paint(self, canvas: Canvas) -> None:
        if canvas.width < BOARD_SIZE[0]:
            return  # the window has just shrunk, and the screen is about to hide this
        if self.demo.count:
            self.demo.paint(canvas, headed=self._headed)
        else:
            self.demo.topic.game.paint_emblem(canvas.centred(56, 17))

    def advance(self, by: int) -> None:
        self.demo.advance(by)
        self._stepped()

    def go(self, place: ExampleStep) -> None:
        self.demo.go(*place)
        self._stepped()

    def _stepped(self) -> None:
        self.redraw()
        self.post_message(self.Stepped())

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        event.stop()
        if self.demo.count:
            self.go(event.target if isinstance(event.target, ExampleStep) else self.demo.place(1))


class ExampleScreen(BaseScreen[bool]):
    """The examples with the whole window. It answers True if the rules are to be closed too."""

    BINDINGS: ClassVar[Bindings] = [
        Binding("enter,space", "forward", N_("Next")),
        *arrows("left right", "step", N_("Steps")),
        *arrows("up down", "other_example", N_("Example")),
        Binding("escape,q,backspace", "back", N_("Back"), id="back"),
        Binding("question_mark,f1", "dismiss(True)"),
    ]

    def __init__(self, topic: Topic) -> None:
        super().__init__()
        self.view = ExampleView(topic, headed=False)

    def compose_body(self) -> ComposeResult:
        yield self.view

    def refresh_content(self) -> None:
        topic = self.view.demo.topic
        self.view.show(topics_of(topic.game, options=topic.options)[topic.key])

    def heading(self) -> str:
        return self.view.demo.topic.title

    def status(self, room: int) -> str:
        return self.view.demo.heading()

    def key_label(self, binding: Binding) -> str:
        if binding.action == "forward":
            return _("Back to the rule") if self.view.demo.finished else self.view.demo.next_label()
        return super().key_label(binding)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "other_example" or self.view.demo.count > 1

    def on_example_view_stepped(self) -> None:
        self.refresh_bars()

    def action_forward(self) -> None:
        if self.view.demo.finished:
            self.dismiss()
        else:
            self.view.advance(1)

    def action_step(self, right: int, _down: int) -> None:
        self.view.advance(right)

    def action_other_example(self, _right: int, down: int) -> None:
        self.view.go(ExampleStep(self.view.demo.number + down, 0))
