"""A screen with a game's table on it, the log beside it and the rules pane: a match, a review or a lesson."""

from pathlib import Path
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widget import Widget

from ecrans.drawing.text import Line, Text, spans
from ecrans.game_api.entry import GameEntry
from ecrans.i18n import N_, _
from ecrans.screens.later import LogDialog, RulesPane
from ecrans.widgets.base_screen import RULES, BaseScreen, Bindings, ResultT, breakpoints
from ecrans.widgets.log import EntryChosen, Log
from ecrans.widgets.prompt import Prompt
from ecrans.widgets.table_widget import TableWidget
from jeux.snapshot import Snapshot, position_of

_DOCKED_FROM, _LOG, _PANE = 120, 32, 40  # columns
_BARS = 5  # rows: the title, the prompt and the footer


class TableScreen(BaseScreen[ResultT]):
    CSS_PATH = Path(__file__).with_suffix(".tcss")
    AUTO_FOCUS = "TableWidget"
    BLANK = True
    HORIZONTAL_BREAKPOINTS = breakpoints(narrow=0, wide=_DOCKED_FROM, widest=184)
    BINDINGS: ClassVar[Bindings] = [
        RULES,
        Binding("tab,shift+tab", "switch_focus", N_("Turn the pages"), priority=True, id="search"),
    ]

    def __init__(
        self, game: GameEntry, table: TableWidget[Any], prompt: Prompt | None = None, body: Widget | None = None
    ) -> None:
        super().__init__(prompt)
        self.game, self.table_widget, self.table = game, table, table.table
        self.log_view = Log(game.words)
        self.pane: RulesPane | None = None
        self.body = body or Horizontal(id="body")
        self._make_room_for_log()

    def compose_body(self) -> ComposeResult:
        with self.body:
            yield from (self.table_widget, self.log_view.panel)

    @property
    def snapshot(self) -> Snapshot[Any]:
        snapshot: Snapshot[Any] = self.table.snapshot
        return snapshot

    def show(self, snapshot: Snapshot[Any], *, animate: bool = False, board_only: bool = False) -> None:
        """Every widget drops what it held, so nothing of another seat's lingers."""
        self.table_widget.show(snapshot, animate=animate and self.app.settings.animations, board_only=board_only)
        if self.pane:
            self.pane.follow(snapshot)
        self.refresh_sides()
        self.refresh_bars()

    def refresh_content(self) -> None:
        self.table_widget.repaint()
        if self.pane:
            self.pane.refresh_content()
        self.refresh_sides()

    def status(self, room: int) -> str:
        return str(self.table.status(room))

    def show_prompt(self, lead: Text, detail: Text, footnote: Line = ()) -> None:
        """One line that says what to do, and under it the reason or the notice."""
        self.prompt.show(spans(self.notice, "good bold") if self.notice else detail, lead, footnote)

    def before_press(self) -> None:
        super().before_press()
        self.table_widget.before_press()

    def on_table_widget_changed(self) -> None:
        self.refresh_bars()

    def on_table_widget_refused(self, event: TableWidget.Refused) -> None:
        self.refuse(event.reason)

    # The log and the rules pane

    @property
    def docked(self) -> bool:
        """In a narrower window only the board stays beside the pane."""
        return self.app.size.width >= _DOCKED_FROM

    def refresh_sides(self) -> None:
        covered = self.pane is not None and not self.docked
        if covered != self.table_widget.covered:
            # Beside the whole table the pane leaves it the keys, so that play goes on.
            self.table_widget.covered = covered
            self.table_widget.repaint()
            self.set_focus(self.pane if covered else self.table_widget)
        self._make_room_for_log()
        self.log_view.follow(self.snapshot)

    def _make_room_for_log(self) -> None:
        columns, rows = self.app.size
        spare = columns - self.table.columns_wanted(rows - _BARS) - (_PANE if self.pane else 0)
        if self.body.has_class("-logged") != (spare >= _LOG):
            self.body.set_class(spare >= _LOG, "-logged")

    def first_topic(self) -> str | None:
        """The page that the pane opens on. By default, the rule behind the last event."""
        return None

    def _open_pane(self, game: GameEntry, key: str | None) -> None:
        if not self.pane:
            self.pane = RulesPane(self.game, self.snapshot, past=self.table.explaining)
            self.body.mount(self.pane)
        self.pane.turn_to(game, key)
        self.pane_changed()

    def pane_changed(self) -> None:
        self.body.set_class(self.pane is not None, "-pane")
        self.refresh_sides()
        self.refresh_bars()

    def on_rules_pane_closed(self) -> None:
        if pane := self.pane:
            self.pane = None
            self.set_focus(self.table_widget)
            pane.remove()
            self.pane_changed()

    def on_table_widget_clicked_covered(self) -> None:
        self.app.click_boundary()
        self.on_rules_pane_closed()

    def action_rules(self) -> None:
        if self.pane:
            self.on_rules_pane_closed()
        else:
            self._open_pane(self.game, self.first_topic())

    def action_back(self) -> None:
        if self.pane:
            self.on_rules_pane_closed()
        else:
            self.dismiss()

    def action_step_back(self) -> None:
        if self.pane:
            self.on_rules_pane_closed()
        else:
            self.press_key("m")

    def action_log(self) -> None:
        self.ask(LogDialog(self.game.words, self.snapshot, range(len(self.snapshot.log))), self._open_entry)

    def on_entry_chosen(self, event: EntryChosen) -> None:
        self._open_entry(event.entry)

    def _open_entry(self, entry: int) -> None:
        self.show_moment(position_of(self.snapshot.log, entry))

    def show_moment(self, position: int) -> None:
        """A line of the log has been chosen."""

    def show_rule(self, game: GameEntry, topic: str) -> bool:
        self._open_pane(game, topic)
        return True

    def before_search(self) -> None:
        """The table's actions are found only while it has the keys."""
        if self.docked:
            self.set_focus(self.table_widget)
        else:
            self.on_rules_pane_closed()

    def action_switch_focus(self) -> None:
        other: Widget | None = self.table_widget if self.focused is self.pane else self.pane
        if self.docked:
            self.set_focus(other)
        elif self.pane:
            self.pane.action_other_game(1)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "switch_focus":
            return self.pane is not None
        # While the pane has the keys, none reaches the table.
        return action == "rules" or not (self.pane and self.focused is self.pane)

    def key_label(self, binding: Binding) -> str:
        if binding.action == "switch_focus" and self.focused is self.pane:
            return _("Table") if self.docked else ""
        if binding.action == "rules" and self.pane:
            return "" if self.focused is self.pane else _("Close")
        return super().key_label(binding)
