"""An event loop with a clock of its own, which jumps to the next timer instead of waiting for it."""

import asyncio
import selectors


class JumpingLoop(asyncio.SelectorEventLoop):
    """The clock stands still while a thread works, so the computer thinks in no time."""

    def __init__(self):
        self._now, self._threads = 0.0, 0
        selector = selectors.DefaultSelector()
        select = selector.select

        def select_or_jump(timeout):
            if timeout == 0 or timeout is None or self._threads:
                return select(0 if timeout == 0 else 1)
            ready = select(0)
            self._now += 0 if ready else timeout
            return ready

        selector.select = select_or_jump
        super().__init__(selector)
        self._clock_resolution = 1e-9  # on Windows, a timer would fire 15 ms early

    def time(self):
        return self._now

    def run_in_executor(self, executor, function, *arguments):
        def finished(_future):
            self._threads -= 1

        self._threads += 1
        future = super().run_in_executor(executor, function, *arguments)
        future.add_done_callback(finished)
        return future


def loop_time():
    try:
        return asyncio.get_running_loop().time()
    except RuntimeError:
        return 0.0
