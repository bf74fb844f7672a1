"""A lesson at the real table: one sentence, one move, and what the move did."""

from functools import partial
from typing import Any

from ecrans.book.example import scene_of, told
from ecrans.book.games import guide_of
from ecrans.games import BILLINGS
from ecrans.language import _
from ecrans.lessons.course import Step, steps_of
from ecrans.paint.canvas import Canvas
from ecrans.paint.text import Line, spans, wrap
from ecrans.refusals import as_sentence
from ecrans.table.stage import Stage
from ecrans.ui.dialogs import Choice
from ecrans.ui.keys import Key, help_key, key
from ecrans.ui.menu import Row
from ecrans.ui.shell import Shell
from jeux.registry import game_named
from regles.refusal import Refusal
from regles.rules import Events


class LessonPage(Stage):
    def __init__(self, shell: Shell, game: str) -> None:
        self.game, self._steps = game, steps_of(game)
        self._rules = game_named(game).rules
        super().__init__(shell, game, scene_of(game, self._steps[0].setting()[0]))
        self._go(0)

    def _go(self, number: int) -> None:
        self.number, self._missed, self._unread = number, False, True
        self._state, self._answer = self.step.setting()
        self._done: Events = ()
        self.show(scene_of(self.game, self._state, active=True))
        if self.step.start:
            self.top.point_at(self._rules.read_move(self.step.start))

    @property
    def step(self) -> Step:
        return self._steps[self.number]

    def play(self, move: Any) -> None:
        try:
            state, events = self._rules.play(self._state, move)
        except Refusal as refusal:
            self._miss(as_sentence(refusal))
            return
        if self.step.accepts(move):
            self._done = tuple(event.seen_by(0) for event in events)
            self.show(scene_of(self.game, state, (self._done,)), animate=True)
        else:
            self._miss(_("That move is allowed, but there is a better one. Try again, or press h."))

    def touched(self) -> None:
        super().touched()
        self._unread = False

    def _miss(self, reason: str) -> None:
        """Nobody stays stuck: the second miss shows the answer."""
        if self._missed:
            self._show_answer()
        else:
            self._missed = True
            self.refuse(reason)

    def _show_answer(self) -> None:
        self.top.point_at(self._answer)
        self.notice = _("The cursor is now on the move. Press Enter to play it.")

    def _next(self) -> None:
        if self.number + 1 < len(self._steps):
            self._go(self.number + 1)
        else:
            self.shell.push(Choice(self.shell, lambda: _("You are ready to play!"), self._endings))

    def _endings(self) -> list[Row]:
        return [
            Row(_("Play a real match"), self._play_a_match),
            Row(_("Take this lesson again"), partial(self._go, 0)),
            Row(_("Learn another game"), self.close),
        ]

    def _play_a_match(self) -> None:
        from ecrans.setup.page import SetupPage

        self.shell.from_home(SetupPage(self.shell, self.game))

    def _read_rules(self) -> None:
        events = self._rules.play(self._state, self._answer)[1]
        topics = guide_of(self.game).behind(self._rules.view(self._state, 0), events)
        self.open_book(self.game, self.step.key if self.step.key in topics else next(iter(topics), ""))

    def keys(self) -> list[Key]:
        if self._done:
            turn = [key("enter space", _("Next"), self._next), key("u", _("Try again"), partial(self._go, self.number))]
        else:
            previous = key("u", _("Previous"), partial(self._go, self.number - 1))
            turn = [
                *self.top.choosing_keys(),
                key("h", _("Show me"), self._show_answer),
                *[previous] * bool(self.number),
            ]
        return [*turn, help_key(self._read_rules), key("q escape", _("Leave"), self.close, pinned=True)]

    def title(self) -> str:
        return _("{game} · lesson", game=BILLINGS[self.game].title)

    def status(self, room: int) -> str:
        return f"{self.number + 1}/{len(self._steps)} · {self.step.script.title}"

    def paint(self, canvas: Canvas) -> None:
        self.prompt_rows = 3 if canvas.height < 30 else 5
        super().paint(canvas)

    def paint_prompt(self, canvas: Canvas) -> None:
        inside, script = canvas.inset(1), self.step.script
        room = inside.width
        if self._done:
            lines = [*wrap(told(self.game, self._done), room), *wrap(_("Well done! Press Enter."), room, "good bold")]
            inside.hot(self._next)
        else:
            detail: Line = spans(self.notice, "good bold") if self.notice else spans(self.top.detail())
            lines = [
                *wrap(script.rule, room, "text bold"),
                *wrap(script.task, room, "accent bold"),
                *wrap(detail, room),
            ]
            if len(lines) > inside.height:  # the rule gives way to a long preview, but only once it has been read
                lines = lines[:2] if self._unread else lines[1:]
        for y, line in enumerate(lines, int(len(lines) < inside.height - 1)):
            inside.write(0, y, line)
