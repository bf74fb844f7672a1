"""A hint at the table: the warning if it costs a card, the search, and the cursor on its move."""

from typing import Any

from ecrans.i18n import _
from ecrans.screens.later import ConfirmDialog
from ecrans.screens.table_screen import TableScreen
from ecrans.wording.advice import hint_sentence
from ecrans.wording.warnings import hint_warning
from jeux.referee import Referee
from regles.refusal import Refusal


class Hints:
    def __init__(self, screen: TableScreen[Any], referee: Referee) -> None:
        self._screen, self._referee = screen, referee

    def ask(self) -> None:
        screen = self._screen
        if hint_warning(screen.snapshot):
            dialog = ConfirmDialog(lambda: hint_warning(screen.snapshot), lambda: _("Show the hint"))
            screen.ask(dialog, lambda _yes: screen.call_later(self._search))
        else:
            self._search()

    def cancel(self) -> None:
        """A late hint must not move the cursor under a player who has gone on."""
        self._screen.workers.cancel_group(self._screen, "hint")

    def _search(self) -> None:
        if self._screen.snapshot.stake is None:
            self._screen.say(_("Looking for the best move…"))
        self._screen.start_worker(self._show, "hint")

    async def _show(self) -> None:
        screen = self._screen
        try:
            advice = await self._referee.hint(screen.snapshot.view.seat)
        except Refusal as refusal:
            screen.refuse(refusal)
        else:
            screen.table_widget.point_at(advice.move)
            screen.say(hint_sentence(screen.game, screen.snapshot, advice))
