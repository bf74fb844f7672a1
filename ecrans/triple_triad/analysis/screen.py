"""The analysis board's screen."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar

from msgspec.structs import replace
from textual import events, on
from textual.binding import Binding
from textual.screen import Screen

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.text import Text, plain, spans, width
from ecrans.game_info import GameInfo
from ecrans.i18n import N_, _, _n
from ecrans.screens.table_screen import TableScreen
from ecrans.triple_triad.analysis import questions
from ecrans.triple_triad.analysis.finder import CardFinder, Cards
from ecrans.triple_triad.analysis.forms import RulesScreen
from ecrans.triple_triad.analysis.ranking import best_told, move_told, ranked, ranking_lines, sequel_told
from ecrans.triple_triad.analysis.table import AnalysisTable, AnalysisTableWidget
from ecrans.triple_triad.analysis.valuing import Findings, find_out
from ecrans.triple_triad.names import card_name, ranks_name
from ecrans.triple_triad.table import Cursor
from ecrans.triple_triad.verdicts import verdict_told
from ecrans.widgets.base_screen import Bindings
from ecrans.widgets.dialogs import ChoiceDialog, ConfirmDialog
from ecrans.widgets.form import cycle
from ecrans.widgets.keys import arrows
from ecrans.widgets.layout import set_size, show_if
from ecrans.widgets.menu import Row
from ecrans.widgets.picture import Picture
from ecrans.widgets.table_widget import TableWidget
from ecrans.wording.refusals import reason_of
from ecrans.wording.story import verdict
from ecrans.wording.unsaved import rescued
from jeux.match import Match, Played
from jeux.players import Player
from jeux.snapshot import Snapshot, public_snapshot
from jeux.triple_triad.analysis import Analysis
from jeux.triple_triad.origins import whereabouts
from regles.refusal import Refusal
from regles.triple_triad.model import CELLS, Card, Move, View
from regles.triple_triad.options import Options, Rule
from regles.triple_triad.rules import RULES
from sauvegardes.save import Save

_SETTING = "analysis"  # the rules chosen last
_RANKING_FROM = 116  # columns


def _is_same(named: Card, held: Card | None) -> bool:
    return held is not None and named.ranks == held.ranks and (named.id == held.id or None in (named.id, held.id))


class AnalysisScreen(TableScreen[None]):
    table: AnalysisTable
    table_widget: AnalysisTableWidget
    BINDINGS: ClassVar[Bindings] = [
        Binding("h", "best", N_("Best move")),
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

    def __init__(self, game: GameInfo, match: Match | None, steps: int | None, save: Save | None) -> None:
        """The players are guests, so nothing here counts for a profile. It is saved from its first change."""
        names = [player.name for player in match.players] if match else [_("Blue"), _("Orange")]
        self._players, self._save, self._fresh = [Player(name) for name in names], save, match is None
        self.analysis = Analysis.of(match, steps) if match else Analysis(Options())
        self._match = self.analysis.match(self._players)
        self._findings: dict[View, Findings] = {}
        self._asking = False
        super().__init__(game, AnalysisTableWidget(AnalysisTable(self._snapshot())))
        self._ranking = Picture(self._paint_ranking, id="ranking")
        if match and steps is None and (drawn := match.view(match.to_move).forced) in self.table.slots:
            self.table.cursor = self.table.cursor._replace(slot=drawn)

    def on_mount(self) -> None:
        self.body.mount(self._ranking)
        self.app.boundary()
        if self._fresh:
            self._ask(self._set_up)

    def on_unmount(self) -> None:
        self._close_save()

    # The record

    def _snapshot(self) -> Snapshot[Any]:
        match = self._match
        view = match.view(match.to_move, face_up=True)
        view = replace(view, exposed=((), ()), swap=view.swap if self.analysis.swap else None)
        return replace(public_snapshot(match), view=view, legal=tuple(RULES.legal(view)))

    def change(self, analysis: Analysis) -> None:
        if analysis == self.analysis:
            return
        moved_on, self._match = analysis.position == self.analysis.position + 1, analysis.match(self._players)
        played = sum(isinstance(step, Played) for step in self._match.steps)
        self.analysis = replace(analysis, position=played)
        self._keep()
        self.show(self._snapshot(), animate=moved_on and played == analysis.position)
        self._evaluate()
        if lost := analysis.position - played:
            self.refuse(
                _n(
                    "{count} move does not fit any more, and is off the grid.",
                    "{count} moves do not fit any more, and are off the grid.",
                    lost,
                )
            )

    def _keep(self) -> None:
        if self._save:
            self._match.id, self._match.stamp, self._save.match = (
                self._save.match.id,
                self._save.match.stamp,
                self._match,
            )
        elif any(card.ranks for hand in self.analysis.hands for card in hand):
            self._save = Save(self._match)
        if self._save:
            self._save.write()

    def _close_save(self) -> None:
        if save := self._save:
            self._save = None
            if save.fault:
                save.save()
                self.app.exit_messages += rescued(save)
            save.close()

    # The values

    @property
    def _found(self) -> Findings:
        return self._findings.setdefault(self.table.view, Findings())

    @property
    def _can_value(self) -> bool:
        view = self.table.view
        return view.to_move is not None and all(view.hands[view.to_move][slot] for slot in view.held[view.to_move])

    def _evaluate(self) -> None:
        self.workers.cancel_group(self, "values")
        self._show_values()
        if self._can_value and not self._asking:
            moves = sorted(self.snapshot.legal, key=lambda move: move.slot != self.table.cursor.slot)
            self.start_worker(partial(find_out, self.table.view, moves, self._found, self._show_values), "values")

    def _show_values(self) -> None:
        self.table.values = self._found.values
        if self.is_attached:
            self.table_widget.redraw()
            self._ranking.redraw()
            self.refresh_bars()

    def on_table_widget_changed(self) -> None:
        self._ranking.redraw()

    def on_screen_resume(self) -> None:
        if not any(
            worker.group == "values" and worker.node is self and not worker.is_finished for worker in self.workers
        ):
            self._evaluate()

    # What is shown

    def heading(self) -> str:
        return _("Analysis board")

    def alarm(self) -> str:
        fault = self._save and self._save.fault
        return _("Not saved: {reason}. Still trying; play on.", reason=reason_of(fault)) if fault else ""

    def first_topic(self) -> str | None:
        return "analysis"

    def wants_log(self) -> bool:
        return False

    def refresh_sides(self) -> None:
        super().refresh_sides()
        columns = self.app.size.width
        show_if(self._ranking, columns >= _RANKING_FROM and not self.pane)
        set_size(self._ranking, min(max(columns // 4, 36), 60))
        self._ranking.redraw()

    def _without_values(self) -> str:
        if self.table.view.to_move is None:
            return _("n starts the next match with the same rules and hand. u steps back.")
        if self._can_value:
            return _("Working it out…")
        return _("Values show when every card of the player to move has a name.")

    def _paint_ranking(self, canvas: Canvas) -> None:
        inside, found = canvas.frame().inset(1), self._found
        canvas.put(2, 0, f" {_('Best moves')}{'' if found.settled or not self._can_value else '…'} ", "dim bold")
        if not self.table.choices:
            inside.paragraph(0, self._without_values(), "dim")
        for y, (move, line) in enumerate(
            ranking_lines(self.table.view, self.table.choices, found.sequels, inside.width)[: inside.height]
        ):
            inside.write(0, y, line)
            inside.area(0, y, height=1).clickable(move)

    def refresh_prompt(self) -> None:
        table, view, found = self.table, self.table.view, self._found
        if view.to_move is None:
            lead: Text = verdict(view, table.names)
        else:
            lead = (
                (_("{name}: ", name=table.names[view.to_move]), f"seat{view.to_move} bold"),
                (table.instruction(), "accent bold"),
            )
        so_far = (f"{_('So far:')} " if table.choices and not found.settled else "", "dim")
        best = (
            best_told(view, table.choices, self.app.size.width - 2 - width((so_far,)))
            if table.choices
            else spans(self._without_values(), "dim")
        )
        self.prompt.footnote = (so_far, *best)
        self.show_prompt(lead, table.detail())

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

    async def answer(self, screen: Screen[Any]) -> Any:
        answered = asyncio.get_running_loop().create_future()

        if isinstance(screen, CardFinder | ChoiceDialog):
            screen.skips = True

        def closed(answer: object) -> None:
            if not answered.cancelled():
                answered.set_result(answer)

        self.app.push_screen(screen, closed)
        return await answered

    def _ask(self, question: Callable[[], Awaitable[object]]) -> None:
        async def ask() -> None:
            self._asking = True
            try:
                await question()
            finally:
                self._asking = False
            self._evaluate()

        self.start_worker(ask, "question")

    async def _choose_rules(self, options: Options) -> bool:
        if not (chosen := await self.answer(RulesScreen(options))):
            return False
        self.app.remember(_SETTING, RULES.write_options(chosen))
        self.change(self.analysis.with_options(chosen))
        return True

    async def _set_up(self) -> None:
        options = Options()
        with suppress(Refusal):
            options = RULES.read_options(self.app.settings[_SETTING])
        if await self._choose_rules(options):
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

    def _name_card(self, typed: str = "", *, to_play: bool = False) -> None:
        """The card under the cursor. With `to_play`, the cursor then takes it to the grid."""
        table, places = self.table, whereabouts(self._match.steps)
        seat, cursor = table.seat, table.cursor
        if cursor.placing and cursor.cell in places.laid:
            origin, title = places.laid[cursor.cell], partial(_, N_("The card at {cell}"), cell=CELLS[cursor.cell])
        else:
            origin = places.hands[seat][cursor.slot]
            title = partial(_, N_("{name}: which card?"), name=table.names[seat])

        def named(cards: Cards) -> None:
            slot, view = cursor.slot, table.view
            shown = next(
                (each for each in view.held[seat] if to_play and _is_same(cards[0], view.hands[seat][each])), None
            )
            if shown is None:
                self.change(self.analysis.with_card(origin, cards[0]))
            elif view.forced is not None and view.round == 1:  # it was entered in the wrong place
                self.change(self.analysis.exchanged(seat, slot, shown))
            else:
                slot = shown
            if slot in table.view.held[seat] or table.view.to_move is None:
                table.seat = seat
                self.table_widget.move_cursor(Cursor(slot, cursor.cell, cursor.placing or to_play))

        needed = to_play or origin in places.laid.values()
        known = table.view.hands[seat] if to_play else (self.analysis.hands[origin[0]][origin[1]],)
        offers = [Row[Cards](card_name(card), (card,), ranks_name(card)) for card in known if card and card.ranks]
        self.ask(CardFinder(title, self.analysis.options.edition, offers, typed, needed=needed), named)

    def on_analysis_table_widget_naming(self) -> None:
        table = self.table
        if table.cursor.placing and not table.view.board[table.cursor.cell] and not table.playable:
            self.refuse(_("It is {name}'s turn.", name=table.names[table.view.mover()]))
        else:
            self._name_card(to_play=table.playable and not table.card and not table.cursor.placing)

    def on_key(self, event: events.Key) -> None:
        table = self.table
        if (
            event.character in tuple("123456789aA")
            and self.focused is self.table_widget
            and not (table.cursor.placing or table.card)
        ):
            event.stop()
            self._name_card(event.character, to_play=table.playable)

    def action_correct(self) -> None:
        self._name_card()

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

    @on(Picture.Clicked, "#ranking")
    def _ranking_clicked(self, event: Picture.Clicked) -> None:
        if isinstance(event.target, Move):
            self.table_widget.point_at(event.target)

    def action_ranking(self) -> None:
        view, found = self.table.view, self._found

        def rows() -> list[Row[Move]]:
            return [
                Row(
                    move_told(view, move, 30),
                    move,
                    verdict_told(found.values[move]),
                    plain(sequel_told(found.sequels.get(move, ()))),
                )
                for move in ranked(self.table.choices)
            ]

        self.ask(ChoiceDialog(lambda: _("Best moves"), rows), self.table_widget.point_at)

    def action_new(self) -> None:
        if self.table.view.over:
            self._next_match()
        else:
            question = N_("Start the next match? This one is not finished, and stays in Saves.")
            dialog = ConfirmDialog(lambda: _(question), lambda: _("Next match"), costly=True)
            self.ask(dialog, lambda _yes: self._next_match())

    def _next_match(self) -> None:
        self._close_save()
        self._findings.clear()
        self.change(self.analysis.rematch())
        self._ask(partial(questions.ask_deal, self))

    def action_options(self) -> None:
        self._ask(partial(self._choose_rules, self.analysis.options))

    def action_opener(self) -> None:
        self._ask(partial(questions.ask_opener, self))

    def action_swap(self) -> None:
        self._ask(partial(questions.ask_swap, self))

    def action_elements(self) -> None:
        cursor = self.table.cursor
        self._ask(partial(questions.ask_elements, self, self.table.view.round, cursor.cell if cursor.placing else 0))
