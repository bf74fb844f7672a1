"""Keeping the computer and its screen awake: with everyone on phones, it sees no key for an hour."""

import threading

import wakepy


class Awake:
    """In a thread, since asking the desktop can take a while. Where nothing answers, the computer is left alone."""

    def __init__(self) -> None:
        self._released = threading.Event()

    def hold(self) -> None:
        def run(released: threading.Event) -> None:
            with wakepy.keep.presenting(on_fail="pass"):
                released.wait()

        self._released = threading.Event()
        threading.Thread(target=run, args=(self._released,), daemon=True).start()

    def release(self) -> None:
        self._released.set()
