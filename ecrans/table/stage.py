"""A page with a tabletop on it: the table itself, the review, a lesson."""

from collections.abc import Callable, Sequence
from typing import Any

from ecrans.games import tabletop_of
from ecrans.paint.canvas import Action, Canvas
from ecrans.paint.text import Text, spans, wrap
from ecrans.table.tabletop import Scene
from ecrans.ui.dialogs import Question, Sheet
from ecrans.ui.page import Page
from ecrans.ui.shell import Errand, Shell

BEAT = 0.28  # seconds


class Stage(Page):
    prompt_rows = 3

    def __init__(self, shell: Shell, game: str, scene: Scene[Any]) -> None:
        super().__init__(shell)
        self.top = tabletop_of(game)(scene, self)
        self._animation = Errand()

    def show(self, scene: Scene[Any], *, animate: bool = False) -> None:
        self._rest()
        self.top.show(scene)
        if animate and self.shell.settings.animations:
            self._beat(0)

    def _beat(self, beat: int) -> None:
        self.top.beat = beat if beat < self.top.beats() else None
        if self.top.beat is not None:
            self._animation = self.shell.after(BEAT, lambda: self._beat(beat + 1))

    def _rest(self) -> None:
        self._animation.cancel()
        self.top.beat = None

    def touched(self) -> None:
        """An animation never holds up a key: it ends at once."""
        super().touched()
        self._rest()

    def closed(self) -> None:
        self._rest()

    def status(self, room: int) -> str:
        return self.top.status(room)

    def paint_body(self, canvas: Canvas) -> None:
        self.top.paint(canvas)

    def paint_lead(self, canvas: Canvas, lead: Text, detail: Text) -> None:
        """The prompt: one line that says what to do, and under it the reason or the notice."""
        inside = canvas.inset(1)
        head, rest = spans(lead, "accent bold"), spans(self.notice, "good bold") if self.notice else spans(detail)
        if lead and len(wrap(rest, inside.width)) >= inside.height:
            inside.paragraph(0, (*head, (" ", "text"), *rest))  # a long reason starts on the first line
        else:
            inside.paragraph(0, head, rows=1)
            inside.paragraph(1, rest)

    def wheel(self, right: int, down: int) -> None:
        if not self.top.wheel(right, down):
            super().wheel(right, down)

    def play(self, move: Any) -> None:
        """A stage where nobody chooses a move ignores it."""

    def ask(self, question: Callable[[], str], verb: Callable[[], str], agreed: Action) -> None:
        self.shell.push(Question(self.shell, question, verb, agreed))

    def read(self, title: Callable[[], str], paragraphs: Callable[[int], Sequence[Text]], opener: str) -> None:
        self.shell.push(Sheet(self.shell, title, paragraphs, opener))
