"""Stepping through a finished match with every hand face up: its mistakes, why they were, and its graph."""

from collections import Counter
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Line, width, wrap_all
from ecrans.game_api.entry import GameEntry
from ecrans.i18n import N_, _
from ecrans.screens.messages import Analyse, Play
from ecrans.screens.review.graph import Graph, paint_graph
from ecrans.screens.review.retry import RetryScreen
from ecrans.screens.review.timeline import Marks, Timeline
from ecrans.screens.table_screen import TableScreen
from ecrans.widgets.base_screen import BACK, Bindings, breakpoints
from ecrans.widgets.dialogs import SheetDialog
from ecrans.widgets.keys import arrows, paging
from ecrans.widgets.picture import Picture
from ecrans.wording.advice import reason_for
from ecrans.wording.coaching import is_punished, losers, mark_of, mistake_told, whose
from ecrans.wording.story import last_step
from jeux.background import in_thread
from jeux.match import Match
from jeux.review import Mistake, Review
from jeux.thinking import Advice


class ReviewScreen(TableScreen[None]):
    TITLE = N_("{game} · review")
    CSS_PATH = Path(__file__).with_name("review.tcss")
    VERTICAL_BREAKPOINTS = breakpoints(short=0, tall=43)
    BINDINGS: ClassVar[Bindings] = [
        *arrows("left right", "step", N_("Step")),
        *arrows("up down", "jump", N_("Mistakes")),
        Binding("w", "why", N_("Why")),
        Binding("b", "better", N_("Better")),
        Binding("t", "retry", N_("Try again"), priority=True),
        Binding("g", "graph", N_("Graph")),
        Binding("p", "play_on", N_("Play on"), id="look"),
        Binding("a", "analyse", N_("Analyse"), id="look"),
        Binding("enter,space", "go_on"),
        *paging("step", 10),
        BACK,
    ]

    def __init__(self, game: GameEntry, match: Match) -> None:
        self._match, self._review = match, Review(match)
        self._timeline = Timeline(self._review.length)
        super().__init__(game, game.screen.TABLE(game.table(self._review.snapshot(1))), self._timeline)
        self.table_widget.playable = False
        self._graph = Picture(self._paint_graph, id="graph")
        self.position = 1
        self.mistakes: dict[int, Mistake] = {}  # by the position that each led to, those that do not count too
        self._standings: dict[int, tuple[int, ...]] = {}
        self._to_judge = self._review.length - 1  # moves
        self._line: Match | None = None  # what this position's mistake or its better move leads to, while it is shown
        self._along = 0  # the position on that line

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield self._graph

    def on_mount(self) -> None:
        self.start_worker(self._judge, "analysis")

    async def _judge(self) -> None:
        """The graph first, which is quick. Then from the end, where a search is shortest."""
        positions = range(1, self._review.length + 1)
        self._standings = await in_thread(lambda check: {at: self._review.standing(at, check) for at in positions})
        self._graph.redraw()
        for position in reversed(positions[:-1]):
            if mistake := await in_thread(partial(self._review.mistake, position)):
                self.mistakes[position + 1] = mistake
            self._to_judge = position - 1
            if mistake or self._judged:
                self._graph.redraw()
                self.say("")
            self.title_bar.redraw()

    @property
    def _judged(self) -> bool:
        return not self._to_judge

    @property
    def _mistake(self) -> Mistake | None:
        return self.mistakes.get(self.position)

    @property
    def _counted(self) -> dict[int, Mistake]:
        return {position: each for position, each in sorted(self.mistakes.items()) if each.counts}

    @property
    def _stops(self) -> list[int]:
        """The mistakes. For a loser who made none, the moves that a hidden hand made bad."""
        unlucky = set(self._losers) - {each.seat for each in self._counted.values()}
        return [position for position, each in self.mistakes.items() if each.counts or each.seat in unlucky]

    @property
    def _on_better(self) -> bool:
        return bool(self._mistake and self._line is self._mistake.better)

    # Moving about

    def _go(self, position: int) -> None:
        position = max(min(position, self._review.length), 1)
        onward, self.position, self._line = position == self.position + 1, position, None
        self.show(self._review.snapshot(position), animate=onward)
        self._graph.redraw()

    show_moment = _go

    def _go_along(self, line: Match, position: int) -> None:
        """The better line starts before its first move, which is under the cursor."""
        assert self._mistake
        self._show_graph(False)
        if position > len(line.steps):
            self.refuse(_("This line ends here. Escape goes back to the match."))
        elif position < self.position - (line is self._mistake.better):
            self._go(self.position)
        elif position < self.position:
            self._line, self._along = line, position
            self.show(self._review.before_moving(position))
            self.table_widget.point_at(self._mistake.regret.better)
        else:
            onward, self._line, self._along = self._line is not line or position > self._along, line, position
            self.show(self._review.snapshot(position, line), animate=onward)

    def action_step(self, by: int, _down: int = 0) -> None:
        if self._line:
            self._go_along(self._line, self._along + by)
        else:
            self._go(self.position + by)

    def action_go_on(self) -> None:
        if self.has_class("-graph"):
            self._show_graph(False)
        else:
            self.action_step(1)

    def action_jump(self, _right: int, down: int) -> None:
        if beyond := [position for position in self._stops if (position - self.position) * down > 0]:
            self._go(min(beyond, key=lambda position: abs(position - self.position)))
        elif not self._judged:
            self.refuse(_("Looking for mistakes…"))
        else:
            self.refuse(_("No more mistakes that way.") if self._stops else _("No mistake was found."))

    def action_why(self) -> None:
        mistake = self._mistake
        if mistake and is_punished(self.game.words, mistake.regret, mistake.punished, mistake.position):
            self._go_along(mistake.punished, self.position + 1)
        elif mistake:  # no reply shows anything, so the reason is what the better move does
            self.action_better()
        else:
            self.app.push_screen(SheetDialog(lambda: _("How the match was lost"), self._defeat_lines, "w"))

    def action_better(self) -> None:
        assert self._mistake
        if self._on_better:
            self._go(self.position)
        else:
            self._go_along(self._mistake.better, self.position - 1)

    def action_back(self) -> None:
        if self.has_class("-graph"):
            self._show_graph(False)
        elif self._line and not self.pane:
            self._go(self.position)
        else:
            super().action_back()

    def _show_graph(self, shown: bool) -> None:
        if shown != self.has_class("-graph"):
            self.on_rules_pane_closed()
            self.set_class(shown, "-graph")
            self.app.click_boundary()
            self.set_focus(None if shown else self.table_widget)
            self.refresh_bars()

    def action_graph(self) -> None:
        self._go(self.position)
        self._show_graph(not self.has_class("-graph"))

    def action_rules(self) -> None:
        self._show_graph(False)
        super().action_rules()

    @on(Picture.Clicked, "#graph")
    def _point_clicked(self, event: Picture.Clicked) -> None:
        if isinstance(event.target, int):
            self._go(event.target)
            self._show_graph(False)

    def on_timeline_clicked(self, event: Timeline.Clicked) -> None:
        self._go(event.position)

    def on_table_widget_clicked_idle(self) -> None:
        self.say(_("This match is over. Step through it with the arrows, or play on from here with p."))

    # Leaving for another screen

    def _to_retry(self) -> list[Mistake]:
        """This mistake and the same player's others; away from one, those of the people."""
        if self._mistake and not self._mistake.counts:
            return []
        seats = [self._mistake.seat] if self._mistake else self._match.humans
        own = [each for each in self._counted.values() if each.seat in seats]
        return sorted(own, key=lambda each: self.position in self._counted and each.position < self.position - 1)

    def action_retry(self) -> None:
        self.app.push_screen(RetryScreen(self.game, self._match, self._to_retry()))

    @property
    def _branch(self) -> int:
        return self.position - 1 if self._on_better else self.position

    def action_play_on(self) -> None:
        if self._branch == self._review.length:
            self.refuse(_("The match ends here. Step back to play on from an earlier position."))
        else:
            self.post_message(Play(self._match.fork(self._branch)))

    def action_analyse(self) -> None:
        self.post_message(Analyse(self._match, self._branch))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        allowed = {
            "analyse": self._match.game.can_analyse,
            "why": self._mistake or self._losers,
            "better": self._mistake,
            "retry": action == "retry" and self._to_retry(),
        }
        return super().check_action(action, parameters) and bool(allowed.get(action, True))

    # What is shown

    def key_label(self, binding: Binding) -> str:
        if binding.action == "why" and self.position == len(self._losers) == 1:  # the prompt says it all
            return ""
        if binding.action.startswith("step") and self._mistake and not (self._line or self.docked):
            return ""  # the mistake's own keys need the room
        if binding.action == "better" and self._on_better:
            return _("Move played")
        if binding.action == "graph" and self.has_class("-graph"):
            return _("Table")
        if binding.action.startswith("jump") and not self._counted:
            return _("Key moves") if self._stops else ""
        return super().key_label(binding)

    def status(self, room: int) -> str:
        if not self._judged:
            return f"{_('Looking for mistakes…')} {self._review.length - 1 - self._to_judge}/{self._review.length - 1}"
        counts = Counter(each.seat for each in self._counted.values())
        named = (
            " · ".join(f"{name.sign if short else name} ({counts[seat]})" for seat, name in enumerate(self.table.names))
            for short in (False, True)
        )
        whole, signs = (_("Mistakes: {counts}", counts=each) for each in named)
        return whole if width(whole) <= room else signs

    @property
    def _marks(self) -> Marks:
        names = self.table.names
        return {at: (mark_of(each), f"{names[each.seat].pen} bold") for at, each in self._counted.items()}

    def _paint_graph(self, canvas: Canvas) -> None:
        match, title = self._match, self.game.words.standing_title(self._match.options)
        names, duel = self.table.names, match.game.computer.sees_the_end
        paint_graph(canvas, Graph(title, names, self._standings, len(match.steps), self.position, self._marks, duel))

    @property
    def _losers(self) -> list[int]:
        return losers(self._match) if self._judged else []

    def _defeat(self, seat: int) -> tuple[Line, str]:
        name, end = self.table.names[seat], self._review.snapshot(self._review.length)
        standings = [self._standings[position] for position in sorted(self._standings)]
        excused = [each.position for each in self.mistakes.values() if not each.counts]
        told = self.game.words.defeat(end.view, end.rounds, standings, seat, excused)
        if not any(each.seat == seat for each in self._counted.values()):
            return ((_("{name} lost, with no mistake found", name=name), f"{name.pen} bold"),), told
        return ((_("How {name} lost", name=name), f"{name.pen} bold"),), told or _("Down goes to each mistake.")

    def _defeat_lines(self, room: int) -> list[Line]:
        return wrap_all([part for seat in self._losers for part in ("", *self._defeat(seat))][1:], min(room, 66))

    def _told(self) -> tuple[Line, str]:
        """A few words, and the sentences under them."""
        words, mistake, move = self.game.words, self._mistake, last_step(self.game.words, self.snapshot)
        if self.position == 1 and self._losers:
            return self._defeat(self._losers[0])
        if not mistake:
            return ((self.table.status(30), "dim"),), move
        name = self.table.names[mistake.seat]
        if not self._line:
            lead = whose(mistake, name), f"{name.pen} bold" if mistake.counts else "dim"
            return (lead,), " ".join(filter(None, (*mistake_told(words, mistake), move)))
        count = f" {self._along - self.position + 1}/{len(self._line.steps) - self.position + 1}"
        if not self._on_better:
            return ((_("What it leads to"), "bad bold"), (count, "dim")), move
        if self._along < self.position:
            advice = Advice(mistake.regret.better, mistake.regret.better_verdict)
            reason = reason_for(self.game, self.snapshot.view, self.table.names, advice)
            return ((_("A better move"), "good bold"),), f"{reason} {words.remedy(mistake.regret)}".strip()
        return ((_("What the better move leads to"), "good bold"), (count, "dim")), move

    def refresh_prompt(self) -> None:
        (told, detail), timeline = self._told(), self._timeline
        lead = (f"{self.position - 1}/{self._review.length - 1}  ", "accent bold"), *told
        timeline.position, timeline.marks, timeline.start = self.position, self._marks, width(lead) + 3
        self.show_prompt(lead, detail)
