"""Looking for a good move at the real table. The answer to each try is stepped through."""

import re
from functools import partial
from typing import Any, ClassVar

from textual.binding import Binding

from ecrans.drawing.text import Text, wrap
from ecrans.game_api.entry import GameEntry
from ecrans.i18n import N_, _
from ecrans.screens.table_screen import TableScreen
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.table_widget import TableWidget
from ecrans.wording.coaching import is_punished, refutation
from ecrans.wording.story import last_step
from jeux.background import in_thread
from jeux.exercise import Answer, Exercise


class ExerciseScreen(TableScreen[None]):
    BINDINGS: ClassVar[Bindings] = [
        Binding("enter,space", "go_on", N_("Next")),
        Binding("u", "again", N_("Try again")),
        Binding("h", "show_solution", N_("Show me"), id="hint"),
        Binding("q,escape", "back", N_("Leave"), id="back"),
    ]

    def __init__(self, game: GameEntry, exercise: Exercise, *, by_eye: bool) -> None:
        super().__init__(game, game.screen.TABLE(game.table(exercise.snapshot(), by_eye=by_eye)))
        self.exercise = exercise
        self.helped = False  # a solution has been shown
        self.answer: Answer | None = None
        self._along = 0  # the position shown on the answer's line

    def on_mount(self) -> None:
        self.action_again()

    # What a puzzle and a second try each add

    def request(self) -> str:
        """After the player's name."""
        raise NotImplementedError

    def praise(self, move: str) -> tuple[str, Text]:
        """Once it is solved: a word or two, and what to say of the last move, whose own sentence is `move`."""
        raise NotImplementedError

    def solved(self) -> None:
        """It has just been."""

    def next_label(self) -> str:
        raise NotImplementedError

    def next_exercise(self) -> None:
        raise NotImplementedError

    # Trying

    def begin(self, exercise: Exercise) -> None:
        self.exercise, self.helped = exercise, False
        self.action_again()

    def action_again(self, *, animate: bool = False) -> None:
        self.answer, self.table_widget.playable = None, True
        self.app.boundary()  # or the press that led here would try a move
        self.show(self.exercise.snapshot(), animate=animate)
        if self.exercise.first_try:
            self.table_widget.point_at(self.exercise.first_try)

    def on_table_widget_played(self, event: TableWidget.Played) -> None:
        if self.table_widget.choosing and self.attempt(lambda: self.game.rules.preview(self.snapshot.view, event.move)):
            self.table_widget.playable = False
            self.refresh_bars()
            self.start_worker(partial(self._judge, event.move), "answer")

    async def _judge(self, move: Any) -> None:
        self.answer = await in_thread(partial(self.exercise.answer, move))
        if self.answer.solved:
            self.solved()
        self.app.boundary()  # or a second Enter would go on before the verdict is read
        self._show_line(len(self.exercise.match.steps) + 1)

    def _show_line(self, position: int) -> None:
        assert self.answer
        self._along = position
        self.show(self.exercise.snapshot(self.answer.line, position), animate=True)

    @property
    def _at_the_end(self) -> bool:
        if not (answer := self.answer):
            return False
        start = len(self.exercise.match.steps)
        unanswered = answer.regret and not is_punished(self.game.words, answer.regret, answer.line, start)
        return bool(unanswered) or self._along == len(answer.line.steps)

    def action_go_on(self) -> None:
        if not (answer := self.answer):
            return
        if not (answer.regret or answer.solved):
            self.exercise.match = answer.line
            self.action_again(animate=True)
            self.say(((last_step(self.game.words, self.snapshot), "text"),))
        elif not self._at_the_end:
            self._show_line(self._along + 1)
        elif answer.regret:
            self.action_again()
        else:
            self.next_exercise()

    def on_table_widget_clicked_idle(self) -> None:
        """It never leaves the praise, since a click may be meant to confirm the move that the last one made."""
        if not (self.answer and self.answer.solved and self._at_the_end):
            self.action_go_on()

    def action_show_solution(self) -> None:
        self.helped = True
        self.action_again()
        self.table_widget.point_at(self.exercise.solution())
        self.say(_("The cursor is now on the move. Press Enter to play it."))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        wrong = bool(self.answer and self.answer.regret)
        allowed = {"go_on": bool(self.answer), "again": wrong, "show_solution": wrong or self.table_widget.playable}
        return super().check_action(action, parameters) and allowed.get(action, True)

    # What is shown

    def key_label(self, binding: Binding) -> str:
        if binding.action == "go_on" and self.answer and self._at_the_end:
            return _("Try again") if self.answer.regret else self.next_label()
        return super().key_label(binding)

    def as_much_as_fits(self, move: str, beside: str) -> str:
        """The first sentences of what is told of a move, so that the lesson beside it is never cut."""
        sentences, (columns, rows) = re.split(r"(?<=[.!?]) ", move), self.prompt.size
        while sentences and len(wrap(" ".join((beside, *sentences)), columns)) > rows:
            sentences.pop()
        return " ".join(sentences)

    def _told(self) -> tuple[Text, Text]:
        words, answer, name = self.game.words, self.answer, self.table.names[self.exercise.seat]
        if not answer:
            if not self.table_widget.playable:
                return ((_("Let us see…"), "dim"),), ""
            lead = (_("{name}: ", name=name.signed), f"{name.pen} bold"), (self.request(), "accent bold")
            return lead, self.table.detail()
        move, start = last_step(words, self.snapshot), len(self.exercise.match.steps)
        if answer.regret:
            if self._along == start + 1:
                verdict, reason = refutation(words, answer, start)
                return (verdict,), f"{self.as_much_as_fits(move, f'{verdict[0]} {reason}')} {reason}".strip()
            return ((_("What it leads to"), "bad bold"),), move
        if answer.solved and self._at_the_end:
            praise, told = self.praise(move)
            return ((praise, "good bold"),), told
        return ((_("Yes! Press Enter to see the reply."), "good bold"),), move

    def refresh_prompt(self) -> None:
        self.show_prompt(*self._told())
