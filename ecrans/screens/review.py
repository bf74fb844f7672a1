"""Stepping through a finished match with every hand face up, and the moves that cost most marked."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from textual import events
from textual.binding import Binding
from textual.message import Message

from ecrans.drawing.text import Line, Span, spaced, width
from ecrans.game_api.entry import GameEntry
from ecrans.i18n import N_, _, _n
from ecrans.screens.messages import Analyse, Play
from ecrans.screens.table_screen import TableScreen
from ecrans.widgets.base_screen import BACK, Bindings
from ecrans.widgets.keys import arrows, paging
from ecrans.widgets.prompt import Prompt
from ecrans.wording.advice import reason_for
from ecrans.wording.story import last_step
from jeux.background import in_thread
from jeux.match import Match
from jeux.review import Review
from jeux.thinking import Advice, Regret


class Timeline(Prompt):
    """A prompt with a cell for each stretch of the match on its first line."""

    class Clicked(Message):
        def __init__(self, position: int) -> None:
            super().__init__()
            self.position = position

    def __init__(self, length: int) -> None:
        super().__init__()
        self._length = length
        self.position, self.start = 1, 0
        self.regrets: Mapping[int, Regret] = {}

    def _cells(self, room: int) -> Iterator[tuple[Span, int]]:
        """Each with the position that a click on it leads to."""
        columns, count, regrets = room + 1 - max(self.start, (room + 2) * 2 // 3), self._length, self.regrets
        worst = max((cost.gravity for cost in regrets.values()), default=None)
        for x in range(columns):
            first = x * count // columns + 1
            stretch = range(first, max((x + 1) * count // columns + 1, first + 1))
            costly = max((at for at in stretch if at in regrets), key=lambda at: regrets[at].gravity, default=0)
            mark = "─" if not costly else "!" if regrets[costly].gravity == worst else "?"
            if x and first == (x - 1) * count // columns + 1:
                mark = "─"  # a move that spans several cells is marked once
            pen = "ink bold on mark" if self.position in stretch else "line" if mark == "─" else "bad bold"
            yield (mark, pen), costly or first

    def lines(self, room: int) -> list[Line]:
        first, *others = super().lines(room)
        return [spaced(first, tuple(span for span, _position in self._cells(room)), room), *others]

    def on_click(self, event: events.Click) -> None:
        cells, from_the_right = list(self._cells(self.size.width)), self.content_region.right - event.screen_x
        if event.y == 0 and 0 < from_the_right <= len(cells):
            self.post_message(self.Clicked(cells[-from_the_right][1]))


class ReviewScreen(TableScreen[None]):
    BINDINGS: ClassVar[Bindings] = [
        *arrows("left right", "step", N_("Step")),
        *arrows("up down", "jump", N_("Costly moves")),
        Binding("b", "switch_better", N_("Better move")),
        Binding("p", "play_on", N_("Play on")),
        Binding("a", "analyse", N_("Analyse")),
        Binding("enter,space", "step(1)"),
        *paging("step", 10),
        BACK,
    ]

    def __init__(self, game: GameEntry, match: Match) -> None:
        self._match, self._review = match, Review(match)
        self._timeline = Timeline(self._review.length)
        super().__init__(game, game.screen.TABLE(game.table(self._review.snapshot(1))), self._timeline)
        self.table_widget.playable = False
        self.position = 1
        self.regrets: dict[int, Regret] | None = None  # by the position that the costly move led to
        self._better = False

    def on_mount(self) -> None:
        self.start_worker(self._analyse, "analysis")

    async def _analyse(self) -> None:
        self.regrets = await in_thread(self._review.costly_moves)
        self.refresh_bars()

    @property
    def _regret(self) -> Regret | None:
        return (self.regrets or {}).get(self.position)

    def _go(self, position: int) -> None:
        position = max(min(position, self._review.length), 1)
        onward, self.position, self._better = position == self.position + 1, position, False
        self.show(self._review.snapshot(position), animate=onward)

    def action_step(self, by: int, _down: int = 0) -> None:
        self._go(self.position + by)

    def action_jump(self, _right: int, down: int) -> None:
        beyond = [position for position in self.regrets or () if (position - self.position) * down > 0]
        if beyond:
            self._go(min(beyond, key=lambda position: abs(position - self.position)))
        else:
            self.refuse(_("No more costly moves that way."))

    def action_switch_better(self) -> None:
        if self._better or not (cost := self._regret):
            self._go(self.position)
            return
        self.show(self._review.before_moving(self.position - 1))
        self._better = True
        self.table_widget.point_at(cost.better)

    def action_play_on(self) -> None:
        position = self.position - 1 if self._better else self.position
        if position == self._review.length:
            self.refuse(_("The match ends here. Step back to play on from an earlier position."))
        else:
            self.post_message(Play(self._review.fork(position)))

    def action_analyse(self) -> None:
        self.post_message(Analyse(self._match, self.position - 1 if self._better else self.position))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return super().check_action(action, parameters) and (action != "analyse" or self._match.game.can_analyse)

    show_moment = _go

    def on_timeline_clicked(self, event: Timeline.Clicked) -> None:
        self._go(event.position)

    def on_table_widget_clicked_idle(self) -> None:
        self.say(_("This match is over. Step through it with the arrows, or play on from here with p."))

    def key_label(self, binding: Binding) -> str:
        if binding.action == "switch_better":
            return "" if not self._regret else _("Move played") if self._better else _("Better move")
        return "" if binding.action.startswith("jump") and not self.regrets else super().key_label(binding)

    def heading(self) -> str:
        return _("{game} · review", game=self.game.title)

    def _verdict(self) -> Span:
        if cost := self._regret:
            return (_("Better:") if self._better else self.game.words.regret(cost)), "bad bold"
        if self.regrets is None:
            return _("Looking for costly moves…"), "dim"
        return _n("{count} costly move", "{count} costly moves", len(self.regrets)), "dim"

    def refresh_prompt(self) -> None:
        words, view, timeline = self.game.words, self.snapshot.view, self._timeline
        if self._better and (cost := self._regret):
            detail = reason_for(self.game, view, self.table.names, Advice(cost.better, cost.better_verdict))
        else:
            detail = last_step(words, self.snapshot)
        lead = (f"{self.position - 1}/{self._review.length - 1}  ", "accent bold"), self._verdict()
        timeline.position, timeline.regrets, timeline.start = self.position, self.regrets or {}, width(lead) + 3
        self.show_prompt(lead, detail)
