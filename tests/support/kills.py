"""Stopping the program at any one of its writes, as a kill would: nothing reaches the disk afterwards."""

import os
import shutil
from contextlib import suppress
from itertools import count

import pytest


class Killed(BaseException):
    pass


def at_each_write(home, action):
    """Yields after `action` has been killed at its first write, then at its second, and so on until it has ended.

    Each time, the folder is first put back as it was.
    """
    home.mkdir(exist_ok=True)
    before = shutil.copytree(home, home.with_name("before"))
    for fatal in count():
        shutil.rmtree(home)
        shutil.copytree(before, home)
        writes = count()

        def dying(write, fatal=fatal, writes=writes):
            def call(*arguments, **named):
                if "locks" not in str(arguments[0]) and next(writes) >= fatal:
                    raise Killed
                return write(*arguments, **named)

            return call

        with pytest.MonkeyPatch.context() as patch, suppress(Killed):
            for name in ("replace", "unlink", "rmdir"):
                patch.setattr(os, name, dying(getattr(os, name)))
            patch.setattr(os, "fsync", lambda _descriptor: None)  # no power is cut, and it is slow
            action()
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(os, "fsync", lambda _descriptor: None)
            yield fatal
        if next(writes) <= fatal:
            return
