"""Stepping through a finished match with every hand face up, and the moves that cost most marked."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from ecrans.games import BILLINGS, words_of
from ecrans.language import _, _n
from ecrans.paint.canvas import Canvas
from ecrans.paint.text import width
from ecrans.story import log_backwards, names_of, told
from ecrans.table.log import SideLog
from ecrans.table.seating import rounds_seen
from ecrans.table.stage import Stage
from ecrans.table.tabletop import Scene
from ecrans.ui.keys import Key, arrows, help_key, key
from ecrans.ui.shell import Errand, Shell
from jeux.computer import regret
from jeux.match import Match, Played
from jeux.thinking import Checkpoint, Regret


def _scene(match: Match, position: int) -> Scene[Any]:
    assert match.over, "an unfinished match is never shown face up"
    step = match.steps[position - 1]
    return Scene(
        match.view(step.seat if isinstance(step, Played) else step.state.to_move, position, face_up=True),
        names_of(match),
        (step.events,) if isinstance(step, Played) else (),
        past=lambda: rounds_seen(match, None, position),
    )


class ReviewPage(Stage):
    def __init__(self, shell: Shell, match: Match) -> None:
        super().__init__(shell, match.game.name, _scene(match, 1))
        self.match = match
        self.position = 1
        self.regrets: dict[int, Regret] | None = None  # by the position that the costly move led to
        self._better = False
        self._log = SideLog()
        self._analysis: Errand = shell.in_background(self._analyse, partial(setattr, self, "regrets"))

    def _analyse(self, checkpoint: Checkpoint) -> dict[int, Regret]:
        found = {}
        for position in range(1, len(self.match.steps)):
            checkpoint()
            if cost := regret(self.match, position, checkpoint):
                found[position + 1] = cost
        return found

    def closed(self) -> None:
        super().closed()
        self._analysis.cancel()

    @property
    def _regret(self) -> Regret | None:
        return (self.regrets or {}).get(self.position)

    def _go(self, position: int) -> None:
        position = max(min(position, len(self.match.steps)), 1)
        onward, self.position, self._better = position == self.position + 1, position, False
        self._log.forget()
        self.show(_scene(self.match, position), animate=onward)

    def _jump(self, _right: int, down: int) -> None:
        beyond = [position for position in self.regrets or () if (position - self.position) * down > 0]
        if beyond:
            self._go(min(beyond, key=lambda position: abs(position - self.position)))
        else:
            self.refuse(_("No more costly moves that way."))

    def _switch_better(self) -> None:
        if self._better or not (cost := self._regret):
            self._go(self.position)
            return
        before = _scene(self.match, self.position - 1)
        view = self.match.view(before.view.to_move, self.position - 1, face_up=True)
        self.show(replace(before, view=view, recent=(), active=True))
        self.top.point_at(cost.better)
        self._better = True

    def _play_on(self) -> None:
        from ecrans.setup.start import open_match

        position = self.position - self._better
        if position == len(self.match.steps):
            self.refuse(_("The match ends here. Step back to play on from an earlier position."))
        else:
            open_match(self.shell, self.match.fork(position))

    def _read_rules(self) -> None:
        from ecrans.book.pane import open_for_match

        open_for_match(self.shell, self.match, None, self.position)

    def keys(self) -> list[Key]:
        better = _("Move played") if self._better else _("Better move")
        return [
            arrows("left right", _("Step"), lambda right, _down: self._go(self.position + right)),
            arrows("up down", _("Costly moves") if self.regrets else "", self._jump),
            key("b", better if self._regret else "", self._switch_better),
            key("p", _("Play on"), self._play_on),
            *self.top.looking_keys(arrows_free=False),
            key("enter space", "", lambda: self._go(self.position + 1)),
            key("home", "", lambda: self._go(1)),
            key("end", "", lambda: self._go(len(self.match.steps))),
            key("pageup", "", lambda: self._go(self.position - 10)),
            key("pagedown", "", lambda: self._go(self.position + 10)),
            help_key(self._read_rules),
            self.back_key(),
        ]

    def title(self) -> str:
        return _("{game} · review", game=BILLINGS[self.match.game.name].title)

    def paint_body(self, canvas: Canvas) -> None:
        spots = len(canvas.spots)
        self.top.paint(self._log.paint(canvas, log_backwards(self.match, None, self.position)))
        if self._better:
            del canvas.spots[spots:]  # the better move is shown, not offered

    def _paint_timeline(self, line: Canvas) -> None:
        """A cell for each stretch of the match. The costliest moves get the heaviest mark."""
        count, regrets = len(self.match.steps), self.regrets or {}
        worst = max((cost.cost for cost in regrets.values()), default=0)
        for x in range(line.width):
            first = x * count // line.width + 1
            stretch = range(first, max((x + 1) * count // line.width + 1, first + 1))
            costly = max((at for at in stretch if at in regrets), key=lambda at: regrets[at].cost, default=0)
            mark = "─" if not costly else "!" if regrets[costly].cost == worst else "?"
            if x and first == (x - 1) * count // line.width + 1:
                mark = "─"  # a move that spans several cells is marked once
            here = self.position in stretch
            line.put(
                x, 0, mark, "ink bold" if here else "line" if mark == "─" else "bad bold", "mark" if here else None
            )
            line.area(x, 0, 1).hot(partial(self._go, costly or first))

    def _lead(self) -> tuple[str, str]:
        words = words_of(self.match.game.name)
        if cost := self._regret:
            return (_("Better:") if self._better else words.regret(cost.cost)), "bad bold"
        if self.regrets is None:
            return _("Looking for costly moves…"), "dim"
        return _n("{count} costly move", "{count} costly moves", len(self.regrets)), "dim"

    def paint_prompt(self, canvas: Canvas) -> None:
        detail = told(self.match, self.position - 1, None, face_up=True)
        if self._better and (cost := self._regret):
            events = self.match.rules.preview(self.top.view, cost.better)
            detail = words_of(self.match.game.name).why(self.top.view, events, names_of(self.match))
        lead = (f"{self.position - 1}/{len(self.match.steps) - 1}  ", "accent bold"), self._lead()
        self.paint_lead(canvas, lead, detail)
        start = max(width(lead) + 3, canvas.width * 2 // 3)
        self._paint_timeline(canvas.area(start, 0, canvas.width - start - 1, 1))
