"""Saving after every move, and going on trying when the disk refuses."""

from ecrans.language import _
from ecrans.paint.canvas import Action, Canvas
from ecrans.paint.text import fit
from ecrans.refusals import printable, reason_of
from ecrans.ui.shell import Errand, Shell
from sauvegardes.save import Save

RETRY = 3  # seconds


class Autosave:
    def __init__(self, shell: Shell, save: Save, caught_up: Action) -> None:
        """`caught_up` is called when a write succeeds after one that failed."""
        self._shell, self._save, self._caught_up = shell, save, caught_up
        self._retry = Errand()

    @property
    def behind(self) -> bool:
        return self._save.fault is not None

    def _attempt(self) -> None:
        self._retry.cancel()
        was_behind = self.behind
        self._save.write()
        if was_behind and not self.behind:
            self._caught_up()

    def write(self) -> None:
        self._attempt()
        if self.behind:
            self._retry = self._shell.after(RETRY, self.write)

    def paint_warning(self, bar: Canvas) -> None:
        if fault := self._save.fault:
            warning = _("Not saved: {reason}. Still trying; play on.", reason=reason_of(fault))
            bar.fill("alarm").put(1, 0, fit(warning, bar.width - 1), "white bold")

    def close(self) -> None:
        self._attempt()
        if fault := self._save.fault:
            self._shell.farewells.append(_("the match could not be saved: {reason}.", reason=reason_of(fault)))
            if copy := self._save.rescue():
                self._shell.farewells.append(_("to go on, run: trilude resume {file}", file=printable(str(copy))))
        self._save.close()
