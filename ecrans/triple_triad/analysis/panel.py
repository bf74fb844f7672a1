"""The best moves beside the board. It works them out, and shows them on the table too."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from textual import events

from ecrans.drawing.text import Line, plain, spans, width, wrap
from ecrans.i18n import _
from ecrans.screens.table_screen import TableScreen
from ecrans.triple_triad.analysis.ranking import best_told, move_told, ranked, ranking_lines, sequel_told
from ecrans.triple_triad.analysis.table import AnalysisTable
from ecrans.triple_triad.analysis.valuing import Findings, find_out
from ecrans.triple_triad.verdicts import verdict_told
from ecrans.widgets.menu import Row
from ecrans.widgets.text import Lines, content
from regles.triple_triad.model import Card, Move, View


class RankingPanel(Lines):
    screen: TableScreen[Any]

    def __init__(self, table: AnalysisTable, seen: Callable[[], Sequence[Card]]) -> None:
        """`seen` gives the cards of the opponent's earlier matches."""
        super().__init__()
        self.add_class("panel")
        self._table, self._seen = table, seen
        self.findings: dict[View, Findings] = {}

    @property
    def _found(self) -> Findings:
        return self.findings.setdefault(self._table.view, Findings())

    @property
    def _can_value(self) -> bool:
        view = self._table.view
        return view.to_move is not None and all(view.hands[view.to_move][slot] for slot in view.held[view.to_move])

    @property
    def working(self) -> bool:
        return any(
            worker.node is self.screen and worker.group == "values" and not worker.is_finished
            for worker in self.workers
        )

    def evaluate(self, *, search: bool) -> None:
        """Shows what is known of the position. With `search`, it goes on to work out the rest."""
        self.workers.cancel_group(self.screen, "values")
        self._show_values()
        if search and self._can_value:
            table = self._table
            moves = sorted(table.snapshot.legal, key=lambda move: move.slot != table.cursor.slot)
            self.screen.start_worker(
                partial(find_out, table.view, moves, self._seen(), self._found, self._show_values), "values"
            )

    def _show_values(self) -> None:
        self._table.values = self._found.values
        if self.is_attached:
            self.screen.redraw()

    def _without_values(self) -> str:
        if self._table.view.to_move is None:
            return _("n starts the next match with the same rules and hand. u steps back.")
        if self._can_value:
            return _("Working it out…")
        return _("Values show when every card of the player to move has a name.")

    def _ranking(self, room: int) -> list[tuple[Move | None, Line]]:
        return ranking_lines(self._table.view, self._table.choices, self._found.sequels, room)

    def lines(self, room: int) -> list[Line]:
        if not self._table.choices:
            return [*wrap(self._without_values(), room, "dim")]
        return [line for _move, line in self._ranking(room)[: self.size.height]]

    def redraw(self) -> None:
        self.border_title = content(_("Best moves") + ("" if self._found.settled or not self._can_value else "…"))
        super().redraw()

    def on_click(self, event: events.Click) -> None:
        for y, (move, _line) in enumerate(self._ranking(self.size.width), self.content_region.y):
            if move and y == event.screen_y:
                self.screen.table_widget.point_at(move)

    def in_brief(self, room: int) -> Line:
        """On one line, for the prompt."""
        if not self._table.choices:
            return spans(self._without_values(), "dim")
        so_far = ("" if self._found.settled else f"{_('So far:')} ", "dim")
        return so_far, *best_told(self._table.view, self._table.choices, room - width((so_far,)))

    def rows(self) -> list[Row[Move]]:
        """Every move, for a list to choose from."""
        view, found = self._table.view, self._found
        return [
            Row(
                move_told(view, move, 30),
                move,
                verdict_told(found.values[move]),
                plain(sequel_told(found.sequels.get(move, ()))),
            )
            for move in ranked(self._table.choices)
        ]
