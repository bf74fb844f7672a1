"""The log beside the table."""

from typing import Any

from ecrans.drawing.text import Line
from ecrans.game_api.words import Words
from ecrans.i18n import _
from ecrans.i18n.names import names_of
from ecrans.widgets.text import content
from ecrans.widgets.text_view import TextView
from ecrans.wording.story import log_lines
from jeux.snapshot import Snapshot


def whole_log(words: Words, snapshot: Snapshot[Any], room: int) -> list[Line]:
    names = names_of(snapshot.players)
    return [line for entry in snapshot.log for line in log_lines(words, entry, names, room)]


class Log(TextView):
    """Only its end is put into words until the pointer comes to it, so a late move costs no more than an early one."""

    def __init__(self, words: Words) -> None:
        super().__init__(self._log_lines, from_the_end=True)
        self._words = words
        self._snapshot: Snapshot[Any] | None = None
        self._whole = False

    def follow(self, snapshot: Snapshot[Any]) -> None:
        if snapshot is not self._snapshot:
            self._snapshot, self._whole = snapshot, False
            self.scroll_y = self.max_scroll_y
        if self.border_title != (title := content(_("Log"))).markup:
            self.border_title = title
        self.redraw()

    def _log_lines(self, room: int) -> list[Line]:
        if not self._snapshot:
            return []
        if self._whole:
            return whole_log(self._words, self._snapshot, room)
        lines: list[Line] = []
        names, wanted = names_of(self._snapshot.players), self.size.height + 8
        for entry in reversed(self._snapshot.log):
            lines[:0] = log_lines(self._words, entry, names, room)
            if len(lines) >= wanted:
                break
        return lines[-wanted:]

    def on_text_view_scrolled(self, event: TextView.Scrolled) -> None:
        event.stop()  # no key depends on it

    def _read_all(self) -> None:
        if not self._whole:
            self._whole = True
            self.redraw()

    on_enter = on_mouse_scroll_up = _read_all
