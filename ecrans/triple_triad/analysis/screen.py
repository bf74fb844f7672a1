"""The analysis board's screen."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import ClassVar

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from ecrans.drawing.text import Text
from ecrans.i18n import N_, _, _n
from ecrans.screens.table_screen import TableScreen
from ecrans.triple_triad.analysis import questions
from ecrans.triple_triad.analysis.naming import name_card
from ecrans.triple_triad.analysis.opponents import opponent_called, remember_opponent
from ecrans.triple_triad.analysis.panel import RankingPanel
from ecrans.triple_triad.analysis.recording import Recording
from ecrans.triple_triad.analysis.table import AnalysisTable, AnalysisTableWidget
from ecrans.triple_triad.card_screen import STYLES
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.dialogs import ChoiceDialog, ConfirmDialog, TextDialog
from ecrans.widgets.keys import arrows, cycle
from ecrans.widgets.table_widget import TableWidget
from ecrans.wording.story import verdict
from ecrans.wording.unsaved import still_trying
from jeux.match import Match
from jeux.players import NAME_LIMIT
from jeux.snapshot import Moved, position_of
from jeux.triple_triad.analysis import UNSEEN_HAND, Analysis
from jeux.triple_triad.collection.terms import CARD_GAME
from regles.field import Field
from regles.triple_triad.model import Card
from regles.triple_triad.options import Rule
from sauvegardes.save import Save


class AnalysisScreen(TableScreen[None]):
    TITLE = N_("Analysis board")
    CSS_PATH = STYLES
    table: AnalysisTable
    table_widget: AnalysisTableWidget
    BINDINGS: ClassVar[Bindings] = [
        Binding("h", "best", N_("Best move")),
        Binding("a", "name_opponent", N_("Name the opponent")),
        Binding("u", "step(-1)", N_("Step back")),
        Binding("r", "step(1)", N_("Step on")),
        Binding("e", "correct", N_("Correct")),
        Binding("v", "ranking", N_("All moves")),
        Binding("n", "new", N_("Next match")),
        Binding("o", "options", N_("Change the rules")),
        Binding("f", "opener", N_("Who plays first")),
        Binding("w", "swap", N_("Enter the Swap")),
        Binding("c", "elements", N_("Elements")),
        *arrows("shift+up shift+down", "shift_card", N_("Move the card")),
        Binding("l", "log", N_("Log"), id="log"),
        Binding("q", "back", N_("Leave"), id="home"),
        Binding("m", "app.menu", N_("Menu"), id="menu"),
        Binding("escape", "step_back"),
    ]

    def __init__(self, match: Match | None = None, steps: int | None = None, save: Save | None = None) -> None:
        self.recording, self._fresh, self._asking = Recording(match, steps, save, self.refresh_bars), not match, False
        super().__init__(self.app.games[CARD_GAME], AnalysisTableWidget(AnalysisTable(self.recording.snapshot())))
        self.ranking = RankingPanel(self.table, lambda: self.seen)
        self._opponent, self.seen = "", tuple[Card, ...]()
        if match and match.analysed and (known := opponent_called(self.app.settings, match.players[1].name)):
            self._opponent, self.seen = known.name, known.seen
        if match and steps is None and (drawn := match.view(match.to_move).forced) in self.table.slots:
            self.table.cursor = self.table.cursor._replace(slot=drawn)

    def compose_body(self) -> ComposeResult:
        with self.body:
            yield from (self.table_widget, self.ranking)

    def on_mount(self) -> None:
        self.app.boundary()
        if self._fresh:
            self._ask(self._set_up)

    def on_unmount(self) -> None:
        self.app.exit_messages += self.recording.close()

    @property
    def analysis(self) -> Analysis:
        return self.recording.analysis

    def change(self, analysis: Analysis) -> None:
        if analysis == self.analysis:
            return
        moved_on = analysis.position == self.analysis.position + 1
        self.recording.change(analysis)
        self._remember()
        lost = analysis.position - self.analysis.position
        self.show(self.recording.snapshot(), animate=moved_on and not lost)
        self.ranking.evaluate(search=not self._asking)
        if lost:
            self.refuse(
                _n(
                    "{count} move does not fit any more, and is off the grid.",
                    "{count} moves do not fit any more, and are off the grid.",
                    lost,
                )
            )

    def _remember(self) -> None:
        if self._opponent:
            remember_opponent(self.app, self._opponent, self.seen, self.analysis)

    def _meet(self, name: str) -> None:
        """What that opponent has shown before is listed first, and used for the guesses."""
        known = opponent_called(self.app.settings, name)
        self._opponent = known.name if known else name
        self.seen = known.seen if known else ()
        self.ranking.findings.clear()
        self.recording.name_opponent(self._opponent)

    def action_name_opponent(self) -> None:
        def named(name: str) -> None:
            self._meet(name)
            self._remember()
            self.show(self.recording.snapshot())
            self.ranking.evaluate(search=True)

        title = partial(_, N_("Your opponent's name"))
        self.ask(TextDialog(title, self._opponent, lambda text: Field(text).name(NAME_LIMIT)), named)

    def on_table_widget_changed(self) -> None:
        self.ranking.redraw()

    def on_screen_resume(self) -> None:
        if not self.ranking.working:
            self.ranking.evaluate(search=not self._asking)

    # What is shown

    def alarm(self) -> str:
        return still_trying(self.recording.fault)

    def first_topic(self) -> str | None:
        return "analysis"

    def refresh_prompt(self) -> None:
        table, mover = self.table, self.table.view.to_move
        lead: Text = verdict(table.view, table.names)
        if mover is not None:
            lead = (_("{name}: ", name=table.names[mover]), f"seat{mover} bold"), (table.instruction(), "accent bold")
        self.show_prompt(lead, table.detail(), self.ranking.in_brief(self.app.size.width - 2))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        options, analysis = self.analysis.options, self.analysis
        needs = {
            "best": self.table.choices,
            "ranking": self.table.choices,
            "shift_card": Rule.ORDER in options and self.table.view.round == 1 and not self.table.cursor.placing,
            "swap": Rule.SWAP in options,
            "elements": Rule.ELEMENTAL in options,
            "step": analysis.position < len(analysis.moves) if parameters == (1,) else analysis.position,
        }
        return super().check_action(action, parameters) and bool(needs.get(action, True))

    # Asking

    def _ask(self, question: Callable[[], Awaitable[object]]) -> None:
        async def ask() -> None:
            self._asking = True
            try:
                await question()
            finally:
                self._asking = False
            self.ranking.evaluate(search=True)

        self.start_worker(ask, "question")

    async def _set_up(self) -> None:
        if known := await questions.ask_opponent(self):
            self._meet(known.name)
            self.change(Analysis(known.options, hands=(known.my_hand, UNSEEN_HAND)))
            await questions.ask_deal(self)
        elif await questions.ask_rules(self, questions.last_rules(self)):
            await questions.ask_deal(self)
        else:
            self.dismiss()

    # Actions

    def on_table_widget_played(self, event: TableWidget.Played) -> None:
        round_number = self.table.view.round
        self.change(self.analysis.with_move(event.move))
        view = self.table.view
        new_round = view.round > round_number
        if new_round or view.over:
            self.app.boundary()
        if new_round and Rule.ELEMENTAL in self.analysis.options and len(self.analysis.elements) < view.round:
            self.action_elements()

    def on_analysis_table_widget_naming(self) -> None:
        table = self.table
        if table.cursor.placing and not table.view.board[table.cursor.cell] and not table.playable:
            self.refuse(_("It is {name}'s turn.", name=table.names[table.view.mover()]))
        else:
            name_card(self, self.table_widget, to_play=table.playable and not table.card and not table.cursor.placing)

    def on_key(self, event: events.Key) -> None:
        table = self.table
        if (
            event.character in tuple("123456789aA")
            and self.focused is self.table_widget
            and not (table.cursor.placing or table.card)
        ):
            event.stop()
            name_card(self, self.table_widget, event.character, to_play=table.playable)

    def action_correct(self) -> None:
        name_card(self, self.table_widget)

    def show_moment(self, position: int) -> None:
        log = self.snapshot.log
        later = (entry for line, entry in enumerate(log) if position_of(log, line) > position)
        self.action_step(-sum(isinstance(entry, Moved) for entry in later))

    def action_step(self, by: int) -> None:
        self.change(replace(self.analysis, position=self.analysis.position + by))
        if by < 0:  # most often it is the cell that was wrong
            self.table_widget.point_at(self.analysis.moves[self.analysis.position])

    def action_shift_card(self, _right: int, down: int) -> None:
        table = self.table
        seat, other = table.seat, cycle(table.slots, table.cursor.slot, down)
        self.change(self.analysis.exchanged(seat, table.cursor.slot, other))
        table.seat = seat
        self.table_widget.move_cursor(table.cursor._replace(slot=other))

    def action_best(self) -> None:
        if best := self.table.best:
            self.table_widget.point_at(best)
        else:
            self.refuse(_("No best move is known yet."))

    def action_ranking(self) -> None:
        self.ask(ChoiceDialog(lambda: _("Best moves"), self.ranking.rows), self.table_widget.point_at)

    def action_new(self) -> None:
        if self.table.view.over:
            self._next_match()
        else:
            question = N_("Start the next match? This one is not finished, and stays in Saves.")
            dialog = ConfirmDialog(lambda: _(question), lambda: _("Next match"), costly=True)
            self.ask(dialog, lambda _yes: self._next_match())

    def _next_match(self) -> None:
        self.app.exit_messages += self.recording.close()
        self.ranking.findings.clear()
        if known := opponent_called(self.app.settings, self._opponent):
            self.seen = known.seen
        self.change(self.analysis.rematch())
        self._ask(partial(questions.ask_deal, self))

    def action_options(self) -> None:
        self._ask(partial(questions.ask_rules, self, self.analysis.options))

    def action_opener(self) -> None:
        self._ask(partial(questions.ask_opener, self))

    def action_swap(self) -> None:
        self._ask(partial(questions.ask_swap, self))

    def action_elements(self) -> None:
        cursor = self.table.cursor
        self._ask(partial(questions.ask_elements, self, self.table.view.round, cursor.cell if cursor.placing else 0))
