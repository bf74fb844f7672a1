"""An earlier moment of a match, lit, beside its rule. The match itself does not change."""

from collections.abc import Callable
from typing import Any, ClassVar

from textual.binding import Binding

from ecrans.game_api.entry import GameEntry
from ecrans.i18n import N_, _
from ecrans.screens.table_screen import TableScreen
from ecrans.widgets.base_screen import Bindings
from ecrans.wording.story import last_step, standings
from jeux.snapshot import Snapshot


class MomentScreen(TableScreen[None]):
    TITLE = N_("{game} · looking back")
    AUTO_FOCUS = "RulesPane"
    BINDINGS: ClassVar[Bindings] = [
        Binding("left", "step(-1)", N_("Earlier"), priority=True),
        Binding("right", "step(1)", N_("Later", "in the log"), priority=True),
        Binding("escape,q", "leave", N_("Back to the match"), priority=True, id="back"),
    ]

    def __init__(self, game: GameEntry, moment: Callable[[int], Snapshot[Any]], position: int, last: int) -> None:
        super().__init__(game, game.screen.TABLE(game.table(moment(position))))
        self._moment, self._position, self._last = moment, position, last
        self.table.explaining, self.table_widget.playable = True, False

    def on_mount(self) -> None:
        self.action_rules()
        self.set_focus(self.pane)

    def action_step(self, by: int) -> None:
        self._position = max(min(self._position + by, self._last), 1)
        self.show(self._moment(self._position))
        if self.pane:
            self.pane.turn_to(self.game, None)

    def action_leave(self) -> None:
        self.app.click_boundary()
        self.dismiss()

    on_rules_pane_closed = action_leave

    def on_table_widget_clicked_idle(self) -> None:
        self.say(_("This is an earlier moment. Escape goes back to the match."))

    on_table_widget_clicked_covered = on_table_widget_clicked_idle

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action in ("step", "leave") or super().check_action(action, parameters)

    def refresh_prompt(self) -> None:
        lead = _("Step {number} of {count}", number=self._position, count=self._last)
        scores = standings([_("{name}: ", name=name).rstrip() for name in self.table.names], self.snapshot.view.scores)
        self.show_prompt(((lead, "accent bold"), (f"  {scores}", "dim")), last_step(self.game.words, self.snapshot))
