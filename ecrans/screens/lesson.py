"""A lesson at the real table: one sentence, one move, and what the move did."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.binding import Binding

from ecrans.book.example import seen, snapshot_of, told
from ecrans.book.lesson import Step, steps_of
from ecrans.drawing.text import Line, spans, wrap
from ecrans.game_api.entry import GameEntry
from ecrans.i18n import N_, _
from ecrans.screens.messages import SetUp
from ecrans.screens.table_screen import TableScreen
from ecrans.widgets.base_screen import Bindings, breakpoints
from ecrans.widgets.dialogs import offer
from ecrans.widgets.menu import Row
from ecrans.widgets.prompt import Prompt
from ecrans.widgets.table_widget import TableWidget
from jeux.snapshot import Moved
from regles.refusal import Refusal


class _LessonPrompt(Prompt):
    def __init__(self, script: Callable[[int, int], list[Line]]) -> None:
        super().__init__()
        self._script = script

    def text_lines(self, room: int, rows: int) -> list[Line]:
        lines = self._script(room, rows)
        return [(), *lines] if len(lines) < rows - 1 else lines


class LessonScreen(TableScreen[None]):
    TITLE = N_("{game} · lesson")
    VERTICAL_BREAKPOINTS = breakpoints(short=0, tall=30)
    BINDINGS: ClassVar[Bindings] = [
        Binding("enter,space", "next", N_("Next")),
        Binding("h", "show_answer", N_("Show me"), id="hint"),
        Binding("u", "again", N_("Try again"), id="log"),
        Binding("u", "previous", N_("Previous"), id="log"),
        Binding("q,escape", "back", N_("Leave"), id="back"),
    ]

    def __init__(self, game: GameEntry) -> None:
        self._steps = steps_of(game)
        self._state, self._answer = self._steps[0].setting()
        super().__init__(
            game, game.screen.TABLE(game.table(snapshot_of(game, self._state))), _LessonPrompt(self._prompt_lines)
        )
        self.table_widget.may_look = False
        self.number, self._missed, self._unread = 0, False, True
        self._done: Moved | None = None

    def on_mount(self) -> None:
        self._go(0)

    def _go(self, number: int) -> None:
        self.number, self._missed, self._unread, self._done = number, False, True, None
        self._state, self._answer = self.step.setting()
        self.app.click_boundary()
        self.table.by_eye = self.step.by_eye
        self.show(snapshot_of(self.game, self._state, choosing=True))
        if self.step.start:
            self.table_widget.point_at(self.game.rules.read_move(self.step.start))
        if self.pane:
            self.pane.turn_to(self.game, self.first_topic())

    @property
    def step(self) -> Step:
        return self._steps[self.number]

    def on_table_widget_played(self, event: TableWidget.Played) -> None:
        try:
            state, events = self.game.rules.play(self._state, event.move)
        except Refusal as refusal:
            self._miss(refusal)
            return
        if self.step.accepts(event.move):
            self._done = seen(0, events)
            self.app.boundary()
            self.show(snapshot_of(self.game, state, (self._done,)), animate=True)
        else:
            self._miss(_("That move is allowed, but there is a better one. Try again, or press h."))

    def before_press(self) -> None:
        super().before_press()
        if self._unread:
            self._unread = False
            self.refresh_prompt()

    def _miss(self, reason: str | Refusal) -> None:
        """Nobody stays stuck: the second miss shows the answer."""
        if self._missed:
            self.action_show_answer()
        else:
            self._missed = True
            self.refuse(reason)

    def action_show_answer(self) -> None:
        self.table_widget.point_at(self._answer)
        self.say(_("The cursor is now on the move. Press Enter to play it."))

    def action_again(self) -> None:
        self._go(self.number)

    def action_previous(self) -> None:
        self._go(self.number - 1)

    def action_next(self) -> None:
        if self.number + 1 < len(self._steps):
            self._go(self.number + 1)
        else:
            self.app.boundary()
            offer(self, lambda: _("You are ready to play!"), self._endings)

    def _endings(self) -> list[Row[Callable[[], object]]]:
        return [
            Row(_("Play a real match"), partial(self.post_message, SetUp(self.game.name))),
            Row(_("Take this lesson again"), partial(self._go, 0)),
            Row(_("Learn another game"), self._leave),
        ]

    def _leave(self) -> None:
        self.dismiss()

    def on_click(self) -> None:
        self.on_table_widget_clicked_idle()

    def on_table_widget_clicked_idle(self) -> None:
        if self._done:
            self.action_next()

    def first_topic(self) -> str | None:
        rules = self.game.rules
        topics = self.game.rule_book.behind(rules.view(self._state, 0), rules.play(self._state, self._answer)[1])
        return self.step.key if self.step.key in topics else next(iter(topics), None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        allowed = {
            "next": self._done is not None,
            "again": self._done is not None,
            "show_answer": self._done is None,
            "previous": self._done is None and self.number > 0,
        }
        return super().check_action(action, parameters) and allowed.get(action, True)

    def status(self, room: int) -> str:
        return f"{self.number + 1}/{len(self._steps)} · {self.step.script.title}"

    def _prompt_lines(self, room: int, rows: int) -> list[Line]:
        if self._done:
            return [*wrap(told(self.game, self._done), room), *wrap(_("Well done! Press Enter."), room, "good bold")]
        script = self.step.script
        detail = spans(self.notice, "good bold") if self.notice else spans(self.table.detail())
        lines = [*wrap(script.rule, room, "text bold"), *wrap(script.task, room, "accent bold"), *wrap(detail, room)]
        # The rule gives way to a long preview, but only once it has been read.
        return lines if len(lines) <= rows else lines[:2] if self._unread else lines[1:]
