"""Long searches, run in a thread and abandoned when nobody waits for them any more."""

import asyncio
import threading
from collections.abc import Callable
from typing import TypeVar

from jeux.thinking import Abandoned, Checkpoint

ResultT = TypeVar("ResultT")


async def in_thread(work: Callable[[Checkpoint], ResultT]) -> ResultT:
    """`work` must read nothing that changes. Cancelling the caller stops it at its next checkpoint."""
    abandoned = threading.Event()

    def checkpoint() -> None:
        if abandoned.is_set():
            raise Abandoned

    try:
        return await asyncio.to_thread(work, checkpoint)
    finally:
        abandoned.set()
