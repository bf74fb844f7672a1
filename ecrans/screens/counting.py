"""Counting old saves behind a screen that shows people, without holding up a key."""

from typing import Any

from ecrans.i18n import _
from ecrans.i18n.names import is_name
from ecrans.widgets.base_screen import BaseScreen
from jeux.background import in_thread
from jeux.thinking import Checkpoint
from regles.refusal import Refusal
from sauvegardes.old_saves import count_old_saves

_PROGRESS_EVERY, _PEOPLE_EVERY = 0.3, 2  # seconds


class Counting:
    """Leaving the screen stops it, and the next screen goes on from there."""

    def __init__(self, screen: BaseScreen[Any]) -> None:
        self._screen = screen
        self._progress: tuple[int, int] | None = None

    def start(self) -> None:
        self._screen.call_after_refresh(self._screen.start_worker, self._run, "counting")

    @property
    def status(self) -> str:
        """Empty unless it is under way."""
        if not self._progress:
            return ""
        return _("Counting saved matches: {done} of {total}…", done=self._progress[0], total=self._progress[1])

    def _count(self, checkpoint: Checkpoint) -> None:
        for self._progress in count_old_saves(is_name):
            checkpoint()

    async def _run(self) -> None:
        screen = self._screen
        timers = [
            screen.set_interval(_PROGRESS_EVERY, screen.refresh_bars),
            screen.set_interval(_PEOPLE_EVERY, screen.refresh_all),
        ]
        try:
            await in_thread(self._count)
        except Refusal as refusal:
            screen.refuse(refusal)
        for timer in timers:
            timer.stop()
        if self._progress:
            self._progress = None
            screen.refresh_all()
