"""Whatever is saved as it is played: one object writes it, reports a fault, and tries again."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from regles.refusal import Refusal

RETRY = 3  # seconds between two tries


class Autosave(ABC):
    def __init__(self) -> None:
        self.fault: Refusal | None = None  # why the latest changes are not on disk
        self.retried: Callable[[], object] = lambda: None  # called when a later try has changed `fault`
        self._retry: asyncio.TimerHandle | None = None

    @abstractmethod
    def write(self) -> None:
        """Raises a refusal if it cannot, and leaves the old file whole."""

    def save(self) -> bool:
        """Whether it is on disk. If not, it is tried again every few seconds until `close`."""
        self._cancel_retry()
        try:
            self.write()
            self.fault = None
        except Refusal as refusal:
            self.fault = refusal.detached()
            with suppress(RuntimeError):  # the line mode has no event loop, and tries again at each line
                self._retry = asyncio.get_running_loop().call_later(RETRY, self._try_again, refusal.reason)
        return self.fault is None

    def _try_again(self, reason: object) -> None:
        self.save()
        if not self.fault or self.fault.reason is not reason:
            self.retried()

    def rescue(self) -> Path | None:
        """A last try somewhere else, for what is being left while its own folder refuses."""
        return None

    def _cancel_retry(self) -> None:
        if self._retry:
            self._retry.cancel()

    def close(self) -> None:
        self._cancel_retry()
